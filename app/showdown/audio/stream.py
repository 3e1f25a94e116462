"""A recording that is playing, decoded a little ahead of the speakers. No pyo here."""

from __future__ import annotations

import io
import math
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from showdown.audio.channels import in_stereo
from showdown.audio.format import BLOCK, SAMPLE_RATE
from showdown.audio.track import Playing, Ramp
from showdown.resources.recording import LARGEST_READ_WHOLE
from showdown.tree.audio import Music

_PIECE = 4096
# An MP3's first frames after a seek lack the bits that they borrow, and libsndfile misses in an OGG's last page.
_RUN_UP = 2**18
_ACROSS_BLOCK = np.arange(BLOCK, dtype=np.float32)[:, None] / BLOCK


class _Decoder(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Or soundfile seeks after every read, and each seek damages an MP3's next frames."""
        return False

    def pieces(self, first: int) -> Iterator[np.ndarray]:
        """From a frame to the end. A short seek ahead in an OGG misses too, so each starts from 0."""
        self.seek(0)
        at = self.seek(first - _RUN_UP) if first > 2 * _RUN_UP else 0
        while len(piece := self.read(_PIECE, dtype="float32", always_2d=True)):
            if at + len(piece) > first:
                yield in_stereo(piece[max(0, first - at) :], self.format)
            at += len(piece)


def _decoded(file: Path, music: Music) -> Iterator[np.ndarray]:
    """A loop goes through the resampler as one long sound, which is why it has no seam."""
    # Windows cannot replace or delete a file that is open, so small ones are let go at once.
    with _Decoder(io.BytesIO(file.read_bytes()) if file.stat().st_size < LARGEST_READ_WHOLE else file) as decoder:
        rate, channels = decoder.samplerate * music.pitch_scale, min(2, decoder.channels)
        resampler = soxr.ResampleStream(rate, SAMPLE_RATE, channels) if rate != SAMPLE_RATE else None
        first, has_looped = min(decoder.frames, round(music.position * decoder.samplerate)), False
        while True:
            pieces = 0
            for piece in decoder.pieces(first):
                pieces += 1
                yield resampler.resample_chunk(piece) if resampler else piece
            if not music.loop or (has_looped and not pieces):
                break
            first, has_looped = round(music.loop_offset * decoder.samplerate), True
        if resampler:
            yield resampler.resample_chunk(np.zeros((0, channels), np.float32), last=True)


class Stream(Playing):
    """One thread calls `fill`, `follow` and `end`, and the audio callback calls `next_block`."""

    def __init__(self, music: Music, start: int) -> None:
        super().__init__(music, start)
        self._pieces: Iterator[np.ndarray] | None = _decoded(music.song.file, music)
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
        except (soundfile.SoundFileError, OSError) as error:
            self._pieces = None
            raise ValueError(f"cannot decode {self.music.song.file}: {error}") from None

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
