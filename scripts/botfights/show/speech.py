"""Speech from the espeak-ng program, made off the frame loop and kept on disk."""

import hashlib
import os
import shutil
import subprocess
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from scripts.botfights.content.formats import Voice

MOST_FILES = 300

_PATIENCE = 10


class Speech:
    def __init__(self, folder: Path) -> None:
        self.program = shutil.which("espeak-ng")
        self._folder = folder
        self._worker = ThreadPoolExecutor(1, "speech")

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def request(self, text: str, voice: Voice) -> Future[Path | None]:
        """The file, or None if it could not be made."""
        return self._worker.submit(self._make, text, voice)

    def _make(self, text: str, voice: Voice) -> Path | None:
        # The text goes on stdin, so it is never an option. Double brackets would start phonemes, and \x01 a command.
        text = "".join(c if c.isprintable() and c not in "[]_" else " " for c in text)
        settings = ["-v", voice.espeak, "-p", str(voice.pitch), "-s", str(voice.speed), "-g", str(voice.gap), "-b", "1"]
        file = self._folder / f"{hashlib.sha256(repr((text, settings)).encode()).hexdigest()[:24]}.wav"
        partial = file.with_suffix(f".{os.getpid()}-{threading.get_ident()}.part")
        try:
            if not file.exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                command = [str(self.program), *settings, "-w", str(partial), "--stdin"]
                subprocess.run(command, input=text.encode(), capture_output=True, timeout=_PATIENCE, check=True)
                partial.replace(file)
            file.touch()
            with suppress(FileNotFoundError):  # Another show may be tidying too.
                for old in sorted(self._folder.iterdir(), key=lambda each: each.stat().st_mtime_ns)[:-MOST_FILES]:
                    old.unlink()
        except (OSError, subprocess.SubprocessError):
            return None
        return file
