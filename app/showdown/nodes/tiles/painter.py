"""Draws the part of a map that is in view."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import Any

import numpy as np

from showdown.canvas.canvas_node import item_of
from showdown.canvas.commands import Box, Picture, Placement, Stamps
from showdown.canvas.strips import drop_strips, show_in_strips
from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes.tiles.autotile import autotile_indices
from showdown.nodes.tiles.tile_set import size_of
from showdown.resources.asset import AssetLoader
from showdown.resources.sheet import find_frame
from showdown.resources.texture import art_for
from showdown.resources.tiles.cells import TILE_BITS, Span
from showdown.resources.tiles.tile import FileTile, Tile
from showdown.tree.clock import TIME_TOLERANCE

_MOST_DRAWN_WHOLE = 2048
_SPARE_CELLS = 6  # Drawn beyond the view, so that scrolling seldom has to draw again.
_USUAL_FPS = 10


def _step_at(tile: Tile, time: float) -> int:
    """Which of its pictures an animated tile shows."""
    if tile.frames:
        return int((time + TIME_TOLERANCE) * (tile.fps or _USUAL_FPS)) % len(tile.frames)
    if isinstance(tile, FileTile) and len(tile.film) > 1:
        ends = list(accumulate(seconds for _, seconds in tile.film))
        return bisect_right(ends, (time + TIME_TOLERANCE) % ends[-1])
    return 0


class TilePainter:
    """`follow` runs before each frame, and never in a run that is not seen."""

    def __init__(self, tile_map: Any) -> None:
        self._map = tile_map
        self._windows = [Span()]  # One for each view.
        self._steps: list[tuple[Tile, int]] = []  # Each animated tile on show, and the picture that it is at.
        self._is_sorted = False

    def follow(self, views: Callable[[], list[Rect2] | None]) -> None:
        """`views` gives what can be seen in the map's own coordinates, or None if that could be anything."""
        node, item = self._map, item_of(self._map)
        wanted, time = [bounds := node.__cells__.bounds], node.get_tree().time
        if bounds.area > _MOST_DRAWN_WHOLE and (seen := views()) is not None:
            wanted = [node.__lattice__.span_over(box.grow(node.__reach__())).within(bounds) for box in seen] or [Span()]
        roomy = [span.grown(_SPARE_CELLS).within(bounds) for span in wanted]
        if len(wanted) != len(self._windows) or any(
            window.within(least) != least or window.area > 2 * most.area
            for window, least, most in zip(self._windows, wanted, roomy, strict=True)
        ):
            self._windows = roomy
        elif (
            item not in item.canvas.stale
            and node.__kept_y_sort_enabled__ == self._is_sorted
            and all(_step_at(tile, time) == step for tile, step in self._steps)
        ):
            return
        item.canvas.stale[item], self._is_sorted = None, node.__kept_y_sort_enabled__
        if self._is_sorted:
            show_in_strips(item, *self.stamps(item.canvas.load_asset))
        else:
            drop_strips(item)

    def stamps(self, load_asset: AssetLoader) -> tuple[Stamps, np.ndarray]:
        """The cells in the windows, and the height that each stands at."""
        node, lattice = self._map, self._map.__lattice__
        columns, rows, keys = np.hstack([self._cells_in(index) for index in range(len(self._windows))])
        kinds, which = np.unique(keys, return_inverse=True)
        tiles = [node.__tile__(key & TILE_BITS) for key in kinds.tolist()]
        time = node.get_tree().time if node.is_inside_tree() else 0.0
        steps = [_step_at(tile, time) for tile in tiles]
        self._steps = [
            (tile, step)
            for tile, step in zip(tiles, steps, strict=True)
            if tile.frames or len(getattr(tile, "film", "")) > 1
        ]
        looks = [self._look(*each, load_asset) for each in zip(kinds.tolist(), tiles, steps, strict=True)]
        xs, ys = lattice.corner(columns, rows)
        order, is_drawn = lattice.draw_order(xs, ys), np.array([look is not None for look in looks], bool)
        order = order[is_drawn[which[order]]]
        heights = ys + lattice.size.y / 2 + np.array([tile.y_sort_origin or 0.0 for tile in tiles])[which]
        stamps = Stamps(
            list(filter(None, looks)), (is_drawn.cumsum() - 1)[which[order]], np.stack([xs, ys], axis=1)[order]
        )
        return stamps, heights[order]

    def _cells_in(self, index: int) -> np.ndarray:
        """The columns, rows and looks of the cells that are in one window, and in none before it."""
        window = self._windows[index]
        around = self._map.__cells__.window(window.grown(1))
        rows, columns = np.nonzero(codes := around[1:-1, 1:-1])
        keys = codes.astype(np.int64) | self._frames_by_neighbours(around & TILE_BITS) << 32
        cells = np.stack([columns + window.left, rows + window.top, keys[rows, columns]])
        for left, top, right, bottom in self._windows[:index]:
            cells = cells[:, (cells[0] < left) | (cells[0] >= right) | (cells[1] < top) | (cells[1] >= bottom)]
        return cells

    def _frames_by_neighbours(self, around: np.ndarray) -> np.ndarray:
        """For each cell inside the edge, 0, or 1 more than the frame that its neighbours give it."""
        inner, frames = around[1:-1, 1:-1], np.zeros(np.subtract(around.shape, 2), np.int64)
        tiles = {code: self._map.__tile__(code) for code in np.unique(around).tolist() if code}
        for code, tile in tiles.items():
            if tile.autotile:
                picked = np.array(tile.autotile)[autotile_indices(around == code, len(tile.autotile) > 16)]
                frames = np.where(inner == code, picked + 1, frames)
            elif tile.top_frame is not None:
                covers = [other for other, each in tiles.items() if each.collision not in ("none", "one_way")]
                frames[(inner == code) & ~np.isin(around[:-2, 1:-1], covers)] = tile.top_frame + 1
        return frames

    def _look(self, key: int, tile: Tile, step: int, load_asset: AssetLoader) -> tuple[Picture | Box, Placement] | None:
        node, color = self._map, tile.color or Color.WHITE
        size = size_of(tile, node.tile_size, load_asset)
        frame = (key >> 32) - 1 if key >> 32 else tile.frames[step] if tile.frames else tile.frame
        rect, look = Rect2(*(-size / 2), *size), None
        if texture := tile.film[step][0] if isinstance(tile, FileTile) and tile.film else tile.texture:
            look = Picture(art := art_for(texture, load_asset), rect, Rect2(0.0, 0.0, *art.size), color)
        elif frame is not None and node.texture:
            art, region = find_frame(node.texture, node.__grid__(), frame, load_asset)
            if not (region.width and region.height):
                return None
            look = Picture(art, rect, region, color)
        elif tile.color is None:
            return None
        return look or Box(rect, color), Placement(*node.__lattice__.pose(key, size, tile.offset or Vector2.ZERO))
