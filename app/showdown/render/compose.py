"""Global transforms, colours and draw order for every slot, a depth level at a time."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from showdown.canvas.canvas import ALPHA, RED, TRANSFORM, VISIBLE, WORLD, Canvas, X, Y
from showdown.canvas.views import UNLIT_Z_INDEX
from showdown.math.geometry import Transform2D
from showdown.render.letterbox import NO_LENS, Lens
from showdown.render.quad import PLACE
from showdown.render.y_sort import YSort

_CROWD = 500
_IDENTITY = np.array(Transform2D(), np.float32).reshape(3, 2, 1)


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
        self._numbers = np.zeros(0, np.float32)
        self._painters = np.zeros(0, np.intp)
        self._z_keys: list[np.ndarray] = []
        self._y_sort: YSort | None = None
        self.places = np.zeros(0, PLACE)
        self.draw_order = np.zeros(0, np.intp)

    def update(self, progress: float, density: float, lens: Lens = NO_LENS) -> bool:
        """Bring `places` and `draw_order` up to date. False if nothing has changed."""
        numbers = self._canvas.numbers_at(progress).astype(np.float32)
        if lens != NO_LENS:
            is_top = self._canvas.links["depth"][: len(numbers)] == 0
            is_top[list(self._canvas.homes)] = False
            numbers[is_top, TRANSFORM] *= lens.zoom, lens.zoom, 1, lens.zoom, lens.zoom
            numbers[is_top, X : Y + 1] += lens.offset
        if self._canvas.tree.settings.pixel_art:
            # Or each node would cross to its next pixel at its own moment. The shader's `snapped` rounds the rest.
            views = [WORLD, *self._canvas.viewports]
            numbers[views, X : Y + 1] = np.floor(numbers[views, X : Y + 1] * density + 0.53) / density
        if self._version != self._canvas.layout_version:
            self._version = self._canvas.layout_version
            self._sort(self._canvas.links[: len(numbers)])
        elif np.array_equal(numbers, self._numbers):
            return False
        self._numbers, local = numbers, numbers.take(self._by_depth, axis=0).T
        places = np.zeros((PLACE.itemsize // 4, len(numbers)), np.float32)
        matrices, colors = places[:6].reshape(3, 2, -1), places[-4:]
        _set_matrices(places, *local[TRANSFORM])
        if self._y_sort is not None:
            self.draw_order = self._painters[np.lexsort([*self._y_sort.keys(self._heights(matrices)), *self._z_keys])]
        colors[:] = local[RED : ALPHA + 1]
        colors[3] = np.minimum(np.maximum(colors[3], 0), 1) * local[VISIBLE]
        for own, parents, tint_parents in self._levels:
            above = places.take(parents, axis=1)
            _carry(matrices[:, :, own], above[:6].reshape(3, 2, -1))
            colors[:, own] *= above[-4:] if tint_parents is parents else colors.take(tint_parents, axis=1)
        self.places = places.T.take(self._rank, axis=0).view(PLACE)[:, 0]
        return True

    def unlit(self) -> np.ndarray:
        """The painting slots that come after the lighting."""
        if not self._z_keys:
            return self._painters[:0]
        z_index, layer = self._z_keys
        return self._painters.compress((layer > 0) | (layer == 0) & (z_index >= UNLIT_Z_INDEX))

    def _sort(self, links: np.ndarray) -> None:
        # numpy sorts 16-bit numbers by radix, which is several times as quick.
        depths = links["depth"].astype(np.int16 if len(links) < 2**15 else np.int32)
        self._by_depth = np.argsort(depths, kind="stable")
        self._rank = rank = np.empty_like(self._by_depth)
        rank[self._by_depth] = np.arange(len(rank))
        ranked = links.take(self._by_depth)
        parents, tint_parents = rank.take(ranked["parent"]), rank.take(ranked["tint_parent"])
        spans = [slice(*ends) for ends in pairwise(np.bincount(depths).cumsum().tolist())]
        if np.array_equal(parents, tint_parents):  # As they are unless a node is `top_level`.
            self._levels = [_Level(own, same := _shared(parents[own]), same) for own in spans]
        else:
            self._levels = [_Level(own, _shared(parents[own]), _shared(tint_parents[own])) for own in spans]
        self.draw_order = self._painters = painters = np.array(self._canvas.painters.members, np.intp)
        self._z_keys, self._y_sort = [], None
        if (z_index := ranked["z_index"]).any() or ranked["layer"].any():
            for own, _, above in self._levels:
                z_index[own] += z_index[above] * ranked["z_relative"][own]
            self._z_keys = [z_index[rank[painters]], links["layer"][links["layer_slot"][painters]]]
            self.draw_order = painters[np.lexsort(self._z_keys)]
        if len(painters) and ranked["y_sorts"].any():
            self._y_sort = YSort(ranked["y_sorts"] != 0, parents, spans, rank[painters])

    def _heights(self, local: np.ndarray) -> np.ndarray:
        """Each y-sorted node's y within its group, which no camera can change and so no rounding can shuffle."""
        assert self._y_sort is not None
        matrices = local.copy()
        for own, parents, _ in self._levels:
            inner = matrices[:, :, own]
            _carry(inner, matrices.take(parents, axis=2))
            inner[:, :, ~self._y_sort.is_sorted[own]] = _IDENTITY
        heights: np.ndarray = matrices[2, 1]
        return heights


def _set_matrices(rows: np.ndarray, *transform: np.ndarray) -> None:
    x, y, rotation, scale_x, scale_y = transform
    cos, sin = np.cos(rotation), np.sin(rotation)
    for row, values in enumerate((cos * scale_x, sin * scale_x, -sin * scale_y, cos * scale_y, x, y)):
        rows[row] = values


def _carry(inner: np.ndarray, outer: np.ndarray) -> None:
    """Multiply matrices in place. Each is an x axis, a y axis and an origin, and the last index counts them."""
    np.add(outer[0] * inner[:, :1], outer[1] * inner[:, 1:], out=inner)
    inner[2] += outer[2]
