"""Reads a project's assets and other typed files, each version of each file once."""

from __future__ import annotations

from pathlib import Path
from typing import Any, TypeVar, cast

from showdown.errors import Location, Problem, ProjectError, display_path
from showdown.scene.files import Files
from showdown.scene.source import MAX_FILE_BYTES, Source, parse_file
from showdown.scene.values import Context, read_value
from showdown.tree.resources import Asset

T = TypeVar("T")


class Shelf:
    """The latest thing made from each file. Unchanged art stays the same object, and so keeps its textures."""

    def __init__(self) -> None:
        self._made: dict[tuple[type, Path], tuple[bytes, Any]] = {}

    def source(self, files: Files, file: Path) -> Source:
        """A YAML file, parsed."""
        content = files.read(file, MAX_FILE_BYTES + 1)
        if self._made.get((Source, file), (None,))[0] != content:
            self._made[Source, file] = content, parse_file(file, content)
        return cast(Source, self._made[Source, file][1])

    def read(self, files: Files, kind: type[T], file: Path, context: Context) -> T:
        """A file as an `Asset` subclass, or as YAML read into any type that a property could have."""
        content = files.read(file, -1 if issubclass(kind, Asset) else MAX_FILE_BYTES + 1)
        if self._made.get((kind, file), (None,))[0] == content:
            return cast(T, self._made[kind, file][1])
        made = (
            _decode(kind, file, content)
            if issubclass(kind, Asset)
            else _record(kind, self.source(files, file), context)
        )
        if kind.__module__.startswith("showdown."):
            self._made[kind, file] = content, made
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
