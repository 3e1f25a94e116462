"""The node types and kinds of asset that scenes can use: the engine's own, and those of installed packages."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from operator import attrgetter

import showdown.nodes as nodes
from showdown.errors import describe, warn
from showdown.resources.asset import Asset
from showdown.resources.fonts import Font
from showdown.resources.image import Image
from showdown.resources.levels.ldtk import LdtkFile
from showdown.resources.levels.tiled import TiledMapFile
from showdown.resources.levels.tiled_tilesets import TiledTileset
from showdown.resources.recording import Recording
from showdown.resources.shader import Shader
from showdown.resources.translation import Translation
from showdown.tree.node import Node

ENTRY_POINT_GROUP = "showdown.types"

_BUILT_IN_ASSETS: list[type[Asset]] = [
    Image,
    Font,
    Recording,
    Shader,
    TiledMapFile,
    TiledTileset,
    LdtkFile,
    Translation,
]
BUILT_IN_NODES: dict[str, type[Node]] = {name: getattr(nodes, name) for name in nodes.__all__}

for _type in BUILT_IN_NODES.values():
    for _base in _type.__mro__[: _type.__mro__.index(Node) + 1]:
        if issubclass(_base, Node):
            _base.__traits__.is_node_type = True


@cache
def _installed() -> dict[str, type]:
    """Searching the environment would slow each launch, so this is called only when the built-in types fall short."""
    from importlib.metadata import entry_points

    found = {}
    for point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=attrgetter("name", "value")):
        try:
            cls = point.load()
            if not (isinstance(cls, type) and issubclass(cls, Node | Asset)):
                raise TypeError("it is not a subclass of Node or of Asset")
            if point.name in found or point.name in BUILT_IN_NODES or point.name != cls.__name__:
                raise TypeError("its name must be the class's own, and not another type's")
        except Exception as error:
            warn(f"the installed type {point.name} ({point.value}) cannot be used: {describe(error)}")
            continue
        found[point.name] = cls
        if issubclass(cls, Node):
            cls.__traits__.is_node_type = True
    return found


def node_types() -> dict[str, type[Node]]:
    """Every type that a scene can name."""
    return BUILT_IN_NODES | {name: cls for name, cls in _installed().items() if issubclass(cls, Node)}


def asset_kind(suffix: str) -> type[Asset] | None:
    """The kind of asset that files with this extension are."""

    def among(kinds: Iterable[type]) -> type[Asset] | None:
        return next((kind for kind in kinds if issubclass(kind, Asset) and suffix.lower() in kind.suffixes), None)

    return among(_BUILT_IN_ASSETS) or among(_installed().values())


def is_script_class(cls: type) -> bool:
    """Whether a file under a project's scripts/ defines it."""
    return cls.__module__.startswith("scripts.")


def node_type_of(cls: type[Node]) -> type[Node]:
    """The node type that a script's class extends."""
    for base in cls.__mro__:
        if issubclass(base, Node) and not is_script_class(base):
            if not base.__traits__.is_node_type:
                _installed()
            if base.__traits__.is_node_type:
                return base
    return Node
