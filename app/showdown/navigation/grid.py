"""Paths and flow fields on a grid."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from operator import index
from typing import Any, Literal

import numpy as np

from showdown.core.grid_search import GridSearch
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError
from showdown.math.geometry import Transform2D
from showdown.resources.tiles.cells import TILE_BITS, Cell
from showdown.resources.tiles.tile import Tile

DiagonalMode = Literal["never", "always", "at_least_one_walkable", "only_if_no_obstacles"]

MAX_CELLS = 4096**2

_OPEN_SIDES = {"always": 0, "at_least_one_walkable": 1, "only_if_no_obstacles": 2, "never": 3}


class _Board:
    """Cells, with a border round them, and where they lie."""

    def __init__(self, size: Cell, place: Transform2D, first: Cell = (0, 0)) -> None:
        self.size, self.place, self.first = size, place, first
        self.to_cells = place.affine_inverse()

    def number_of(self, cell: Sequence[float]) -> int:
        """-1 for a cell that is off the board."""
        column, row = cell
        if column % 1 or row % 1:
            raise ValueError(f"a cell is two whole numbers, not {cell!r}; for a position, use point_to_id")
        column, row = int(column) - self.first[0], int(row) - self.first[1]
        return (
            (row + 1) * (self.size[0] + 2) + column + 1
            if 0 <= column < self.size[0] and 0 <= row < self.size[1]
            else -1
        )

    def cell_of(self, number: int) -> Cell:
        row, column = divmod(number, self.size[0] + 2)
        return column - 1 + self.first[0], row - 1 + self.first[1]

    def cell_at(self, point: Pair) -> Cell:
        column, row = self.to_cells * point
        return math.floor(column + 0.5), math.floor(row + 0.5)


class AStarGrid2D:
    """Finds the cheapest way between cells. The point of cell (0, 0) is `offset`, and the others are `cell_size` apart.

    Of equally cheap ways it takes the same one on every run. A cell outside the grid counts as solid.
    """

    def __init__(
        self, size: Cell, diagonal_mode: DiagonalMode = "never", cell_size: Pair = (1, 1), offset: Pair = (0, 0)
    ) -> None:
        width, height = map(index, size)
        if min(width, height) < 1 or width * height > MAX_CELLS:
            raise ValueError(f"a grid has from 1 to {MAX_CELLS:,} cells, not {width:,} × {height:,}")
        if diagonal_mode not in _OPEN_SIDES:
            raise ValueError(f"diagonal_mode is one of {', '.join(map(repr, _OPEN_SIDES))}, not {diagonal_mode!r}")
        self._board = _Board((width, height), Transform2D(cell_size[0], 0, 0, cell_size[1], *offset))
        bordered = np.pad(np.ones((height, width)), 1)
        self._weights, self._flat = bordered[1:-1, 1:-1], bordered.reshape(-1)  # A solid cell's is negative.
        self._least_weight = 1.0
        self._search = GridSearch(self._flat.data, width + 2, _OPEN_SIDES[diagonal_mode])

    @staticmethod
    def from_tile_map(
        tile_map: Any, diagonal_mode: DiagonalMode = "never", weight: Callable[[Tile | None], float] | None = None
    ) -> AStarGrid2D:
        """A copy of a map as it is now, whose points are the global middles of its cells. Tiles that collide are solid.

        Or `weight` decides, for each kind of tile and for None, an empty cell. Infinity is solid.
        """
        if not hasattr(tile_map, "__lattice__"):
            raise TypeError(f"a grid is made from a TileMap, such as one layer of a level, not from {tile_map!r}")
        if tile_map.__lattice__.layout.orientation not in ("orthogonal", "isometric"):
            raise ShowdownError("a staggered or hexagonal map has no square grid; use a NavigationRegion2D")
        bounds = tile_map.__cells__.bounds
        grid = AStarGrid2D((bounds.right - bounds.left, bounds.bottom - bounds.top), diagonal_mode)
        origin, across, down = (tile_map.to_global(tile_map.map_to_local(cell)) for cell in ((0, 0), (1, 0), (0, 1)))
        grid._board = _Board(grid.size, Transform2D(*(across - origin), *(down - origin), *origin), bounds[:2])
        codes, which = np.unique(tile_map.__cells__.window(bounds) & TILE_BITS, return_inverse=True)
        weights = [(weight or _usual_weight)(tile_map.__tile__(code) if code else None) for code in codes.tolist()]
        signed = np.array([-1.0 if each == math.inf else grid._checked(each) for each in weights])
        grid._weights[:] = signed[which].reshape(grid._weights.shape)
        return grid

    @property
    def size(self) -> Cell:
        """Columns and rows."""
        return self._board.size

    def is_in_bounds(self, id: Cell) -> bool:
        """Whether the grid has this cell."""
        return self._board.number_of(id) >= 0

    def is_point_solid(self, id: Cell) -> bool:
        """Whether a cell cannot be entered."""
        return bool(self._flat[self._board.number_of(id)] <= 0)

    def set_point_solid(self, id: Cell, solid: bool = True) -> None:
        """Block a cell, or open it again."""
        number = self._number_of(id)
        self._flat[number] = math.copysign(self._flat[number], -1 if solid else 1)

    def fill_solid_region(self, region: Sequence[int], solid: bool = True) -> None:
        """Block or open the cells in (column, row, width, height)."""
        column, row, width, height = map(int, region)
        left, top = column - self._board.first[0], row - self._board.first[1]
        part = self._weights[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        part[:] = np.copysign(part, -1 if solid else 1)

    def get_point_weight_scale(self, id: Cell) -> float:
        """What a step into a cell costs, for each cell of its length."""
        return abs(float(self._flat[self._number_of(id)]))

    def set_point_weight_scale(self, id: Cell, weight_scale: float) -> None:
        """Above 1 for mud, and below 1 for a road."""
        number = self._number_of(id)
        self._flat[number] = math.copysign(self._checked(weight_scale), self._flat[number])

    def get_point_position(self, id: Cell) -> Vector2:
        """A cell's point."""
        return self._board.place * id

    def point_to_id(self, point: Pair) -> Cell:
        """The cell whose point is nearest."""
        return self._board.cell_at(point)

    def get_id_path(self, from_id: Cell, to_id: Cell, allow_partial_path: bool = False) -> list[Cell]:
        """The cells on the way, with both ends. With no way it is empty or, if allowed, gets as near as it can."""
        (left, top), (width, height) = self._board.first, self.size
        start, goal = self._board.number_of(from_id), self._board.number_of(to_id)
        if start < 0 or (self._flat[goal] <= 0 and not allow_partial_path):
            return []
        if goal < 0:
            goal = self._board.number_of(Vector2(*to_id).clamp((left, top), (left + width - 1, top + height - 1)))
        cells = self._search.path(start, goal, self._least_weight, left - 1, top - 1)
        return cells if allow_partial_path or cells[-1] == tuple(to_id) else []

    def get_point_path(self, from_id: Cell, to_id: Cell, allow_partial_path: bool = False) -> list[Vector2]:
        """The points of the cells that `get_id_path` gives."""
        return [self._board.place * cell for cell in self.get_id_path(from_id, to_id, allow_partial_path)]

    def get_flow_field(self, to_id: Cell) -> FlowField:
        """The way to one cell from all others, as the grid is now. One search then serves a whole crowd."""
        if (goal := self._board.number_of(to_id)) < 0:
            return FlowField(self._board, np.full(len(self._flat), -1), np.full(len(self._flat), math.inf))
        following, costs = self._search.field(goal)
        following[goal] = goal
        return FlowField(self._board, following, costs)

    def _number_of(self, cell: Cell) -> int:
        if (number := self._board.number_of(cell)) < 0:
            raise IndexError(f"{cell!r} is outside this grid of {self.size[0]} × {self.size[1]} cells")
        return number

    def _checked(self, weight: float) -> float:
        if not 1e-6 <= weight <= 1e12:
            raise ValueError(f"a weight is from 0.000001 to 10¹², not {weight!r}")
        self._least_weight = min(self._least_weight, weight)
        return float(weight)


def _usual_weight(tile: Tile | None) -> float:
    return 1.0 if tile is None or tile.collision in ("none", "one_way") else math.inf


class FlowField:
    """From `AStarGrid2D.get_flow_field`."""

    def __init__(self, board: _Board, following: np.ndarray, costs: np.ndarray) -> None:
        self._board, self._following, self._costs = board, following, costs

    def get_cost(self, id: Cell) -> float:
        """What the way from a cell costs, or infinity if there is none."""
        return float(self._costs[self._board.number_of(id)])

    def get_next_id(self, id: Cell) -> Cell | None:
        """The next cell on the way, which for the target is itself, or None if there is no way."""
        number = int(self._following[self._board.number_of(id)])
        return self._board.cell_of(number) if number >= 0 else None

    def get_direction(self, point: Pair) -> Vector2:
        """The unit vector from a position to the point of the next cell, or zero if there is no way."""
        cell = self.get_next_id(self._board.cell_at(point))
        return Vector2.ZERO if cell is None else (self._board.place * cell - point).normalized()

    def get_directions(self, points: np.ndarray) -> np.ndarray:
        """The same for an array shaped (count, 2), such as a MultiSprite2D's `positions`."""
        board, first = self._board, np.subtract(self._board.first, 1)
        to_cells, to_points = (np.reshape(each, (3, 2)) for each in (board.to_cells, board.place))
        cells = np.floor(np.nan_to_num(_carried(points, to_cells)) + 0.5) - first
        columns, rows = cells.clip(0, np.add(board.size, 1)).astype(np.intp).T
        following = self._following[rows * (board.size[0] + 2) + columns]
        ways = _carried(np.stack(np.divmod(following, board.size[0] + 2)[::-1], axis=1) + first, to_points) - points
        lengths = np.sqrt((ways * ways).sum(axis=1, keepdims=True))
        return np.where((following >= 0)[:, None], ways / np.maximum(lengths, 1e-12), 0.0)


def _carried(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Not `@`, whose rounding depends on the processor."""
    carried: np.ndarray = points[:, :1] * matrix[0] + points[:, 1:] * matrix[1] + matrix[2]
    return carried
