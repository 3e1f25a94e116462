"""A session whose files can be edited, and whose time can be turned back."""

from __future__ import annotations

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from showdown.errors import ShowdownError, display_path
from showdown.input.events import InputEvent
from showdown.nodes.audio.playback import Players
from showdown.runtime.run import Run
from showdown.runtime.session import Session
from showdown.scene.files import Files, Snapshot
from showdown.tools.timeline.history import History, Seek
from showdown.tools.timeline.take import Globals, Poke, Revision
from showdown.tree.clock import TICKS_PER_SECOND
from showdown.tree.stopwatch import Stopwatch

REWIND_TICKS = 5 * TICKS_PER_SECOND

# Seconds of each frame for takes that are not on the screen: while playing, while paused, and during a seek.
_LEAST_SPARE, _PAUSED_SPARE, _SEEKING_SPARE = 0.003, 0.012, 0.04


class Wish(NamedTuple):
    """Where a seek is to go. Later edits are brought forward to `edits_from`."""

    tick: int
    edits_from: int | None = None
    plays: bool = False
    then: Callable[[], None] | None = None


class DesignSession(Session):
    """Saves, the inspector's edits and seeks all go through the history of the current run."""

    history: History  # While there is a `run`.
    seeking: Seek | None = None
    loop_start: int | None = None
    loop_end: int | None = None
    edits = 0
    costs: defaultdict[str, float] | None = None  # While it is set, it gains the seconds of each callback.
    _wish = Wish(0)
    _ticks_to_trail = 0

    @property
    def files(self) -> Files:
        """The latest good ones, which the live take has yet to reach if it has gone back."""
        return self.history.revisions[-1].files if self.run else self.project.files

    @property
    def is_looping(self) -> bool:
        return self.loop_end is not None

    @property
    def is_held(self) -> bool:
        return self.paused or self.seeking is not None

    def step(self, events: list[InputEvent] | None = None) -> None:
        run, scene, Stopwatch.seconds = self.run, self.tree.current_scene, self.costs
        if run is not None:
            self.history.unmark(run.tree.ticks + 1)
        try:
            super().step(events)
        finally:
            Stopwatch.seconds = None
        if run is None or run is not self.run:
            return
        self._ticks_to_trail += 1
        if run.tree.current_scene is not scene:
            self.history.mark(run.tree.ticks, "scene")
        if any(each.tick <= run.tree.ticks for each in self.history.ahead[:1]):
            self._revise(lambda: self.history.live.catch_up(self.history.revisions), mends=True)
        if self.loop_end is not None and run.tree.ticks >= self.loop_end and not self.script_error:
            self._loop_again()

    def fail(self, error: ShowdownError) -> None:
        if self.run is not None:
            self.history.mark(self.tree.ticks, "error")
        super().fail(error)

    def restart(self) -> None:
        self.project.files, self.seeking, self.loop_start, self.loop_end = self.files, None, None, None
        super().restart()

    def close(self) -> None:
        if self.run is not None:
            self.history.close()
        super().close()

    def _begin(self) -> Run:
        at_start = Globals.now()
        self.history = History(run := super()._begin(), at_start)
        return run

    # Edits.

    def offer(self, files: Snapshot) -> None:
        """Take up newly saved files, if they are good."""
        assert isinstance(self.files, Snapshot)
        if self.run is None:
            self.project.reset(files)
            return self.restart()
        changed, was_faulty = files.changes_since(self.files), bool(self.file_error)
        try:
            self.reload(files, changed)
        except ShowdownError as error:
            return self.reject(error)
        if changed or was_faulty:
            names = ", ".join(sorted(display_path(file) for file in changed)[:5])
            print(f"reloaded {names}" if changed else "mended: the files match the running game again", file=sys.stderr)
        return None

    def reload(self, files: Files, changed: Iterable[Path], pokes: Iterable[Poke] = ()) -> None:
        """A faulty file raises, and nothing has changed."""
        revision = Revision(self.tree.ticks, files, frozenset(changed), tuple(pokes))
        if revision.changed or revision.pokes:
            self._revise(lambda: self.history.revise(revision), mends=bool(revision.changed))
            self.edits += 1
            if self.seeking is not None:
                self.seek(self._wish)
            elif (
                self.is_looping and not self.paused and (revision.changed or any(each.lasts for each in revision.pokes))
            ):
                self._loop_again()
        if revision.changed or not revision.pokes:
            self.file_error = ""

    def bring_edits_forward(self) -> None:
        """After going back, have the live take show the latest files."""
        if self.history.ahead:
            self._revise(self.history.revise, mends=True)

    def _revise(self, change: Callable[[], None], mends: bool) -> None:
        live = self.history.live
        live.failed = self.faults
        change()
        if mends and live.failed is not self.faults:
            if self.script_error:
                self.toggle_pause()
            self.faults = live.failed
            for fault in live.failed[:1]:
                self.fail(fault.error)

    # Time.

    def rewind(self) -> None:
        """Go back five seconds, and play them again with the files as they are now."""
        tick = max(0, (self._wish.tick if self.seeking else self.tree.ticks) - REWIND_TICKS)
        self.loop_start = self.loop_end = None
        self.seek(Wish(tick, tick, plays=True, then=lambda: print(f"rewound to tick {tick}", file=sys.stderr)))

    def step_once(self) -> None:
        if self.seeking is None:
            self.paused = True
            self.step()

    def step_by(self, ticks: int) -> None:
        self.seek(Wish((self._wish.tick if self.seeking else self.tree.ticks) + ticks))

    def seek(self, wish: Wish) -> None:
        """Set out for a tick. `use_spare_time` gets there, and until then the live take stands still."""
        if self.run is not None:
            history = self.history
            self._wish = wish = wish._replace(tick=max(0, min(wish.tick, history.length)))
            revisions = history.revisions if wish.edits_from is None else history.edited_from(wish.edits_from)
            history.live.failed, self.seeking = self.faults, history.plan(wish.tick, revisions)

    def cancel_seek(self) -> None:
        self.seeking, self.paused, self.loop_start, self.loop_end = None, True, None, None

    def take_over(self) -> None:
        """Drop the rest of the recorded input, and give the game to the player here."""
        if self.run is not None:
            self.cancel_seek()
            self.bring_edits_forward()
            self.history.cut()
            self.toggle_pause()

    def mark_loop(self) -> None:
        """The first call marks one end of a span, the second the other, and the third ends the loop."""
        if self.is_looping or self.run is None or self.loop_start == self.tree.ticks:
            self.loop_start = self.loop_end = None
        elif self.loop_start is None:
            self.loop_start = self.tree.ticks
        else:
            self.loop_start, self.loop_end = sorted((self.loop_start, self.tree.ticks))
            self.seek(Wish(self.loop_start, self.loop_start, plays=True))

    def _loop_again(self) -> None:
        assert self.loop_start is not None
        self.seek(Wish(self.loop_start, self.loop_start, plays=not self.paused))

    def describe(self) -> str:
        """Where time stands, unless the game is simply being played."""
        ticks = self.tree.ticks
        if self.seeking is not None and not (self.is_looping and self.seeking.began == self.seeking.target):
            return f"Going to tick {self.seeking.target}: {self.seeking.progress:.0%}.  Esc cancels."
        if self.paused:
            return f"Paused at tick {ticks}.  F7 resumes, F8 steps."
        if self.is_looping:
            return f"Looping ticks {self.loop_start} to {self.loop_end}.  F9 ends the loop."
        if self.loop_start is not None:
            return f"A loop starts at tick {self.loop_start}.  F9 marks its end."
        if self.watching and self.run is not None and self.run.is_replaying:
            return f"Replaying. Yours in {(self.run.replay.ticks - ticks) // TICKS_PER_SECOND + 1} s, or F4 takes over."
        return ""

    def use_spare_time(self, seconds: float) -> None:
        """Go on with a seek, or else with the trailing takes. It may take a little longer than it is given."""
        if self.run is None or not self.watching:
            return None
        now, owed, self._ticks_to_trail = time.perf_counter(), self._ticks_to_trail, 0
        if self.seeking is not None:
            return self._pursue(self.seeking, now + _SEEKING_SPARE)
        count = self.tree.settings.rewind_copies
        posts = [max(0, self.tree.ticks - REWIND_TICKS * (1 + index)) for index in range(count)]
        if self.loop_start is not None and self.loop_start <= self.tree.ticks:
            posts = [self.loop_start] * count if self.is_looping else [min(each, self.loop_start) for each in posts]
        spare = max(seconds, _PAUSED_SPARE if self.paused else _LEAST_SPARE)
        return self.history.trail(posts, owed + bool(owed), now + spare)

    def _pursue(self, seek: Seek, deadline: float) -> None:
        try:
            has_arrived = self.history.pursue(seek, deadline)
        except ShowdownError as error:
            self.cancel_seek()
            return self.reject(error)
        live, self.missed_input = self.history.live, True
        self.faults = live.failed
        if has_arrived:
            self.run, self.project, self.seeking = live.run, live.run.project, None
            self.paused, self.script_error = not self._wish.plays, ""
            self.tree.service(Players).announce()
            if self._wish.then:
                self._wish.then()
        return None
