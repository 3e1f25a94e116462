"""Everything about a frame that is worked out on the CPU."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import partial

import numpy as np

from showdown.canvas.canvas import WORLD, Canvas, CanvasItem, Drawable
from showdown.errors import ShowdownError, blame
from showdown.render.atlas import Atlas, AtlasFull
from showdown.render.compose import Composer
from showdown.render.materials import Materials
from showdown.render.quad import QUAD, opacity
from showdown.render.quad_maker import QuadMaker, sharpness_for
from showdown.render.quad_store import QuadStore
from showdown.render.view import MOST_QUADS_WORTH_CULLING, clip_boxes, gather_with_repeats, on_screen, view_from
from showdown.scene.upcoming import coming_nodes
from showdown.tree.node import SceneTree

_FIRST_ATLAS_SIDE = 2048
_MAX_ATLAS_SIDE = 4096
_MOST_PAGES = 32
_LEAST_SCROLL = 64  # More than a shake.


class Frame:
    """After `prepare`, `places` and `quads` are new arrays if they changed, and the same objects if not."""

    def __init__(self, tree: SceneTree, max_texture_side: int = _MAX_ATLAS_SIDE) -> None:
        self.tree = tree
        self._canvas = tree.service(Canvas)
        self._load_asset = self._canvas.load_asset
        self._composer = Composer(self._canvas)
        self._store = QuadStore()
        self.materials = Materials()
        self._max_side = min(max_texture_side, _MAX_ATLAS_SIDE)
        self._density = 0.0
        self._searched: set[str] = set()
        self._preloaded: set[str] = set()
        self._shown = np.zeros(0, np.intp)
        self.atlas = Atlas(min(_FIRST_ATLAS_SIDE, self._max_side))
        self._maker = QuadMaker(self.atlas, self._density)
        self.clips: np.ndarray | None = None  # See `clip_boxes`.
        self._all_quads: np.ndarray | None = None
        self.quads = np.zeros(0, QUAD)
        self.places = self._composer.places

    def carry_on_with(self, tree: SceneTree) -> Frame:
        """A frame for another tree of the same project, with the art that has been rasterised so far."""
        frame = Frame(tree, self._max_side)
        frame.atlas, frame._density, frame._preloaded = self.atlas, self._density, self._preloaded
        frame._maker = self._maker
        frame._make_all_stale()
        return frame

    def prepare(self, density: float, progress: float = 1.0) -> None:
        """`density` is pixels per unit, and `progress` how far the frame is through the latest tick."""
        self._canvas.run_draw_callbacks()  # For what has changed since the tick, as in a test or a reload.
        moved = self._composer.update(progress, density)
        if density != self._density:
            self._density = density
            self._start_over(self.atlas.side, self.atlas.most_pages)
            self._searched, self._preloaded = set(), set()
        if self._canvas.viewers and self._tell_viewers():
            moved |= self._composer.update(progress, density)
        repainted = bool(self._canvas.stale)
        if repainted:
            self._repaint_with_room()
        if self.tree.current_scene_path not in self._searched:
            self._preload()
        if repainted:
            self.atlas.forget_old_sheets()
        if self.materials.update() or repainted or moved or self._canvas.clippers:
            order = self._composer.draw_order
            shown = order.compress(opacity(self._composer.places).take(order) > 0)
            if repainted or not np.array_equal(shown, self._shown):
                self._shown, self._all_quads = shown, None
            self._fit_to_view()

    def _tell_viewers(self) -> bool:
        """True if any must be drawn again, since its strips may then have come, gone or moved."""
        canvas, places = self._canvas, self._composer.places
        for item, follow in canvas.viewers.items():
            try:
                follow(partial(view_from, item, places, canvas.repeaters, self.tree.size))
            except Exception as error:
                raise blame(item.node.__describe__(), error)  # noqa: B904 - blame sets the cause
        return any(item in canvas.stale for item in canvas.viewers)

    def _fit_to_view(self) -> None:
        canvas, places, screen = self._canvas, self.materials.marked(self._composer.places), self.tree.size
        if canvas.repeaters:
            drawn_once = self.materials.drawn_once()
            quads, places = gather_with_repeats(self._store, self._shown, places, canvas.repeaters, drawn_once, screen)
        else:
            quads = self._all_quads = self._store.gather(self._shown) if self._all_quads is None else self._all_quads
        has_scrolled = (abs(places["origin"][WORLD]) > _LEAST_SCROLL).any()
        if (has_scrolled or canvas.repeaters or canvas.clippers) and len(quads) <= MOST_QUADS_WORTH_CULLING:
            quads = on_screen(quads, places, screen)
        self.quads, self.places = quads, places
        self.clips = clip_boxes(canvas.clippers, places, screen) if canvas.clippers else None

    def _make_all_stale(self) -> None:
        self._canvas.stale.update(dict.fromkeys(self._canvas.painting_items()))

    def _start_over(self, side: int, most_pages: int) -> None:
        self.atlas = Atlas(side, self.atlas.sheets, most_pages)
        self._maker = QuadMaker(self.atlas, self._density)
        self._make_all_stale()

    def _repaint_with_room(self) -> None:
        """A full atlas is first emptied of what no node shows any more, and only then enlarged or given more pages."""
        while True:
            was_empty = not len(self.atlas)
            try:
                return self._repaint()
            except AtlasFull:
                side, pages = self.atlas.side, self.atlas.most_pages
                if was_empty and side < self._max_side:
                    side *= 2
                elif was_empty and (pages := pages * 2) > _MOST_PAGES:
                    raise ShowdownError(
                        f"the images in use do not fit in {_MOST_PAGES} textures of {side}×{side}"
                    ) from None
                self._start_over(side, pages)

    def _repaint(self) -> None:
        items = list(self._canvas.stale)
        slots = np.array([item.slot for item in items])
        axes = self._composer.places["axes"][slots].tolist()
        sharpness = [sharpness_for(max(math.hypot(xx, xy), math.hypot(yx, yy))) for xx, xy, yx, yy in axes]
        self._store.store(
            slots, [self._paint(item.node, steps, item) for item, steps in zip(items, sharpness, strict=True)]
        )
        self._canvas.stale.clear()

    def _preload(self) -> None:
        self._searched.add(self.tree.current_scene_path)
        self._preloaded.add(self.tree.current_scene_path)
        with suppress(AtlasFull):
            for node, scale in coming_nodes(self.tree.root, self._preloaded):
                self._paint(node, sharpness_for(max(scale.abs())))

    def _paint(self, node: Drawable, sharpness: int, item: CanvasItem | None = None) -> bytes:
        try:
            drawing = node.__drawing__(self._load_asset)
            if item is not None:
                self.materials.note(item, drawing)
            return self._maker.quads_for(drawing, sharpness)
        except AtlasFull:
            raise
        except Exception as error:
            raise blame(node.__describe__(), error)  # noqa: B904 - blame sets the cause
