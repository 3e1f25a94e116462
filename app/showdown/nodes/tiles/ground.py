"""A map's cells as physics shapes."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator

import numpy as np

from showdown.core.vector import Vector2
from showdown.math.geometry import Rect2
from showdown.nodes.tiles.tile_set import Tiled, polygons_of, size_of
from showdown.physics.polygons import convex_pieces
from showdown.physics.shape import Shape
from showdown.physics.terrain import Chunk, Terrain
from showdown.resources.asset import AssetLoader
from showdown.resources.tiles.cells import CHUNK, TILE_BITS, Cell, span_of

_MOST_WHOLE_CELLS, _MOST_WHOLE_RUNS = 16_384, 600
_OWN_SHAPES = "own"


class TileGround:
    """As few shapes as it can: like cells merge into a run, and solid runs of one width into a block."""

    def __init__(self, tile_map: Tiled, load_asset: AssetLoader) -> None:
        self._map = tile_map
        self._load_asset = load_asset
        self._is_whole = False

    def follow(self, terrain: Terrain, cell: Cell | None = None) -> None:
        """Take up a change to one cell, or to anything. A small map is one chunk, so that no seam cuts its floors."""
        if cell is not None and not terrain.is_whole:
            terrain.outdated[cell[0] // CHUNK, cell[1] // CHUNK] = None
            return
        cells = self._map.__cells__
        if is_small := cells.bounds.area <= _MOST_WHOLE_CELLS:
            codes = cells.window(cells.bounds.grown(1))
            is_small = bool(np.count_nonzero((codes[:, 1:] != codes[:, :-1]) & (codes[:, 1:] != 0)) <= _MOST_WHOLE_RUNS)
        if not (is_small and terrain.is_whole):
            terrain.owner.world.drop(terrain)
        terrain.is_whole = self._is_whole = is_small
        if is_small:
            terrain.outdated[0, 0] = None

    def chunks_in(self, area: Rect2) -> Iterable[Chunk]:
        return (
            self._map.__lattice__.span_over(area.grow(self._map.__reach__()))
            .within(self._map.__cells__.bounds)
            .chunks()
        )

    def shapes_in(self, chunk: Chunk) -> Iterator[tuple[Shape, bool]]:
        cells, lattice = self._map.__cells__, self._map.__lattice__
        span = cells.bounds if self._is_whole else span_of(chunk)
        rows = cells.window(span).tolist()
        kinds = {code: self._kind(code) for code in dict.fromkeys(itertools.chain(*rows))}
        pieces = {code: self.pieces(code) for code, kind in kinds.items() if kind == _OWN_SHAPES}
        blocks: dict[tuple[str, int, int, int], int] = {}  # Its top, by its kind, left, right and bottom.
        for y, row in enumerate(rows, span.top):
            left = span.left
            for kind, run in itertools.groupby(row, kinds.__getitem__):
                right = left + len(codes := list(run))
                if kind == _OWN_SHAPES:
                    for x, code in enumerate(codes, left):
                        corner, is_one_way = lattice.corner(x, y), self._map.__tile__(code).collision == "one_way"
                        for piece in pieces[code]:
                            yield Shape(polygon=tuple(point + corner for point in piece)), is_one_way
                elif kind.startswith("slope"):
                    blocks.update({(kind, x, x + 1, y + 1): y for x in range(left, right)})
                elif kind != "none":
                    blocks[kind, left, right, y + 1] = blocks.pop((kind, left, right, y), y) if kind == "solid" else y
                left = right
        for (kind, left, right, bottom), top in blocks.items():
            yield (
                Shape(polygon=tuple(lattice.size * corner for corner in _corners(kind, left, top, right, bottom))),
                kind == "one_way",
            )

    def has_own_shape(self, code: int) -> bool:
        """Whether it is anything but a whole upright cell."""
        tile = self._map.__tile__(code)
        return bool(polygons_of(tile)) or tile.collision.startswith("slope") or not self._map.__lattice__.is_square

    def _kind(self, code: int) -> str:
        if not code or (tile := self._map.__tile__(code)).collision == "none":
            return "none"
        is_turned_slope = code > TILE_BITS and tile.collision.startswith("slope")
        return (
            _OWN_SHAPES
            if polygons_of(tile) or is_turned_slope or not self._map.__lattice__.is_square
            else tile.collision
        )

    def pieces(self, code: int) -> list[list[Vector2]]:
        """Convex polygons, from the top left of the cell's box."""
        tile, lattice = self._map.__tile__(code), self._map.__lattice__
        size, offset = size_of(tile, lattice.size, self._load_asset), tile.offset or Vector2.ZERO
        if not (polygons := polygons_of(tile)):
            if not lattice.is_square:
                return [lattice.outline()]
            size, offset = lattice.size, Vector2.ZERO
            polygons = (tuple(size * corner for corner in _corners(tile.collision, 0, 0, 1, 1)),)
        middle, turn, mirror = lattice.pose(code, size, offset)
        pieces = (piece for polygon in polygons for piece in convex_pieces(polygon))
        return [[((corner - size / 2) * mirror).rotated(turn) + middle for corner in piece] for piece in pieces]


def _corners(kind: str, left: int, top: int, right: int, bottom: int) -> list[Cell]:
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    if kind.startswith("slope"):
        del corners[kind == "slope_down"]
    return corners
