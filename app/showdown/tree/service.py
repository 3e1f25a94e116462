"""State that the nodes of one tree share."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from showdown.input.events import InputEvent
from showdown.tree.node import SceneTree


class Service:
    """Subclass Service for state that all the nodes of one tree share, as they share the physics world.

    `tree.service(kind)` makes the instance on first use, and from then on the tree calls its methods.
    """

    __lateness__: ClassVar[int] = 0  # The order of `after_tick`: what moves things, then the view, then drawing.

    __idle_hooks__: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        cls.__idle_hooks__ = frozenset(name for name in vars(Service) if getattr(cls, name) is getattr(Service, name))

    def __init__(self, tree: SceneTree) -> None:
        """Set the service up for a tree. `tree.service` calls this on first use."""
        self.tree = tree
        """The service belongs to this SceneTree."""

    def before_tick(self) -> None:
        """Override this to act at the start of each tick, before input is read."""

    def physics_step(self) -> None:
        """Override this to act between `_physics_process` and `_process`. It is skipped while the tree is paused."""

    def after_tick(self) -> None:
        """Override this to act at the end of each tick, when the nodes have had their turns."""

    def __take_input__(self, event: InputEvent, is_handled: Callable[[], bool]) -> bool:
        """Runs for each event, between `_input` and `_unhandled_input`. True keeps it from the latter."""
        return False

    def close(self) -> None:
        """Override this to release things when the run ends, after every node has been freed."""
