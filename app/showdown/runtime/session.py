"""What the player is in charge of: a run that can be paused and stepped and, under `--watch`, edited."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from showdown.errors import ShowdownError, display_path
from showdown.input.events import InputEvent, cut_off_by
from showdown.resources.saves import Saves
from showdown.runtime.replay import Replay
from showdown.runtime.run import Run
from showdown.scene.files import Files, Snapshot
from showdown.scene.launch import AssignmentError, Launch, save_file
from showdown.scene.project import Project
from showdown.tree.clock import TICKS_PER_SECOND
from showdown.tree.resources import GameSettings
from showdown.tree.tree import SceneTree

REWIND_SECONDS = 5

_HOLDABLE = ("key", "mouse_button", "pad")


class Session:
    """With `watch`, the project's files must be a Snapshot, and errors pause the game instead of ending it."""

    def __init__(
        self, project: Project, origin: Launch | Replay, watch: bool = False, frames: int | None = None
    ) -> None:
        self.project = project
        self.watching = watch
        self.paused = False
        self.stopping = False
        self.file_error = ""
        self.script_error = ""
        self.after_tick: list[Callable[[], None]] = []
        self.on_script_error: Callable[[Session], str] | None = None  # Gives a line to add to the message.
        self.run: Run | None = None
        self._origin = origin
        self._frames = origin.ticks if frames is None and isinstance(origin, Replay) and not watch else frames
        self._blank_tree = SceneTree(GameSettings(title=project.folder.name), project)
        self._has_begun = False
        self._missed_input = False
        self._held: dict[tuple[str, str, int], InputEvent] = {}
        self._idle_ticks = 0
        self.restart()

    @property
    def tree(self) -> SceneTree:
        """The running tree, or an empty one while the game cannot start."""
        return self.run.tree if self.run else self._blank_tree

    @property
    def finished(self) -> bool:
        """Whether the game has quit, has been told to stop, or has run its number of frames."""
        out_of_frames = self._frames is not None and self.tree.ticks + self._idle_ticks >= self._frames
        return self.stopping or out_of_frames or self.tree.exit_code is not None

    def advance(self, events: list[InputEvent]) -> None:
        """Take the player's input, and run a tick unless paused."""
        for event in events:
            if event.kind in _HOLDABLE and event.pressed:
                self._held[event._control] = event
            elif event.kind in _HOLDABLE:
                self._held.pop(event._control, None)
            for held in cut_off_by(event, self._held.values()):
                del self._held[held._control]
        if self.paused or self.run is None:
            self._missed_input = True
            self._idle_ticks += bool(self.script_error or self.run is None)
        else:
            self.step(events)

    def step(self, events: list[InputEvent] | None = None) -> None:
        """Run one tick, paused or not."""
        if (run := self.run) is None:
            return
        if self._missed_input or events is None:
            # After a pause or a replay, the game's idea of what is held has to catch up with the player's hands.
            seen = {key: held for key, held in run.tree.input._held.items() if held.kind in _HOLDABLE}
            let_go = [replace(held, strength=0.0, position=None) for key, held in seen.items() if key not in self._held]
            events = [*let_go, *self._held.values()]
        self._missed_input = run.is_replaying
        try:
            run.advance(events)
        except ShowdownError as error:
            self.fail(error)
        for observer in self.after_tick:
            observer()

    def fail(self, error: ShowdownError) -> None:
        """A script has raised. Under `--watch` that pauses the game, and otherwise it ends it."""
        if str(error) == self.script_error:
            return
        report = f"{error}\n{self.on_script_error(self)}" if self.on_script_error else str(error)
        if not self.watching:
            raise ShowdownError(report) from error
        print(report, file=sys.stderr)
        self.paused, self.script_error = True, str(error)

    def toggle_pause(self) -> None:
        self.paused, self.script_error = not self.paused, ""

    def restart(self) -> None:
        """Begin again with the same seed and the latest good files."""
        self.close()
        is_first = not self._has_begun
        if self.run is None:
            self.file_error = ""  # Otherwise it is about a save that is still bad.
        self.run, self.paused, self.script_error, self._missed_input = None, False, "", not is_first
        try:
            self.run = self._begin()
            if not is_first:
                print(f"started {self.tree.current_scene_path}", file=sys.stderr)
        except ShowdownError as error:
            if not self.watching or (is_first and isinstance(error, AssignmentError)):
                raise
            self._reject(error)

    def rewind(self) -> None:
        """Go back five seconds, and play them again with the files as they are now."""
        if self.run is not None:
            run, self.run, self.paused, self.script_error = self.run, None, False, ""
            latest = self.project.files
            try:
                self.run = run.rewound(REWIND_SECONDS * TICKS_PER_SECOND)
                print(f"rewound to tick {self.tree.ticks}", file=sys.stderr)
            except ShowdownError as error:
                self.project.reset(latest)
                self._reject(error)
            self._missed_input = True

    def offer(self, files: Snapshot) -> None:
        """Take up newly saved files, if they are good."""
        assert isinstance(self.project.files, Snapshot)
        if self.run is None:
            self.project.reset(files)
            self.restart()
        else:
            self.reload(files, files.changes_since(self.project.files))

    def reload(self, files: Files, changed: set[Path]) -> None:
        assert self.run is not None
        try:
            errors = self.run.reload(files, changed) if changed else []
        except ShowdownError as error:
            return self._reject(error)
        if self.watching and (changed or self.file_error):
            names = ", ".join(sorted(display_path(file) for file in changed)[:5])
            print(f"reloaded {names}" if changed else "mended: the files match the running game again", file=sys.stderr)
        self.file_error = ""
        if self.script_error and changed:
            self.toggle_pause()
        for raised in errors[:1]:
            self.fail(raised)
        return None

    def close(self) -> None:
        if self.run is not None:
            with suppress(ShowdownError) if self.watching else nullcontext():
                self.run.close()

    def _reject(self, error: ShowdownError) -> None:
        self.file_error = str(error)
        print(error, file=sys.stderr)

    def _begin(self) -> Run:
        if self._has_begun:
            self.project.reset(self.project.files)
        self._has_begun = True
        if isinstance(self._origin, Replay):
            return Run(self.project, replace(self._origin, input=dict(self._origin.input)))
        settings = self.project.settings_for(self.project.find_scene(self._origin.scene))
        self._blank_tree.settings = settings
        saves = Saves._open(save_file(settings), writable=not self._origin.autoplay)
        return Run(self.project, Replay(self._origin, saves._snapshot()), saves)
