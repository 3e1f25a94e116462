"""A filled shape."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated

import numpy as np

from showdown.canvas.commands import Mesh, Paint
from showdown.canvas.outlines import box_around, edge_normals, mitres, without_repeats
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2
from showdown.nodes.node2d import Node2D
from showdown.tree.properties import Checked, observed
from showdown.tree.resources import Resources

MAX_CORNERS = 10_000


def _check_corners(corners: tuple[Vector2, ...]) -> None:
    if len(corners) > MAX_CORNERS:
        raise ValueError(f"a polygon has at most {MAX_CORNERS:,} corners")


class Polygon2D(Node2D):
    """Fills a shape, which may have dents. Its edges must not cross."""

    polygon: Annotated[tuple[Vector2, ...], Checked(_check_corners)] = observed((), "queue_redraw")
    """The corners, in order, either way round."""
    color: Color = observed(Color.WHITE, "queue_redraw")

    _paints = True

    def get_rect(self) -> Rect2:
        """The smallest upright rectangle around it, in this node's coordinates."""
        return box_around(self.polygon)

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        import mapbox_earcut  # Few games need it.

        corners = without_repeats(self.polygon, closed=True)
        if len(corners) < 3:
            return
        (x, y), (next_x, next_y) = corners.T, np.roll(corners, -1, axis=0).T
        if x.dot(next_y) < y.dot(next_x):
            corners = corners[::-1].copy()
        normals, around = edge_normals(corners), np.arange(len(corners))
        triangles = mapbox_earcut.triangulate_float64(corners, np.array([len(corners)], np.uint32))
        if len(triangles):
            outward = mitres(np.roll(normals, 1, axis=0), normals)
            yield Mesh(corners, outward, triangles.reshape(-1, 3), np.c_[around, np.roll(around, -1)], self.color)
