"""Decides how many ticks each frame runs."""

from __future__ import annotations

from showdown.tree.clock import TICK, TICKS_PER_SECOND

MAX_CATCH_UP_TICKS = 5


class Pacer:
    """Keeps ticks at 60 a second on any display. After a stall, the time beyond a few ticks is dropped."""

    def __init__(self, now: float, refresh_rate: float = TICKS_PER_SECOND) -> None:
        self._next_tick = now
        self._frame_began = now
        self._refresh_rate = refresh_rate
        self.interpolates = refresh_rate > TICKS_PER_SECOND + 2

    def ticks_due(self, now: float) -> int:
        """Begin a frame."""
        self._frame_began = now
        due = int((now - self._next_tick) / TICK + 1) if now >= self._next_tick else 0
        if due > MAX_CATCH_UP_TICKS:
            self._next_tick = now + TICK
            return MAX_CATCH_UP_TICKS
        self._next_tick += due * TICK
        return due

    @property
    def progress(self) -> float:
        """How far through the latest tick this frame should be drawn."""
        return min(1.0, 1 - (self._next_tick - self._frame_began) / TICK) if self.interpolates else 1.0

    def rest(self, now: float) -> float:
        """Seconds to sleep before the next frame. Where vsync has already waited, there are none left."""
        wake = self._frame_began + 0.9 / self._refresh_rate if self.interpolates else self._next_tick
        return max(0.0, wake - now)
