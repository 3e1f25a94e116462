"""Scenery that scrolls at its own pace."""

from __future__ import annotations

from typing import Annotated, Any

from showdown.canvas.canvas import Canvas
from showdown.canvas.canvas_node import item_of
from showdown.core.vector import Vector2
from showdown.nodes.node2d import Node2D, own_view, transform_parent, view_size
from showdown.nodes.visual.camera2d import cameras_for
from showdown.resources.rules import Checked
from showdown.tree.node import SceneTree
from showdown.tree.observed import checked, observed

_SMALLEST_REPEAT = 16


def _check_repeat(size: Vector2) -> None:
    if any(side and side < _SMALLEST_REPEAT for side in size):
        raise ValueError(f"each side is 0, for no repeating, or at least {_SMALLEST_REPEAT}")


class Parallax2D(Node2D):
    """A Parallax2D scrolls its children slower or faster than the world, so that they look far away or near.

    It sets its own `position` as the camera moves, so use `scroll_offset` to place it.
    """

    scroll_scale: Vector2 = observed(Vector2.ONE, "__follow_view")
    """This is how fast the node scrolls, across and down: 0 stays with the screen, and 1 with the world."""
    scroll_offset: Vector2 = observed(Vector2.ZERO, "__follow_view")
    """The node is shifted by this many units, on top of its scrolling."""
    repeat_size: Annotated[Vector2, Checked(_check_repeat)] = observed(Vector2.ZERO, "__repeat")
    """The children are drawn again at this spacing to fill the screen, except along an axis that is 0."""
    autoscroll: Vector2 = checked(Vector2.ZERO)
    """The node drifts by itself this many units a second, as clouds do."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__drift = Vector2.ZERO

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        cameras_for(self).followers[item_of(self)] = self.__follow_view
        self.__repeat()
        self.__follow_view()

    def __detach__(self, tree: SceneTree) -> None:
        del cameras_for(self).followers[item_of(self)], tree.service(Canvas).repeaters[item_of(self)]
        super().__detach__(tree)

    def __repeat(self) -> None:
        if (item := self.__item__) is not None:
            item.canvas.repeaters[item] = self.repeat_size
            item.canvas.layout_version += 1

    def __advance__(self, delta: float) -> None:
        if any(self.autoscroll):
            self.__drift += self.autoscroll * delta
            self.__follow_view()

    def __follow_view(self) -> None:
        if self.__state__.tree is None:
            return
        view, parent = own_view(self), transform_parent(self)
        to_screen = view * parent.get_global_transform() if parent else view
        if to_screen.determinant():
            to_parent, half = to_screen.affine_inverse(), view_size(self) / 2
            corner = to_parent.origin
            if view[:4] != (1, 0, 0, 1):  # A camera zooms and turns about the middle, so go by where that is.
                corner = to_parent * (view * (view.affine_inverse() * half - half))
            self.position = corner * (Vector2.ONE - self.scroll_scale) + self.scroll_offset + self.__drift
