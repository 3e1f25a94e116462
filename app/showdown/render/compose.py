"""Global transforms, colours and draw order for every slot, a depth level at a time."""

from __future__ import annotations

import numpy as np

from showdown.core import canvas as columns
from showdown.core.canvas import Canvas

# What the vertex shader reads for a slot: x axis, y axis; origin and padding; colour.
WORLD_COLUMNS = 12


class Composer:
    """Keeps what depends only on the tree's shape until that shape changes."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._version = -1
        self._levels: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []
        self._rows = np.zeros(0)
        self.world = np.zeros((0, WORLD_COLUMNS), np.float32)
        self.draw_order = np.zeros(0, np.intp)

    def update(self, progress: float) -> bool:
        """Bring `world` and `draw_order` up to date. False if nothing has changed."""
        rows = self._canvas.rows_at(progress)
        if self._version != self._canvas.layout_version:
            self._version = self._canvas.layout_version
            self._sort(self._canvas.links[: len(rows)])
        elif np.array_equal(rows, self._rows):
            return False
        self._rows = rows.copy()
        self._compose(np.ascontiguousarray(rows.T, np.float32))
        return True

    def _sort(self, links: np.ndarray) -> None:
        depth = links[:, columns.DEPTH]
        by_depth = np.split(np.argsort(depth, kind="stable"), np.cumsum(np.bincount(depth))[:-1])
        self._levels = [
            (slots, links[slots, columns.PARENT], links[slots, columns.TINT_PARENT]) for slots in by_depth[1:]
        ]
        z_index = links[:, columns.Z_INDEX].copy()
        for slots, _, parents in self._levels:
            z_index[slots] += z_index[parents] * links[slots, columns.Z_RELATIVE]
        painters = np.array([node._slot for node in self._canvas.painters.snapshot()], np.intp)
        layer = links[links[painters, columns.LAYER_SLOT], columns.LAYER]
        self.draw_order = painters[np.lexsort((z_index[painters], layer))]

    def _compose(self, local: np.ndarray) -> None:
        x, y, rotation, scale_x, scale_y = local[: columns.RED]
        cos, sin = np.cos(rotation), np.sin(rotation)
        matrix = np.stack([cos * scale_x, sin * scale_x, -sin * scale_y, cos * scale_y, x, y])
        color = local[columns.RED : columns.VISIBLE]
        color[3] = np.clip(color[3], 0, 1) * local[columns.VISIBLE]
        for slots, parents, tint_parents in self._levels:
            above, own = matrix.take(parents, axis=1), matrix.take(slots, axis=1)
            product = above[0:2] * own[0::2, None] + above[2:4] * own[1::2, None]
            product[2] += above[4:6]
            matrix[:, slots] = product.reshape(6, -1)
            color[:, slots] = color.take(slots, axis=1) * color.take(tint_parents, axis=1)
        self.world = np.zeros((len(x), WORLD_COLUMNS), np.float32)
        self.world[:, :6] = matrix.T
        self.world[:, 8:] = color.T
