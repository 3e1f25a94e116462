"""A filled shape."""

from __future__ import annotations

from typing import Annotated

from showdown.canvas.draw_list import DrawList, check_corners
from showdown.canvas.outlines import box_around
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2
from showdown.nodes.node2d import Node2D
from showdown.resources.rules import Checked
from showdown.tree.observed import observed


class Polygon2D(Node2D):
    """Fills a shape, which may have dents. Its edges must not cross."""

    polygon: Annotated[tuple[Vector2, ...], Checked(check_corners)] = observed((), "queue_redraw")
    """The corners, in order, either way round."""
    color: Color = observed(Color.WHITE, "queue_redraw")

    def get_rect(self) -> Rect2:
        """The smallest upright rectangle around it, in this node's coordinates."""
        return box_around(self.polygon)

    def __draw__(self, pen: DrawList) -> None:
        pen.draw_colored_polygon(self.polygon, self.color)
