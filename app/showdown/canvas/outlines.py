"""Turns a run of points into triangles: a filled shape, or a thick line."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from showdown.canvas.commands import Mesh, Paint
from showdown.core.vector import Pair, Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.resources.bitmap import Art

_SHARPEST_MITRE = -0.5  # The cosine of the turn at which a corner's point is twice as far out as its edges.


def box_around(points: Sequence[Vector2]) -> Rect2:
    xs, ys = zip(*points or [Vector2.ZERO], strict=True)
    return Rect2(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def filled(points: Sequence[Pair], color: Color) -> list[Mesh]:
    """The inside of an outline whose edges do not cross. Empty if it has no area."""
    import mapbox_earcut  # Few games need it.

    corners = _without_repeats(points, closed=True)
    if len(corners) < 3:
        return []
    (x, y), (next_x, next_y) = corners.T, np.roll(corners, -1, axis=0).T
    if x.dot(next_y) < y.dot(next_x):
        corners = corners[::-1].copy()
    normals, around = _edge_normals(corners), np.arange(len(corners))
    triangles = mapbox_earcut.triangulate_float64(corners, np.array([len(corners)], np.uint32)).reshape(-1, 3)
    outward = _mitres(np.roll(normals, 1, axis=0), normals)
    return [Mesh(corners, outward, triangles, np.c_[around, np.roll(around, -1)], color)] if len(triangles) else []


def stroked(points: Sequence[Pair], color: Color, width: float) -> list[Mesh]:
    """A line through the points, which is a loop if it ends where it began. Empty if it has no area."""
    closed = len(points) > 2 and math.dist(points[0], points[-1]) < 1e-9
    rows = _without_repeats(points, closed)
    if len(rows) < 2 or not width:
        return []
    return [_ribbon(*_cross_sections(rows, closed), width, closed, color)]


def painted_stroke(
    points: Sequence[Pair], width: float, widths: Sequence[float], colors: Sequence[Color], art: Art | None, tiles: bool
) -> list[Mesh]:
    """Like `stroked`. `widths` and `colors` are spread evenly along it, and the art is stretched or `tiles`."""
    closed = len(points) > 2 and math.dist(points[0], points[-1]) < 1e-9
    rows = _without_repeats(points, closed=False)
    if len(rows) < 2 or not width:
        return []
    reached = _distances(rows)
    stops = np.union1d(*(np.linspace(0, reached[-1], len(each)) for each in (widths, colors)))
    after = np.searchsorted(reached, stops).clip(1, len(reached) - 1)
    is_clear = np.minimum(reached[after] - stops, stops - reached[after - 1]) > min(width / 2, reached[-1] / 100)
    stops = np.union1d(reached, stops[is_clear])  # One too near a corner would fold the line there.
    rows = np.stack([np.interp(stops, reached, column) for column in rows.T], axis=1)
    middles, across = _cross_sections(_without_repeats(rows, closed), closed)  # type: ignore[arg-type]
    if len(middles) < 2:
        return []
    if closed:
        middles, across = (np.concatenate([each, each[:1]]) for each in (middles, across))
    shares = (along := _distances(middles)) / along[-1]
    mesh = _ribbon(middles, across, width * sampled(widths, shares)[:, None], closed, Color.WHITE)
    u = along / (width * art.size.x / art.size.y) if art and tiles else shares
    uvs = np.stack([np.tile(u, 2), np.arange(2).repeat(len(u))], axis=1)
    return [mesh._replace(paint=Paint(art, uvs, np.tile(sampled(colors, shares), (2, 1))))]


def sampled(stops: Sequence[Any], shares: np.ndarray) -> np.ndarray:
    """Numbers or colours that are spread evenly from 0 to 1, read off at some places."""
    table, places = np.array(stops, float), np.linspace(0, 1, len(stops))
    if table.ndim == 1:
        return np.asarray(np.interp(shares, places, table))
    return np.stack([np.interp(shares, places, column) for column in table.T], axis=1)


def _distances(rows: np.ndarray) -> np.ndarray:
    return np.concatenate([[0.0], np.hypot(*np.diff(rows, axis=0).T).cumsum()])


def _ribbon(middles: np.ndarray, across: np.ndarray, width: Any, closed: bool, color: Color) -> Mesh:
    count = len(middles)
    corners = np.concatenate([middles + across * width / 2, middles - across * width / 2])
    outward = np.concatenate([across, -across])
    left = np.arange(count if closed else count - 1)
    ahead = (left + 1) % count
    triangles = np.c_[left, ahead, left + count, ahead, ahead + count, left + count].reshape(-1, 3)
    edges = np.c_[left, ahead, left + count, ahead + count].reshape(-1, 2)
    if not closed:
        ends = np.array([[0, count], [count - 1, 2 * count - 1]])
        outward[ends] += (across[[0, -1], ::-1] * [[1, -1], [-1, 1]])[:, None]
        edges = np.concatenate([edges, ends])
    return Mesh(corners, outward, triangles, edges, color)


def _cross_sections(points: np.ndarray, closed: bool) -> tuple[np.ndarray, np.ndarray]:
    """The middle of each, and the way to its left end. A sharp corner has two, one square to each of its edges."""
    after = _edge_normals(points)
    before = np.roll(after, 1, axis=0)
    if not closed:
        before[0], after[-1] = after[0], before[-1]
    is_sharp = (before * after).sum(axis=1) < _SHARPEST_MITRE
    pairs = np.stack([np.where(is_sharp[:, None], before, _mitres(before, after)), after], axis=1)
    return points.repeat(1 + is_sharp, axis=0), pairs[np.c_[np.ones_like(is_sharp), is_sharp]]


def _without_repeats(points: Sequence[Pair], closed: bool) -> np.ndarray:
    """The points as rows, less any that is in the same place as the next."""
    rows = np.array(points, float).reshape(len(points), 2)
    if not np.isfinite(rows).all():
        raise ValueError("a point is not finite")
    moves_on = abs(np.roll(rows, -1, axis=0) - rows).sum(axis=1) > 1e-9
    moves_on[-1:] |= not closed
    return rows.compress(moves_on, axis=0)


def _edge_normals(points: np.ndarray) -> np.ndarray:
    """The unit vector to the left of the way from each point to the next, and from the last to the first."""
    x, y = (np.roll(points, -1, axis=0) - points).T
    normals: np.ndarray = np.c_[y, -x] / np.fmax(np.hypot(x, y), 1e-12)[:, None]
    return normals


def _mitres(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """How each corner moves when the edges on both sides of it move a unit along these normals."""
    moves: np.ndarray = (before + after) / (1 + np.fmax((before * after).sum(axis=1), _SHARPEST_MITRE))[:, None]
    return moves
