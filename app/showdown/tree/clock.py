"""Real and game time, and the one-shot timers that scripts await."""

from __future__ import annotations

import math
from collections.abc import Generator
from typing import Any

from showdown.tree.script_values import fitting, number
from showdown.tree.signal import Signal

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

# Fifteen sixtieths must count as a quarter of a second, whatever the rounding.
TIME_TOLERANCE = 1e-9


def seconds_from(name: str, seconds: float) -> float:
    """A length of time from a script. It may be endless, but NaN would make a wait hang."""
    return seconds if seconds == math.inf else float(fitting(name, number, seconds))


def time_scale_from(name: str, scale: float) -> float:
    return max(0.0, float(fitting(name, number, scale)))  # An easing may overshoot 0.


class Clock:
    """Counts ticks, and works out each one's `delta` from the time scale and any slow-downs."""

    def __init__(self) -> None:
        self.ticks = 0
        self.time = 0.0
        self.delta = TICK
        self._slowdowns: list[tuple[float, int]] = []

    def slow_down(self, scale: float, seconds: float) -> None:
        self._slowdowns.append(
            (time_scale_from("scale", scale), round(fitting("seconds", number, seconds) * TICKS_PER_SECOND))
        )

    def advance(self, time_scale: float, paused: bool) -> None:
        self.ticks += 1
        self.delta = TICK * time_scale
        if paused:
            return
        if self._slowdowns:
            running = [(scale, ticks) for scale, ticks in self._slowdowns if ticks > 0]
            self.delta *= min((scale for scale, _ in running), default=1)
            self._slowdowns = [(scale, ticks - 1) for scale, ticks in running]
        self.time += self.delta


class SceneTreeTimer:
    """A SceneTreeTimer is a countdown from `tree.create_timer`. Await it, or connect to its `timeout`.

    ```python
    async def blink(self) -> None:
        self.hide()
        await self.get_tree().create_timer(0.2)
        self.show()
    ```
    """

    timeout = Signal()
    """The countdown has reached zero, which happens only once."""

    __cruise__ = None

    def __init__(self, seconds: float, process_always: bool, ignore_time_scale: bool) -> None:
        self.time_left = seconds_from("seconds", seconds)
        """This many seconds remain until `timeout`, and it is 0 afterwards."""
        self._process_always = process_always
        self._ignore_time_scale = ignore_time_scale
        self._finished = False

    def __step__(self, delta: float, paused: bool) -> bool:
        if not self._finished and (self._process_always or not paused):
            self.time_left -= TICK if self._ignore_time_scale else delta
            if self.time_left <= TIME_TOLERANCE:
                self.time_left = 0.0
                self._finished = True
                self.timeout.emit()
        return not self._finished

    def __await__(self) -> Generator[Signal, Any, None]:
        """Wait for `timeout`."""
        if not self._finished:
            yield self.timeout
