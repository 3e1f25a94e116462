"""The one overlay that covers the screen: flashes, pulses and fades."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from showdown.math.color import Color, ColorLike
from showdown.tree.clock import TICKS_PER_SECOND, Clock

MAX_FLASHES_PER_SECOND = 3


class Flash(NamedTuple):
    """A flash that was shown. Its alpha falls from the colour's own to nothing."""

    tick: int
    color: Color
    seconds: float
    additive: bool


class Screen:
    """This is `tree.screen`, which flashes and fades the whole screen.

    Flashes run on real time, so they carry on through a freeze frame. Nothing here changes how the game plays.
    """

    def __init__(self, clock: Clock, is_motion_reduced: Callable[[], bool]) -> None:
        self._is_motion_reduced = is_motion_reduced
        self.fade_color = Color.BLACK.with_alpha(0.0)
        """This colour is drawn over the whole screen, and fades change it. With an alpha of 0 it is not seen."""
        self.flashes: list[Flash] = []
        """These are the latest flashes, each with its `tick`, `color`, `seconds` and `additive`."""
        self._clock = clock
        self._flash_ticks: deque[int] = deque(maxlen=MAX_FLASHES_PER_SECOND)

    def flash(self, color: ColorLike = Color.WHITE, seconds: float = 0.3, *, additive: bool = False) -> None:
        """Flash the whole screen with a colour that fades away over `seconds`.

        With `additive` it brightens the picture instead of covering it. Flashes in one tick merge. A fourth within a
        second is dropped, and so is every flash while `tree.reduced_motion` is set.
        """
        now, recent = self._clock.ticks, self._flash_ticks
        if self._is_motion_reduced() or seconds <= 0:
            return
        if now not in recent:
            if len(recent) == MAX_FLASHES_PER_SECOND and now - recent[0] <= TICKS_PER_SECOND:
                return
            recent.append(now)
        self.flashes = [flash for flash in self.flashes if self._strength(flash) > 0]
        self.flashes.append(Flash(now, Color.of(color), seconds, additive))

    def overlay(self) -> tuple[float, ...]:
        """Return the colour that flashes and fades draw over the frame, as premultiplied red, green, blue and alpha."""
        lit = [0.0] * 4
        for flash in self.flashes:
            channels = (*flash.color[:3], 0.0 if flash.additive else 1.0)
            lit = [max(old, new * self._strength(flash)) for old, new in zip(lit, channels, strict=True)]
        cover = self.fade_color.a
        return tuple(old + (new - old) * cover for old, new in zip(lit, self.fade_color.with_alpha(1), strict=True))

    def _strength(self, flash: Flash) -> float:
        age = (self._clock.ticks - flash.tick) / TICKS_PER_SECOND
        return flash.color.a * max(0.0, 1 - age / flash.seconds)
