"""One view's share of a frame: the screen's, or a SubViewport's."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from showdown.canvas.canvas import WORLD, Canvas
from showdown.canvas.views import Viewport
from showdown.core.vector import Vector2
from showdown.math.geometry import Rect2
from showdown.render.atlas import Atlas
from showdown.render.lighting import Lighting, find_lighting
from showdown.render.materials import Materials
from showdown.render.quad import PLACE, QUAD, to_screen
from showdown.render.quad_store import QuadStore
from showdown.render.view import MOST_QUADS_WORTH_CULLING, clip_boxes, gather_with_repeats, on_screen

_LEAST_SCROLL = 64  # More than a shake.


class Masks(NamedTuple):
    """`over` has the slot that clips each slot, or 0. `hidden` are the masks that are not drawn themselves."""

    over: np.ndarray
    hidden: list[int]


class Sight:
    """`slot` is that of the viewport, which for the screen is WORLD."""

    atlas: Atlas

    def __init__(self, canvas: Canvas, materials: Materials, slot: int = WORLD) -> None:
        self.materials = materials
        self.slot = slot
        self.size: Vector2 = canvas.tree.size
        self.quads = np.zeros(0, QUAD)
        self.places = np.zeros(0, PLACE)
        self.clips: np.ndarray | None = None  # See `clip_boxes`.
        self.masks: Masks | None = None
        self.lighting: Lighting | None = None
        self.viewport: Viewport | None = canvas.viewports.get(slot)
        self.canvas = canvas

    def seen(self, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Which slots it shows, and all the places, with those of a world that it borrows moved into its own view."""
        canvas, layers = self.canvas, self.canvas.links["layer_slot"][: len(places)]
        homes = np.zeros(len(places), np.intp)
        homes[list(canvas.homes)] = list(canvas.homes.values())
        is_here = homes[layers] == self.slot
        if self.viewport is None or (world := self.viewport.__world__()) == self.slot:
            return is_here, places
        if not (theirs := to_screen(places[world])).determinant() or not math.isfinite(sum(theirs)):
            return is_here, places
        change = np.reshape(to_screen(places[self.slot]) * theirs.affine_inverse(), (3, 2)).astype(np.float32)
        is_borrowed, places = layers == world, places.view(np.uint8).copy().view(PLACE)
        matrices = places.view(np.float32).reshape(len(places), -1)[:, :6]
        moved = matrices[is_borrowed].reshape(-1, 3, 2) @ change[:2]
        moved[:, 2] += change[2]
        matrices[is_borrowed] = moved.reshape(-1, 6)
        return is_here | is_borrowed, places

    def fit(self, store: QuadStore, shown: np.ndarray, places: np.ndarray, gathered: np.ndarray | None) -> None:
        """Take the quads of these slots, which may have been `gathered` already, as far as they can be seen."""
        canvas = self.canvas
        if canvas.repeaters:
            drawn_once = self.materials.drawn_once()
            quads, places = gather_with_repeats(store, shown, places, canvas.repeaters, drawn_once, self.size)
        else:
            quads = store.gather(shown) if gathered is None else gathered
        has_scrolled = (abs(places["origin"][self.slot]) > _LEAST_SCROLL).any()
        if (has_scrolled or canvas.repeaters or canvas.clippers) and len(quads) <= MOST_QUADS_WORTH_CULLING:
            quads = on_screen(quads, places, self.size)
        self.quads, self.places, self.masks, clippers = quads, places, None, canvas.clippers
        if canvas.masks:
            self.masks = self._find_masks()
            extents = {item: store.extent(item.slot) if item.node.__paints__ else None for item in canvas.masks}
            clippers = {
                item: (lambda box=box: box.grow(2) if box else Rect2()) for item, box in extents.items()
            } | clippers
        self.clips = clip_boxes(clippers, places, self.size) if clippers else None

    def light(self, is_here: np.ndarray, unlit: np.ndarray) -> None:
        is_on = self.viewport is None or self.viewport.lighting
        self.lighting = find_lighting(self.canvas.lights, self.places, is_here, self.size) if is_on else None
        if self.lighting is not None:
            is_unlit = np.zeros(len(self.places), bool)
            is_unlit[unlit] = True
            first = np.append(is_unlit[self.quads["slot"].astype(np.intp)], True).argmax()
            self.lighting = self.lighting._replace(first_unlit=int(first))

    def _find_masks(self) -> Masks:
        over, layers = np.zeros(len(self.places), np.intp), self.canvas.links["layer_slot"]
        for item in sorted(self.canvas.masks, key=lambda each: each.depth):
            below = np.array(item.slots_below()[1 + len(item.parts) :], np.intp)
            over[below[layers[below] == item.layer_slot]] = item.slot
        return Masks(over, [item.slot for item, is_drawn in self.canvas.masks.items() if not is_drawn])
