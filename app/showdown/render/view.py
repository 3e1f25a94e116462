"""What a scrolling view adds and takes away: repeats of parallax layers, clipping, and quads off the screen."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping

import numpy as np

from showdown.canvas.canvas import CanvasItem
from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Rect2
from showdown.render.quad import SCREEN_PASS, half_sizes, joined, opacity, to_screen
from showdown.render.quad_store import QuadStore

MOST_QUADS_WORTH_CULLING = 50_000

_MOST_REPEATS = 4096


def gather_with_repeats(
    store: QuadStore,
    shown: np.ndarray,
    places: np.ndarray,
    layers: Mapping[CanvasItem, Vector2],
    drawn_once: set[int],
    screen: Vector2,
) -> tuple[np.ndarray, np.ndarray]:
    """The quads of these slots, with those below each layer copied across the screen onto new `places`."""
    copies, first_place = np.ones(len(places), np.intp), np.arange(len(places))
    originals, moves = list[int](), list[Pair]()
    for layer, interval in layers.items():
        if not any(interval) or not opacity(places)[layer.slot]:
            continue
        slots = [slot for slot in layer.slots_below() if slot in layer.canvas.painters and slot not in drawn_once]
        shifts = []
        if (view := to_screen(places[layer.slot])).determinant() and math.isfinite(sum(view)):
            to_layer, basis = view.affine_inverse(), view._replace(ox=0, oy=0)
            boxes = [to_layer * to_screen(places[slot]) * box for slot in slots if (box := store.extent(slot))]
            if boxes := [box for box in boxes if math.isfinite(sum(box))]:
                shifts = [basis * shift for shift in _shifts(boxes, interval, to_layer * Rect2(0, 0, *screen))]
        for slot in slots:
            copies[slot], first_place[slot] = len(shifts), len(places) + len(originals)
            originals += [slot] * len(shifts)
            moves += shifts
    counts, repeats = copies[shown], places.take(np.array(originals, np.intp))
    repeats["origin"] += np.array(moves).reshape(-1, 2)
    sources = shown.repeat(counts)
    placed_at = (first_place[shown] - counts.cumsum() + counts).repeat(counts) + np.arange(len(sources))
    return store.gather(sources, placed_at), joined(places, repeats)


def _shifts(boxes: list[Rect2], steps: Vector2, screen: Rect2) -> list[Pair]:
    """The moves that bring some of these boxes onto the screen."""
    moves = []
    for axis, step in enumerate(steps):
        near, far = screen.position[axis], screen.end[axis]
        start, end = min(box[axis] for box in boxes), max(box[axis] + box[axis + 2] for box in boxes)
        first, last = (math.floor((near - end) / step) + 1, math.ceil((far - start) / step)) if step else (0, 1)
        moves.append([step * count for count in range(first, last)[:_MOST_REPEATS]])
    return [(x, y) for y in moves[1][: _MOST_REPEATS // (len(moves[0]) or 1)] for x in moves[0]]


def clip_boxes(clippers: Mapping[CanvasItem, Callable[[], Rect2]], places: np.ndarray, screen: Vector2) -> np.ndarray:
    """The left, top, right and bottom of where each slot may draw."""
    boxes = np.tile(np.array([0, 0, *screen], np.float32), (len(places), 1))
    for clipper, get_rect in clippers.items():
        box, slots = to_screen(places[clipper.slot]) * get_rect(), np.array(clipper.slots_below())
        slots = slots[clipper.canvas.links["layer_slot"][slots] == clipper.layer_slot]
        boxes[slots, :2] = np.maximum(boxes[slots, :2], box.position)
        boxes[slots, 2:] = np.minimum(boxes[slots, 2:], box.end)
    return np.nan_to_num(boxes).clip(0, max(screen))


def on_screen(quads: np.ndarray, places: np.ndarray, screen: Vector2) -> np.ndarray:
    """Software pays for each quad even if none of it shows."""
    slots, (x, y) = quads["slot"].astype(np.intp), quads["center"].T
    x_axis, y_axis = places["axes"].T.take(slots, axis=1).reshape(2, 2, -1)
    (half_width, half_height), middle = half_sizes(quads), np.array(screen, np.float32)[:, None] / 2
    centers = x_axis * x + y_axis * y + places["origin"].T.take(slots, axis=1)
    fits = abs(centers - middle) - abs(x_axis) * half_width - abs(y_axis) * half_height <= middle + 1
    return quads.compress(fits[0] & fits[1] | (quads["kind"] >= SCREEN_PASS))


def views_from(item: CanvasItem, views: list[tuple[np.ndarray | None, np.ndarray, Vector2]]) -> list[Rect2] | None:
    """Each view that shows a node, in its own coordinates, or None below a layer that repeats it."""
    if any(any(interval) and item.slot in layer.slots_below() for layer, interval in item.canvas.repeaters.items()):
        return None
    seen = [(to_screen(places[item.slot]), size) for here, places, size in views if here is None or here[item.slot]]
    return [view.affine_inverse() * Rect2(0.0, 0.0, *size) for view, size in seen if view.determinant()]
