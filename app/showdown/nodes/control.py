"""The base of nodes that fill a box."""

from __future__ import annotations

from showdown.core.geometry import Rect2
from showdown.core.properties import observed
from showdown.core.vector import Vector2
from showdown.nodes.node2d import Node2D


class Control(Node2D):
    """A Node2D with a `size`. `position` is the box's top left corner, or its middle if `centered`."""

    size: Vector2 = observed(Vector2.ZERO, "queue_redraw")
    centered: bool = observed(False, "queue_redraw")

    def get_rect(self) -> Rect2:
        """The box, in this node's coordinates."""
        return Rect2(*(-self.size / 2 if self.centered else Vector2.ZERO), *self.size)
