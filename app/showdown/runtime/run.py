"""One run of a game, with the record of its input that lets it be run again."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from showdown.input.events import InputEvent
from showdown.resources.saves import Saves, stop_writing
from showdown.runtime.replay import Replay
from showdown.scene.launch import start
from showdown.scene.project import Project


class Run:
    """Up to `replay.ticks` the input comes from the replay. After that it is the player's, and is added to it."""

    def __init__(self, project: Project, replay: Replay, saves: Saves | None = None) -> None:
        self.project = project
        self.replay = replay
        self.first_files = project.files
        self.game = project.find_scene(replay.launch.scene)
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

    def recording(self) -> Replay:
        """The run so far, with the hashes of the files that it has used."""
        folder = self.project.folder
        hashes = self.first_files.used
        files = {
            file.relative_to(folder).as_posix(): hashes[file] for file in sorted(hashes) if file.is_relative_to(folder)
        }
        return replace(self.replay, ticks=self.tree.ticks, files=files)

    def close(self) -> None:
        try:
            self.tree.close()
        finally:
            stop_writing(self.tree.saves)
