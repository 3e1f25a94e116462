"""Kinds of file under assets/, and the properties that name them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

AssetLoader = Callable[[Any, str], Any]  # Takes a kind and a path.


class Asset:
    """Subclass Asset to read a kind of file under assets/ that is not YAML."""

    suffixes: ClassVar[tuple[str, ...]] = ()
    """The extensions, such as ".png", by which `showdown check` knows a file of this kind."""
    __most_read__: ClassVar[int] = -1  # Bytes, for a kind that opens a large file for itself.

    def __init__(self, file: Path, content: bytes) -> None:
        """Read a file from its bytes, `content`. A subclass raises ValueError here if the file is bad."""
        self.file = file
        """The asset was read from the file at this path."""


@dataclass(frozen=True)
class AssetPath:
    """In `Annotated[str, AssetPath(kind)]`, this marks a property as the path of an asset, checked on loading."""

    kind: type
    """The file is loaded as this class, such as a subclass of Asset."""
    yaml_kind: type | None = None
    """If this is given, a YAML file is loaded as this class instead, and its extension may be left out."""

    def kind_for(self, path: str) -> type:
        """Return the class that the file at a path is loaded as, which is `kind` or `yaml_kind`."""
        return self.yaml_kind if self.yaml_kind and Path(path).suffix in ("", ".yaml", ".yml") else self.kind
