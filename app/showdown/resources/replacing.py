"""Writing a file so that a crash or a full disk leaves either the old content or all of the new."""

from __future__ import annotations

import os
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PAUSES = (0.01, 0.03, 0.06)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a file to write, with the same extension, which takes the path's place if nothing is raised."""
    if path.exists() and not path.is_file():  # A pipe or a device.
        yield path
        return
    path = Path(os.path.realpath(path))
    partial = path.with_name(f".showdown-{os.getpid()}-{zlib.crc32(os.fsencode(path.name)):x}{path.suffix}")
    try:
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        for pause in _PAUSES:
            with suppress(PermissionError):  # On Windows, while a virus scanner or an indexer has it open.
                partial.replace(path)
                return
            time.sleep(pause)
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as partial:
        partial.write_bytes(content)
