"""Edits that are not saved yet, laid over the files on the disk."""

from __future__ import annotations

import time
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path

from showdown.errors import ShowdownError, display_path
from showdown.resources.replacing import write_atomically
from showdown.resources.saves import data_folder
from showdown.scene.files import Snapshot


def merged(base: bytes, one: bytes, other: bytes) -> bytes | None:
    """Two edits of a text as one, or None if they changed the same line."""
    if base in (one, other) or one == other:
        return other if base == one else one
    lines, hunks = base.splitlines(keepends=True), set[tuple[int, int, bytes]]()
    for edited in (one.splitlines(keepends=True), other.splitlines(keepends=True)):
        changes = SequenceMatcher(None, lines, edited).get_opcodes()
        hunks |= {(a, b, b"".join(edited[c:d])) for kind, a, b, c, d in changes if kind != "equal"}
    if any(second[0] < first[1] or first[:2] == second[:2] for first, second in pairwise(sorted(hunks))):
        return None
    for start, end, written in sorted(hunks, reverse=True):
        lines[start:end] = [written]
    return b"".join(lines)


class Drafts:
    """`disk` is the files as they were last seen, and `unsaved` what some of them are to become."""

    def __init__(self, disk: Snapshot) -> None:
        self.disk = disk
        self.unsaved: dict[Path, bytes] = {}

    def read(self, file: Path) -> bytes:
        return self.unsaved[file] if file in self.unsaved else self.disk.read(file)

    def files(self, edits: dict[Path, bytes] | None = None) -> Snapshot:
        contents = self.unsaved | (edits or {})
        return self.disk.with_contents(contents) if contents else self.disk

    def keep(self, file: Path, content: bytes) -> None:
        self.unsaved[file] = content
        if content == self.disk.read(file):
            del self.unsaved[file]

    def follow(self, disk: Snapshot) -> list[str]:
        """Take in what another program has saved. Where that clashes with a draft, it wins. Gives words for those."""
        before, self.disk, clashes = self.disk, disk, []
        for file in disk.changes_since(before) & self.unsaved.keys() if self.unsaved else ():
            if disk.exists(file) and (both := merged(before.read(file), self.unsaved[file], disk.read(file))):
                self.keep(file, both)
            else:
                clashes.append(f"{display_path(file)} changed on disk where you had edited it. {self.set_aside(file)}")
        return clashes

    def set_aside(self, file: Path) -> str:
        """Give up a draft, and say where it can still be found."""
        content, kept = self.unsaved.pop(file), data_folder() / "unsaved" / f"{time.strftime('%Y%m%d-%H%M%S')}"
        try:
            write_atomically(kept := kept.joinpath(*file.parts[-2:]), content)
        except OSError as error:
            return f"Its unsaved edits could not be kept: {error.strerror}"
        return f"Its unsaved edits are in {kept}"

    def save(self) -> list[Path]:
        """Call `follow` first."""
        saved = sorted(self.unsaved)
        for file in saved:
            try:
                write_atomically(file, content := self.unsaved[file])
            except OSError as error:
                raise ShowdownError(f"cannot write {display_path(file)}: {error.strerror}") from None
            self.disk = self.disk.with_contents({file: content})
            del self.unsaved[file]
        return saved
