"""Rasterised SVG, kept on disk between runs. Any of it may be deleted at any time."""

from __future__ import annotations

import hashlib
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import PIL.Image
import platformdirs

MAX_CACHE_BYTES = 200 * 2**20

_SUFFIX = ".raster"


def cache_folder() -> Path:
    return Path(os.environ.get("SHOWDOWN_CACHE_DIR") or platformdirs.user_cache_dir("showdown", False))


def cached(recipe: str, size: tuple[int, int], make: Callable[[], PIL.Image.Image]) -> PIL.Image.Image:
    """The RGBa image that `make` gives, which must depend on nothing but the recipe and the size."""
    file = cache_folder() / (hashlib.sha256(f"{size} {recipe}".encode()).hexdigest() + _SUFFIX)
    with suppress(OSError, ValueError, zlib.error):
        return PIL.Image.frombytes("RGBa", size, zlib.decompress(file.read_bytes()))
    image = make()
    # A file that is cut short fails zlib's checksum and is made again, so the write need not be atomic.
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(zlib.compress(image.tobytes(), 1))
        if file.name.startswith("0"):  # One write in sixteen.
            trim()
    return image


def trim(limit: int = MAX_CACHE_BYTES) -> None:
    """Delete the oldest rasters, until the rest fit."""
    found = [(file.stat(), file) for file in cache_folder().glob(f"*{_SUFFIX}")]
    for status, file in sorted(found, key=lambda pair: -pair[0].st_mtime):
        if (limit := limit - status.st_size) < 0:
            file.unlink()
