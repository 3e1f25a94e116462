"""State that the nodes of one tree share."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from showdown.input.events import InputEvent
from showdown.tree.node import SceneTree


class Service:
    """State that the nodes of one tree share, such as the physics world. `tree.service(kind)` makes it on first use."""

    __lateness__: ClassVar[int] = 0  # The order of `after_tick`: what moves things, then the view, then drawing.

    __idle_hooks__: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        cls.__idle_hooks__ = frozenset(name for name in vars(Service) if getattr(cls, name) is getattr(Service, name))

    def __init__(self, tree: SceneTree) -> None:
        self.tree = tree

    def before_tick(self) -> None:
        """Runs before input is read."""

    def physics_step(self) -> None:
        """Runs between the two passes, unless the tree is paused."""

    def after_tick(self) -> None:
        """Runs when all else in a tick is done."""

    def __take_input__(self, event: InputEvent, is_handled: Callable[[], bool]) -> bool:
        """Runs for each event, between `_input` and `_unhandled_input`. True keeps it from the latter."""
        return False

    def close(self) -> None:
        """Runs once every node has been freed."""
