"""What queries and moves need beyond sweeps: boxes and points of contact."""

from __future__ import annotations

from showdown.core.sweep import Core, Hit, Obstacle
from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Rect2

POINT: Core = ((0.0, 0.0),), 0.0


def contact_point(hit: Hit, position: Vector2) -> Vector2:
    """The point of the obstacle nearest to the middle of the moving shape's leading side."""
    middle: Vector2 = hit.obstacle.leading_point(position, hit.normal)
    distance, away = Obstacle(hit.obstacle.collider, POINT).gap(middle)
    return Vector2(*(middle - away * distance))


def bounds_of(core: Core, at: Pair) -> Rect2:
    points, radius = core
    xs, ys = zip(*points, strict=True)
    return Rect2(min(xs) + at[0], min(ys) + at[1], max(xs) - min(xs), max(ys) - min(ys)).grow(radius)
