"""What the player is in charge of: a run that can be paused, stepped and started again."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from showdown.errors import ScriptError, ShowdownError
from showdown.input.events import InputEvent, control_of, cut_off_by
from showdown.resources.saves import open_saves, saved_values
from showdown.resources.settings import GameSettings
from showdown.runtime.replay import Replay
from showdown.runtime.run import Run
from showdown.scene.launch import AssignmentError, Launch, save_file
from showdown.scene.project import Project
from showdown.tree.faults import Fault, containing_faults
from showdown.tree.membership import Census
from showdown.tree.node import SceneTree

_HOLDABLE = ("key", "mouse_button", "pad")


class FailedStart(ScriptError):
    """A script raised before the first tick. `replay` leads to that again."""

    def __init__(self, message: str, replay: Replay) -> None:
        super().__init__(message)
        self.replay = replay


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
        self.faults: list[Fault] = []
        self.after_tick: list[Callable[[], None]] = []
        self.on_script_error: Callable[[], str] | None = None  # Gives a line to add to the message.
        self.run: Run | None = None
        self._origin = origin
        self._frames = origin.ticks if frames is None and isinstance(origin, Replay) and not watch else frames
        self._blank_tree = SceneTree(GameSettings(title=project.folder.name), project)
        self._has_begun = False
        self.missed_input = False
        self._held: dict[tuple[str, str, int], InputEvent] = {}
        self._standing: dict[tuple[str, int], InputEvent] = {}  # The latest on the window's shape, and on each pad.
        self._idle_ticks = 0
        self.restart()

    @property
    def tree(self) -> SceneTree:
        """The running tree, or an empty one while the game cannot start."""
        return self.run.tree if self.run else self._blank_tree

    @property
    def is_held(self) -> bool:
        """Whether time stands still."""
        return self.paused

    @property
    def finished(self) -> bool:
        """Whether the game has quit, has been told to stop, or has run its number of frames."""
        out_of_frames = self._frames is not None and self.tree.ticks + self._idle_ticks >= self._frames
        return self.stopping or out_of_frames or self.tree.exit_code is not None

    def advance(self, events: list[InputEvent]) -> None:
        """Take the player's input, and run a tick unless paused."""
        for event in events:
            if event.kind in _HOLDABLE and event.pressed:
                self._held[control_of(event)] = event
            elif event.kind in _HOLDABLE:
                self._held.pop(control_of(event), None)
            elif event.kind in ("pad_added", "pad_removed") or (event.kind, event.name) == ("window", "size"):
                self._standing[event.name, event.device] = event
            for held in cut_off_by(event, self._held.values()):
                del self._held[control_of(held)]
        if self.is_held or self.run is None:
            self.missed_input = True
            self._idle_ticks += bool(self.script_error or self.run is None)
        else:
            self.step(events)

    def step(self, events: list[InputEvent] | None = None) -> None:
        """Run one tick, paused or not."""
        if (run := self.run) is None:
            return
        if self.missed_input or events is None:
            # After a pause or a replay, the game's idea of what is held has to catch up with the player's hands.
            seen = {key: held for key, held in run.tree.input.__state__.held.items() if held.kind in _HOLDABLE}
            let_go = [replace(held, strength=0.0, position=None) for key, held in seen.items() if key not in self._held]
            pads = run.tree.input.__state__.pads
            news = [e for e in self._standing.values() if e.name or (e.kind == "pad_added") != (e.device in pads)]
            events = [*news, *let_go, *self._held.values()]
        self.missed_input = run.is_replaying
        self.attempt(partial(run.advance, events))
        for observer in self.after_tick:
            observer()
        if run.tree.next_game and run.tree.exit_code is None:
            self._change_game(run)

    def _change_game(self, run: Run) -> None:
        self._origin = replace(run.replay.launch, scene=run.tree.next_game, assignments=[], mute=run.tree.audio.muted)
        if self._frames is not None:
            self._frames -= run.tree.ticks
        self._held.clear()  # Or the key that chose the game would be pressed in it too.
        self.restart()

    def attempt(self, work: Callable[[], object]) -> None:
        """Run something that calls scripts. Under `--watch` it is finished whatever they raise."""
        if self.watching:
            with containing_faults() as faults:
                work()
            self.faults += faults
            for fault in faults[:1]:
                self.fail(fault.error)
            return
        try:
            work()
        except ShowdownError as error:
            self.fail(error)

    def fail(self, error: ShowdownError) -> None:
        """A script has raised. Under `--watch` that pauses the game, and otherwise it ends it."""
        if str(error) == self.script_error:
            return
        report = f"{error}\n{self.on_script_error()}" if self.on_script_error else str(error)
        if not self.watching:
            raise ShowdownError(report) from error
        print(report, file=sys.stderr)
        self.paused, self.script_error = True, str(error)

    def toggle_pause(self) -> None:
        self.paused, self.script_error = not self.paused, ""
        self.faults = [fault for fault in self.faults if fault.is_setup]  # The moment for the others has passed.

    def restart(self) -> None:
        """Begin again with the same seed and the latest good files."""
        self.close()
        is_first = not self._has_begun
        if self.run is None:
            self.file_error = ""  # Otherwise it is about a save that is still bad.
        self.run, self.paused, self.script_error, self.missed_input = None, False, "", not is_first
        try:
            self.run = self._begin()
            if not is_first and self.watching:
                print(f"started {self.tree.current_scene_path}", file=sys.stderr)
        except ShowdownError as error:
            if not self.watching or (is_first and isinstance(error, AssignmentError)):
                raise
            self.reject(error)

    def close(self) -> None:
        if self.run is not None:
            with suppress(ShowdownError) if self.watching else nullcontext():
                self.run.close()

    def reject(self, error: ShowdownError) -> None:
        self.file_error = str(error)
        print(error, file=sys.stderr)

    def _begin(self) -> Run:
        if self._has_begun:
            self.project.reset(self.project.files)
        self._has_begun, self.faults = True, []
        Census.nodes = WeakValueDictionary() if self.watching else None
        if isinstance(self._origin, Replay):
            return Run(self.project, replace(self._origin, input=dict(self._origin.input)))
        settings = self.project.settings_for(self.project.find_scene(self._origin.scene))
        self._blank_tree.settings = settings
        saves = open_saves(save_file(settings), writable=not self._origin.autoplay)
        replay = Replay(self._origin, saved_values(saves))
        try:
            return Run(self.project, replay, saves)
        except ScriptError as error:
            raise FailedStart(str(error), replay) from error.__cause__
