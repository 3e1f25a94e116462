"""Writes a dragged node's position into its scene file, changing no other byte."""

from __future__ import annotations

import codecs
import re
from pathlib import Path

from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.resources.replacing import write_atomically
from showdown.scene.blueprint import provenance
from showdown.scene.source import Mapping, Scalar, Sequence, Source
from showdown.tree.node import Node

_LINE = re.compile("[^\r\n\x85\u2028\u2029]*(?:\r\n|[\r\n\x85\u2028\u2029]|$)")
_NUMBER = re.compile(r"""(?:[&!]\S+\s+)*["']?([-+.\w]+)""")
_ALIAS = re.compile(r"""["']?\w+["']?\s*:\s*(\*[^\s,\]}]+)""")


class _Text:
    """A document as text, and the replacements to make in it."""

    def __init__(self, content: bytes) -> None:
        self.bom = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
        self.text = content.decode("utf-8-sig")
        self._line_starts = [line.start() for line in _LINE.finditer(self.text)]
        self._edits: list[tuple[int, int, str]] = []

    def offset(self, source: Source) -> int:
        return int(self._line_starts[source.mark.line] + source.mark.column)

    def replace(self, pattern: re.Pattern[str], at: Source, new: str) -> None:
        if (match := pattern.match(self.text, self.offset(at))) is None:
            raise ShowdownError(f"{at.location}: cannot rewrite a position that is written this way")
        self._edits.append((*match.span(1), new))

    def insert(self, at: Source, new: str) -> None:
        self._edits.append((self.offset(at), self.offset(at), new))

    def result(self) -> bytes:
        text = self.text
        for start, end, new in sorted(self._edits, reverse=True):
            text = text[:start] + new + text[end:]
        return self.bom + text.encode()


def write_position(node: Node, position: Vector2) -> Path:
    """Edit the outermost file that says something about the node, and return it."""
    mapping: Mapping | None = getattr(provenance(node).blueprint, "last_applied", None)
    if mapping is None or (file := mapping.document.file) is None:
        raise ShowdownError(f"{node.get_path()} was made by a script, so it has no place in a file")
    try:
        if file.read_bytes() != mapping.document.content:
            raise ShowdownError(f"{mapping.document.name} has changed since it was loaded, so it is left alone")
        write_atomically(file.resolve(), with_position(mapping, position))
    except UnicodeDecodeError:
        raise ShowdownError(f"{mapping.document.name} is not UTF-8, so it is left alone") from None
    except OSError as error:
        raise ShowdownError(f"cannot write {mapping.document.name}: {error.strerror}") from None
    return file


def with_position(mapping: Mapping, position: Vector2) -> bytes:
    """The mapping's whole document, with the mapping at another position."""
    text = _Text(mapping.document.content)
    numbers = dict(zip("xy", (f"{number:.10g}" for number in position), strict=True))
    pair = f"[{numbers['x']}, {numbers['y']}]"
    # What a merge key or an alias brings in is written further up, and belongs to other nodes too.
    own = {name: entry for name, entry in mapping.entries.items() if text.offset(entry[0]) >= text.offset(mapping)}

    def rewrite(key: Scalar, value: Source, new: str) -> None:
        text.replace(*((_ALIAS, key) if text.offset(value) < text.offset(key) else (_NUMBER, value)), new)

    for axis in numbers.keys() & own.keys():
        rewrite(*own[axis], numbers[axis])
    if "position" in own:
        key, value = own["position"]
        parts = (
            value.items
            if isinstance(value, Sequence)
            else [value.get(a) for a in "xy"]
            if isinstance(value, Mapping)
            else []
        )
        if text.offset(value) < text.offset(key):
            rewrite(key, value, pair)
        elif all(part is not None and text.offset(part) > text.offset(value) - 1 for part in parts):
            for part, number in zip(parts, numbers.values(), strict=True):
                text.replace(_NUMBER, part or value, number)
        else:
            raise ShowdownError(f"{value.location}: cannot rewrite a position whose numbers are aliases")
    elif not numbers.keys() <= own.keys():
        keys = sorted((key for key, _ in own.values()), key=text.offset)
        if not keys:
            raise ShowdownError(f"{mapping.location}: there is no key here to put a position beside")
        before = next((key for key in keys if key.text not in ("name", "type", "script", "scene")), keys[-1])
        newline = "\r\n" if "\r\n" in text.text else "\n"
        text.insert(before, f"position: {pair}" + (", " if mapping.in_braces else newline + " " * before.mark.column))
    return text.result()
