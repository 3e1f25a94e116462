"""Scenery that scrolls at its own pace."""

from __future__ import annotations

from typing import Annotated, Any

from showdown.canvas.canvas import Canvas
from showdown.math.vector import Vector2
from showdown.nodes.node2d import Node2D
from showdown.nodes.visual.camera2d import Cameras
from showdown.tree.properties import Checked, observed
from showdown.tree.tree import SceneTree

_SMALLEST_REPEAT = 16


def _check_repeat(size: Vector2) -> None:
    if any(side and side < _SMALLEST_REPEAT for side in size):
        raise ValueError(f"each side is 0, for no repeating, or at least {_SMALLEST_REPEAT}")


class Parallax2D(Node2D):
    """Sets its own position: a `scroll_scale` of 0 stays with the screen, and 1 with the world.

    Its children are drawn again every `repeat_size`, as often as it takes to fill the screen.
    """

    scroll_scale: Vector2 = observed(Vector2.ONE, "_follow_view")
    scroll_offset: Vector2 = observed(Vector2.ZERO, "_follow_view")
    repeat_size: Annotated[Vector2, Checked(_check_repeat)] = observed(Vector2.ZERO, "_relink")
    autoscroll: Vector2 = Vector2.ZERO
    """Units a second."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._drift = Vector2.ZERO

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        tree._service(Cameras).followers[self] = tree._service(Canvas).repeaters[self] = None
        self._follow_view()

    def _detach(self, tree: SceneTree) -> None:
        del tree._service(Cameras).followers[self], tree._service(Canvas).repeaters[self]
        super()._detach(tree)

    def _advance(self, delta: float) -> None:
        self._drift += self.autoscroll * delta
        self._follow_view()

    def _follow_view(self) -> None:
        if self._tree is None:
            return
        parent = self._transform_parent()
        to_screen = parent.get_screen_transform() if parent else self._view()
        if to_screen.determinant():
            corner = to_screen.affine_inverse().origin
            self.position = corner * (Vector2.ONE - self.scroll_scale) + self.scroll_offset + self._drift
