"""Exact sweeps of one convex shape against others.

A shape meets an obstacle just when its origin meets the obstacle grown by the shape's mirror image. So each
sweep is one pymunk segment query against that grown shape, and no speed can skip over a wall.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pymunk

from showdown.math.geometry import Rect2
from showdown.math.vector import Pair, Vector2
from showdown.physics.collider import LONGEST_PUSH, Collider, Core, make_solid

POINT: Core = ((0.0, 0.0),), 0.0

# Rounds the grown shape's corners. Where tiles meet, a corner then lies inside the neighbour and catches nothing.
SKIN = 0.01
_ONE_WAY_SLACK = 1.0
_MOST_PUSHES = 4


class Hit(NamedTuple):
    """`fraction` is how much of the motion comes before the contact."""

    fraction: float
    normal: Vector2
    obstacle: Obstacle


@lru_cache(maxsize=4096)
def _grown(obstacle: Core, mover: Core, skin: float) -> pymunk.Shape:
    points = [(x - mx, y - my) for x, y in obstacle[0] for mx, my in mover[0]]
    solid = make_solid(None, points, obstacle[1] + mover[1] + skin)
    if isinstance(solid, pymunk.Poly) and len(ends := solid.get_vertices()) == 2:
        # A polygon of two corners takes every point in line with it to be inside.
        solid = pymunk.Segment(None, ends[0], ends[1], solid.radius)
    solid.update(pymunk.Transform.identity())
    return solid


class Obstacle:
    """A collider, as met by a shape that is `offset` from the position being moved."""

    def __init__(self, collider: Collider, mover: Core, offset: Pair = (0.0, 0.0), skin: float = 0.0) -> None:
        self.collider = collider
        self.mover = mover
        self.offset = offset
        self._shape = _grown(collider.core, mover, skin)
        self._x, self._y = collider.placed.ox - offset[0], collider.placed.oy - offset[1]

    def gap(self, position: Pair) -> tuple[float, Vector2]:
        """The distance to the surface, which is negative inside it, and the direction away from it."""
        nearest = self._shape.point_query((position[0] - self._x, position[1] - self._y))
        return nearest.distance, Vector2(*nearest.gradient)

    def cast(self, position: Pair, motion: Vector2) -> Hit | None:
        """The first contact on the way. From inside, only moving deeper is a contact."""
        x, y = position[0] - self._x, position[1] - self._y
        found = self._shape.segment_query((x, y), (x + motion.x, y + motion.y))
        if found is None:
            return None
        normal = Vector2(*found.normal) if found.alpha else self.gap(position)[1]
        return Hit(found.alpha, normal, self) if normal.dot(motion) < 0 else None

    def contact_point(self, position: Vector2, normal: Vector2) -> Vector2:
        """The point of the obstacle nearest to the middle of the moving shape's leading side."""
        points, radius = self.mover
        lead = min(map(normal.dot, points))
        side = [point for point in points if normal.dot(point) < lead + 1e-6]
        middle = Vector2(*side[0]).lerp(side[-1], 0.5) - normal * radius + position + self.offset
        distance, away = Obstacle(self.collider, POINT).gap(middle)
        return middle - away * distance


def bounds_of(core: Core, at: Pair) -> Rect2:
    points, radius = core
    xs, ys = zip(*points, strict=True)
    return Rect2(min(xs) + at[0], min(ys) + at[1], max(xs) - min(xs), max(ys) - min(ys)).grow(radius)


def first_hit(obstacles: Iterable[Obstacle], position: Vector2, motion: Vector2) -> Hit | None:
    first = None
    for obstacle in obstacles if motion else ():
        hit = obstacle.cast(position, motion)
        if hit is None or (first is not None and hit.fraction >= first.fraction):
            continue
        if not obstacle.collider.one_way or (hit.fraction and obstacle.collider.stops_from(hit.normal)):
            first = hit
    return first


def advance(
    obstacles: Iterable[Obstacle], position: Vector2, motion: Vector2, margin: float
) -> tuple[Vector2, Hit | None]:
    """How far a motion gets, stopping `margin` clear of what it hits."""
    if (hit := first_hit(obstacles, position, motion)) is None:
        return motion, None
    return motion * max(0.0, hit.fraction + margin / hit.normal.dot(motion)), hit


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
