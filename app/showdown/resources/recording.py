"""Recorded sound."""

from __future__ import annotations

import io
import zlib
from pathlib import Path

from showdown.resources.asset import Asset

MAX_RECORDING_SECONDS = 600


class Recording(Asset):
    """A WAV or OGG file. Only its header is read here: the sound process decodes it."""

    suffixes = (".wav", ".ogg")

    def __init__(self, file: Path, content: bytes) -> None:
        import soundfile  # Few games need it, and it loads a large library.

        super().__init__(file, content)
        try:
            self.seconds: float = soundfile.info(io.BytesIO(content)).duration
        except soundfile.SoundFileError:
            raise ValueError("not a readable WAV or OGG file") from None
        if not 0 < self.seconds <= MAX_RECORDING_SECONDS:
            raise ValueError(f"a recording must hold some sound, and at most {MAX_RECORDING_SECONDS} seconds of it")
        self.version = zlib.crc32(content)
