"""The pymunk space. Its callbacks only count contacts; nodes hear of them after the step."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Callable
from operator import attrgetter
from typing import Protocol

import pymunk

from showdown.canvas.canvas import Canvas
from showdown.errors import ShowdownError
from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2
from showdown.physics.collider import ALL_LAYERS, LONGEST_PUSH, Collider, Owner, set_position, shape_filter
from showdown.physics.motion import bounds_of
from showdown.physics.motion_watch import MotionWatch
from showdown.physics.sweeps import crossed, is_fast, share_before_impact
from showdown.physics.terrain import Terrain
from showdown.tree.node import SceneTree
from showdown.tree.service import Service

Contact = tuple[Owner, Owner]

# pymunk skips a step of no time, but overlaps must still be found during a freeze frame.
_SHORTEST_STEP = 1e-6
_GROUND_MARGIN = 8.0


class Simulated(Protocol):
    """A node that pymunk moves."""

    colliders: dict[Collider, None]
    body: pymunk.Body

    def before_step(self, delta: float) -> None: ...
    def after_step(self, delta: float) -> None: ...


def _pair(first: Owner, second: Owner) -> Contact:
    return (first, second) if first.number < second.number else (second, first)


class PhysicsWorld(Service):
    """Knows which nodes touch. Whether one takes notice of another is its own business."""

    __lateness__ = -1

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.space = pymunk.Space()
        self.space.on_collision(None, None, begin=self._begin, separate=self._separate)
        self.simulated: dict[Simulated, None] = {}
        self.ray_casts: dict[object, Callable[[], None]] = {}  # Run after each step.
        self.joints: dict[object, Callable[[float], None]] = {}  # Run just before each step.
        self.after_simulating: list[Callable[[], None]] = []
        self.terrains: dict[Terrain, None] = {}
        self.riders: dict[object, Callable[[], None]] = {}  # Run once, when all else in this tick has moved.
        self._watch = MotionWatch(tree.service(Canvas))
        self.collider_of: dict[pymunk.Shape, Collider] = {}
        self._moved: dict[Collider, None] = {}
        self._roaming: dict[Collider, None] = {}  # Plain sensors that have moved, kept only while there are terrains.
        self._travelling: list[Collider] = []
        self._unindexed: list[Collider] = []
        self._contacts: Counter[Contact] = Counter()
        self._neighbours: dict[Owner, dict[Owner, None]] = {}
        self._swept: list[Contact] = []
        self._changed: set[Contact] = set()
        self._met_at: dict[Contact, float] = {}  # The share of this step at which a fast mover met something.
        self.scenery_version = 0  # Goes up when a wall may have come, gone or moved.
        self._numbers = itertools.count(1)

    def next_number(self) -> int:
        """Nodes are numbered as they first enter, which fixes the order of their signals."""
        return next(self._numbers)

    def add(self, collider: Collider) -> None:
        collider.serial, collider.owner.colliders[collider] = self.next_number(), None
        self._start_watching(collider)

    def reclassify(self, collider: Collider) -> None:
        """Its owner has become swept, or is no longer."""
        self._watch.remove(collider)
        collider.stepped = collider.stepped and collider.placed
        self._start_watching(collider)

    def skip_sweep(self, collider: Collider) -> None:
        """Have the next step take it as it finds it, with no path behind it."""
        collider.stepped = self._moved[collider] = None

    def _start_watching(self, collider: Collider) -> None:
        collider.is_plain_sensor = not (collider.owner.is_solid or collider.owner.is_swept)
        self._watch.add(collider)

    def remove(self, collider: Collider) -> None:
        del collider.owner.colliders[collider]
        self.scenery_version += collider.owner.is_scenery
        self._watch.remove(collider)
        self._moved.pop(collider, None)
        self._take_out(collider)

    def touching(self, first: Owner, second: Owner) -> bool:
        return _pair(first, second) in self._contacts

    def review_later(self, owner: Owner) -> None:
        """Have a node and all that it touches reconsider each other after the next step."""
        self.scenery_version += owner.is_scenery
        self._changed.update(_pair(owner, other) for other in self._neighbours.get(owner, ()))

    def meet_again(self, owner: Owner) -> None:
        """Have the next step decide afresh what a node's shapes pass through."""
        for collider in owner.colliders:
            if collider.solid is not None:
                self.space.remove(collider.solid)
                self.space.add(collider.solid)

    def catch_up(self) -> None:
        """Put every shape where its node is now."""
        for terrain in self.terrains:
            if terrain.outdated or not terrain.is_whole:
                self._rebuild(terrain)
        changed, shifted, origins = self._watch.moves()
        if not (changed or shifted):
            return
        if shifted:
            self._unindexed += shifted
            for collider, origin in zip(shifted, origins, strict=True):
                set_position(collider.body, origin)
        self._unindexed += changed
        if len(self._unindexed) > 2 * len(self.collider_of) + 64:  # As in a long pause, with no step to empty it.
            self._unindexed = list(dict.fromkeys(self._unindexed))
        self._moved |= changed
        if self.terrains:
            self._roaming.update(dict.fromkeys(shifted))
        for collider in changed:
            self.scenery_version += collider.owner.is_scenery
            if collider.follow():
                self._take_out(collider)
                collider.solid = solid = collider.build()
                if solid is not None:
                    self.collider_of[solid] = collider
                    self.space.add(*([collider.body] if solid.body is collider.body else []), solid)

    def near(self, bounds: Rect2, mask: int, make_ground: bool = True) -> list[Collider]:
        """The colliders on these layers whose boxes met `bounds` at the last `catch_up`, oldest first."""
        if not math.isfinite(sum(bounds)):
            raise ShowdownError("the physics world cannot be asked about a place that is not finite")
        if self.terrains and make_ground:
            self.make_ground(bounds, mask)
        for collider in self._unindexed:
            if collider.solid is not None:
                self.space.reindex_shape(collider.solid)
        self._unindexed.clear()
        shapes = self.space.bb_query(pymunk.BB(bounds.x, bounds.y, *bounds.end), shape_filter(0, mask))
        colliders = (self.collider_of[shape] for shape in shapes)
        return sorted((each for each in colliders if each.owner.layer & mask), key=attrgetter("serial"))

    def physics_step(self) -> None:
        delta = max(self.tree.delta, _SHORTEST_STEP)
        self.catch_up()
        if self.terrains:
            self._make_ground_under_sensors(delta)
        moved, self._moved = self._moved, {}
        for collider in self._travelling:
            collider.last_travel = Vector2.ZERO
        self._travelling = [each for each in moved if each.stepped and each.owner.is_solid]
        for collider in self._travelling:
            collider.last_travel = collider.placed.origin - (collider.stepped or collider.placed).origin
        ended, self._swept = self._swept, []
        self._simulate(delta) if self.simulated else self.space.step(delta)
        self._unindexed.clear()
        for collider in moved:
            if collider.owner.is_swept and collider.stepped and collider.solid:
                self._sweep(collider, collider.stepped.origin, collider.placed.origin)
            collider.stepped = collider.followed
        for pair in self._swept:
            self._count(pair, 1)
        for pair in ended:
            self._count(pair, -1)
        for cast_ray in self.ray_casts.values():
            cast_ray()
        self._report()

    def _simulate(self, delta: float) -> None:
        """A solid that a script moved is given the same move as a velocity, so that it pushes and carries."""
        pushers = [each for each in self._travelling if each.last_travel.length() < LONGEST_PUSH]
        for collider in pushers:
            collider.body.position = collider.placed.origin - collider.last_travel
            collider.body.velocity = collider.last_travel / delta
        for node in self.simulated:
            node.before_step(delta)
        for sync in list(self.joints.values()):
            sync(delta)
        for node in self.simulated:
            self._stop_at_impact(node, delta)
        self.space.step(delta)
        for node in self.simulated:
            node.after_step(delta)
        for collider in pushers:
            collider.body.position, collider.body.velocity = collider.placed.origin, (0, 0)
        for finish in self.after_simulating:
            finish()

    def after_tick(self) -> None:
        if self.riders:
            riders, self.riders = self.riders, {}
            for keep_up in riders.values():
                keep_up()

    def make_ground(self, bounds: Rect2, mask: int) -> None:
        """Build the chunks of terrain on these layers that a box reaches."""
        fresh = [
            collider
            for terrain in self.terrains
            if terrain.owner.layer & mask
            for chunk in terrain.missing_near(bounds)
            for collider in terrain.build(chunk)
        ]
        for collider in fresh:
            self.add(collider)
        if fresh:
            self.catch_up()

    def drop(self, terrain: Terrain) -> None:
        """Take out all of a terrain's shapes, until they are asked for again."""
        terrain.outdated.clear()
        while terrain.built:
            for collider in reversed(terrain.built.popitem()[1]):
                self.remove(collider)
        terrain.is_unsettled = True

    def _rebuild(self, terrain: Terrain) -> None:
        terrain.follow()
        while terrain.outdated:
            chunk = terrain.outdated.popitem()[0]
            for collider in reversed(terrain.built.pop(chunk, ())):
                self.remove(collider)
            for collider in terrain.build(chunk):
                self.add(collider)

    def _make_ground_under_sensors(self, delta: float) -> None:
        movers, self._roaming = [*self._moved, *self._roaming], {}
        if any(terrain.is_unsettled for terrain in self.terrains):
            movers = list(self.collider_of.values())
        for terrain in self.terrains:
            terrain.is_unsettled = False
        if all(terrain.is_whole for terrain in self.terrains):
            return
        for collider in [*movers, *(each for node in self.simulated for each in node.colliders)]:
            if collider.owner.senses and collider.solid is not None and collider.solid.body is not None:
                reach = collider.solid.body.velocity.length * delta + _GROUND_MARGIN
                self.make_ground(bounds_of(collider.core, collider.placed.origin).grow(min(reach, 1e4)), ALL_LAYERS)

    def _stop_at_impact(self, node: Simulated, delta: float) -> None:
        """pymunk moves a body and then looks for contacts, so a fast one starts further back, to end at its first."""
        motion = Vector2(*node.body.velocity) * delta
        fast = [each for each in node.colliders if each.solid is not None and is_fast(each, motion)]
        if not fast:
            return
        share = min(share_before_impact(each, motion, delta, self.near, _blocks) for each in fast)
        for each in fast:
            self._sweep(each, each.placed.origin, each.placed.origin + motion * share, sensors_only=True)
        node.body.position -= motion * (1 - share)

    def _sweep(self, collider: Collider, start: Vector2, end: Vector2, sensors_only: bool = False) -> None:
        for other, share in crossed(collider, start, end, self.near):
            if not (sensors_only and other.owner.is_solid):
                self._swept.append(pair := _pair(collider.owner, other.owner))
                self._met_at[pair] = min(share, self._met_at.get(pair, 1.0))

    def _report(self) -> None:
        if self._changed:
            changed, self._changed = self._changed, set()
            one_way = [*changed, *((second, first) for first, second in changed)]
            met_at, self._met_at = self._met_at, {}
            one_way.sort(key=lambda pair: (pair[0].number, pair[1].number))
            if met_at:
                one_way.sort(key=lambda pair: met_at.get(_pair(*pair), 0.0))
            for owner, other in one_way:
                owner.review_overlap(other)

    def _take_out(self, collider: Collider) -> None:
        if (solid := collider.solid) is not None:
            self.space.remove(solid, *([collider.body] if solid.body is collider.body else []))
            del self.collider_of[solid]
            collider.solid = None

    def _begin(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        first, second = map(self.collider_of.__getitem__, arbiter.shapes)
        self._count(_pair(first.owner, second.owner), 1)
        if first.owner.is_solid and second.owner.is_solid:
            arbiter.process_collision = _blocks(first, second, Vector2(*arbiter.normal))

    def _separate(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        first, second = map(self.collider_of.__getitem__, arbiter.shapes)
        self._count(_pair(first.owner, second.owner), -1)

    def _count(self, pair: Contact, change: int) -> None:
        self._changed.add(pair)
        self._contacts[pair] += change
        touching = self._contacts[pair] > 0
        if not touching:
            del self._contacts[pair]
        for owner, other in (pair, pair[::-1]):
            if touching:
                self._neighbours.setdefault(owner, {})[other] = None
            else:
                del self._neighbours[owner][other]
                if not self._neighbours[owner]:
                    del self._neighbours[owner]


def _blocks(first: Collider, second: Collider, towards_second: Vector2) -> bool:
    """Whether two solids that have just met push each other apart."""
    sides = (first, second, towards_second), (second, first, -towards_second)
    if second.owner in first.owner.ignored or any(one.one_way and not one.stops_from(way) for one, _, way in sides):
        return False
    return any(one.owner.contact_mask & other.owner.layer for one, other, _ in sides)
