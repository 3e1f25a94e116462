"""Puts a finished build in its place, as a folder and a zip, without harming anything that was there."""

from __future__ import annotations

import os
import stat
import zipfile
from contextlib import suppress
from pathlib import Path

from showdown.errors import ShowdownError, display_path

MARKER = ".showdown-export"

_COMMENT = b"Made by showdown export."
_UNIX = 3  # A zip entry's system, without which its permissions are not read.


def check_replaceable(folder: Path, archive: Path) -> None:
    """Raise unless each is missing, or is an earlier export's."""
    is_ours = False
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(archive) as opened:
        is_ours = opened.comment == _COMMENT
    for path, may_go in ((folder, (folder / MARKER).is_file() and not folder.is_symlink()), (archive, is_ours)):
        if os.path.lexists(path) and not may_go:
            raise ShowdownError(
                f"{display_path(path)} is in the way, and no export made it; move it, or use another --out"
            )


def write_zip(folder: Path, archive: Path) -> None:
    """With permissions and links, which a Linux or Mac program cannot start without."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as opened:
        opened.comment = _COMMENT
        for parent, folders, files in os.walk(folder):
            for path in sorted(Path(parent, name) for name in folders + files):
                name = path.relative_to(folder.parent).as_posix()
                if path.is_symlink():
                    link = zipfile.ZipInfo(name)
                    link.create_system, link.external_attr = _UNIX, (stat.S_IFLNK | 0o755) << 16
                    opened.writestr(link, str(path.readlink()))
                elif path.name != MARKER:
                    opened.write(path, name)


def swap_in(moves: dict[Path, Path], bin_: Path) -> None:
    """Move each new thing to its place, and what was there into a bin. If any move fails, all are undone."""
    done: list[tuple[Path, Path]] = []
    bin_.mkdir()
    try:
        for new, place in moves.items():
            for source, target in [(place, bin_ / place.name)] * place.exists() + [(new, place)]:
                source.rename(target)
                done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
