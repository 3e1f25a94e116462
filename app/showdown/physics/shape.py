"""Collision shapes, as scenes describe them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from showdown.canvas.outlines import filled
from showdown.math.color import Color
from showdown.math.geometry import Rect2, Transform2D, clamp
from showdown.math.vector import Pair, Vector2
from showdown.resources.rules import Positive

_ARC_POINTS = 32
_SLIVER = 1e-3


@dataclass(frozen=True)
class Shape:
    """Exactly one of: a radius; a width and height; a radius and total height; convex corners."""

    circle: Positive | None = None
    rectangle: tuple[Positive, Positive] | None = None
    capsule: tuple[Positive, Positive] | None = None
    polygon: tuple[Vector2, ...] | None = None

    def __post_init__(self) -> None:
        if sum(part is not None for part in (self.circle, self.rectangle, self.capsule, self.polygon)) != 1:
            raise ValueError("a shape is exactly one of circle, rectangle, capsule or polygon")
        if self.capsule and self.capsule[1] < 2 * self.capsule[0]:
            raise ValueError("a capsule is [radius, height], and its height is at least twice its radius")
        if self.polygon is not None and not _is_convex(self.polygon):
            raise ValueError("a polygon needs three or more corners and no dent; split it into convex parts")

    def get_rect(self) -> Rect2:
        """The smallest upright rectangle around the shape."""
        return self._rect

    @cached_property
    def _rect(self) -> Rect2:
        points, radius = _core(self)
        xs, ys = zip(*points, strict=True)
        return Rect2(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grow(radius)


def _core(shape: Shape) -> tuple[list[Pair], float]:
    """The shape as the points within a radius of a convex core."""
    if shape.rectangle:
        x, y = shape.rectangle[0] / 2, shape.rectangle[1] / 2
        return [(-x, -y), (x, -y), (x, y), (-x, y)], 0.0
    if shape.capsule:
        radius, height = shape.capsule
        return [(0.0, radius - height / 2), (0.0, height / 2 - radius)], radius
    return list(shape.polygon or [(0.0, 0.0)]), shape.circle or 0.0


def shape_outline(shape: Shape) -> list[Pair]:
    """Points around the edge, in order. Curves are approximated."""
    points, radius = _core(shape)
    if not radius:
        return points
    rim = (Vector2.from_angle(math.tau * (step + 0.5) / _ARC_POINTS) for step in range(_ARC_POINTS))
    return [direction * radius + points[-1 if direction.y > 0 else 0] for direction in rim]


def has_point(shape: Shape, point: Vector2) -> bool:
    points, radius = _core(shape)
    if radius:
        return math.dist(point, (0, clamp(point.y, points[0][1], points[-1][1]))) <= radius
    x, y = point
    sides = zip(points, [*points[1:], *points[:1]], strict=True)
    return (
        sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides) % 2 == 1
    )


def stretched(shape: Shape, basis: Transform2D) -> tuple[list[Pair], float]:
    """A shape's core under a transform. Round shapes stay exact while the scale is even."""
    points, radius = _core(shape)
    width, height = basis.get_scale()
    is_even = math.isclose(width, abs(height)) and math.isclose(width * height, basis.determinant())
    if radius and not is_even:
        points, radius = shape_outline(shape), 0.0
    return [basis * point for point in points], radius * width


def convex_pieces(corners: Sequence[Vector2]) -> list[Sequence[Vector2]]:
    """A polygon as it is, or as triangles if it has a dent."""
    if _is_convex(corners):
        return [corners]
    listed = [mesh.corners[each].tolist() for mesh in filled(corners, Color.WHITE) for each in mesh.triangles]
    triangles = ([Vector2(*corner) for corner in each] for each in listed)
    return [(a, b, c) for a, b, c in triangles if abs((b - a).cross(c - a)) > _SLIVER]


def _is_convex(corners: Sequence[Pair]) -> bool:
    """Going round a convex polygon turns one way only, through one full turn."""
    edges = [Vector2(*corner) - corners[index - 1] for index, corner in enumerate(corners)]
    edges = [edge for edge in edges if edge]
    turns = [math.atan2(edges[i - 1].cross(edge), edges[i - 1].dot(edge)) for i, edge in enumerate(edges)]
    one_turn = math.isclose(abs(sum(turns)), math.tau) and math.isclose(sum(map(abs, turns)), math.tau)
    return one_turn and sum(1e-9 < abs(turn) < math.pi - 1e-9 for turn in turns) >= 3
