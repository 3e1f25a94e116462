"""Everything about a frame that is worked out on the CPU."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from showdown.canvas.canvas import Canvas, CanvasItem, Drawable
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, blame
from showdown.render.atlas import Atlas, AtlasFull
from showdown.render.compose import Composer
from showdown.render.letterbox import NO_LENS, Lens
from showdown.render.materials import Materials
from showdown.render.quad import opacity
from showdown.render.quad_maker import QuadMaker, sharpness_for
from showdown.render.quad_store import QuadStore
from showdown.render.sight import Sight
from showdown.render.view import views_from
from showdown.scene.upcoming import coming_nodes
from showdown.tree.node import SceneTree

_FIRST_ATLAS_SIDE = 2048
_MAX_ATLAS_SIDE = 4096
_MOST_PAGES = 32


class Frame(Sight):
    """After `prepare`, `places` and `quads` are new arrays if they changed, and the same objects if not.

    It is the screen's sight, and `insets` are those of the SubViewports that must be drawn before it.
    """

    def __init__(self, tree: SceneTree, max_texture_side: int = _MAX_ATLAS_SIDE) -> None:
        self.tree = tree
        super().__init__(tree.service(Canvas), Materials())
        self.insets: list[Sight] = []
        self.lens = NO_LENS
        self._load_asset = self.canvas.load_asset
        self._composer = Composer(self.canvas)
        self._store = QuadStore()
        self._max_side = min(max_texture_side, _MAX_ATLAS_SIDE)
        self._density = 0.0
        self._searched: set[str] = set()
        self._preloaded: set[str] = set()
        self._shown = np.zeros(0, np.intp)
        self.atlas = Atlas(min(_FIRST_ATLAS_SIDE, self._max_side))
        self._maker = QuadMaker(self.atlas, self._density)
        self._all_quads: np.ndarray | None = None

    def carry_on_with(self, tree: SceneTree) -> Frame:
        """A frame for another tree of the same project, with the art that has been rasterised so far."""
        frame = Frame(tree, self._max_side)
        frame.atlas, frame._density, frame._preloaded = self.atlas, self._density, self._preloaded
        frame._maker = self._maker
        frame._make_all_stale()
        return frame

    def look_through(self, lens: Lens) -> None:
        if sharpness_for(lens.zoom) != sharpness_for(self.lens.zoom):
            self._make_all_stale()
        self.lens = lens

    def prepare(self, density: float, progress: float = 1.0) -> None:
        """`density` is pixels per unit, and `progress` how far the frame is through the latest tick."""
        self.canvas.run_draw_callbacks()  # For what has changed since the tick, as in a test or a reload.
        moved = self._composer.update(progress, density, self.lens)
        if density != self._density:
            self._density = density
            self._start_over(self.atlas.side, self.atlas.most_pages)
            self._searched, self._preloaded = set(), set()
        self.size = self.tree.size
        if self.canvas.viewports or self.insets:
            self._find_insets()
        if self.canvas.viewers and self._tell_viewers():
            moved |= self._composer.update(progress, density, self.lens)
        repainted = bool(self.canvas.stale)
        if repainted:
            self._repaint_with_room()
        if self.tree.current_scene_path not in self._searched:
            self._preload()
        if repainted:
            self.atlas.forget_old_sheets()
        is_live = self.canvas.clippers or self.canvas.viewports or self.canvas.lights or self.lighting
        if self.materials.update() or repainted or moved or is_live:
            order = self._composer.draw_order
            shown = order.compress(opacity(self._composer.places).take(order) > 0)
            if repainted or not np.array_equal(shown, self._shown):
                self._shown, self._all_quads = shown, None
            self._fit_to_views()

    def _tell_viewers(self) -> bool:
        """True if any must be drawn again, since its strips may then have come, gone or moved."""
        canvas, places = self.canvas, self._composer.places
        views: list[tuple[np.ndarray | None, np.ndarray, Vector2]] = [(None, places, self.size)]
        if canvas.viewports:
            views = [(*sight.seen(places), sight.size) for sight in (self, *self.insets)]
        for item, follow in canvas.viewers.items():
            try:
                follow(partial(views_from, item, views))
            except Exception as error:
                raise blame(item.node.__describe__(), error)  # noqa: B904 - blame sets the cause
        return any(item in canvas.stale for item in canvas.viewers)

    def _find_insets(self) -> None:
        """Inner ones come first, since outer ones may show them."""
        viewports: dict[int, Any] = self.canvas.viewports
        slots = sorted(viewports, key=lambda slot: (*viewports[slot].__state__.order, math.inf))
        self.insets = [Sight(self.canvas, self.materials, slot) for slot in slots if viewports[slot].__is_wanted__()]
        for inset in self.insets:
            inset.size = viewports[inset.slot].size

    def _fit_to_views(self) -> None:
        canvas, places = self.canvas, self.materials.marked(self._composer.places)
        self.insets = [
            each for each in self.insets if each.viewport and each.viewport.__art__.serial in self.atlas.live
        ]
        for sight in (self, *self.insets):
            sight.atlas, sight.lighting = self.atlas, None
            if canvas.viewports:
                is_here, own = sight.seen(places)
                sight.fit(self._store, self._shown[is_here[self._shown]], own, None)
            else:
                if self._all_quads is None and not canvas.repeaters:
                    self._all_quads = self._store.gather(self._shown)
                self.fit(self._store, self._shown, places, self._all_quads)
            if canvas.lights:
                sight.light(is_here if canvas.viewports else np.ones(len(places), bool), self._composer.unlit())

    def _make_all_stale(self) -> None:
        self.canvas.stale.update(dict.fromkeys(self.canvas.painting_items()))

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
        items = list(self.canvas.stale)
        slots = np.array([item.slot for item in items])
        axes = self._composer.places["axes"][slots].tolist()
        sharpness = [sharpness_for(max(math.hypot(xx, xy), math.hypot(yx, yy))) for xx, xy, yx, yy in axes]
        self._store.store(
            slots, [self._paint(item.node, steps, item) for item, steps in zip(items, sharpness, strict=True)]
        )
        self.canvas.stale.clear()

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
