"""A filled shape."""

from __future__ import annotations

from typing import Annotated

import numpy as np

from showdown.canvas.commands import Paint
from showdown.canvas.draw_list import DrawList, check_corners
from showdown.canvas.outlines import box_around, filled
from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2, Transform2D
from showdown.nodes.node2d import Node2D
from showdown.resources.rules import Checked
from showdown.resources.texture import AnyTexture, art_for
from showdown.tree.observed import added, observed


class Polygon2D(Node2D):
    """A Polygon2D fills a shape, which may be concave. Its edges must not cross."""

    polygon: Annotated[tuple[Vector2, ...], Checked(check_corners)] = observed((), "queue_redraw")
    """The shape has these corners, in order either way round, in this node's coordinates."""
    color: Color = observed(Color.WHITE, "queue_redraw")
    """The shape is filled with this colour, which also tints any `texture`."""
    vertex_colors: tuple[Color, ...] = added((), "queue_redraw")
    """The fill shades between these colours, one for each corner. A corner that has none takes `color`."""
    texture: AnyTexture = added("", "queue_redraw")
    """This picture is repeated over the shape, starting from the node's origin."""
    texture_offset: Vector2 = added(Vector2.ZERO, "queue_redraw")
    """This is added to each corner's place in the picture, so the picture slides the opposite way."""
    texture_scale: Vector2 = added(Vector2.ONE, "queue_redraw")
    """Each corner's place in the picture is multiplied by this, so above 1 the picture looks smaller."""
    texture_rotation: float = added(0.0, "queue_redraw")
    """Each corner's place in the picture is turned by this many radians, so the picture turns anticlockwise."""
    uv: tuple[Vector2, ...] = added((), "queue_redraw")
    """Each corner shows this pixel of the picture. A corner that has none uses its own position."""

    __added__ = ("vertex_colors", "texture", "texture_offset", "texture_scale", "texture_rotation", "uv")
    __kept_vertex_colors__: tuple[Color, ...]
    __kept_texture__: AnyTexture
    __kept_texture_offset__: Vector2
    __kept_texture_scale__: Vector2
    __kept_texture_rotation__: float
    __kept_uv__: tuple[Vector2, ...]

    def get_rect(self) -> Rect2:
        """Return the smallest upright rectangle around the polygon, in this node's coordinates."""
        return box_around(self.polygon)

    def __draw__(self, pen: DrawList) -> None:
        is_painted = self.__kept_texture__ or self.__kept_vertex_colors__
        for mesh in filled(self.polygon, self.color):
            pen.__commands__.append(mesh._replace(paint=self.__paint(mesh.corners, pen)) if is_painted else mesh)

    def __paint(self, rows: np.ndarray, pen: DrawList) -> Paint:
        corners, texture = list(map(Vector2._make, rows.tolist())), self.__kept_texture__
        art = art_for(texture, pen.__load__) if texture else None
        uvs = dict(zip(self.polygon, self.__kept_uv__, strict=False))
        colors = dict(zip(self.polygon, self.__kept_vertex_colors__, strict=False))
        to_art = Transform2D.from_parts(0, 0, self.__kept_texture_rotation__, *self.__kept_texture_scale__)
        pixels = np.array([to_art * (self.__kept_texture_offset__ + uvs.get(each, each)) for each in corners])
        return Paint(
            art, pixels / (art.size if art else 1), np.array([colors.get(each, self.color) for each in corners])
        )
