"""Global transforms, colours and draw order for every slot, a depth level at a time."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from showdown.canvas import canvas as columns
from showdown.canvas.canvas import Canvas

# What the vertex shader reads for a slot: x axis, y axis; origin and padding; colour.
WORLD_COLUMNS = 12

_CROWD = 500


class _Level(NamedTuple):
    """The nodes at one depth, and where their transforms and colours come from, as places in order of depth."""

    own: slice
    parents: np.ndarray
    tint_parents: np.ndarray


def _shared(places: np.ndarray) -> np.ndarray:
    """A crowd usually has one parent, which numpy can broadcast."""
    return places[:1] if len(places) > _CROWD and places.min() == places.max() else places


class Composer:
    """Keeps what depends only on the tree's shape until that shape changes."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._version = -1
        self._levels: list[_Level] = []
        self._by_depth = self._rank = np.zeros(0, np.intp)  # Slots in order of depth, and each slot's place in that.
        self._rows = np.zeros(0, np.float32)
        self.world = np.zeros((0, WORLD_COLUMNS), np.float32)
        self.draw_order = np.zeros(0, np.intp)

    def update(self, progress: float) -> bool:
        """Bring `world` and `draw_order` up to date. False if nothing has changed."""
        rows = self._canvas.rows_at(progress).astype(np.float32)
        if self._version != self._canvas.layout_version:
            self._version = self._canvas.layout_version
            self._sort(self._canvas.links[: len(rows)])
        elif np.array_equal(rows, self._rows):
            return False
        self._rows = rows
        self._compose(rows.take(self._by_depth, axis=0).T)
        return True

    def _sort(self, links: np.ndarray) -> None:
        depth = links[:, columns.DEPTH]
        self._by_depth = np.argsort(depth, kind="stable")
        self._rank = rank = np.empty_like(self._by_depth)
        rank[self._by_depth] = np.arange(len(rank))
        ranked = links.take(self._by_depth, axis=0).T
        parents, tint_parents = rank.take(ranked[columns.PARENT]), rank.take(ranked[columns.TINT_PARENT])
        spans = (slice(*ends) for ends in pairwise(np.bincount(depth).cumsum().tolist()))
        self._levels = [_Level(own, _shared(parents[own]), _shared(tint_parents[own])) for own in spans]
        self.draw_order = painters = np.array(self._canvas.painters.members, np.intp)
        if (z_index := ranked[columns.Z_INDEX]).any() or ranked[columns.LAYER].any():
            for own, _, above in self._levels:
                z_index[own] += z_index[above] * ranked[columns.Z_RELATIVE, own]
            layer = links[links[painters, columns.LAYER_SLOT], columns.LAYER]
            self.draw_order = painters[np.lexsort((z_index[rank[painters]], layer))]

    def _compose(self, local: np.ndarray) -> None:
        x, y, rotation, scale_x, scale_y = local[: columns.RED]
        cos, sin = np.cos(rotation), np.sin(rotation)
        world = np.zeros((WORLD_COLUMNS, len(x)), np.float32)
        matrix, color = world[:6].reshape(3, 2, -1), world[8:]
        for row, values in enumerate((cos * scale_x, sin * scale_x, -sin * scale_y, cos * scale_y, x, y)):
            world[row] = values
        color[:] = local[columns.RED : columns.VISIBLE]
        color[3] = np.minimum(np.maximum(color[3], 0), 1) * local[columns.VISIBLE]
        for own, parents, tint_parents in self._levels:
            above, inner = matrix.take(parents, axis=2), matrix[:, :, own]
            inner[:] = above[0] * inner[:, :1] + above[1] * inner[:, 1:]
            inner[2] += above[2]
            color[:, own] *= color.take(tint_parents, axis=1)
        self.world = world.T.take(self._rank, axis=0)
