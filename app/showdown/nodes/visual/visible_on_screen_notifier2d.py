"""Tells when something comes into view."""

from __future__ import annotations

from typing import Any

from showdown.math.geometry import Rect2
from showdown.nodes.node2d import Node2D, views_of, with_finite_transform
from showdown.tree.observed import checked
from showdown.tree.signal import Signal


@with_finite_transform
class VisibleOnScreenNotifier2D(Node2D):
    """A VisibleOnScreenNotifier2D emits a signal when its `rect` comes onto the screen or leaves it.

    It checks once a tick.
    """

    screen_entered = Signal()
    """Some part of `rect` has come onto the screen."""
    screen_exited = Signal()
    """All of `rect` has left the screen, or the node has been hidden."""

    rect: Rect2 = checked(Rect2(-10.0, -10.0, 20.0, 20.0))
    """The node watches this rectangle, which is in its own coordinates."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__on_screen = False

    def is_on_screen(self) -> bool:
        """Return whether any of `rect` is on the screen.

        It is false while the node is hidden, and until its first tick.
        """
        return self.__on_screen

    def __advance__(self, delta: float) -> None:
        place, on_screen = self.get_global_transform(), False
        for view, viewport in views_of(self) if self.is_visible_in_tree() else ():
            screen = Rect2(0.0, 0.0, *(viewport or self.get_tree()).size)
            on_screen = on_screen or (view * place * Rect2(*self.rect)).intersects(screen)
        if on_screen != self.__on_screen:
            self.__on_screen = on_screen
            (self.screen_entered if on_screen else self.screen_exited).emit()
