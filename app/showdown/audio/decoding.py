"""Turns a recording's file into samples at the mixer's rate."""

from __future__ import annotations

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from showdown.audio.channels import in_stereo
from showdown.audio.format import SAMPLE_RATE
from showdown.resources.recording import LARGEST_READ_WHOLE
from showdown.tree.audio import Music

_PIECE = 4096
# An MP3's first frames after a seek lack the bits that they borrow, and libsndfile misses in an OGG's last page.
_RUN_UP = 2**18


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


def _resampled(file: Path, music: Music) -> Iterator[np.ndarray]:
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


def decoded(music: Music) -> Iterator[np.ndarray]:
    """A piece at a time. Raises ValueError for a file that cannot be decoded."""
    try:
        yield from _resampled(music.song.file, music)
    except (soundfile.SoundFileError, OSError) as error:
        raise ValueError(f"cannot decode {music.song.file}: {error}") from None
