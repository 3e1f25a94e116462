"""A thick line."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from showdown.canvas.draw_list import DrawList
from showdown.canvas.outlines import box_around, painted_stroke
from showdown.core.vector import Pair, Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes.node2d import Node2D
from showdown.resources.rules import NonNegative, Stops
from showdown.resources.texture import AnyTexture, art_for
from showdown.tree.observed import added, observed
from showdown.tree.script_values import fitting, vector


class Line2D(Node2D):
    """Joins `points` with a line. Its ends are square, and its corners pointed unless very sharp."""

    width: NonNegative = observed(10.0, "queue_redraw")
    """The line is this many units thick."""
    default_color: Color = observed(Color.WHITE, "queue_redraw")
    """The line has this colour, unless it has a `gradient`."""
    closed: bool = observed(False, "queue_redraw")
    """If true, the last point is joined to the first."""
    gradient: Annotated[tuple[Color, ...], Stops] = added((), "queue_redraw")
    """These colours are spread evenly from the line's start to its end, in place of `default_color`."""
    width_curve: Annotated[tuple[NonNegative, ...], Stops] = added((), "queue_redraw")
    """These multiples of `width` are spread evenly along the line, so `[1, 0]` tapers it to a point."""
    texture: AnyTexture = added("", "queue_redraw")
    """This picture is drawn along the line, and is a path under assets/ or a Texture."""
    texture_mode: Literal["tile", "stretch"] = added("tile", "queue_redraw")
    """With `tile` the texture repeats along the line, and with `stretch` one copy covers its whole length."""

    __added__ = ("gradient", "width_curve", "texture", "texture_mode")
    __kept_gradient__: tuple[Color, ...]
    __kept_width_curve__: tuple[float, ...]
    __kept_texture__: AnyTexture
    __kept_texture_mode__: str

    def __init__(self, **properties: object) -> None:
        super().__init__()
        self.__points: list[Vector2] = []

    @property
    def points(self) -> tuple[Vector2, ...]:
        """The line runs through these points in order, in this node's coordinates."""
        return tuple(self.__points)

    @points.setter
    def points(self, points: Iterable[Pair]) -> None:
        self.__points = [Vector2(*map(float, fitting("points", vector, point))) for point in points]
        self.queue_redraw()

    def add_point(self, position: Pair) -> None:
        """Add a point at the end of the line."""
        self.__points.append(fitting("position", vector, position))
        self.queue_redraw()

    def remove_point(self, index: int) -> None:
        """Remove the point at an index. For a trail, add a point and remove the first one each tick."""
        del self.__points[index]
        self.queue_redraw()

    def get_point_count(self) -> int:
        """How many points there are."""
        return len(self.__points)

    def get_rect(self) -> Rect2:
        """The rectangle around its points, grown by half its width."""
        return box_around(self.__points).grow(self.width / 2)

    def __draw__(self, pen: DrawList) -> None:
        points = self.__points + self.__points[: self.closed]
        if self.__kept_gradient__ or self.__kept_width_curve__ or self.__kept_texture__:
            art, colors = (
                art_for(self.__kept_texture__, pen.__load__) if self.__kept_texture__ else None,
                self.__kept_gradient__,
            )
            stops = self.__kept_width_curve__ or (1.0,), colors or (self.default_color,)
            pen.__commands__ += painted_stroke(points, self.width, *stops, art, self.__kept_texture_mode__ == "tile")
        else:
            pen.draw_polyline(points, self.default_color, self.width)
