"""Edits that are not saved yet, laid over the files on the disk."""

from __future__ import annotations

import time
from difflib import SequenceMatcher
from pathlib import Path

from showdown.errors import ShowdownError, display_path
from showdown.resources.replacing import write_atomically
from showdown.resources.saves import data_folder
from showdown.scene.files import Snapshot


def merged(base: bytes, mine: bytes, theirs: bytes) -> tuple[bytes, bool]:
    """Two edits of a text as one, and whether they clashed. Where they changed the same line, theirs is kept."""
    if base in (mine, theirs) or mine == theirs:
        return theirs if base == mine else mine, False
    lines = base.splitlines(keepends=True)
    kept, own = _changes(lines, theirs), _changes(lines, mine)
    clashing = {a for a in own - kept if any(a[:2] == b[:2] or (a[0] < b[1] and b[0] < a[1]) for b in kept)}
    for start, end, written in sorted(kept | (own - clashing), reverse=True):
        lines[start:end] = [written]
    return b"".join(lines), bool(clashing)


def _changes(lines: list[bytes], edited: bytes) -> set[tuple[int, int, bytes]]:
    """Each run of lines that was replaced, and with what. Lines that changed one for one count singly."""
    new, changes = edited.splitlines(keepends=True), set[tuple[int, int, bytes]]()
    for kind, a, b, c, d in SequenceMatcher(None, lines, new).get_opcodes():
        if kind == "replace" and b - a == d - c:
            changes |= {(at, at + 1, line) for at, line in enumerate(new[c:d], a)}
        elif kind != "equal":
            changes.add((a, b, b"".join(new[c:d])))
    return changes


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
            is_there = disk.exists(file)
            both, has_clashed = (
                merged(before.read(file), self.unsaved[file], disk.read(file)) if is_there else (b"", True)
            )
            if has_clashed:
                clashes.append(f"{display_path(file)} changed on disk where you had edited it. {self.set_aside(file)}")
            if is_there:
                self.keep(file, both)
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
