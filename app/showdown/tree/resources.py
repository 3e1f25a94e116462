"""What a tree needs to know about its game. The scene layer supplies the real ones."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar, overload

from showdown.errors import ShowdownError
from showdown.input.events import check_control
from showdown.math.color import Color
from showdown.math.vector import Vector2
from showdown.tree.node import Node
from showdown.tree.properties import Checked

N = TypeVar("N", bound=Node)
T = TypeVar("T")


class PackedScene(ABC):
    """A checked scene file, ready to be made into nodes any number of times."""

    path: str
    """Under scenes/, without the extension."""

    @abstractmethod
    def _build(self, properties: dict[str, Any]) -> Node: ...

    @overload
    def instantiate(self, /, **properties: Any) -> Any: ...
    @overload
    def instantiate(self, kind: type[N], /, **properties: Any) -> N: ...
    def instantiate(self, kind: type[Node] = Node, /, **properties: Any) -> Any:
        """New nodes, outside the tree. Keywords set properties on the root, which must be a `kind`."""
        root = self._build(properties)
        if not isinstance(root, kind):
            raise ShowdownError(f"the root of {self.path} is a {type(root).__name__}, not a {kind.__name__}")
        return root

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Resources(ABC):
    """A project's files, as nodes see them."""

    @abstractmethod
    def load_scene(self, path: str) -> PackedScene:
        """A scene under scenes/."""

    @abstractmethod
    def asset_file(self, path: str) -> Path:
        """A file under assets/, which must exist."""

    @abstractmethod
    def list_assets(self, folder: str) -> list[str]:
        """The paths of the files in a folder under assets/ and below it, sorted."""

    @abstractmethod
    def load_asset(self, kind: type[T], path: str) -> T:
        """A file under assets/, read and checked once. YAML can be read into any type that a property could have."""


class Asset:
    """Base of the kinds of asset that are not YAML. The constructor raises ValueError for a bad file."""

    def __init__(self, file: Path, content: bytes) -> None:
        self.file = file


@dataclass(frozen=True)
class AssetPath:
    """`Annotated` metadata: this text is the path of an asset of one kind, and is checked on loading."""

    kind: type
    yaml_kind: type | None = None

    def kind_for(self, path: str) -> type:
        """`yaml_kind`, where there is one, is for YAML files, whose extension may be left out."""
        return self.yaml_kind if self.yaml_kind and Path(path).suffix in ("", ".yaml", ".yml") else self.kind


def _check_size(size: Vector2) -> None:
    if not all(1 <= side <= 8192 for side in size):
        raise ValueError("width and height must be from 1 to 8192")


def _check_layers(layers: list[str]) -> None:
    if len(layers) > 32 or len(set(layers)) < len(layers):
        raise ValueError("expected at most 32 layer names, all different")


_DEFAULT_SIZE = Vector2(960.0, 540.0)
_DEFAULT_GRAVITY = Vector2(0.0, 980.0)


@dataclass(frozen=True)
class GameSettings:
    """The contents of a game.yaml."""

    title: str = ""
    size: Annotated[Vector2, Checked(_check_size)] = _DEFAULT_SIZE
    pixel_perfect: bool = False
    background: Color = Color.BLACK
    gravity: Vector2 = _DEFAULT_GRAVITY
    main: str = ""
    save_name: str = ""
    autoload: dict[str, str] = field(default_factory=dict)
    actions: dict[str, list[Annotated[str, Checked(check_control)]]] = field(default_factory=dict)
    layers: Annotated[list[str], Checked(_check_layers)] = field(default_factory=list)
    commands: dict[str, str] = field(default_factory=dict)
    data: dict[str, str] = field(default_factory=dict)
