"""Tiled's tilesets, as tiles."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.resources.bitmap import Art, Bitmap, Part
from showdown.resources.image import Image
from showdown.resources.levels.level import MAX_TILES, LevelFile, box_corners, checked_point
from showdown.resources.levels.tiled_documents import (
    Record,
    TiledDocument,
    class_of,
    custom_properties,
    hex_colour,
    is_set,
)
from showdown.resources.linked import Links, reading
from showdown.resources.texture import FileTexture
from showdown.resources.tiles.tile import FileTile, Polygon

_ELLIPSE_CORNERS = 16
_LINE_THICKNESS = 0.5


class TiledTileset(LevelFile):
    """A tileset in a file of its own."""

    suffixes = (".tsx", ".tsj")

    def __init__(self, file: Path, content: bytes, links: Links) -> None:
        super().__init__(file, content, links)
        self.record = TiledDocument(file, content).record
        with reading("Tiled tileset"):
            self.tiles = read_tiles(self.record, file, links)


def point_of(record: Record, x: str = "x", y: str = "y", default: float = 0.0) -> Vector2:
    return checked_point(record.get(x, default), record.get(y, default))


def load_art(record: Record, file: Path, links: Links) -> Art:
    art = links(Image, file, record["image"]).art
    if (clear := record.get("transparentcolor")) and isinstance(art, Bitmap):
        return art.keyed(tuple(round(255 * channel) for channel in Color.from_string(hex_colour(clear))[:3]))
    return art


def part_of(sheet: Art, left: int, top: int, width: int, height: int) -> Art:
    if (left, top, width, height) == (0, 0, *sheet.size):
        return sheet
    if not isinstance(sheet, Bitmap):
        raise ValueError("a tileset's image must be one still picture made of pixels, as a PNG is")
    if not (0 < width <= sheet.size.x and 0 < height <= sheet.size.y):
        raise ValueError(
            f"a tile of {width} by {height} does not fit in an image of {sheet.size.x:g} by {sheet.size.y:g}"
        )
    return Part(sheet, (left, top, left + width, top + height))


def read_tiles(tileset: Record, file: Path, links: Links) -> dict[int, FileTile]:
    """By their ids within the tileset."""
    pictures, offset = _sheet_pictures(tileset, file, links), point_of(tileset.get("tileoffset", {}))
    for tile in tileset.get("tiles", ()):
        if tile.get("image"):
            whole = load_art(tile, file, links)
            box = (
                int(tile.get(key, usual))
                for key, usual in zip(("x", "y", "width", "height"), (0, 0, *whole.size), strict=True)
            )
            pictures[tile["id"]] = FileTexture(part_of(whole, *box))
    tiles = {
        number: FileTile(collision="none", offset=offset, film=((picture, 1.0),), size=picture.size)
        for number, picture in pictures.items()
    }
    for tile in tileset.get("tiles", ()):
        if plain := tiles.get(tile["id"]):
            frames = (each for each in tile.get("animation", ()) if each["tileid"] in pictures)
            film = tuple((pictures[each["tileid"]], max(1, each["duration"]) / 1000) for each in frames)
            described = replace(
                plain, film=film or plain.film, data=custom_properties(tile, file), class_name=class_of(tile)
            )
            tiles[tile["id"]] = _with_shapes(
                described, tile.get("objectgroup", {}).get("objects", ()), tileset.get("grid", {})
            )
    return tiles


def _sheet_pictures(tileset: Record, file: Path, links: Links) -> dict[int, FileTexture]:
    """The count comes from the image, as it does in Tiled, since old files lack it and a picture may have grown."""
    if not tileset.get("image"):
        return {}
    sheet, width, height = load_art(tileset, file, links), tileset["tilewidth"], tileset["tileheight"]
    margin, spacing = tileset.get("margin", 0), tileset.get("spacing", 0)
    lefts, tops = (
        range(margin, int(whole) - side + 1, side + spacing)
        for whole, side in zip(sheet.size, (width, height), strict=True)
    )
    if len(lefts) * len(tops) > MAX_TILES:
        raise ValueError(f"a tileset may have at most {MAX_TILES:,} tiles")
    return dict(enumerate(FileTexture(part_of(sheet, left, top, width, height)) for top in tops for left in lefts))


def _with_shapes(tile: FileTile, objects: list[Record], grid: Record) -> FileTile:
    polygons: list[Polygon] = []
    for each in objects:
        corner, turn = point_of(each), math.radians(each.get("rotation", 0))
        for polygon in solid_polygons(each):
            if grid.get("orientation") == "isometric":
                cell = point_of(grid, "width", "height")
                origin = project_isometric(corner, cell) + (cell.x / 2, tile.size.y - cell.y)
                polygons.append(tuple(project_isometric(point, cell).rotated(turn) + origin for point in polygon))
            else:
                polygons.append(tuple(point.rotated(turn) + corner for point in polygon))
    is_one_way = is_set(tile.data, "one_way")
    if not (polygons or is_one_way or is_set(tile.data, "solid")):
        return tile
    return replace(tile, collision="one_way" if is_one_way else "solid", polygons=tuple(polygons))


def project_isometric(point: Vector2, cell: Vector2) -> Vector2:
    """Tiled measures both axes of an isometric plane in units of a cell's height."""
    return Vector2((point.x - point.y) * cell.x / cell.y, point.x + point.y) / 2


def outline_of(record: Record) -> Polygon:
    """An object's corners, from its own position."""
    size = point_of(record, "width", "height")
    if points := record.get("polygon") or record.get("polyline"):
        return tuple(map(point_of, points))
    if record.get("ellipse"):
        rim = (Vector2.from_angle(math.tau * step / _ELLIPSE_CORNERS) for step in range(_ELLIPSE_CORNERS))
        return tuple((point + (1, 1)) * size / 2 for point in rim)
    return box_corners(size) if all(size) else ()


def solid_polygons(record: Record) -> list[Polygon]:
    outline = outline_of(record)
    if not record.get("polyline"):
        return [outline] if len(outline) > 2 else []
    strips: list[Polygon] = []
    for start, end in pairwise(outline):
        across = (end - start).normalized().rotated(math.pi / 2) * _LINE_THICKNESS / 2
        strips.append((start - across, end - across, end + across, start + across))
    return strips
