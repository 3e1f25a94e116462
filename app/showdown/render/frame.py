"""Everything about a frame that is worked out on the CPU."""

from __future__ import annotations

import math

import numpy as np

from showdown.core.canvas import Canvas
from showdown.core.canvas_node import CanvasNode
from showdown.core.errors import ShowdownError, blame
from showdown.core.game import Resources
from showdown.core.tree import SceneTree
from showdown.render.atlas import Atlas, AtlasFull
from showdown.render.compose import Composer
from showdown.render.quads import QUAD_COLUMNS, QuadPool, quads_for

_FIRST_ATLAS_SIDE = 2048
_MAX_ATLAS_SIDE = 8192
_MAX_MAGNIFICATION = 8


class Frame:
    """After `prepare`, `world` and `quads` are new arrays if they changed, and the same objects if not."""

    def __init__(self, tree: SceneTree, max_texture_side: int = _MAX_ATLAS_SIDE) -> None:
        self.tree = tree
        self._canvas = tree.service(Canvas)
        self._composer = Composer(self._canvas)
        self._pool = QuadPool()
        self._max_side = min(max_texture_side, _MAX_ATLAS_SIDE)
        self._density = 0.0
        self._gathered_order: np.ndarray | None = None
        self.atlas = Atlas(min(_FIRST_ATLAS_SIDE, self._max_side))
        self.quads = np.zeros((0, QUAD_COLUMNS), np.float32)

    @property
    def world(self) -> np.ndarray:
        """Each slot's global matrix and colour."""
        return self._composer.world

    def prepare(self, density: float, progress: float = 1.0) -> None:
        """`density` is pixels per unit, and `progress` how far the frame is through the latest tick."""
        self._composer.update(progress)
        if density != self._density:
            self._density = density
            self._start_over(self.atlas.side)
        repainted = bool(self._canvas.stale)
        if repainted:
            self._repaint_with_room()
        if repainted or self._gathered_order is not self._composer.draw_order:
            self._gathered_order = self._composer.draw_order
            self.quads = self._pool.gather(self._gathered_order)

    def _start_over(self, side: int) -> None:
        self.atlas = Atlas(side)
        self._canvas.stale.update(dict.fromkeys(self._canvas.painters.snapshot()))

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
        for node in self._canvas.stale:
            self._pool.store(node._slot, self._paint(node, self._magnification(node)))
        self._canvas.stale.clear()

    def _magnification(self, node: CanvasNode) -> int:
        """Art that is scaled up when it is painted gets more pixels, in powers of two."""
        xx, xy, yx, yy = self.world[node._slot, :4].tolist()
        scale = max(math.hypot(xx, xy), math.hypot(yx, yy))
        return 1 << int(math.log2(min(scale * 1.001, _MAX_MAGNIFICATION))) if scale > 1 else 1

    def _paint(self, node: CanvasNode, magnification: int) -> np.ndarray:
        resources: Resources = self.tree.resources
        additive = getattr(node, "blend_mode", "") == "add"
        try:
            return quads_for(node._paint(resources), self.atlas, self._density * magnification, additive)
        except AtlasFull:
            raise
        except Exception as error:
            raise blame(node.get_path(), error)  # noqa: B904 - blame sets the cause
