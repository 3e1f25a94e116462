"""A thick line."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from showdown.canvas.commands import Mesh, Paint
from showdown.canvas.outlines import SHARPEST_MITRE, box_around, edge_normals, mitres, without_repeats
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.math.vector import Pair, Vector2
from showdown.nodes.node2d import Node2D
from showdown.tree.properties import NonNegative, observed
from showdown.tree.resources import Resources


class Line2D(Node2D):
    """Joins `points` with a line. Its ends are square, and its corners pointed unless very sharp."""

    width: NonNegative = observed(10.0, "queue_redraw")
    default_color: Color = observed(Color.WHITE, "queue_redraw")
    closed: bool = observed(False, "queue_redraw")
    """Also join the last point to the first."""

    _paints = True

    def __init__(self, **properties: object) -> None:
        super().__init__()
        self._points: list[Vector2] = []

    @property
    def points(self) -> tuple[Vector2, ...]:
        """In this node's coordinates."""
        return tuple(self._points)

    @points.setter
    def points(self, points: Iterable[Pair]) -> None:
        self._points = [Vector2(float(x), float(y)) for x, y in points]
        self.queue_redraw()

    def add_point(self, position: Pair) -> None:
        """Lengthen the line."""
        self._points.append(Vector2(*position))
        self.queue_redraw()

    def remove_point(self, index: int) -> None:
        """Take out one point. For a trail, add one and remove the first each tick."""
        del self._points[index]
        self.queue_redraw()

    def get_point_count(self) -> int:
        """How many points there are."""
        return len(self._points)

    def get_rect(self) -> Rect2:
        """The rectangle around its points, grown by half its width."""
        return box_around(self._points).grow(self.width / 2)

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        points = without_repeats(self._points, self.closed)
        if len(points) < 2 or not self.width:
            return
        middles, across = _cross_sections(points, self.closed)
        count = len(middles)
        corners = np.concatenate([middles + across * self.width / 2, middles - across * self.width / 2])
        outward = np.concatenate([across, -across])
        left = np.arange(count if self.closed else count - 1)
        ahead = (left + 1) % count
        triangles = np.c_[left, ahead, left + count, ahead, ahead + count, left + count].reshape(-1, 3)
        edges = np.c_[left, ahead, left + count, ahead + count].reshape(-1, 2)
        if not self.closed:
            ends = np.array([[0, count], [count - 1, 2 * count - 1]])
            outward[ends] += (across[[0, -1], ::-1] * [[1, -1], [-1, 1]])[:, None]
            edges = np.concatenate([edges, ends])
        yield Mesh(corners, outward, triangles, edges, self.default_color)


def _cross_sections(points: np.ndarray, closed: bool) -> tuple[np.ndarray, np.ndarray]:
    """The middle of each, and the way to its left end. A sharp corner has two, one square to each of its edges."""
    after = edge_normals(points)
    before = np.roll(after, 1, axis=0)
    if not closed:
        before[0], after[-1] = after[0], before[-1]
    is_sharp = (before * after).sum(axis=1) < SHARPEST_MITRE
    pairs = np.stack([np.where(is_sharp[:, None], before, mitres(before, after)), after], axis=1)
    return points.repeat(1 + is_sharp, axis=0), pairs[np.c_[np.ones_like(is_sharp), is_sharp]]
