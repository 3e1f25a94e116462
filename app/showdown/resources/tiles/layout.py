"""Where cells lie: in squares, diamonds or hexagons. The sums are those of Tiled's renderers."""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Rect2
from showdown.resources.rules import NonNegative
from showdown.resources.tiles.cells import FLIP_H, FLIP_V, HEX_TURN, TRANSPOSE, Cell, Span

_FAR = 2.0**31


@dataclass(frozen=True)
class TileLayout:
    """A TileLayout says how the cells of a TileMap fit together.

    Each cell lies in a box of the map's `tile_size`, and the box of cell (0, 0) starts at the map's origin.
    """

    orientation: Literal["orthogonal", "isometric", "staggered", "hexagonal"] = "orthogonal"
    """Cells are rectangles if `orthogonal`, diamonds if `isometric` or `staggered`, and hexagons if `hexagonal`."""
    stagger_axis: Literal["x", "y"] = "y"
    """In a staggered or hexagonal map, `y` shifts every other row right, and `x` every other column down."""
    stagger_index: Literal["odd", "even"] = "odd"
    """In a staggered or hexagonal map, this says whether the odd or the even rows or columns are shifted."""
    side_length: NonNegative = 0.0
    """The length of a hexagon's two sides that run along the stagger axis."""
    render_order: Literal["right-down", "right-up", "left-down", "left-up"] = "right-down"
    """The order in which an orthogonal map draws tiles that overlap."""


class Lattice:
    """A layout at one size of cell."""

    def __init__(self, layout: TileLayout, size: Vector2) -> None:
        self.layout, self.size = layout, size
        self.is_square = layout.orientation == "orthogonal"
        self._is_hex = layout.orientation == "hexagonal"
        self._is_staggered = layout.orientation in ("staggered", "hexagonal")
        self._along = int(layout.stagger_axis == "y" or not self._is_staggered)
        self._side = min(layout.side_length, size[self._along]) * self._is_hex
        stride = (size[self._along] + self._side) / 2
        self._step = (
            size if not self._is_staggered else Vector2(*((size.x, stride) if self._along else (stride, size.y)))
        )

    def corner(self, column: Any, row: Any) -> tuple[Any, Any]:
        """The top left of a cell's box. It takes numbers or arrays."""
        width, height = self._step
        if self.layout.orientation == "isometric":
            return (column - row) * width / 2, (column + row) * height / 2
        if not self._is_staggered:
            return column * width, row * height
        shift = (((row if self._along else column) + (self.layout.stagger_index == "even")) % 2) / 2
        return ((column + shift) * width, row * height) if self._along else (column * width, (row + shift) * height)

    def middle(self, cell: Cell) -> Vector2:
        return self.size * (cell[0] + 0.5, cell[1] + 0.5) if self.is_square else self.size / 2 + self.corner(*cell)

    def cell_at(self, point: Pair) -> Cell:
        x, y = point[0] / self._step.x, point[1] / self._step.y
        if self.layout.orientation == "isometric":
            x, y = y + x - 0.5, y - x + 0.5
        column, row = math.floor(x), math.floor(y)
        if not self._is_staggered:
            return column, row
        near = itertools.product((column, column - 1), (row, row - 1))
        return min(near, key=lambda cell: self._share_of_the_way_out((self.middle(cell) - point).abs()))

    def _share_of_the_way_out(self, away: Vector2) -> float:
        along, across, length, breadth = (
            pair[axis] for pair in (away, self.size) for axis in (self._along, 1 - self._along)
        )
        return max(across / breadth, (along + across * (length - self._side) / breadth) / length)

    def span_over(self, area: Rect2) -> Span:
        """Every cell that reaches into an area, and a few more."""
        if not math.isfinite(sum(area)):
            return Span()
        low, high = (corner.clamp((-_FAR, -_FAR), (_FAR, _FAR)) for corner in (area.position, area.end))
        columns, rows = zip(*map(self.cell_at, (low, high, (low.x, high.y), (high.x, low.y))), strict=True)
        return Span(min(columns), min(rows), max(columns) + 1, max(rows) + 1).grown(not self.is_square)

    def rect_of(self, span: Span) -> Rect2:
        if not span.area or self.is_square:
            return Rect2(*(self.size * span[:2]), *(self.size * (span.right - span.left, span.bottom - span.top)))
        columns, rows = (
            (low, min(low + 1, high - 1), max(low, high - 2), high - 1) for low, high in (span[::2], span[1::2])
        )
        xs, ys = zip(*itertools.starmap(self.corner, itertools.product(columns, rows)), strict=True)
        return Rect2(min(xs), min(ys), max(xs) - min(xs) + self.size.x, max(ys) - min(ys) + self.size.y)

    def outline(self) -> list[Vector2]:
        """A cell's corners, from the top left of its box."""
        length, breadth = self.size[self._along], self.size[1 - self._along]
        slant = 0 if self.is_square else (length - self._side) / 2
        corners = [(breadth / 2, 0), (breadth, slant), (breadth, length - slant)]
        corners += [(breadth - x, length - y) for x, y in corners]
        return [Vector2(*corner[:: 1 if self._along else -1]) for corner in dict.fromkeys(corners)]

    def draw_order(self, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
        order = self.layout.render_order if self.is_square else ""
        return np.lexsort([-xs if "left" in order else xs, -ys if "up" in order else ys])

    def pose(self, code: int, size: Vector2, offset: Pair) -> tuple[Vector2, float, Vector2]:
        """The middle, turn and mirroring of a picture that stands on the bottom left corner of its cell's box."""
        middle = Vector2(size.x / 2, self.size.y - size.y / 2) + offset
        across, down = (-1.0 if code & flip else 1.0 for flip in (FLIP_H, FLIP_V))
        if self._is_hex:
            return (
                middle,
                math.radians(60 * bool(code & TRANSPOSE) + 120 * bool(code & HEX_TURN)),
                Vector2(across, down),
            )
        if code & TRANSPOSE:
            return middle + Vector2.ONE * (size.y - size.x) / 2, math.pi / 2, Vector2(down, -across)
        return middle, 0.0, Vector2(across, down)
