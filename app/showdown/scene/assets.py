"""Reads a project's assets and other typed files, each version of each file once."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from showdown.errors import Location, Problem, ProjectError, display_path
from showdown.pattern.song import Song
from showdown.resources.asset import Asset
from showdown.scene.files import Files
from showdown.scene.source import MAX_FILE_BYTES, Source, parse_file
from showdown.scene.values import Context, read_value

T = TypeVar("T")


class Shelf:
    """The latest thing made from each file. Unchanged art and songs stay the same objects, and so carry on."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, Path], tuple[bytes, Any]] = {}

    def source(self, files: Files, file: Path) -> Source:
        """A YAML file, parsed."""
        content = files.read(file, MAX_FILE_BYTES + 1)
        return self._kept(Source, file, content, lambda: parse_file(file, content))

    def read(self, files: Files, kind: type[T], file: Path, context: Context) -> T:
        """A file as an `Asset` subclass, or as YAML read into any type that a property could have."""
        if issubclass(kind, Asset):
            content = files.read(file, kind.__most_read__)
            version = content + (files.stamp(file) if len(content) >= kind.__most_read__ > 0 else b"")
            return cast(T, self._kept(kind, file, version, lambda: _decode(kind, file, content)))
        source = self.source(files, file)
        make = partial(_record, kind, source, context)
        # Other records may name scenes and assets, which must be looked for again.
        return cast(T, self._kept(kind, file, source.document.content, make) if kind is Song else make())

    def _kept(self, kind: type, file: Path, content: bytes, make: Callable[[], T]) -> T:
        known, made = self._made.get(key := (kind.__qualname__, file), (None, None))
        content = hashlib.blake2b(content).digest() if issubclass(kind, Asset) else content
        if known != content or not isinstance(made, kind):  # A script's kind is a new class after each reload.
            self._made[key] = content, (made := make())
        return cast(T, made)


def _decode(kind: type[Asset], file: Path, content: bytes) -> Asset:
    try:
        return kind(file, content)
    except ValueError as error:
        raise ProjectError(Problem(Location(display_path(file)), str(error))) from None


def _record(kind: type, source: Source, context: Context) -> Any:
    try:
        value = read_value(source, kind, context)
    except ProjectError as error:
        raise ProjectError(*error.problems, *source.document.problems) from None
    if source.document.problems:
        raise ProjectError(*source.document.problems)
    return value
