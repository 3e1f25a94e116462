"""A project's files: straight from the disk, or as they were at one moment."""

from __future__ import annotations

import hashlib
import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from showdown.errors import Location, Problem, ProjectError, ShowdownError, did_you_mean, display_path

SETTINGS_FILE = "game.yaml"
YAML_SUFFIXES = (".yaml", ".yml")

_LARGEST_KEPT = 4 * 2**20
_EDITORS_LEFTOVERS = ("~", "#", ".swp", ".swx", ".tmp", ".bak", "___")


def list_files(folder: Path) -> list[Path]:
    """Every file below a folder, in order, leaving out hidden ones, caches and editors' leftovers."""
    found = []
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        found += [
            (parent, name) for name in names if not name.startswith(".") and not name.endswith(_EDITORS_LEFTOVERS)
        ]
    return sorted(Path(parent, name) for parent, name in found)


class Files:
    """The disk as it is now. `used` has a hash of everything read so far, for replays to compare."""

    def __init__(self) -> None:
        self.used: dict[Path, str] = {}

    def exists(self, file: Path) -> bool:
        return file.is_file()

    def listing(self, folder: Path) -> list[Path]:
        return list_files(folder)

    def read(self, file: Path, limit: int = -1) -> bytes:
        """A file's bytes, or the first `limit` of them. Raises ProjectError."""
        try:
            content = self._content(file, limit)
        except OSError as error:
            where = Location(display_path(file))
            raise ProjectError(Problem(where, f"cannot read the file: {error.strerror}")) from None
        if file not in self.used:
            self.used[file] = fingerprint(content)
        return content

    def stamp(self, file: Path) -> bytes:
        """Changes when a file that is too large to read does."""
        return f"{(status := file.stat()).st_mtime_ns} {status.st_size}".encode()

    def _content(self, file: Path, limit: int) -> bytes:
        with file.open("rb") as stream:
            return stream.read(limit)

    def refreshed(self, touched: Iterable[Path] = ()) -> Files:
        """The files as they are now."""
        return self

    def find(self, folder: Path, path: str, noun: str, suffixes: tuple[str, ...] = ()) -> Path:
        """The file at `path` under `folder`, with one of `suffixes` added if need be."""
        # Windows users type backslashes, and macOS stores accents as separate characters.
        typed = path.replace("\\", "/")
        if typed.startswith("res://"):
            raise ShowdownError(f"{noun} paths start inside {folder.name}/, without res://")
        relative = PurePosixPath(typed)
        if (
            relative.is_absolute()
            or ".." in relative.parts
            or "\0" in typed
            or len(typed.encode(errors="replace")) > 250
        ):
            raise ShowdownError(f"{noun} paths start at {folder.name}/ and stay inside it, unlike '{path[:250]}'")
        for spelling in (typed, unicodedata.normalize("NFC", typed), unicodedata.normalize("NFD", typed)):
            for suffix in ("", *suffixes):
                if self.exists(file := folder / (spelling + suffix)):
                    return file
        known = [file.relative_to(folder).as_posix() for file in self.listing(folder) if file.name != SETTINGS_FILE]
        hint = did_you_mean(typed if relative.suffix or not suffixes else typed + suffixes[0], known)
        raise ShowdownError(f"no {noun} '{path}' in {display_path(folder)}{hint}")


def fingerprint(content: bytes) -> str:
    """A hash that line endings do not change, so that a checkout on Windows counts as the same files."""
    return hashlib.blake2b(content.replace(b"\r\n", b"\n"), digest_size=8).hexdigest()


class _Entry(NamedTuple):
    stamp: tuple[int, int]
    content: bytes | None


class Snapshot(Files):
    """What some folders and files held at one moment, so that a bad or half-finished save is never seen.

    Files over 4 MB are only listed, and read from the disk when needed.
    """

    def __init__(self, roots: Iterable[Path], before: Snapshot | None = None, touched: Iterable[Path] = ()) -> None:
        super().__init__()
        self.roots = list(roots)
        self._entries: dict[Path, _Entry] = {}
        known, stale = before._entries if before else {}, set(touched)
        for file in (file for root in self.roots for file in (list_files(root) if root.is_dir() else [root])):
            try:
                status = file.stat()
                entry, stamp = known.get(file), (status.st_mtime_ns, status.st_size)
                # Two quick saves can share a time and a size, so what the watcher names is always read.
                if entry is None or entry.stamp != stamp or file in stale:
                    entry = _Entry(stamp, file.read_bytes() if status.st_size <= _LARGEST_KEPT else None)
                self._entries[file] = entry
            except OSError:
                continue

    def refreshed(self, touched: Iterable[Path] = ()) -> Snapshot:
        return Snapshot(self.roots, self, touched)

    def with_contents(self, contents: dict[Path, bytes]) -> Snapshot:
        """As if these had been saved."""
        edited = Snapshot([])
        edited.roots = self.roots
        edited._entries = self._entries | {file: _Entry((-1, -1), content) for file, content in contents.items()}
        return edited

    def changes_since(self, before: Snapshot) -> set[Path]:
        """The files that were added, removed or given other content."""

        def state(snapshot: Snapshot, file: Path) -> object:
            entry = snapshot._entries.get(file)
            return entry and (entry.stamp if entry.content is None else entry.content)

        return {file for file in (*self._entries, *before._entries) if state(self, file) != state(before, file)}

    def is_blank(self, file: Path) -> bool:
        """Missing or empty, as a file is in the middle of some editors' saves."""
        return file not in self._entries or self._entries[file].content == b""

    def exists(self, file: Path) -> bool:
        return file in self._entries or (not any(map(file.is_relative_to, self.roots)) and file.is_file())

    def listing(self, folder: Path) -> list[Path]:
        return [file for file in self._entries if file.is_relative_to(folder)]

    def _content(self, file: Path, limit: int) -> bytes:
        content = self._entries[file].content if file in self._entries else None
        return super()._content(file, limit) if content is None else content
