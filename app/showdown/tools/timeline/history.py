"""A run's edits, each at its tick, and the silent takes that trail the live one so that going back is quick."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from showdown.errors import ShowdownError
from showdown.runtime.run import Run
from showdown.tools.timeline.take import Globals, Revision, Take
from showdown.tree.audio import Effect

Mark = Literal["reload", "error", "scene"]


def folded(revisions: Sequence[Revision], tick: int) -> Revision:
    """One revision that does the work of several."""
    pokes = {poke[:2]: poke for each in revisions for poke in each.pokes if poke.lasts}
    changed = frozenset(file for each in revisions for file in each.changed)
    return Revision(tick, revisions[-1].files, changed, tuple(pokes.values()))


@dataclass
class Seek:
    """A take on its way to a tick, through a history that will replace the present one when it gets there."""

    target: int
    revisions: list[Revision]
    take: Take | None
    began: int

    @property
    def progress(self) -> float:
        return (self.take.tick - self.began) / max(1, self.target - self.began) if self.take else 0.0


class History:
    """`live` is the take on the screen. It has applied every revision up to its tick, and none after."""

    def __init__(self, run: Run, at_start: Globals) -> None:
        self.revisions = [Revision(-1, run.first_files)]
        self.live = Take(run, self.revisions[0])
        self.trailing: list[Take] = []
        self._at_start = at_start
        self._events: dict[int, Mark] = {}
        self._can_trail = True

    @property
    def length(self) -> int:
        return self.live.run.replay.ticks

    @property
    def ahead(self) -> list[Revision]:
        return self.revisions[len(self.live.applied) :]

    def marks(self) -> dict[int, Mark]:
        reloads: dict[int, Mark] = {each.tick: "reload" for each in self.revisions if each.changed}
        return reloads | self._events

    def mark(self, tick: int, kind: Mark) -> None:
        self._events[tick] = kind

    def unmark(self, tick: int) -> None:
        """It is about to be played again, and may go otherwise."""
        self._events.pop(tick, None)

    def revise(self, revision: Revision | None = None) -> None:
        """Apply an edit now, along with any that were made later in the run. A faulty file raises."""
        now = [*self.ahead, *filter(None, [revision])]
        if now:
            pokes = revision.pokes if revision else ()
            whole = folded(now, self.live.tick)
            self.live.apply(replace(whole, pokes=tuple(dict.fromkeys([*whole.pokes, *pokes]))))
            self._rewrite(list(self.live.applied))

    def cut(self) -> None:
        """Forget the input that is still to play."""
        self.revise()
        replay = self.live.run.replay
        replay.ticks = self.live.tick
        replay.input = {tick: events for tick, events in replay.input.items() if tick <= replay.ticks}
        self._rewrite(self.revisions)

    def _rewrite(self, revisions: list[Revision]) -> None:
        self.revisions = revisions
        self._events = {tick: kind for tick, kind in self._events.items() if tick <= self.live.tick}

    # Seeking.

    def edited_from(self, tick: int) -> list[Revision]:
        """This history, with every later edit brought forward to a tick. From -1, the run begins with them."""
        kept = [each for each in self.revisions if each.tick < tick]
        match self.revisions[len(kept) :]:
            case []:
                return kept
            case [only] if only.tick == tick:
                return self.revisions
            case later:
                return [*kept, folded(later, tick) if kept else Revision(-1, later[-1].files)]

    def plan(self, target: int, revisions: list[Revision]) -> Seek:
        able = (take for take in (self.live, *self.trailing) if take.leads_to(revisions, target))
        take = max(able, key=lambda each: each.tick, default=None)
        return Seek(target, revisions, take, take.tick if take else 0)

    def pursue(self, seek: Seek, deadline: float) -> bool:
        """True once it has arrived, and is live. If it raises, the live take and its history are as they were."""
        if seek.take is None:
            seek.take = self._begin(seek.revisions)
        take = seek.take
        try:
            with take.entered(), _without_effects(take):
                self._play(take, seek.revisions, seek.target, deadline)
                if take.tick < seek.target and take is not self.live:
                    return False
                take.catch_up(seek.revisions)
        except ShowdownError:
            if take is not self.live:
                self._drop(take)
            raise
        if take.tick < seek.target:
            return False
        if take.waiting is not None:
            self.live.close()
            self.trailing.remove(take)
            take.waiting.install()
            self.live, take.waiting = take, None
        if seek.revisions != self.revisions:
            self._rewrite(seek.revisions)
        return True

    # Trailing.

    def trail(self, posts: Sequence[int], least_ticks: int, deadline: float) -> None:
        """Bring a take to each of some ticks, latest first. The first goes some ticks however long they last."""
        able = [take for take in self.trailing if posts and take.leads_to(self.revisions, posts[0])]
        able = sorted(able, key=lambda take: -take.tick)[: len(posts)]
        for take in [each for each in self.trailing if each not in able]:
            self._drop(take)
        try:
            for take, post in zip(able, posts, strict=False):
                if take.tick < post and (least_ticks or time.perf_counter() < deadline):
                    with take.entered():
                        self._play(take, self.revisions, post, deadline, least_ticks)
                least_ticks = 0
            if len(able) < len(posts) and self._can_trail and (not able or time.perf_counter() < deadline):
                self._begin(self.revisions)
        except ShowdownError:  # The game does not repeat itself. A seek will say where it fails.
            self._can_trail = False
            self.close()

    def close(self) -> None:
        for take in list(self.trailing):
            self._drop(take)

    def _begin(self, revisions: list[Revision]) -> Take:
        self.trailing.append(take := Take.begin(self.live.run, revisions[0], self._at_start))
        return take

    def _drop(self, take: Take) -> None:
        self.trailing.remove(take)
        take.close()

    def _play(self, take: Take, revisions: list[Revision], target: int, deadline: float, least_ticks: int = 1) -> None:
        """The revisions at the target itself are left, so that a take waiting there outlasts edits to them."""
        owed = take.tick + least_ticks
        while take.tick < target and (take.tick < owed or time.perf_counter() < deadline):
            take.catch_up(revisions)
            scene = take.run.tree.current_scene
            self.unmark(take.tick + 1)
            if take.advance():
                self.mark(take.tick, "error")
            elif take.run.tree.current_scene is not scene:
                self.mark(take.tick, "scene")


@contextmanager
def _without_effects(take: Take) -> Iterator[None]:
    queue = take.run.tree.audio.__state__
    if (output := queue.output) is not None:
        queue.output = lambda message: None if isinstance(message, Effect) and message.volume else output(message)
    try:
        yield
    finally:
        queue.output = output
