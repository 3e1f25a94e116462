"""The pymunk space. Its callbacks only count contacts; nodes hear of them after the step."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from itertools import chain, count
from operator import attrgetter

import pymunk

from showdown.canvas.canvas import Canvas
from showdown.core.tracking import Tracker, mark_stepped, shift_all
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError
from showdown.math.geometry import Rect2
from showdown.physics.collider import ALL_LAYERS, LONGEST_PUSH, Collider, Owner
from showdown.physics.motion import bounds_of
from showdown.physics.rigid import Rigid
from showdown.physics.simulation import Simulation
from showdown.physics.sweeps import crossed, is_fast, share_before_impact
from showdown.physics.terrain import Terrain
from showdown.tree.node import SceneTree
from showdown.tree.service import Service

Contact = tuple[Owner, Owner]

# pymunk skips a step of no time, but overlaps must still be found during a freeze frame.
_SHORTEST_STEP = 1e-6
_GROUND_MARGIN = 8.0


def _pair(first: Owner, second: Owner) -> Contact:
    return (first, second) if first.number < second.number else (second, first)


class PhysicsWorld(Service):
    """Knows which nodes touch. Whether one takes notice of another is its own business."""

    __lateness__ = -1

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.space = pymunk.Space()
        self.space.on_collision(None, None, begin=self._begin, separate=self._separate)
        self.simulation = Simulation(self.space)
        self.ray_casts: dict[object, Callable[[], None]] = {}  # Run after each step.
        self.joints: dict[object, Callable[[float], None]] = {}  # Run just before each step.
        self.after_simulating: list[Callable[[], None]] = []
        self.terrains: dict[Terrain, None] = {}
        self.riders: dict[object, Callable[[], None]] = {}  # Run once, when all else in this tick has moved.
        self.tracker = Tracker(tree.service(Canvas).moved)
        self.collider_of: dict[pymunk.Shape, Collider] = {}
        self._travelling: list[Collider] = []
        self._swept: list[Contact] = []
        self._changed: set[Contact] = set()
        self._met_at: dict[Contact, float] = {}  # The share of this step at which a fast mover met something.
        self.has_sweeps = self.has_one_way = False  # Whether any area has been continuous, or any shape one-way.
        self.has_fields = False  # Whether any area has changed gravity or damping.
        self._numbers = count(1)

    def next_number(self) -> int:
        """Nodes are numbered as they first enter, which fixes the order of their signals."""
        return next(self._numbers)

    def add(self, collider: Collider) -> None:
        collider.serial, collider.owner.colliders[collider] = self.next_number(), None
        self.tracker.add(collider, collider.items)
        self.has_sweeps |= collider.owner.is_swept
        self.has_one_way |= collider.one_way

    def skip_sweep(self, collider: Collider) -> None:
        """Have the next step take it as it finds it, with no path behind it."""
        collider.has_stepped, self.tracker.moved[collider] = False, None

    def remove(self, collider: Collider) -> None:
        del collider.owner.colliders[collider]
        self.tracker.remove(collider, collider.items)
        self._take_out(collider)

    def review_later(self, owner: Owner) -> None:
        """Have a node and all that it touches reconsider each other after the next step."""
        self._changed.update(_pair(owner, other) for other in owner.contacts)
        for collider in owner.colliders:
            self.tracker.refile(collider)
            if collider.is_parked:
                collider.unpark()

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
        self.tracker.catch_up()

    def sync(self, colliders: Iterable[Collider]) -> None:
        """Give pymunk these shapes as they were at the last `catch_up`."""
        for collider in shift_all(colliders):
            if collider.sync():
                self._take_out(collider)
                collider.solid = solid = collider.build()
                collider.owner.shapes_changed()
                if solid is not None:
                    self.collider_of[solid] = collider
                    self.space.add(*([collider.body] if solid.body is collider.body else []), solid)

    def near(self, bounds: Rect2, mask: int, make_ground: bool = True) -> list[Collider]:
        """The colliders on these layers whose boxes met `bounds` at the last `catch_up`, oldest first."""
        if not math.isfinite(sum(bounds)):
            raise ShowdownError("the physics world cannot be asked about a place that is not finite")
        if self.terrains and make_ground:
            self.make_ground(bounds, mask)
        box = bounds.x, bounds.y, *bounds.end, mask
        return sorted(self.tracker.areas.find(*box) + self.tracker.solids.find(*box), key=attrgetter("serial"))

    def physics_step(self) -> None:
        delta = max(self.tree.delta, _SHORTEST_STEP)
        self.catch_up()
        if self.terrains:
            self._make_ground_under_sensors(delta)
        moved, self.tracker.moved = self.tracker.moved, {}
        self.sync(moved)
        for collider in self._travelling:
            collider.last_travel = Vector2.ZERO
        # Only rigid bodies, and what rides on one-way platforms, go by how far a solid has come.
        solids = moved if self.simulation else [each for each in moved if each.one_way] if self.has_one_way else ()
        self._travelling = [each for each in solids if each.has_stepped and each.owner.is_solid]
        for collider in self._travelling:
            collider.last_travel = collider.travel()
        ended, self._swept = self._swept, []
        self._simulate(delta) if self.simulation else self.space.step(delta)
        for collider in moved if self.has_sweeps else ():
            if collider.owner.is_swept and collider.has_stepped and collider.is_live:
                self._sweep(collider, collider.start(), collider.placed.origin)
        mark_stepped(moved)
        for pair in self._swept:
            self._count(*pair, 1)
        for pair in ended:
            self._count(*pair, -1)
        for cast_ray in self.ray_casts.values():
            cast_ray()
        self._report()

    def _simulate(self, delta: float) -> None:
        """A solid that a script moved is given the same move as a velocity, so that it pushes and carries."""
        pushers = [each for each in self._travelling if each.last_travel.length() < LONGEST_PUSH]
        for collider in pushers:
            collider.body.position = collider.placed.origin - collider.last_travel
            collider.body.velocity = collider.last_travel / delta
        fast = self.simulation.before_step(delta, self.tree.settings.gravity, self.has_fields)
        for sync in list(self.joints.values()):
            sync(delta)
        for rigid in fast:
            self._stop_at_impact(rigid, delta)
        self.sync(self.tracker.moved)  # Ground that has just been made.
        self.space.step(delta)
        self.simulation.after_step(self.tracker)
        for collider in pushers:
            collider.body.position, collider.body.velocity = collider.placed.origin, (0, 0)
        for finish in self.after_simulating:
            finish()

    def after_tick(self) -> None:
        if self.riders:
            riders, self.riders = self.riders, {}
            self.catch_up()
            for keep_up in riders.values():
                keep_up()

    def make_ground_in(self, box: tuple[float, float, float, float], mask: int) -> None:
        """The same as `make_ground`, for a left, top, right and bottom."""
        if not all(terrain.is_whole for terrain in self.terrains):
            self.make_ground(Rect2(box[0], box[1], box[2] - box[0], box[3] - box[1]), mask)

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
        movers = list(self.tracker.moved)
        if any(terrain.is_unsettled for terrain in self.terrains):
            movers += self.collider_of.values()
        for terrain in self.terrains:
            terrain.is_unsettled = False
        if all(terrain.is_whole for terrain in self.terrains):
            return
        for collider in [*movers, *(each for node in self.simulation.bodies for each in node.colliders)]:
            if collider.owner.senses and collider.is_live:
                reach = collider.owner.velocity.length() * delta + _GROUND_MARGIN
                self.make_ground(bounds_of(collider.trace(), collider.placed.origin).grow(min(reach, 1e4)), ALL_LAYERS)

    def _stop_at_impact(self, node: Rigid, delta: float) -> None:
        """pymunk moves a body and then looks for contacts, so a fast one starts further back, to end at its first."""
        motion = Vector2(*node.body.velocity) * delta
        fast = [each for each in node.colliders if each.is_live and is_fast(each, motion)]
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
            both_ways = chain(changed, ((second, first) for first, second in changed))
            one_way = [pair for pair in both_ways if pair[0].senses]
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
            collider.owner.shapes_changed()

    def _begin(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        one, other = arbiter.shapes
        first, second = self.collider_of[one], self.collider_of[other]
        self._count(first.owner, second.owner, 1)
        if first.owner.is_solid and second.owner.is_solid and not _blocks(first, second, lambda: arbiter.normal):
            arbiter.process_collision = False

    def _separate(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        one, other = arbiter.shapes
        self._count(self.collider_of[one].owner, self.collider_of[other].owner, -1)

    def _count(self, first: Owner, second: Owner, change: int) -> None:
        self._changed.add(_pair(first, second))
        if left := first.contacts.get(second, 0) + change:
            first.contacts[second] = second.contacts[first] = left
        else:
            del first.contacts[second], second.contacts[first]


def _blocks(first: Collider, second: Collider, towards_second: Callable[[], Pair]) -> bool:
    """Whether two solids that have just met push each other apart."""
    if first.one_way and not first.stops_from(Vector2(*towards_second())):
        return False
    if second.one_way and not second.stops_from(-Vector2(*towards_second())):
        return False
    one, other = first.owner, second.owner
    return other not in one.ignored and bool(one.contact_mask & other.layer or other.contact_mask & one.layer)
