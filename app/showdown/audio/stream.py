"""A recording that is playing, decoded a little ahead of the speakers. No pyo here."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator

import numpy as np

from showdown.audio.format import BLOCK
from showdown.audio.track import Playing, Ramp
from showdown.tree.audio import Music

_ACROSS_BLOCK = np.arange(BLOCK, dtype=np.float32)[:, None] / BLOCK


class Stream(Playing):
    """One thread calls `fill`, `follow` and `end`, and the audio callback calls `next_block`."""

    def __init__(self, music: Music, start: int) -> None:
        from showdown.audio.decoding import decoded  # A game with no recordings is exported without its libraries.

        super().__init__(music, start)
        self._pieces: Iterator[np.ndarray] | None = decoded(music)
        self._rest = np.zeros((0, 2), np.float32)
        self._blocks: deque[np.ndarray] = deque()
        self._gains: np.ndarray | None = None
        if music.position and not music.fade:  # The middle of a wave would click.
            self._volume = Ramp(0.0).towards(music.volume, start, 0)

    def fill(self, until: int, now: int) -> None:
        """Raises ValueError for a file that cannot be decoded."""
        try:
            while self._pieces is not None and now + len(self._blocks) * BLOCK < until:
                if (piece := next(self._pieces, None)) is None:
                    self._cut(np.zeros((-len(self._rest) % BLOCK, 2), np.float32))
                    self._pieces = None
                else:
                    self._cut(np.broadcast_to(np.nan_to_num(piece, posinf=0, neginf=0), (len(piece), 2)))
        except ValueError:
            self._pieces = None
            raise

    def _cut(self, piece: np.ndarray) -> None:
        samples = np.concatenate([self._rest, piece])
        whole = len(samples) // BLOCK * BLOCK
        self._blocks.extend(samples[:whole].reshape(-1, BLOCK, 2))
        self._rest = samples[whole:]

    def next_block(self, now: int) -> np.ndarray | None:
        has_ended = self._pieces is None
        if not self._blocks:
            self.silent_from = now if has_ended else self.silent_from
            return None
        pan = self.music.pan
        sides = np.array([math.cos(max(0, sign * pan) * math.pi / 2) for sign in (1, -1)], np.float32)
        before = sides * self._volume.at(now) if self._gains is None else self._gains
        self._gains = sides * self._volume.at(now + BLOCK)
        block: np.ndarray = self._blocks.popleft() * (before + (self._gains - before) * _ACROSS_BLOCK)
        return block
