"""Sums over a run of points, for Polygon2D and Line2D."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2

SHARPEST_MITRE = -0.5  # The cosine of the turn at which a corner's point is twice as far out as its edges.


def box_around(points: Sequence[Vector2]) -> Rect2:
    xs, ys = zip(*points or [Vector2.ZERO], strict=True)
    return Rect2(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def without_repeats(points: Sequence[Vector2], closed: bool) -> np.ndarray:
    """The points as rows, less any that is in the same place as the next."""
    rows = np.array(points, float).reshape(-1, 2)
    moves_on = abs(np.roll(rows, -1, axis=0) - rows).sum(axis=1) > 1e-9
    moves_on[-1:] |= not closed
    return rows.compress(moves_on, axis=0)


def edge_normals(points: np.ndarray) -> np.ndarray:
    """The unit vector to the left of the way from each point to the next, and from the last to the first."""
    x, y = (np.roll(points, -1, axis=0) - points).T
    normals: np.ndarray = np.c_[y, -x] / np.fmax(np.hypot(x, y), 1e-12)[:, None]
    return normals


def mitres(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """How each corner moves when the edges on both sides of it move a unit along these normals."""
    moves: np.ndarray = (before + after) / (1 + np.fmax((before * after).sum(axis=1), SHARPEST_MITRE))[:, None]
    return moves
