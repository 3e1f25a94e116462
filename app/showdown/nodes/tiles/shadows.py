"""The edges of a map's walls, for lights."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from showdown.canvas.views import edges_round
from showdown.math.geometry import Rect2
from showdown.nodes.tiles.ground import TileGround
from showdown.physics.terrain import Chunk
from showdown.resources.tiles.cells import CHUNK, Cell, span_of

_MOST_CHUNKS_KEPT = 4096
_MOST_TRACED_WHOLE = 4096


class TileShadows:
    """Works out a chunk's edges when a light first comes near it. Whole cells that touch have no edge between them."""

    def __init__(self, tile_map: Any, ground: TileGround) -> None:
        self._map = tile_map
        self._ground = ground
        self._edges: dict[Chunk, np.ndarray] = {}

    def forget(self, cell: Cell | None) -> None:
        if cell is None:
            return self._edges.clear()
        for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            self._edges.pop(((cell[0] + across) // CHUNK, (cell[1] + down) // CHUNK), None)
        return None

    def edges_near(self, boxes: Callable[[], list[Rect2]]) -> np.ndarray:
        if not self._map.__kept_occlusion_enabled__:
            return np.zeros((0, 4))
        if (bounds := self._map.__cells__.bounds).area <= _MOST_TRACED_WHOLE:
            chunks = dict.fromkeys(bounds.chunks())
        else:
            chunks = dict.fromkeys(chunk for box in boxes() for chunk in self._ground.chunks_in(box))
        if len(self._edges) > _MOST_CHUNKS_KEPT + len(chunks):
            self._edges.clear()
        self._edges |= {chunk: self._trace(chunk) for chunk in chunks if chunk not in self._edges}
        return np.concatenate([np.zeros((0, 4)), *map(self._edges.__getitem__, chunks)])

    def _trace(self, chunk: Chunk) -> np.ndarray:
        span, lattice = span_of(chunk), self._map.__lattice__
        around = self._map.__cells__.window(span.grown(1))
        codes = [code for code in np.unique(around).tolist() if code and self._occludes(code)]
        shaped = [code for code in codes if self._ground.has_own_shape(code)]
        is_whole = np.isin(around, list(set(codes) - set(shaped)))
        edges = [(_sides(is_whole) + span[:2] * 2) * (*lattice.size, *lattice.size)]
        for code in shaped:
            own = np.concatenate(
                [np.zeros((0, 4)), *(edges_round(np.array(each)) for each in self._ground.pieces(code))]
            )
            rows, columns = np.nonzero(around[1:-1, 1:-1] == code)
            corners = np.stack(lattice.corner(columns + span.left, rows + span.top) * 2, axis=1)
            edges.append((corners[:, None] + own).reshape(-1, 4))
        return np.concatenate(edges)

    def _occludes(self, code: int) -> bool:
        tile = self._map.__tile__(code)
        return bool(tile.collision not in ("none", "one_way") if tile.occludes is None else tile.occludes)


def _sides(is_solid: np.ndarray) -> np.ndarray:
    """Each straight run of bare sides of the cells inside the border, in cells."""
    inner, found = is_solid[1:-1, 1:-1], []
    for is_upright in (False, True):
        own, whole = (inner.T, is_solid.T) if is_upright else (inner, is_solid)
        for far, beside in enumerate((whole[:-2, 1:-1], whole[2:, 1:-1])):
            lines, ends = np.nonzero(np.diff(own & ~beside, axis=1, prepend=False, append=False))
            start, end, line = ends[::2], ends[1::2], lines[::2] + far
            if bool(far) != is_upright:
                start, end = end, start
            found.append(np.stack([line, start, line, end] if is_upright else [start, line, end, line], axis=1))
    return np.concatenate(found)
