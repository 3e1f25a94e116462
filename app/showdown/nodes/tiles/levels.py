"""Nodes whose children come from a level editor's file."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, did_you_mean
from showdown.math.geometry import Rect2
from showdown.nodes.node2d import Node2D
from showdown.nodes.tiles.tile_map import TileMap
from showdown.resources.asset import AssetLoader, AssetPath
from showdown.resources.levels.ldtk import LdtkFile
from showdown.resources.levels.level import LayerContent, Piece, plain_values
from showdown.resources.levels.tiled import TiledMapFile
from showdown.resources.tiles.cells import Cells
from showdown.resources.tiles.tile import Collision
from showdown.tree.observed import checked, observed
from showdown.tree.resources import PackedScene


class Level(Node2D):
    """Base of TiledMap and LdtkLevel. Each layer becomes a child, before the children that the scene lists."""

    objects: dict[str, PackedScene] = checked({})
    """This maps a class from the level editor to the scene that replaces each object or entity of that class.

    In a script, set it before `file`.
    """

    __choices__: ClassVar[dict[str, Any]] = {}  # The properties that decide its children, with their defaults.

    @staticmethod
    def __read__(chosen: Mapping[str, Any], load_asset: AssetLoader) -> Piece:
        raise NotImplementedError

    def get_rect(self) -> Rect2:
        """What the level covers, in this node's coordinates."""
        return Rect2(0.0, 0.0, *self.__piece().settings["size"])

    def get_data(self) -> dict[str, Any]:
        """The custom properties that the editor has for the level as a whole."""
        return plain_values(self.__piece().custom, self.get_tree().resources.__project_path__)  # type: ignore[no-any-return]

    def restart(self) -> None:
        """Replace the layers and their objects with new ones, as the file has them."""
        self.__refill__(afresh=True)

    def __chosen__(self) -> dict[str, Any]:
        return {name: copy.copy(getattr(self, name)) for name in self.__choices__}

    def __choose__(self, chosen: dict[str, Any]) -> None:
        """Take values without making layers for them."""
        for name, value in chosen.items():
            setattr(self, f"__kept_{name}__", copy.copy(value))

    def __piece(self) -> Piece:
        if not (chosen := self.__chosen__())["file"]:
            return Piece("", "group", {"size": Vector2.ZERO})
        return self.__read__(chosen, self.get_tree().resources.load_asset)

    def __refill__(self, afresh: bool = False) -> None:
        if self.is_inside_tree():
            self.get_tree().resources.__fill_level__(self, afresh)

    def __start__(self) -> None:
        self.__refill__()


class TiledMap(Level):
    """A TiledMap shows a map from the Tiled editor, with a child node for each layer.

    Its origin is the top left corner of the picture that Tiled renders.
    """

    file: Annotated[str, AssetPath(TiledMapFile)] = observed("", "__refill__")
    """This is the path of a TMX or TMJ file under assets/. Setting it replaces the layers."""

    __choices__ = {"file": "", "objects": {}}

    @staticmethod
    def __read__(chosen: Mapping[str, Any], load_asset: AssetLoader) -> Piece:
        return load_asset(TiledMapFile, chosen["file"]).level  # type: ignore[no-any-return]


class LdtkLevel(Level):
    """One level of an LDtk project, with its top left corner at the origin."""

    file: Annotated[str, AssetPath(LdtkFile)] = observed("", "__refill__")
    """This is the path of an LDtk project under assets/. Setting it replaces the layers."""
    level: str = observed("", "__refill__")
    """The level of this name is shown, or the project's first if this is empty. Setting it replaces the layers."""
    collisions: dict[str, Collision] | None = observed(None, "__refill__")
    """This maps IntGrid values, by name or number, to how they collide.

    Values that are left out do not collide. If the whole property is None, every value is solid.
    """

    __choices__ = {"file": "", "objects": {}, "level": "", "collisions": None}

    def switch_to(self, file: str, level: str = "") -> None:
        """Set `file` and `level` at once, for a level of another project."""
        self.__choose__({"file": file, "level": level})
        self.__refill__()

    @staticmethod
    def __read__(chosen: Mapping[str, Any], load_asset: AssetLoader) -> Piece:
        levels: dict[str, Piece] = load_asset(LdtkFile, chosen["file"]).levels
        if (name := chosen["level"] or next(iter(levels))) not in levels:
            raise ShowdownError(f"{chosen['file']} has no level '{name}'{did_you_mean(name, levels)}")
        return levels[name] if chosen["collisions"] is None else _colliding(levels[name], chosen["collisions"])


def _colliding(level: Piece, collisions: dict[str, Collision]) -> Piece:
    layers, known = [], set[str]()
    for layer in level.children:
        if content := layer.settings.get("content"):
            tiles = dict(content.tiles)
            for value, tile in tiles.items():
                if "name" in tile.data:
                    known |= {name := tile.data["name"], str(value)}
                    tiles[value] = replace(tile, collision=collisions.get(name, collisions.get(str(value), "none")))
            layer = replace(layer, settings=layer.settings | {"content": LayerContent(content.cells, tiles)})
        layers.append(layer)
    for name in collisions.keys() - known:
        raise ShowdownError(f"no IntGrid layer has the value '{name}'{did_you_mean(name, known)}")
    return replace(level, children=layers)


class LevelObject(Node2D):
    """A LevelObject stands for an object from Tiled, or an entity from LDtk, that its level has no scene for.

    One is made for each whose class is not in the level's `objects`, at the object's middle. It draws nothing.
    """

    class_name: str = checked("")
    """This is the object's class in Tiled, or the entity's kind in LDtk."""
    size: Vector2 = checked(Vector2.ZERO)
    """This is the object's width and height in the level editor."""
    points: tuple[Vector2, ...] = checked(())
    """These points are the object's outline, relative to this node's position."""
    data: dict[str, Any] = checked({})
    """This holds the custom properties that the object has in the level editor, by name."""


class LevelLayer(TileMap):
    """A TileMap that an editor's file fills. Scenes cannot name this type."""

    content: LayerContent = observed(LayerContent(Cells(), {}), "__take_content")

    def __take_content(self) -> None:
        self.__take__(self.content.cells, self.content.tiles)


LevelLayer.__traits__.is_node_type = True
