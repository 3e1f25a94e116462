"""One run of a game."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from showdown.core.events import InputEvent
from showdown.core.saves import Saves
from showdown.scene.launch import Launch, start
from showdown.scene.project import Project


class Run:
    """A tree, fed with the player's input a tick at a time."""

    def __init__(self, project: Project, launch: Launch, saves: Saves, frames: int | None = None) -> None:
        self.project = project
        self.launch = launch
        self.tree = start(project, launch, saves)
        self.after_tick: list[Callable[[], None]] = []
        self._frames = frames

    @property
    def finished(self) -> bool:
        """Whether the game has quit or has run its number of frames."""
        return self.tree.exit_code is not None or (self._frames is not None and self.tree.ticks >= self._frames)

    def advance(self, events: Iterable[InputEvent] = ()) -> None:
        """Run one tick."""
        for event in events:
            self.tree.input.parse_input_event(event)
        self.tree.tick()
        for observer in self.after_tick:
            observer()
