"""Reads a project's assets and other typed files, each version of each file once."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar, cast

from showdown.errors import Location, Problem, ProjectError, ShowdownError, display_path
from showdown.pattern.song import Song
from showdown.resources.asset import Asset
from showdown.resources.linked import LinkedAsset
from showdown.scene.files import Files
from showdown.scene.source import MAX_FILE_BYTES, Source, parse_file
from showdown.scene.values import Context, read_value

T = TypeVar("T")
A = TypeVar("A", bound=Asset)
L = TypeVar("L", bound=LinkedAsset)


class Shelf:
    """The latest thing made from each file. Unchanged art and songs stay the same objects, and so carry on."""

    def __init__(self, assets: Path) -> None:
        self._assets = assets
        self._sources: dict[tuple[str, Path], dict[tuple[type[Asset], Path], Asset]] = {}
        self._reading: set[tuple[type, Path]] = set()
        self._found: dict[tuple[Path, str], Path] = {}
        self._made: dict[tuple[str, Path], tuple[bytes, Any]] = {}

    def source(self, files: Files, file: Path) -> Source:
        """A YAML file, parsed."""
        content = files.read(file, MAX_FILE_BYTES + 1)
        return self._kept(Source, file, content, lambda: parse_file(file, content))

    def read(self, files: Files, kind: type[T], file: Path, context: Context) -> T:
        """A file as an `Asset` subclass, or as YAML read into any type that a property could have."""
        if issubclass(kind, LinkedAsset):
            return cast(T, self._linked(files, kind, file))
        if issubclass(kind, Asset):
            return cast(T, self._asset(files, kind, file))
        source = self.source(files, file)
        make = partial(_record, kind, source, context)
        # Other records may name scenes and assets, which must be looked for again.
        return cast(T, self._kept(kind, file, source.document.content, make) if kind is Song else make())

    def _asset(self, files: Files, kind: type[A], file: Path) -> A:
        content = files.read(file, kind.__most_read__)
        version = content + files.stamp(file) if len(content) >= kind.__most_read__ > 0 else content
        return self._kept(kind, file, version, lambda: _decode(file, lambda: kind(file, content)))

    def _linked(self, files: Files, kind: type[L], file: Path) -> L:
        """It is kept only while each asset that it was made from is too."""
        key, content = (kind.__qualname__, file), files.read(file, kind.__most_read__)
        sources: dict[tuple[type[Asset], Path], Asset] = {}

        def load(other_kind: type[Any], other: Path) -> Any:
            return (self._linked if issubclass(other_kind, LinkedAsset) else self._asset)(files, other_kind, other)

        def link(kind: type[A], named_in: Path, path: str) -> A:
            if (kind, other := self._beside(files, named_in, path)) not in sources:
                if (kind, other) in self._reading:
                    raise ValueError(f"'{path}' leads back to this file")
                sources[kind, other] = load(kind, other)
            return cast(A, sources[kind, other])

        def make() -> L:
            made = _decode(file, lambda: kind(file, content, link))
            self._sources[key] = sources
            return made

        self._reading.add((kind, file))
        try:
            for (other_kind, other), asset in self._sources.get(key, {}).items():
                with suppress(ProjectError):
                    if (other_kind, other) not in self._reading and load(other_kind, other) is asset:
                        continue
                self._made.pop(key, None)
            return self._kept(kind, file, content, make)
        finally:
            self._reading.discard((kind, file))

    def _beside(self, files: Files, named_in: Path, path: str) -> Path:
        if (named_in, path) not in self._found or not files.exists(self._found[named_in, path]):
            file = Path(os.path.normpath(named_in.parent / path.replace("\\", "/")))
            if not file.is_relative_to(self._assets) or PureWindowsPath(path).drive:
                raise ValueError(f"'{path}' is outside assets/, so it would not go with the game; move it inside")
            try:
                self._found[named_in, path] = files.find(
                    self._assets, file.relative_to(self._assets).as_posix(), "asset"
                )
            except ShowdownError as error:
                raise ValueError(str(error)) from None
        return self._found[named_in, path]

    def _kept(self, kind: type, file: Path, content: bytes, make: Callable[[], T]) -> T:
        known, made = self._made.get(key := (kind.__qualname__, file), (None, None))
        content = hashlib.blake2b(content).digest() if issubclass(kind, Asset) else content
        if known != content or not isinstance(made, kind):  # A script's kind is a new class after each reload.
            self._made[key] = content, (made := make())
        return cast(T, made)


def _decode(file: Path, make: Callable[[], A]) -> A:
    try:
        return make()
    except json.JSONDecodeError as error:
        where = Location(display_path(file), error.lineno, error.colno)
        raise ProjectError(Problem(where, f"not valid JSON: {error.msg.lower()}")) from None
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
