"""The pymunk space. Its callbacks only count contacts; sensors hear of them after the step."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Callable
from typing import Any, Protocol

import pymunk

from showdown.core.clock import TICK
from showdown.core.errors import ShowdownError
from showdown.core.geometry import Transform2D
from showdown.core.tree import SceneTree, Service
from showdown.core.vector import Pair
from showdown.physics.shape import Shape


class Sensor(Protocol):
    """The owner of some colliders."""

    collision_layer: int
    collision_mask: int
    continuous: bool
    _sensor_number: int

    def _review_overlap(self, other: Any) -> None:
        """Contact with `other` may have begun or ended."""


def _pair(first: Sensor, second: Sensor) -> tuple[Sensor, Sensor]:
    return (first, second) if first._sensor_number < second._sensor_number else (second, first)


def _filter_for(sensor: Sensor) -> pymunk.ShapeFilter:
    # pymunk wants both masks to match. Giving it each side's bits twice, crossed over, makes a match
    # either way enough. Folding 32 layers into 16 lets a few extra pairs by, which the sensors ignore.
    layer, mask = ((bits | bits >> 16) & 0xFFFF for bits in (sensor.collision_layer, sensor.collision_mask))
    return pymunk.ShapeFilter(sensor._sensor_number, layer | mask << 16, mask | layer << 16)


class Collider:
    """One shape in the space, on a kinematic body of its own."""

    def __init__(self, sensor: Sensor, shape: Shape, locate: Callable[[], Transform2D]) -> None:
        self.sensor = sensor
        self.shape = shape
        self.locate = locate
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid: pymunk.Shape | None = None
        self.placed: Transform2D | None = None
        self.stretch: Transform2D | None = None


class PhysicsWorld(Service):
    """Knows which sensors touch. Whether one sees another is the sensor's own business."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.space = pymunk.Space()
        self.space.on_collision(None, None, begin=self._begin, separate=self._separate)
        self.colliders: dict[Collider, None] = {}
        self._sensor_of: dict[pymunk.Shape, Sensor] = {}
        self._contacts: Counter[tuple[Sensor, Sensor]] = Counter()
        self._neighbours: dict[Sensor, dict[Sensor, None]] = {}
        self._swept: list[tuple[Sensor, Sensor]] = []
        self._changed: set[tuple[Sensor, Sensor]] = set()
        self._numbers = itertools.count(1)

    def next_number(self) -> int:
        """Sensors are numbered as they first enter, which fixes the order of their signals."""
        return next(self._numbers)

    def add(self, collider: Collider) -> None:
        """The shape takes part from the next step."""
        self.colliders[collider] = None

    def remove(self, collider: Collider) -> None:
        del self.colliders[collider]
        self._take_out(collider)

    def refilter(self, collider: Collider) -> None:
        if collider.solid is not None:
            collider.solid.filter = _filter_for(collider.sensor)

    def touching(self, first: Sensor, second: Sensor) -> bool:
        return _pair(first, second) in self._contacts

    def neighbours(self, sensor: Sensor) -> list[Any]:
        return list(self._neighbours.get(sensor, ()))

    def review_later(self, sensor: Sensor) -> None:
        """Have a sensor and all that it touches reconsider each other after the next step."""
        self._changed.update(_pair(sensor, other) for other in self.neighbours(sensor))

    def physics_step(self) -> None:
        paths = [path for collider in self.colliders if (path := self._place(collider))]
        self.space.step(TICK)
        ended, self._swept = self._swept, [pair for path in paths for pair in self._sweep(*path)]
        for pair in self._swept:
            self._count(pair, 1)
        for pair in ended:
            self._count(pair, -1)
        if self._changed:
            changed, self._changed = self._changed, set()
            one_way = [*changed, *((second, first) for first, second in changed)]
            one_way.sort(key=lambda pair: (pair[0]._sensor_number, pair[1]._sensor_number))
            for sensor, other in one_way:
                sensor._review_overlap(other)

    def _place(self, collider: Collider) -> tuple[Collider, Transform2D, Transform2D] | None:
        """Follow the node. Returns the path travelled if it has to be swept."""
        before, now = collider.placed, collider.locate()
        if now == before:
            return None
        if not math.isfinite(sum(now)):
            raise ShowdownError(f"{collider.sensor!r} has a position, rotation or scale that is not finite")
        collider.placed = now
        if before is None or before[:4] != now[:4]:
            collider.body.angle = angle = now.get_rotation()
            cos, sin = math.cos(angle), math.sin(angle)
            unturned = Transform2D(cos, -sin, sin, cos) @ now
            stretch = Transform2D(*(round(part, 9) for part in unturned[:4]))
            if stretch != collider.stretch:
                self._build(collider, stretch)
        collider.body.position = now.ox, now.oy
        return (collider, before, now) if before and collider.sensor.continuous and collider.solid else None

    def _build(self, collider: Collider, stretch: Transform2D) -> None:
        self._take_out(collider)
        collider.stretch = stretch
        if stretch.determinant() != 0:
            collider.solid = solid = _solid(collider.body, *collider.shape.stretched(stretch))
            solid.filter = _filter_for(collider.sensor)
            self._sensor_of[solid] = collider.sensor
            self.space.add(collider.body, solid)

    def _take_out(self, collider: Collider) -> None:
        if collider.solid is not None:
            self.space.remove(collider.solid, collider.body)
            del self._sensor_of[collider.solid]
            collider.solid = None

    def _sweep(self, collider: Collider, before: Transform2D, now: Transform2D) -> list[tuple[Sensor, Sensor]]:
        """What a fast mover passed through on its way. What it started in does not count again."""
        points, radius = collider.shape.stretched(now._replace(ox=0, oy=0))
        ends = [(x + at.ox, y + at.oy) for at in (before, now) for x, y in points]
        path = _solid(pymunk.Body(body_type=pymunk.Body.KINEMATIC), ends, radius)
        path.filter = _filter_for(collider.sensor)
        start = _solid(path.body, ends[: len(points)], radius)
        start.filter = path.filter
        started_in = {hit.shape for hit in self.space.shape_query(start)}
        crossed = [hit.shape for hit in self.space.shape_query(path) if hit.shape not in started_in]
        return [_pair(collider.sensor, self._sensor_of[shape]) for shape in crossed if shape]

    def _begin(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        self._count(_pair(*(self._sensor_of[shape] for shape in arbiter.shapes)), 1)

    def _separate(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        self._count(_pair(*(self._sensor_of[shape] for shape in arbiter.shapes)), -1)

    def _count(self, pair: tuple[Sensor, Sensor], change: int) -> None:
        self._changed.add(pair)
        self._contacts[pair] += change
        touching = self._contacts[pair] > 0
        if not touching:
            del self._contacts[pair]
        for sensor, other in (pair, pair[::-1]):
            if touching:
                self._neighbours.setdefault(sensor, {})[other] = None
            else:
                del self._neighbours[sensor][other]
                if not self._neighbours[sensor]:
                    del self._neighbours[sensor]


def _solid(body: pymunk.Body | None, points: list[Pair], radius: float) -> pymunk.Shape:
    points = list(dict.fromkeys(points))
    solid = pymunk.Circle(body, radius, points[0]) if len(points) == 1 else pymunk.Poly(body, points, radius=radius)
    solid.sensor = True
    return solid
