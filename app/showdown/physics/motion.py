"""What moving a solid needs beyond sweeps: boxes, points of contact, and getting clear of what it is in."""

from __future__ import annotations

import math
from functools import partial

from showdown.core.sweep import Core, Hit, Obstacle, advance, deepest, obstacles_among
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError
from showdown.math.geometry import Rect2
from showdown.physics.collider import LONGEST_PUSH, Owner

POINT: Core = ((0.0, 0.0),), 0.0

# Rounds the grown shape's corners. Where tiles meet, a corner then lies inside the neighbour and catches nothing.
SKIN = 0.01
_ONE_WAY_SLACK = 1.0
_MOST_PUSHES = 4
_SLACK = 2.0  # Beyond a move's reach, for being nudged out to the margin.


def contact_point(hit: Hit, position: Vector2) -> Vector2:
    """The point of the obstacle nearest to the middle of the moving shape's leading side."""
    middle: Vector2 = hit.obstacle.leading_point(position, hit.normal)
    distance, away = Obstacle(hit.obstacle.collider, POINT).gap(middle)
    return Vector2(*(middle - away * distance))


def bounds_of(core: Core, at: Pair) -> Rect2:
    points, radius = core
    xs, ys = zip(*points, strict=True)
    return Rect2(min(xs) + at[0], min(ys) + at[1], max(xs) - min(xs), max(ys) - min(ys)).grow(radius)


def obstacles_near(owner: Owner, position: Vector2, reach: float, has_room: bool = False) -> list[Obstacle]:
    """What a body could meet within a distance or, with `has_room`, after being pushed clear of something."""
    if not reach < math.inf:
        raise ShowdownError(f"{owner.node.get_path()} cannot move by an amount that is not finite")
    obstacles: list[Obstacle] = []
    for own in owner.colliders:
        (left, top, right, bottom), (x, y) = own.extent, own.placed[4:]
        far = reach + _SLACK + (max(right - left, bottom - top) if has_room else 0.0)
        near = owner.world.solids_near(x + left - far, y + top - far, x + right + far, y + bottom + far, owner.mask)
        obstacles += obstacles_among(near, own, (x - position[0], y - position[1]), SKIN)
    return obstacles


def get_clear(
    owner: Owner, origin: Vector2, position: Vector2, motion: Vector2, reach: float, margin: float
) -> tuple[list[Obstacle], Vector2]:
    """What is in reach of a body at `origin`, and a place near `position` that is clear of what has moved into it.

    It is never pushed through anything else.
    """
    obstacles, has_room, pushes = obstacles_near(owner, origin, reach + margin), False, _MOST_PUSHES
    gap_above = partial(_gap_above, motion)
    while pushes and (found := deepest(obstacles, position, margin / 2, gap_above)):
        depth, way_out, clear = found
        if depth < -_SLACK / 16 and not has_room:  # Each push may at worst double the next.
            obstacles, has_room = obstacles_near(owner, origin, reach + margin, has_room=True), True
        else:
            position, pushes = position + advance(clear, position, way_out * (margin - depth), margin)[0], pushes - 1
    return obstacles, position


def _gap_above(velocity: Vector2, platform: Obstacle, position: Vector2) -> tuple[float, Vector2]:
    """A one-way platform lifts only what it has just risen into, and what is not jumping up faster than it rises."""
    collider, up = platform.collider, platform.collider.up
    since_step = collider.placed.origin - (collider.stepped.origin if collider.stepped else collider.added_at)
    rise = max([0.0, *(up.dot(each) for each in (since_step, collider.last_travel) if each.length() < LONGEST_PUSH)])
    reach = rise + _ONE_WAY_SLACK
    hit = platform.cast(position + up * reach, up * -2 * reach)
    if velocity.dot(up) > rise or hit is None or not hit.fraction or not collider.stops_from(hit.normal):
        return float("inf"), up
    return (2 * hit.fraction - 1) * reach, up
