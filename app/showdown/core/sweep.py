"""Exact sweeps of one convex shape against others.

A shape meets an obstacle just when its origin meets the obstacle grown by the shape's mirror image. So each
sweep is one ray against that grown shape, and no speed can skip over a wall.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

from showdown.core.native import Flag, c_class, c_function, new, sqrt
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError

Core = tuple[tuple[Pair, ...], float]  # The points within a radius of a convex set of corners.

# Rounds the grown shape's corners. Where tiles meet, a corner then lies inside the neighbour and catches nothing.
_SKIN = 0.01


class Hit(NamedTuple):
    """`fraction` is how much of the motion comes before the contact."""

    fraction: float
    normal: Vector2
    obstacle: Any


Advance = tuple[Vector2, Hit | None]


def _hull(points: Any) -> Any:
    """The corners round some points, clockwise."""
    ordered, corners = sorted(set(points)), []
    for run in (ordered, ordered[::-1]) if len(ordered) > 1 else ():
        side: Any = []
        for x, y in run:
            while len(side) > 1:
                (ax, ay), (bx, by) = side[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                side.pop()
            side.append((x, y))
        corners += side[:-1]
    return corners or ordered


@c_class
class _Grown:
    """Each of its `sides` has a start, a unit vector along it, and a length. A disc has one side, of no length."""

    sides: list[Any]
    radius: float
    is_solid: Flag  # Whether the corners enclose anything.
    left: float
    top: float
    right: float
    bottom: float

    def __init__(self, obstacle: Any, mover: Any, skin: float) -> None:
        corners = _hull([(x - mx + 0.0, y - my + 0.0) for x, y in obstacle[0] for mx, my in mover[0]])
        self.radius, self.is_solid, self.sides = obstacle[1] + mover[1] + skin, len(corners) > 2, []
        for (x, y), (next_x, next_y) in zip(corners, corners[1:] + corners[:1], strict=True):
            length: float = sqrt((next_x - x) * (next_x - x) + (next_y - y) * (next_y - y))
            along = ((next_x - x) / length, (next_y - y) / length) if length else (-1.0, 0.0)
            self.sides.append((x, y, *along, length))
        xs, ys = zip(*corners, strict=True)
        self.left, self.top = min(xs) - self.radius, min(ys) - self.radius
        self.right, self.bottom = max(xs) + self.radius, max(ys) + self.radius


_grown = lru_cache(maxsize=4096)(_Grown)
_latest: list[Any] = [None, None, None, None]  # A crowd asks for the same over and over, and hashing cores is slow.


@c_class
class Obstacle:
    """A collider, as met by a shape that is `offset` from the position being moved."""

    _collider: Any
    _mover: Any
    _offset: Any
    shape: _Grown
    is_one_way: Flag
    x: float
    y: float
    normal_x: float  # Left by `distance` and `entry`.
    normal_y: float

    def __init__(self, collider: Any, mover: Any, offset: Any = (0.0, 0.0), skin: Any = 0.0) -> None:
        core = collider.core or collider.trace()
        if core is not _latest[0] or mover is not _latest[1] or skin is not _latest[2]:
            _latest[:] = core, mover, skin, _grown(core, mover, skin)
        self._collider, self._mover, self._offset, self.shape = collider, mover, offset, _latest[3]
        self.x, self.y, self.is_one_way = collider.x - offset[0], collider.y - offset[1], collider.one_way

    @property
    def collider(self) -> Any:
        return self._collider

    def leading_point(self, position: Pair, normal: Vector2) -> Vector2:
        """The middle of the side of the moving shape that faces a surface."""
        points, radius = self._mover
        lead = min(map(normal.dot, points))
        side = [point for point in points if normal.dot(point) < lead + 1e-6]
        middle: Vector2 = Vector2(*side[0]).lerp(side[-1], 0.5) - normal * radius + position + self._offset
        return middle

    def gap(self, position: Pair) -> Any:
        """The distance to the surface, which is negative inside it, and the direction away from it."""
        distance: float = self.distance(position[0] - self.x, position[1] - self.y)
        return distance, new(Vector2, (self.normal_x, self.normal_y))

    def cast(self, position: Pair, motion: Pair) -> Hit | None:
        """The first contact on the way. From inside, only moving deeper is a contact."""
        fraction: float = self.entry(position[0] - self.x, position[1] - self.y, motion[0], motion[1])
        return None if fraction > 1 else new(Hit, (fraction, new(Vector2, (self.normal_x, self.normal_y)), self))

    @c_function
    def distance(self, x: float, y: float) -> float:
        nearest: float = 1e300
        is_inside: Flag = self.shape.is_solid
        away_x: float = 0.0
        away_y: float = 0.0
        start_x: float
        start_y: float
        along_x: float
        along_y: float
        length: float
        for start_x, start_y, along_x, along_y, length in self.shape.sides:
            out: float = (x - start_x) * along_y - (y - start_y) * along_x
            reached: float = (x - start_x) * along_x + (y - start_y) * along_y
            beyond: float = reached if reached < 0 else reached - length if reached > length else 0.0
            if out > 0:
                is_inside = False
            if out * out + beyond * beyond < nearest:
                nearest, self.normal_x, self.normal_y = out * out + beyond * beyond, along_y, -along_x
                away_x, away_y = out * along_y + beyond * along_x, beyond * along_y - out * along_x
        nearest = -sqrt(nearest) if is_inside else sqrt(nearest)
        if nearest > 1e-9:
            self.normal_x, self.normal_y = away_x / nearest, away_y / nearest
        return nearest - self.shape.radius

    @c_function
    def entry(self, x: float, y: float, dx: float, dy: float) -> float:
        """The share of a motion at which it gets in, or 2."""
        shape: _Grown = self.shape
        if (x < shape.left and x + dx < shape.left) or (x > shape.right and x + dx > shape.right):
            return 2.0
        if (y < shape.top and y + dy < shape.top) or (y > shape.bottom and y + dy > shape.bottom):
            return 2.0
        if self.distance(x, y) <= 0:
            return 0.0 if self.normal_x * dx + self.normal_y * dy < 0 else 2.0
        first: float = 2.0
        start_x: float
        start_y: float
        along_x: float
        along_y: float
        length: float
        for start_x, start_y, along_x, along_y, length in shape.sides:
            from_x: float = x - start_x
            from_y: float = y - start_y
            closing: float = dy * along_x - dx * along_y
            out: float = from_x * along_y - from_y * along_x - shape.radius
            if length and closing > 0 and 0 <= out <= closing:
                share: float = out / closing
                if 0 <= (from_x + dx * share) * along_x + (from_y + dy * share) * along_y <= length:
                    self.normal_x, self.normal_y = along_y, -along_x
                    return share
            nearing: float = -(from_x * dx + from_y * dy)
            squared: float = dx * dx + dy * dy
            aside: float = from_x * dy - from_y * dx
            spare: float = shape.radius * shape.radius * squared - aside * aside
            if nearing > 0 and spare > 0 and squared:
                share = max(0.0, (nearing - sqrt(spare)) / squared)
                if share <= 1 and share < first:
                    first, from_x, from_y = share, from_x + dx * share, from_y + dy * share
                    length = sqrt(from_x * from_x + from_y * from_y) or 1.0
                    self.normal_x, self.normal_y = from_x / length, from_y / length
        return first if first <= 1 and self.normal_x * dx + self.normal_y * dy < 0 else 2.0


def obstacles_near(owner: Any, position: Pair, reach: float, has_room: Flag) -> list[Any]:
    """What a body could meet within a distance or, with `has_room`, after being pushed clear of something."""
    if not reach < 1e300:
        raise ShowdownError(f"{owner.node.get_path()} cannot move by an amount that is not finite")
    left: float
    top: float
    right: float
    bottom: float
    obstacles, world, ignored = [], owner.world, owner.ignored
    for own in owner.colliders:
        core = own.core or own.trace()
        left, top, right, bottom = own.extent
        x: float = own.x
        y: float = own.y
        far: float = reach + (max(right - left, bottom - top) if has_room else 0.0)
        box, offset = (
            (x + left - far, y + top - far, x + right + far, y + bottom + far),
            (x - position[0], y - position[1]),
        )
        if world.terrains:
            world.make_ground_in(box, owner.mask)
        for other in world.tracker.solids.find(box[0], box[1], box[2], box[3], owner.mask):
            if other.owner is not owner and not (ignored and other.owner in ignored):
                obstacles.append(Obstacle(other, core, offset, _SKIN))
    return obstacles


def deepest(obstacles: list[Any], position: Pair, motion: Pair, limit: float) -> Any:
    """The least gap, the way out of it, and the obstacles that are clear. None if no gap is below `limit`."""
    obstacle: Obstacle
    least: float = limit
    at_x: float = position[0]
    at_y: float = position[1]
    away, clear = None, []
    for obstacle in obstacles:
        x: float = at_x - obstacle.x
        y: float = at_y - obstacle.y
        shape: _Grown = obstacle.shape
        is_near: Flag = shape.left - limit < x < shape.right + limit and shape.top - limit < y < shape.bottom + limit
        gap: float = obstacle.distance(x, y) if is_near else limit
        if gap > 0:
            clear.append(obstacle)
        if gap < least:
            normal = new(Vector2, (obstacle.normal_x, obstacle.normal_y))
            if obstacle.is_one_way:
                gap, normal = obstacle._collider.gap_above(obstacle, position, motion)
            if gap < least:
                least, away = gap, normal
    return None if away is None else (least, away, clear)


def advance(obstacles: list[Any], position: Pair, motion: Vector2, margin: float) -> Advance:
    """How far a motion gets, stopping `margin` clear of what it hits, and that hit or None."""
    obstacle: Obstacle
    x: float = position[0]
    y: float = position[1]
    dx: float = motion[0]
    dy: float = motion[1]
    first: float = 2.0
    closing: float = 0.0
    hit = None
    if not (dx or dy):
        return motion, None
    for obstacle in obstacles:
        fraction: float = obstacle.entry(x - obstacle.x, y - obstacle.y, dx, dy)
        if fraction < first:
            normal = new(Vector2, (obstacle.normal_x, obstacle.normal_y))
            if not obstacle.is_one_way or (fraction and obstacle._collider.stops_from(normal)):
                first, closing = fraction, obstacle.normal_x * dx + obstacle.normal_y * dy
                hit = new(Hit, (fraction, normal, obstacle))
    if hit is None:
        return motion, None
    first = max(0.0, first + margin / closing)
    return new(Vector2, (dx * first, dy * first)), hit
