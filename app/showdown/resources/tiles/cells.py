"""A map's cells, in square chunks, so that changing or reading a few costs the same in a map of any size."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

MAX_CELLS = 16_000_000
CHUNK = 16

# A cell's code is 0 if it is empty, and otherwise a tile's number plus 1, or a character. The flips are Tiled's.
FLIP_H, FLIP_V, TRANSPOSE, HEX_TURN, CHARACTER = (1 << bit for bit in (31, 30, 29, 28, 27))
TILE_BITS = HEX_TURN - 1
MAX_NUMBER = CHARACTER - 2

Cell = tuple[int, int]


class Span(NamedTuple):
    """Columns from `left` up to `right`, and rows from `top` up to `bottom`."""

    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0

    @property
    def area(self) -> int:
        return max(0, self.right - self.left) * max(0, self.bottom - self.top)

    def grown(self, by: int) -> Span:
        return Span(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def within(self, other: Span) -> Span:
        shared = Span(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return shared if shared.area else Span()

    def joined(self, other: Span) -> Span:
        if not (any(self) and any(other)):
            return self if any(self) else other
        return Span(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def chunks(self) -> Iterator[Cell]:
        columns, rows = (range(self[axis] // CHUNK, -(-self[axis + 2] // CHUNK)) for axis in (0, 1))
        return itertools.product(columns, rows)

    def inside(self, outer: Span) -> tuple[slice, slice]:
        """Where it is in an array that covers `outer`."""
        return slice(self.top - outer.top, self.bottom - outer.top), slice(
            self.left - outer.left, self.right - outer.left
        )


def span_of(chunk: Cell) -> Span:
    return Span(chunk[0] * CHUNK, chunk[1] * CHUNK, (chunk[0] + 1) * CHUNK, (chunk[1] + 1) * CHUNK)


def check_area(width: int, height: int) -> None:
    if min(width, height) < 0 or max(width, 1) * max(height, 1) > MAX_CELLS:
        raise ValueError(f"a grid may have at most {MAX_CELLS:,} cells, not {width:,} by {height:,}")


def tile_key(code: int) -> str | int:
    """The character or the number in a cell that is not empty."""
    return chr(code & CHARACTER - 1) if code & CHARACTER else (code & TILE_BITS) - 1


class Cells:
    """`bounds` covers every cell that has been written, even as empty."""

    def __init__(self) -> None:
        self.bounds = Span()
        self._chunks: dict[Cell, np.ndarray] = {}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Cells) or (self.bounds, self._chunks.keys()) != (other.bounds, other._chunks.keys()):
            return False
        return all(chunk.tobytes() == other._chunks[key].tobytes() for key, chunk in self._chunks.items())

    def copy(self) -> Cells:
        twin = Cells()
        twin.bounds, twin._chunks = self.bounds, {key: chunk.copy() for key, chunk in self._chunks.items()}
        return twin

    def get(self, column: int, row: int) -> int:
        chunk = self._chunks.get((column // CHUNK, row // CHUNK))
        return 0 if chunk is None else chunk.item(row % CHUNK, column % CHUNK)

    def set(self, column: int, row: int, code: int) -> None:
        left, top, right, bottom = self.bounds
        if not (left <= column < right and top <= row < bottom):
            self.cover(Span(column, row, column + 1, row + 1))
        self._chunk((column // CHUNK, row // CHUNK))[row % CHUNK, column % CHUNK] = code

    def cover(self, span: Span) -> None:
        bounds = self.bounds.joined(span)
        check_area(bounds.right - bounds.left, bounds.bottom - bounds.top)
        self.bounds = bounds

    def paste(self, codes: np.ndarray, left: int = 0, top: int = 0) -> None:
        self.cover(span := Span(left, top, left + codes.shape[1], top + codes.shape[0]))
        for key in span.chunks():
            shared = span.within(own := span_of(key))
            if (part := codes[shared.inside(span)]).any():
                self._chunk(key)[shared.inside(own)] = part

    def window(self, span: Span) -> np.ndarray:
        """A copy of the codes in a span, row by row."""
        codes = np.zeros((span.bottom - span.top, span.right - span.left), np.uint32)
        for key in span.within(self.bounds).chunks():
            if (chunk := self._chunks.get(key)) is not None:
                shared = span.within(own := span_of(key))
                codes[shared.inside(span)] = chunk[shared.inside(own)]
        return codes

    def _chunk(self, key: Cell) -> np.ndarray:
        if key not in self._chunks:
            self._chunks[key] = np.zeros((CHUNK, CHUNK), np.uint32)
        return self._chunks[key]
