"""The loop that keeps a league fighting."""

import asyncio
import json
import random
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from scripts.botfights.league.bot import Bot
from scripts.botfights.league.errors import Conflict, NoContest, require_extra
from scripts.botfights.league.league import League
from scripts.botfights.league.matchmaking import pair_up
from scripts.botfights.league.record import Record

_LOOK_AGAIN = 0.25  # Seconds, when no two bots are free.
_REST_AFTER_ERROR = 1.0
_MOST_ERRORS_IN_A_ROW = 20
_REST_AFTER_NO_CONTEST = 60.0


@dataclass(frozen=True)
class Pace:
    """At most one batch starts in each interval. An interval of 0 lifts that limit, and the cooldown."""

    interval_ms: int = 5000
    fights_per_batch: int = 3
    max_concurrent: int = 4
    cooldown_ms: int = 30_000


def print_line(line: str) -> None:
    print(line, flush=True)


class Scheduler:
    """No bot is in two of its fights at once. It logs one line of JSON for each event."""

    def __init__(
        self, league: League, pace: Pace, write: Callable[[str], None] = print_line, seed: int | None = None
    ) -> None:
        self.pace = pace
        self.completed = self.failed = 0
        self.gave_up = False
        self._league, self._write, self._rng = league, write, random.Random(seed)
        self._queue: deque[tuple[Bot, Bot]] = deque()
        self._running: dict[asyncio.Task[Record], tuple[Bot, Bot]] = {}
        self._task: asyncio.Task[None] | None = None
        self._wake = asyncio.Event()
        self._stopping = False
        self._next_batch = 0.0
        self._errors_in_a_row = 0
        self._benched: dict[str, float] = {}  # Until when.

    def status(self) -> dict[str, object]:
        is_running = self._task is not None and not self._task.done()
        return {
            "state": "stopped" if not is_running else "stopping" if self._stopping else "running",
            "running": is_running,
            "queued": len(self._queue),
            "in_progress": len(self._running),
            "completed": self.completed,
            "failed": self.failed,
            "benched": [name for name, until in self._benched.items() if until > time.monotonic()],
            **asdict(self.pace),
        }

    def start(self, fights: int | None = None, pace: Pace | None = None) -> asyncio.Task[None]:
        """Run until stopped, or for so many fights."""
        if self.status()["running"]:
            raise Conflict("the scheduler is already running")
        if len(bots := self._league.store.bots()) < 2:
            raise Conflict("a league needs two bots; run `showdown botfights seed`, or `showdown botfights bot add`")
        if self._league.judge or any(bot.brain.kind != "mock" for bot in bots):
            require_extra("a bot or judge on HTTP", "httpx")
        self._league.referee  # noqa: B018 - a faulty challenge file is reported now, and not by each fight
        self.pace, self._stopping, self.gave_up, self._errors_in_a_row = pace or self.pace, False, False, 0
        self._task = asyncio.create_task(self._run(float("inf") if fights is None else self.completed + fights))
        return self._task

    def stop(self) -> None:
        """Start no more fights. Those under way are finished and stored."""
        self._stopping = True
        self._wake.set()

    async def finish(self) -> None:
        self.stop()
        if self._task is not None:
            await self._task

    def _log(self, event: str, **fields: object) -> None:
        self._write(
            json.dumps({"time": datetime.now(UTC).isoformat(timespec="milliseconds"), "event": event, **fields})
        )

    async def _run(self, goal: float) -> None:
        self._log("started", **asdict(self.pace))
        self._next_batch, self._benched = 0.0, {}
        while self._running or not (self._stopping or self.completed >= goal):
            self._wake.clear()
            # Pairing any sooner would pass over the real bots, which are busy.
            has_room = len(self._running) < self.pace.max_concurrent
            if self._stopping:
                self._queue.clear()
            elif not self._queue and has_room and time.monotonic() >= self._next_batch:
                self._fill_queue(goal - self.completed - len(self._running))
            while self._queue and len(self._running) < self.pace.max_concurrent:
                pair = self._queue.popleft()
                task = asyncio.create_task(self._league.fight(pair, random.Random(self._rng.random())))
                task.add_done_callback(lambda _: self._wake.set())
                self._running[task] = pair
            wait = self._next_batch - time.monotonic()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), wait if wait > 0 else _LOOK_AGAIN)
            for task in [task for task in self._running if task.done()]:
                self._collect(task)
        self._queue.clear()
        self._log("stopped", completed=self.completed, failed=self.failed)

    def _fill_queue(self, wanted: float) -> None:
        pace, busy = self.pace, {bot.id for pair in self._running.values() for bot in pair}
        rested_by = time.time() - pace.cooldown_ms / 1000 if pace.interval_ms else float("inf")
        size = pace.fights_per_batch if pace.interval_ms else max(pace.fights_per_batch, pace.max_concurrent)
        try:
            able = [bot for bot in self._league.store.bots() if self._benched.get(bot.name, 0) <= time.monotonic()]
        except Exception as error:
            return self._note_error(error)
        if len(able) < 2 and self._benched and wanted < float("inf"):  # A run of some fights is meant to end.
            self.gave_up = self._stopping = True
        free = [bot for bot in able if bot.id not in busy and bot.last_fought <= rested_by]
        self._queue.extend(pair_up(free, int(min(size, wanted)), self._rng))
        if self._queue:
            self._next_batch = time.monotonic() + pace.interval_ms / 1000
        return None

    def _collect(self, task: asyncio.Task[Record]) -> None:
        names = [bot.name for bot in self._running.pop(task)]
        if isinstance(error := task.exception(), NoContest):
            self._benched[error.name] = time.monotonic() + _REST_AFTER_NO_CONTEST
            return self._log("no_contest", bots=names, bot=error.name, message=error.cause)
        if error is not None:
            return self._note_error(error, bots=names)
        record, self.completed, self._errors_in_a_row = task.result(), self.completed + 1, 0
        faults = {
            f"{name}: {each['answers'][side]['error']}": None
            for each in record["rounds"]
            for side, name in enumerate(names)
            if each["answers"][side]["error"]
        }
        return self._log(
            "fight", id=record["id"], bots=names, winner=None if record["winner"] is None else names[record["winner"]],
            finish=record["finish"], rounds=len(record["rounds"]), arena=record["arena"],
            ratings=[fighter["rating_after"] for fighter in record["fighters"]], faults=list(faults),
        )  # fmt: skip

    def _note_error(self, error: BaseException, **fields: object) -> None:
        """Such as a full disk. No bot can cause one, so a long run of them means that nothing will work."""
        self.failed, self._errors_in_a_row = self.failed + 1, self._errors_in_a_row + 1
        self._next_batch = max(self._next_batch, time.monotonic() + _REST_AFTER_ERROR)
        self._log("error", message=f"{type(error).__name__}: {error}", **fields)
        if self._errors_in_a_row >= _MOST_ERRORS_IN_A_ROW:
            self.gave_up = self._stopping = True
