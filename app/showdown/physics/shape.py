"""Collision shapes, as scenes describe them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Rect2, Transform2D, clamp
from showdown.physics.polygons import MAX_CORNERS, check_simple, convex_pieces, is_convex
from showdown.resources.rules import Positive

_ARC_POINTS = 32
_BOUNDARY_REACH = 1e6


@dataclass(frozen=True)
class Shape:
    """A Shape is a collision shape, such as `Shape(circle=10)`. Give exactly one of its fields."""

    circle: Positive | None = None
    """The shape is a circle of this radius, centred on the origin."""
    rectangle: tuple[Positive, Positive] | None = None
    """The shape is a rectangle of this width and height, centred on the origin."""
    capsule: tuple[Positive, Positive] | None = None
    """The shape is an upright capsule of this radius and total height, centred on the origin."""
    polygon: tuple[Vector2, ...] | None = None
    """The shape is a polygon with these corners, in order. It may be concave, but its edges must not cross."""
    segment: tuple[Vector2, Vector2] | None = None
    """The shape is a line between these two points."""
    chain: tuple[Vector2, ...] | None = None
    """The shape is a series of lines that join these points in order."""
    world_boundary: Vector2 | None = None
    """The shape is an endless wall through the origin, which faces this way. A floor is [0, -1]."""

    def __post_init__(self) -> None:
        if sum(part is not None for part in vars(self).values()) != 1:
            raise ValueError(
                "a shape is exactly one of circle, rectangle, capsule, polygon, segment, chain or world_boundary"
            )
        if self.capsule and self.capsule[1] < 2 * self.capsule[0]:
            raise ValueError("a capsule is [radius, height], and its height is at least twice its radius")
        if self.polygon is not None and not is_convex(self.polygon):
            check_simple(self.polygon)
        line = self.chain if self.segment is None else self.segment
        if line is not None and (len(line) > MAX_CORNERS or len(set(map(tuple, line))) < 2):
            raise ValueError(f"a segment or a chain needs two different points, and has at most {MAX_CORNERS:,}")
        if self.world_boundary is not None and not any(self.world_boundary):
            raise ValueError("a world_boundary is the way that it faces, such as [0, -1] for a floor")

    def get_rect(self) -> Rect2:
        """The smallest upright rectangle around the shape."""
        return self._rect

    @cached_property
    def _rect(self) -> Rect2:
        points, radius = _core(self)
        xs, ys = zip(*points, strict=True)
        return Rect2(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grow(radius)

    @cached_property
    def __pieces__(self) -> tuple[Shape, ...]:
        """Convex shapes that add up to it, or none if it is convex itself."""
        if self.chain:
            return tuple(Shape(segment=ends) for ends in pairwise(self.chain) if tuple(ends[0]) != tuple(ends[1]))
        if self.polygon and not is_convex(self.polygon):
            return tuple(Shape(polygon=tuple(piece)) for piece in convex_pieces(self.polygon))
        return ()


def pieces_of(shape: Shape) -> tuple[Shape, ...]:
    """Convex shapes that add up to this one."""
    return (shape.__pieces__ if shape.polygon or shape.chain else ()) or (shape,)


def _core(shape: Shape) -> tuple[list[Pair], float]:
    """The shape as the points within a radius of a convex core."""
    if shape.rectangle:
        x, y = shape.rectangle[0] / 2, shape.rectangle[1] / 2
        return [(-x, -y), (x, -y), (x, y), (-x, y)], 0.0
    if shape.capsule:
        radius, height = shape.capsule
        return [(0.0, radius - height / 2), (0.0, height / 2 - radius)], radius
    if shape.world_boundary:
        back = Vector2(*shape.world_boundary).normalized() * -_BOUNDARY_REACH
        along = Vector2(back.y, -back.x)
        return [-along, along, back + along, back - along], 0.0
    return list(shape.polygon or shape.segment or shape.chain or [(0.0, 0.0)]), shape.circle or 0.0


def shape_outline(shape: Shape) -> list[Pair]:
    """Points around the edge, in order. Curves are approximated, and a chain is followed there and back."""
    points, radius = _core(shape)
    if not radius:
        return points + points[-2:0:-1] if shape.chain else points
    rim = (Vector2.from_angle(math.tau * (step + 0.5) / _ARC_POINTS) for step in range(_ARC_POINTS))
    return [direction * radius + points[-1 if direction.y > 0 else 0] for direction in rim]


def has_point(shape: Shape, point: Vector2) -> bool:
    points, radius = _core(shape)
    if radius:
        return math.dist(point, (0, clamp(point.y, points[0][1], points[-1][1]))) <= radius
    x, y = point
    points = shape_outline(shape)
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
