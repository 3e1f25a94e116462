"""Recorded sound."""

from __future__ import annotations

import io
import zlib
from pathlib import Path

from showdown.resources.asset import Asset

MAX_RECORDING_SECONDS = 6 * 3600
LARGEST_READ_WHOLE = 4 * 2**20


class Recording(Asset):
    """A WAV, OGG, MP3 or FLAC file. Only its header is looked at here: the sound process decodes it."""

    suffixes = (".wav", ".ogg", ".mp3", ".flac", ".opus")
    __most_read__ = LARGEST_READ_WHOLE

    def __init__(self, file: Path, content: bytes) -> None:
        import soundfile  # Few games need it, and it loads a large library.

        super().__init__(file, content)
        try:
            with soundfile.SoundFile(io.BytesIO(content) if len(content) < LARGEST_READ_WHOLE else file) as opened:
                self.seconds: float = opened.frames / opened.samplerate
        except soundfile.SoundFileError:
            raise ValueError("not a readable WAV, OGG, MP3 or FLAC file") from None
        if not 0 < self.seconds <= MAX_RECORDING_SECONDS:
            raise ValueError(
                f"a recording must hold some sound, and at most {MAX_RECORDING_SECONDS // 3600} hours of it"
            )
        self.version = zlib.crc32(content)
