"""Everything about a frame that is worked out on the CPU."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import numpy as np

from showdown.canvas.canvas import WORLD, Canvas
from showdown.canvas.canvas_node import CanvasNode
from showdown.errors import ShowdownError, blame
from showdown.render.atlas import Atlas, AtlasFull
from showdown.render.compose import Composer
from showdown.render.quad_store import QuadPool
from showdown.render.quads import QUAD_COLUMNS, QuadMaker, sharpness_for
from showdown.render.view import MOST_QUADS_WORTH_CULLING, clip_boxes, gather_with_repeats, on_screen
from showdown.scene.upcoming import coming_nodes
from showdown.tree.tree import SceneTree

_FIRST_ATLAS_SIDE = 2048
_MAX_ATLAS_SIDE = 8192
_LEAST_SCROLL = 64  # More than a shake.


class Frame:
    """After `prepare`, `world` and `quads` are new arrays if they changed, and the same objects if not."""

    def __init__(self, tree: SceneTree, max_texture_side: int = _MAX_ATLAS_SIDE) -> None:
        self.tree = tree
        self._canvas = tree._service(Canvas)
        self._composer = Composer(self._canvas)
        self._pool = QuadPool()
        self._max_side = min(max_texture_side, _MAX_ATLAS_SIDE)
        self._density = 0.0
        self._searched: set[str] = set()
        self._preloaded: set[str] = set()
        self._shown = np.zeros(0, np.intp)
        self.atlas = Atlas(min(_FIRST_ATLAS_SIDE, self._max_side))
        self._maker = QuadMaker(self.atlas, self._density)
        self.clips: np.ndarray | None = None  # See `clip_boxes`.
        self._all_quads: np.ndarray | None = None
        self.quads = np.zeros((0, QUAD_COLUMNS), np.float32)
        self.world = self._composer.world  # Each slot's global matrix and colour.

    def carry_on_with(self, tree: SceneTree) -> Frame:
        """A frame for another tree of the same project, with the art that has been rasterised so far."""
        frame = Frame(tree, self._max_side)
        frame.atlas, frame._density, frame._preloaded = self.atlas, self._density, self._preloaded
        frame._maker = self._maker
        frame._canvas.redraw_all()
        return frame

    def prepare(self, density: float, progress: float = 1.0) -> None:
        """`density` is pixels per unit, and `progress` how far the frame is through the latest tick."""
        moved = self._composer.update(progress)
        if density != self._density:
            self._density = density
            self._start_over(self.atlas.side)
            self._searched, self._preloaded = set(), set()
        repainted = bool(self._canvas.stale)
        if repainted:
            self._repaint_with_room()
        if self.tree.current_scene_path not in self._searched:
            self._preload()
        if repainted:
            self.atlas.forget_old_sheets()
        if repainted or moved or self._canvas.clippers:
            order = self._composer.draw_order
            shown = order.compress(self._composer.world[:, -1].take(order) > 0)
            if repainted or not np.array_equal(shown, self._shown):
                self._shown, self._all_quads = shown, None
            self._fit_to_view()

    def shown_copiers(self) -> list[Any]:
        """The MultiSprite2D nodes that are not hidden."""
        return [node for node in self._canvas.copiers if self.world[node._slot, -1] > 0]

    def _fit_to_view(self) -> None:
        world, screen = self._composer.world, self.tree.size
        if self._canvas.repeaters:
            quads, world = gather_with_repeats(self._pool, self._shown, world, self._canvas.repeaters, screen)
        else:
            quads = self._all_quads = self._pool.gather(self._shown) if self._all_quads is None else self._all_quads
        has_scrolled = (abs(world[WORLD, 4:6]) > _LEAST_SCROLL).any()
        if (has_scrolled or self._canvas.repeaters or self._canvas.clippers) and len(quads) <= MOST_QUADS_WORTH_CULLING:
            quads = on_screen(quads, world, screen)
        self.quads, self.world = quads, world
        self.clips = clip_boxes(self._canvas.clippers, world, screen) if self._canvas.clippers else None

    def _start_over(self, side: int) -> None:
        self.atlas = Atlas(side, self.atlas.sheets)
        self._maker = QuadMaker(self.atlas, self._density)
        self._canvas.redraw_all()

    def _repaint_with_room(self) -> None:
        """A full atlas is first emptied of what no node shows any more, and only then enlarged."""
        while True:
            was_empty = not len(self.atlas)
            try:
                return self._repaint()
            except AtlasFull:
                if was_empty and self.atlas.side >= self._max_side:
                    side = self._max_side
                    raise ShowdownError(f"the images in use do not fit in a {side}×{side} texture") from None
                self._start_over(self.atlas.side * 2 if was_empty else self.atlas.side)

    def _repaint(self) -> None:
        nodes = list(self._canvas.stale)
        slots = np.array([node._slot for node in nodes])
        axes = self._composer.world[slots, :4]
        sharpness = sharpness_for(np.hypot(axes[:, ::2], axes[:, 1::2]).max(axis=1))
        self._pool.store(slots, list(map(self._paint, nodes, sharpness)))
        self._canvas.stale.clear()

    def _preload(self) -> None:
        self._searched.add(self.tree.current_scene_path)
        self._preloaded.add(self.tree.current_scene_path)
        with suppress(AtlasFull):
            for node in coming_nodes(self.tree.root, self._preloaded):
                self._paint(node, max(sharpness_for(np.abs(getattr(node, "global_scale", (1,))))))

    def _paint(self, node: CanvasNode, sharpness: int) -> np.ndarray:
        additive = getattr(node, "blend_mode", "") == "add"
        try:
            return self._maker.quads_for(node._paint(self.tree.resources), sharpness, additive)
        except AtlasFull:
            raise
        except Exception as error:
            raise blame(node.get_path(), error)  # noqa: B904 - blame sets the cause
