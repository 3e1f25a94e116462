"""Kinds of file under assets/, and the properties that name them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

AssetLoader = Callable[[Any, str], Any]  # Takes a kind and a path.


class Asset:
    """Base of the kinds of asset that are not YAML. The constructor raises ValueError for a bad file."""

    suffixes: ClassVar[tuple[str, ...]] = ()
    """The extensions, such as ".png", by which `showdown check` knows a file of this kind."""
    __most_read__: ClassVar[int] = -1  # Bytes, for a kind that opens a large file for itself.

    def __init__(self, file: Path, content: bytes) -> None:
        self.file = file


@dataclass(frozen=True)
class AssetPath:
    """`Annotated` metadata: this text is the path of an asset of one kind, and is checked on loading."""

    kind: type
    yaml_kind: type | None = None
    """The kind of a YAML file, whose extension may then be left out."""

    def kind_for(self, path: str) -> type:
        """The kind to load a path as."""
        return self.yaml_kind if self.yaml_kind and Path(path).suffix in ("", ".yaml", ".yml") else self.kind
