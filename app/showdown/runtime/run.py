"""One run of a game, with the record of its input and reloads that lets it be run again."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from showdown.errors import ShowdownError
from showdown.input.events import InputEvent
from showdown.resources.saves import Saves
from showdown.runtime.replay import Replay
from showdown.scene.files import Files
from showdown.scene.launch import start
from showdown.scene.project import Project
from showdown.tools.reload.reload import reload


class Revision(NamedTuple):
    """A reload that took effect after a tick."""

    tick: int
    files: Files
    changed: set[Path]


class Run:
    """Up to `replay.ticks` the input comes from the replay. After that it is the player's, and is added to it."""

    def __init__(self, project: Project, replay: Replay, saves: Saves | None = None) -> None:
        self.project = project
        self.replay = replay
        self.first_files = project.files
        self.revisions: list[Revision] = []
        self._game = project.find_scene(replay.launch.scene)
        self.tree = start(project, replay.launch, saves or Saves(replay.saves))

    @property
    def is_replaying(self) -> bool:
        return self.tree.ticks < self.replay.ticks

    def advance(self, events: Iterable[InputEvent] = ()) -> None:
        """Run one tick."""
        tick = self.tree.ticks + 1
        if not self.is_replaying:
            self.replay.ticks = tick
            if fresh := list(events):
                self.replay.input[tick] = fresh
        for event in self.replay.input.get(tick, ()):
            self.tree.input.parse_input_event(event)
        self.tree.tick()

    def reload(self, files: Files, changed: set[Path]) -> list[ShowdownError]:
        """See `reload.reload`."""
        errors = reload(self.tree, self.project, self._game, files, changed)
        self.revisions.append(Revision(self.tree.ticks, files, changed))
        return errors

    def rewound(self, ticks: int) -> Run:
        """End this run and repeat it up to some ticks ago, with today's files merged in from there on.

        The new run saves nothing, and has the rest of the recorded input still to play.
        """
        target, latest = max(0, self.tree.ticks - ticks), self.project.files
        replay = replace(self.replay, input=dict(self.replay.input))
        self.tree.saves._stop_writing()
        with suppress(ShowdownError):
            self.close()
        self.project.reset(self.first_files)
        again = Run(self.project, replay)
        for revision in [*(each for each in self.revisions if each.tick <= target), None]:
            while again.tree.ticks < (revision.tick if revision else target):
                # An exception that paused the run the first time was passed over then too.
                with suppress(ShowdownError):
                    again.advance()
            if revision:
                again.reload(revision.files, revision.changed)
        if later := {file for each in self.revisions if each.tick > target for file in each.changed}:
            again.reload(latest, later)
        return again

    def recording(self) -> Replay:
        """The run so far, with the hashes of the files that it has used."""
        folder = self.project.folder
        hashes = self.first_files.used
        files = {
            file.relative_to(folder).as_posix(): hashes[file] for file in sorted(hashes) if file.is_relative_to(folder)
        }
        return replace(self.replay, ticks=self.tree.ticks, files=files)

    def close(self) -> None:
        self.tree.close()
