"""The base of nodes that fill a box."""

from __future__ import annotations

from typing import ClassVar

from showdown.core.geometry import Rect2
from showdown.core.properties import observed
from showdown.core.vector import Pair, Vector2
from showdown.nodes.node2d import Node2D


class Control(Node2D):
    """A Node2D with a `size`. `position` is the box's top left corner, or its middle if `centered`."""

    size: Vector2 = observed(Vector2.ZERO, "queue_redraw")
    centered: bool = observed(False, "queue_redraw")

    _clips: ClassVar[bool] = False

    def has_screen_point(self, point: Pair) -> bool:
        """Whether a point of the screen is in its box, and not scrolled out of sight."""
        for node in self._lineage():
            if isinstance(node, Control) and (node is self or node._clips):
                to_screen = node.get_screen_transform()
                if not (to_screen.determinant() and node.get_rect().has_point(to_screen.affine_inverse().apply(point))):
                    return False
        return True

    def get_rect(self) -> Rect2:
        """The box, in this node's coordinates."""
        return Rect2(*(-self.size / 2 if self.centered else Vector2.ZERO), *self.size)
