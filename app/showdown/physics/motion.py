"""What moving a solid needs beyond sweeps: boxes, points of contact, and getting clear of what it is in."""

from __future__ import annotations

from showdown.core.sweep import Core, Hit, Obstacle, advance
from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Rect2
from showdown.physics.collider import LONGEST_PUSH

POINT: Core = ((0.0, 0.0),), 0.0

# Rounds the grown shape's corners. Where tiles meet, a corner then lies inside the neighbour and catches nothing.
SKIN = 0.01
_ONE_WAY_SLACK = 1.0
_MOST_PUSHES = 4


def contact_point(hit: Hit, position: Vector2) -> Vector2:
    """The point of the obstacle nearest to the middle of the moving shape's leading side."""
    middle: Vector2 = hit.obstacle.leading_point(position, hit.normal)
    distance, away = Obstacle(hit.obstacle.collider, POINT).gap(middle)
    return Vector2(*(middle - away * distance))


def bounds_of(core: Core, at: Pair) -> Rect2:
    points, radius = core
    xs, ys = zip(*points, strict=True)
    return Rect2(min(xs) + at[0], min(ys) + at[1], max(xs) - min(xs), max(ys) - min(ys)).grow(radius)


def recover(obstacles: list[Obstacle], position: Vector2, velocity: Vector2, margin: float) -> Vector2:
    """A position clear of what has moved into it, or been put there. It is never pushed through anything else."""
    for _ in range(_MOST_PUSHES):
        depth, way_out, deepest = margin / 2, Vector2.ZERO, None
        for obstacle in obstacles:
            gap, away = obstacle.gap(position)
            if obstacle.collider.one_way:
                gap, away = _gap_above(obstacle, position, velocity) if gap < depth else (gap, away)
            if gap < depth:
                depth, way_out, deepest = gap, away, obstacle
        if deepest is None:
            break
        clear = [obstacle for obstacle in obstacles if obstacle.gap(position)[0] > 0]
        position += advance(clear, position, way_out * (margin - depth), margin)[0]
    return position


def _gap_above(platform: Obstacle, position: Vector2, velocity: Vector2) -> tuple[float, Vector2]:
    """A one-way platform lifts only what it has just risen into, and what is not jumping up faster than it rises."""
    collider, up = platform.collider, platform.collider.up
    since_step = collider.placed.origin - (collider.stepped.origin if collider.stepped else collider.added_at)
    rise = max([0.0, *(up.dot(each) for each in (since_step, collider.last_travel) if each.length() < LONGEST_PUSH)])
    reach = rise + _ONE_WAY_SLACK
    hit = platform.cast(position + up * reach, up * -2 * reach)
    if velocity.dot(up) > rise or hit is None or not hit.fraction or not collider.stops_from(hit.normal):
        return float("inf"), up
    return (2 * hit.fraction - 1) * reach, up
