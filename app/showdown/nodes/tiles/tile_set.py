"""What a map's painter and its ground both need to know."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from showdown.core.vector import Vector2
from showdown.resources.asset import AssetLoader
from showdown.resources.texture import art_for
from showdown.resources.tiles.cells import Cells
from showdown.resources.tiles.layout import Lattice
from showdown.resources.tiles.tile import FileTile, Tile


class Tiled(Protocol):
    """A TileMap."""

    __cells__: Cells
    __lattice__: Lattice

    def __tile__(self, code: int) -> Tile: ...

    def __reach__(self) -> float: ...


def size_of(tile: Tile, cell_size: Vector2, load_asset: AssetLoader) -> Vector2:
    if isinstance(tile, FileTile):
        return tile.size
    return art_for(tile.texture, load_asset).size if tile.texture else cell_size


def polygons_of(tile: Tile) -> tuple[tuple[Vector2, ...], ...]:
    return (tile.polygon,) if tile.polygon else tile.polygons if isinstance(tile, FileTile) else ()


def reach_of(tiles: Iterable[Tile], cell_size: Vector2, load_asset: AssetLoader) -> float:
    """How far at most these tiles stick out of their cells."""
    reach = 0.0
    for tile in tiles:
        size, polygons = size_of(tile, cell_size, load_asset), polygons_of(tile)
        if size != cell_size or tile.offset or polygons:
            farthest = max([*size, *(abs(number) for polygon in polygons for corner in polygon for number in corner)])
            reach = max(reach, farthest + (tile.offset or Vector2.ZERO).length())
    return reach
