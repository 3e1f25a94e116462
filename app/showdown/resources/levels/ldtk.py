"""LDtk's projects, as its JSON_DOC.md describes them."""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.resources.bitmap import Art
from showdown.resources.image import Image
from showdown.resources.levels.level import (
    CellBudget,
    Footprint,
    LayerContent,
    LevelFile,
    Piece,
    Reference,
    box_corners,
    checked_point,
)
from showdown.resources.levels.tiled_tilesets import part_of
from showdown.resources.linked import Document, Links, reading
from showdown.resources.texture import FileTexture
from showdown.resources.tiles.cells import FLIP_H, FLIP_V, MAX_NUMBER, Cells
from showdown.resources.tiles.tile import FileTile, Tile

Record = dict[str, Any]

_FIRST_ODD_TILE = 2**24  # Tiles that are off the grid or see-through get numbers of their own from here.
_MOST_STACKED = 64


class _Json(Document):
    def __init__(self, file: Path, content: bytes) -> None:
        super().__init__(file, content)
        with reading("LDtk file"):
            self.record: Record = json.loads(content)
        self.content = b""


class LdtkFile(LevelFile):
    """`levels` has each one by its name, in every world."""

    suffixes = (".ldtk",)

    def __init__(self, file: Path, content: bytes, links: Links) -> None:
        super().__init__(file, content, links)
        with reading("LDtk project"):
            project = _Json(file, content).record
            self.levels: dict[str, Piece] = {}
            for world in (project, *project.get("worlds", ())):
                for level in world["levels"]:
                    if level.get("layerInstances") is None:
                        level = links(_Json, file, level["externalRelPath"]).record
                    name = level["identifier"]
                    name = f"{world['identifier']}/{name}" if name in self.levels else name
                    self.levels[name] = _Level(project["defs"], file, links).piece(level)
        if not self.levels:
            raise ValueError("it has no levels")


def _pair(numbers: Any) -> Vector2:
    return checked_point(numbers[0], numbers[1])


class _Level:
    def __init__(self, definitions: Record, file: Path, links: Links) -> None:
        self._tilesets, self._layers = (
            {each["uid"]: each for each in definitions[key]} for key in ("tilesets", "layers")
        )
        self._file, self._links, self._budget = file, links, CellBudget()

    def piece(self, level: Record) -> Piece:
        size = _pair((level["pxWid"], level["pxHei"]))
        layers = [
            Piece("Background", "fill", {"polygon": box_corners(size), "color": Color.from_string(level["__bgColor"])})
        ]
        if level.get("bgRelPath") and (place := level.get("__bgPos")):
            crop = [round(number) for number in place["cropRect"]]
            picture = FileTexture(part_of(self._links(Image, self._file, level["bgRelPath"]).art, *crop))
            settings = {"position": _pair(place["topLeftPx"]), "scale": _pair(place["scale"])}
            layers.append(Piece("Backdrop", "picture", settings | {"texture": picture, "centered": False}))
        layers += map(self._layer, reversed(level["layerInstances"]))
        return Piece("", "group", {"size": size}, self._fields(level, 0), layers)

    def _layer(self, layer: Record) -> Piece:
        side, offset = layer["__gridSize"], _pair((layer["__pxTotalOffsetX"], layer["__pxTotalOffsetY"]))
        if side < 1:
            raise ValueError(f"the layer '{layer['__identifier']}' has a grid size of {side}")
        looks = {"position": offset, "visible": bool(layer.get("visible", True)), "alpha": float(layer["__opacity"])}
        piece = Piece(layer["__identifier"], "group", looks)
        if layer["__type"] == "Entities":
            counts = Counter(each["__identifier"] for each in layer["entityInstances"])
            piece.children = [
                self._entity(each, side, counts[each["__identifier"]] == 1) for each in layer["entityInstances"]
            ]
            return piece
        contents = self._stacked(layer, [*layer.get("gridTiles", ()), *layer.get("autoLayerTiles", ())])
        if layer["__type"] == "IntGrid":
            contents.insert(0, self._int_grid(layer, is_drawn=layer.get("__tilesetDefUid") is None))
        maps = [{"tile_size": _pair((side, side)), "content": each} for each in contents or [LayerContent(Cells(), {})]]
        piece.kind, piece.settings = "tiles", looks | maps[0]
        piece.children = [Piece(f"Tiles{number}", "tiles", each) for number, each in enumerate(maps[1:], 1)]
        return piece

    def _int_grid(self, layer: Record, is_drawn: bool) -> LayerContent:
        """Each value is the number of a tile that collides."""
        self._budget.spend(layer["__cWid"], layer["__cHei"])
        values = np.array(layer["intGridCsv"], np.uint32)
        if values.shape != (layer["__cWid"] * layer["__cHei"],) or values.max(initial=0) > MAX_NUMBER:
            raise ValueError(f"the layer '{layer['__identifier']}' has too few or too many cells, or too large a value")
        (cells := Cells()).paste((values + (values > 0)).reshape(layer["__cHei"], layer["__cWid"]))
        tiles = {
            each["value"]: Tile(
                color=Color.from_string(each["color"]) if is_drawn else None,
                data={"name": each.get("identifier") or str(each["value"])},
            )
            for each in self._layers[layer["layerDefUid"]]["intGridValues"]
        }
        return LayerContent(cells, tiles)

    def _stacked(self, layer: Record, placed: list[Record]) -> list[LayerContent]:
        """Rules may put several tiles in one cell, and each after the first goes in a further map."""
        if not placed:
            return []
        side, tileset = layer["__gridSize"], self._tilesets[layer["__tilesetDefUid"]]
        data = {each["tileId"]: {"custom": each["data"]} for each in tileset.get("customData", ())}
        for tag in tileset.get("enumTags", ()):
            for number in tag["tileIds"]:
                data.setdefault(number, {}).setdefault("tags", []).append(tag["enumValueId"])
        numbers: dict[tuple[int, int, int, float], int] = {}
        tiles: dict[int, Tile] = {}
        maps, depths, size = list[Cells](), Counter[tuple[int, int]](), tileset["tileGridSize"]
        for each in placed:
            (column, x), (row, y) = divmod(each["px"][0], side), divmod(each["px"][1], side)
            if (key := (each["t"], x, y, each.get("a", 1))) not in numbers:
                numbers[key] = each["t"] if key[1:] == (0, 0, 1) else _FIRST_ODD_TILE + len(numbers)
                picture = FileTexture(part_of(self._sheet(tileset), each["src"][0], each["src"][1], size, size))
                tiles[numbers[key]] = FileTile(
                    color=Color.WHITE.with_alpha(key[3]), collision="none", data=data.get(each["t"], {}),
                    offset=_pair((x, y + size - side)), film=((picture, 1.0),), size=picture.size,
                )  # fmt: skip
            if (depth := depths[column, row]) == len(maps):
                if depth == _MOST_STACKED:
                    raise ValueError(
                        f"the layer '{layer['__identifier']}' has more than {_MOST_STACKED} tiles in one cell"
                    )
                maps.append(Cells())
            maps[depth].set(column, row, numbers[key] + 1 | FLIP_H * (each["f"] & 1) | FLIP_V * (each["f"] >> 1 & 1))
            depths[column, row] += 1
        return [LayerContent(cells, tiles) for cells in maps]

    def _sheet(self, tileset: Record) -> Art:
        return self._links(Image, self._file, tileset["relPath"]).art

    def _entity(self, entity: Record, side: int, is_alone: bool) -> Piece:
        size, kind = _pair((entity["width"], entity["height"])), entity["__identifier"]
        middle = _pair(entity["px"]) + size * (Vector2(0.5, 0.5) - _pair(entity["__pivot"]))
        footprint = Footprint(
            entity["iid"], kind, middle, size, tuple(corner - size / 2 for corner in box_corners(size))
        )
        name = kind if is_alone else f"{kind}_{entity['iid'][:8]}"
        return Piece(name, "marker", {"position": middle}, self._fields(entity, side), footprint=footprint)

    def _fields(self, owner: Record, side: int) -> dict[str, Any]:
        def plain(value: Any, kind: str) -> object:
            if isinstance(value, list):
                return [plain(each, kind) for each in value]
            if value is None or kind not in ("Point", "EntityRef", "FilePath"):
                return value
            if kind == "Point":
                return [(value[key] + 0.5) * side for key in ("cx", "cy")]
            return Reference(value["entityIid"]) if kind == "EntityRef" else self._file.parent / value

        given = (each for each in owner.get("fieldInstances", ()) if each["__value"] is not None)
        return {
            each["__identifier"]: plain(each["__value"], each["__type"].removeprefix("Array<").rstrip(">"))
            for each in given
        }
