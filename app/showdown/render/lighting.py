"""Works out where lights are on a view, and how far each of their rays gets."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from showdown.canvas.views import Light, Lights
from showdown.core.vector import Vector2
from showdown.math.geometry import Rect2
from showdown.render.quad import opacity, to_screen
from showdown.resources.bitmap import Art

RAYS = 512

_WALL_DEPTH = 28.0  # How far light reaches into what stops it, so that a wall's face is seen.
_BEYOND_REACH = 2.0
_MOST_PAIRS_AT_ONCE = 200_000
_ANGLES = (np.arange(RAYS) / RAYS - 0.5) * math.tau
_WAYS = np.tile([np.cos(_ANGLES), np.sin(_ANGLES)], 2).astype(np.float32)  # Twice round, since an edge may wrap.


class Lighting(NamedTuple):
    """`lamps` has three vec4s for each light: its axes; its origin, first ray and wall depth; and its colour.

    `rays` has where a ray enters a wall and leaves it, and the same for the next ray, in radii. `arts` has the texture
    of each lamp, and like ones are together. Quads from `first_unlit` on are drawn over the result.
    """

    ambient: tuple[float, ...]
    lamps: np.ndarray
    rays: np.ndarray
    arts: list[Art | None]
    first_unlit: int = 0


@np.errstate(all="ignore")
def find_lighting(lights: Lights, places: np.ndarray, is_here: np.ndarray, size: Vector2) -> Lighting | None:
    """`is_here` tells which slots this view shows."""
    strengths = opacity(places)[: len(is_here)] * is_here
    ambient = np.ones(3)
    for slot, get_color in lights.shades.items():
        color = get_color()
        ambient *= 1 + (np.array(color[:3]) - 1) * color.a * strengths[slot]
    lit = {slot: light for slot, get_light in lights.lamps.items() if strengths[slot] > 0 and (light := get_light())}
    slots = sorted(lit, key=lambda slot: id(lit[slot].art) if lit[slot].art else 0)
    lamps = _lamps([lit[slot] for slot in slots], places[slots])
    reach, middle = abs(lamps[:, :2]) + abs(lamps[:, 2:4]), np.array(size) / 2
    shows = (abs(lamps[:, 4:6] - middle) < reach + middle).all(axis=1) & np.isfinite(lamps).all(axis=1)
    shows &= lamps[:, 0] * lamps[:, 3] != lamps[:, 1] * lamps[:, 2]
    lamps, reach, shown = lamps[shows], reach[shows], [lit[slot] for slot in np.compress(shows, slots).tolist()]
    if not shown and (ambient == 1).all():
        return None
    casts = np.flatnonzero([light.has_shadows for light in shown])
    rays = np.zeros((1, 4), np.float32)
    if len(casts):
        boxes = np.hstack([lamps[casts, 4:6] - reach[casts], lamps[casts, 4:6] + reach[casts]])
        edges = _edges(lights, places, strengths, boxes)
        step = max(1, _MOST_PAIRS_AT_ONCE // (len(edges) + 1))
        parts = (slice(start, start + step) for start in range(0, len(casts), step))
        rays = np.concatenate([_cast(lamps[casts[part]], boxes[part], edges) for part in parts])
        lamps[casts, 6] = np.arange(len(casts)) * RAYS
    return Lighting(tuple(ambient.tolist()), lamps, np.ascontiguousarray(rays), [light.art for light in shown])


def _lamps(lights: list[Light], places: np.ndarray) -> np.ndarray:
    lamps, radii = np.zeros((len(lights), 12), np.float32), np.array([light.radius for light in lights])
    lamps[:, :4], lamps[:, 4:6] = places["axes"] * radii[:, None], places["origin"]
    lamps[:, 6], lamps[:, 7] = -1, _WALL_DEPTH / radii
    lamps[:, 8:11] = (
        np.reshape([each.color for each in lights], (-1, 3)) * places["color"][:, :3] * opacity(places)[:, None]
    )
    return lamps


def _edges(lights: Lights, places: np.ndarray, strengths: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Every occluder's edges, on the view."""
    slots = [slot for slot in lights.occluders if strengths[slot] > 0]
    own = [lights.occluders[slot](partial(_boxes_from, places[slot], boxes)) for slot in slots]
    place = places[np.repeat(np.array(slots, np.intp), list(map(len, own)))]
    ends = np.concatenate([np.zeros((0, 4)), *own]).reshape(-1, 2, 2).astype(np.float32)
    axes = place["axes"][:, None]
    ends = ends[..., :1] * axes[..., :2] + ends[..., 1:] * axes[..., 2:] + place["origin"][:, None]
    is_mirrored = axes[..., 0] * axes[..., 3] < axes[..., 1] * axes[..., 2]
    return np.asarray(np.where(is_mirrored[..., None], ends[:, ::-1], ends)).reshape(-1, 4)


def _boxes_from(place: np.void, boxes: np.ndarray) -> list[Rect2]:
    if not (view := to_screen(place)).determinant() or not math.isfinite(sum(view)):
        return []
    to_own = view.affine_inverse()
    return [to_own * Rect2(left, top, right - left, bottom - top) for left, top, right, bottom in boxes.tolist()]


def _cast(lamps: np.ndarray, boxes: np.ndarray, edges: np.ndarray) -> np.ndarray:
    low, high = np.minimum(edges[:, :2], edges[:, 2:]).T, np.maximum(edges[:, :2], edges[:, 2:]).T
    left, top, right, bottom = boxes.T[:, :, None]
    lamp, edge = np.nonzero((low[0] < right) & (low[1] < bottom) & (high[0] > left) & (high[1] > top))
    (xx, xy, yx, yy, ox, oy), ends = lamps[lamp, :6].T, edges[edge].T
    x, y, area = ends[::2] - ox, ends[1::2] - oy, xx * yy - xy * yx
    x, y = (yy * x - yx * y) / area, (xx * y - xy * x) / area  # In radii, for both ends of each edge.
    turn = x[0] * y[1] - y[0] * x[1]
    is_exit = turn * area > 0
    angles = (np.arctan2(y, x) / math.tau + 0.5) * RAYS
    first, last = np.nan_to_num(np.ceil(np.where(turn > 0, angles, angles[::-1]))).astype(np.intp)
    counts = np.where(abs(turn) > 1e-7, np.minimum((last - first) % RAYS, RAYS // 2), 0)
    pair = np.arange(len(counts)).repeat(counts)
    ray = (first - counts.cumsum() + counts).take(pair) + np.arange(len(pair))
    distances = turn.take(pair) / (
        _WAYS[0].take(ray) * (y[1] - y[0]).take(pair) - _WAYS[1].take(ray) * (x[1] - x[0]).take(pair)
    )
    cells, is_exit = lamp.take(pair) * RAYS + ray % RAYS, is_exit.take(pair)
    depths = np.full((2, len(lamps) * RAYS), _BEYOND_REACH, np.float32)
    np.minimum.at(depths[0], cells[~is_exit], abs(distances[~is_exit]))
    is_exit &= distances > depths[0].take(cells) - 1e-4
    np.minimum.at(depths[1], cells[is_exit], distances[is_exit])
    both = depths.T.reshape(-1, RAYS, 2)
    return np.concatenate([both, np.roll(both, -1, axis=1)], axis=2).reshape(-1, 4)
