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
    """An AStarGrid2D finds the cheapest path between the cells of a grid, each of which is a (column, row) pair.

    ```python
    grid = AStarGrid2D(size=(8, 8), cell_size=(40, 40), offset=(20, 20))
    grid.set_point_solid((1, 0))
    points = grid.get_point_path((0, 0), (2, 0))  # The positions to walk through, round the solid cell.
    ```

    Each cell has a position, called its point. The point of cell (0, 0) is `offset`, and the others are `cell_size`
    apart. Of equally cheap paths it takes the same one on every run. A cell outside the grid counts as solid.
    """

    def __init__(
        self, size: Cell, diagonal_mode: DiagonalMode = "never", cell_size: Pair = (1, 1), offset: Pair = (0, 0)
    ) -> None:
        """Make a grid of `size` columns and rows, all open. `diagonal_mode` says when a path may step diagonally."""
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
        """Make a grid from a TileMap as it is now, whose points are the global middles of the map's cells.

        Tiles that collide are solid, except one-way tiles. To decide for yourself, give `weight`: it takes each kind of
        Tile, or None for an empty cell, and returns its cost, or infinity for solid.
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
        """The grid has this many columns and rows."""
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
        """Block the cells in a `region` of (column, row, width, height), or open them again."""
        column, row, width, height = map(int, region)
        left, top = column - self._board.first[0], row - self._board.first[1]
        part = self._weights[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        part[:] = np.copysign(part, -1 if solid else 1)

    def get_point_weight_scale(self, id: Cell) -> float:
        """Return the number that multiplies the cost of a step into a cell."""
        return abs(float(self._flat[self._number_of(id)]))

    def set_point_weight_scale(self, id: Cell, weight_scale: float) -> None:
        """Set the number that multiplies the cost of a step into a cell: above 1 for mud, below 1 for a road."""
        number = self._number_of(id)
        self._flat[number] = math.copysign(self._checked(weight_scale), self._flat[number])

    def get_point_position(self, id: Cell) -> Vector2:
        """Return the position of a cell."""
        return self._board.place * id

    def point_to_id(self, point: Pair) -> Cell:
        """Return the cell that is nearest to a position."""
        return self._board.cell_at(point)

    def get_id_path(self, from_id: Cell, to_id: Cell, allow_partial_path: bool = False) -> list[Cell]:
        """Return the cells of the cheapest path, including both ends, or an empty list if there is none.

        With `allow_partial_path`, a path that cannot reach `to_id` ends as near to it as it can.
        """
        (left, top), (width, height) = self._board.first, self.size
        start, goal = self._board.number_of(from_id), self._board.number_of(to_id)
        if start < 0 or (self._flat[goal] <= 0 and not allow_partial_path):
            return []
        if goal < 0:
            goal = self._board.number_of(Vector2(*to_id).clamp((left, top), (left + width - 1, top + height - 1)))
        cells = self._search.path(start, goal, self._least_weight, left - 1, top - 1)
        return cells if allow_partial_path or cells[-1] == tuple(to_id) else []

    def get_point_path(self, from_id: Cell, to_id: Cell, allow_partial_path: bool = False) -> list[Vector2]:
        """Return the positions of the cells that `get_id_path` gives."""
        return [self._board.place * cell for cell in self.get_id_path(from_id, to_id, allow_partial_path)]

    def get_flow_field(self, to_id: Cell) -> FlowField:
        """Return the paths from every cell to one cell, as the grid is now, so that one search serves a crowd."""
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
    """A FlowField holds the path from every cell of a grid to one target. `AStarGrid2D.get_flow_field` makes one."""

    def __init__(self, board: _Board, following: np.ndarray, costs: np.ndarray) -> None:
        self._board, self._following, self._costs = board, following, costs

    def get_cost(self, id: Cell) -> float:
        """Return the cost of the path from a cell to the target, or infinity if there is no path."""
        return float(self._costs[self._board.number_of(id)])

    def get_next_id(self, id: Cell) -> Cell | None:
        """Return the next cell towards the target, or None if there is no path. The target gives itself."""
        number = int(self._following[self._board.number_of(id)])
        return self._board.cell_of(number) if number >= 0 else None

    def get_direction(self, point: Pair) -> Vector2:
        """Return the unit vector from a position to the next cell towards the target, or zero with no path."""
        cell = self.get_next_id(self._board.cell_at(point))
        return Vector2.ZERO if cell is None else (self._board.place * cell - point).normalized()

    def get_directions(self, points: np.ndarray) -> np.ndarray:
        """Return `get_direction` for each row of an array shaped (count, 2), such as a MultiSprite2D's `positions`."""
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
