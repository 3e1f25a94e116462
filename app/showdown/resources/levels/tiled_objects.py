"""The objects in Tiled's object layers."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.resources.levels.level import Footprint, LayerContent, Piece, Wall, box_corners
from showdown.resources.levels.tiled_documents import Record, class_of, hex_colour, is_set
from showdown.resources.levels.tiled_tilesets import outline_of, point_of, project_isometric, solid_polygons
from showdown.resources.tiles.cells import FLIP_H, FLIP_V, Cells
from showdown.resources.tiles.tile import FileTile


def object_piece(
    record: Record, tile: FileTile | None, anchor: Vector2, index: int, isometric: Vector2 | None, of_layer: Record
) -> Piece:
    """`isometric` is the size of a cell in such a map, and `of_layer` has its layer's custom properties."""
    position, turn = point_of(record), math.radians(record.get("rotation", 0))
    size, points = point_of(record, "width", "height"), () if tile else outline_of(record)
    if isometric:
        position = project_isometric(position, isometric) + (isometric.x / 2, 0)
        points = tuple(project_isometric(point, isometric) for point in points)
    number, class_name = record.get("id", index), class_of(record) or (tile.class_name if tile else "")
    settings: dict[str, Any] = {
        "position": position,
        "rotation": turn,
        "visible": bool(record.get("visible", True)),
    }
    piece = Piece(
        record.get("name") or f"{class_name or 'Object'}{number}",
        "marker",
        settings,
        record["custom"],
        line=record.get("line", 1),
    )
    middle = Vector2.ZERO
    if tile:
        size = size if all(size) else tile.size
        middle = _show_tile(piece, scaled(tile, size / tile.size, Vector2.ZERO), record["gid"], anchor)
    elif points and not (record.get("polygon") or record.get("polyline")):
        middle = sum(points, Vector2.ZERO) / len(points)
    if text := record.get("text"):
        piece.kind = "text"
        settings |= _text_settings(text) | {"size": size}
    elif not tile and any(flags := [is_set(of_layer | piece.custom, flag) for flag in ("one_way", "solid")]):
        polygons = solid_polygons(record)
        if isometric:
            polygons = [tuple(project_isometric(point, isometric) for point in each) for each in polygons]
        piece.kind, piece.wall = "wall", Wall(polygons, is_one_way=flags[0])
    piece.footprint = Footprint(
        number, class_name, position + middle.rotated(turn), size, tuple(point - middle for point in points)
    )
    return piece


def scaled(tile: FileTile, scale: Vector2, shift: Vector2) -> FileTile:
    polygons = tuple(tuple(corner * scale for corner in polygon) for polygon in tile.polygons)
    return replace(
        tile, size=tile.size * scale, offset=scale * (tile.offset or Vector2.ZERO) + shift, polygons=polygons
    )


def _show_tile(piece: Piece, tile: FileTile, gid: int, anchor: Vector2) -> Vector2:
    """Gives the middle of its picture. One that moves or collides is a map of one cell, and any other a sprite."""
    corner = (tile.offset or Vector2.ZERO) - tile.size * anchor
    if len(tile.film) == 1 and tile.collision == "none":
        piece.kind = "picture"
        piece.settings |= {"texture": tile.film[0][0], "size": tile.size, "offset": corner, "centered": False}
        piece.settings |= {"flip_h": bool(gid & FLIP_H), "flip_v": bool(gid & FLIP_V)}
    else:
        (cells := Cells()).set(0, 0, 1 | gid & (FLIP_H | FLIP_V))
        placed = replace(tile, offset=corner, polygons=tile.polygons or (box_corners(tile.size),))
        piece.kind = "tiles"
        piece.settings |= {"tile_size": tile.size, "content": LayerContent(cells, {0: placed})}
    return corner + tile.size / 2


def _text_settings(text: Record) -> dict[str, Any]:
    across = text.get("halign", "left")
    return {
        "text": str(text["text"]),
        "font_size": float(min(max(text.get("pixelsize", 16), 1), 1000)),
        "color": Color.from_string(hex_colour(text.get("color", "000000"))),
        "autowrap": bool(text.get("wrap")),
        "horizontal_alignment": across if across in ("center", "right") else "left",
        "vertical_alignment": text["valign"] if text.get("valign") in ("center", "bottom") else "top",
    }
