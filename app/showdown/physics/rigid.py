"""The state of a body that pymunk moves, and its passage to and from its node."""

from __future__ import annotations

import math
from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

import pymunk

from showdown.core.native import new
from showdown.core.transforms import is_untransformed
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.math.geometry import Transform2D, clamp, total
from showdown.physics.collider import Owner

_LEAST, _MOST = 1e-12, 1e12

# Velocity, angular velocity, force and torque, in the order of pymunk's batches.
Drive = tuple[float, float, float, float, float, float]


def _getter(names: str) -> Callable[[Any], Any]:
    return attrgetter(*(f"__kept_{name}__" for name in names.split()))


_build_of = _getter("mass lock_rotation friction bounce center_of_mass")
_drive_of = _getter(
    "linear_damp angular_damp gravity_scale mass constant_force constant_torque angular_velocity lock_rotation"
)


class Field(NamedTuple):
    """The gravity and damping that a body is under."""

    gravity: Vector2
    linear_damp: float
    angular_damp: float


class Rigid(Owner):
    """pymunk is told only what has changed, since telling it anything wakes the body."""

    __slots__ = (
        "_angle",
        "_build",
        "_known",
        "_pushed",
        "body",
        "body_id",
        "force",
        "girth",
        "is_asleep",
        "is_held",
        "joined",
        "moment",
        "still_for",
        "torque",
        "velocity",
    )  # fmt: skip
    is_scenery, senses = False, True

    body: pymunk.Body

    def __init__(self, node: Any) -> None:
        super().__init__(node)
        self.force = self.velocity = Vector2.ZERO
        self.torque = self.still_for = 0.0
        self.moment = self.girth = math.inf
        self._angle = 0.0
        self._pushed: object = None
        self.joined: list[Rigid] = []
        self.is_held = self.is_asleep = False
        self._known: Transform2D | None = None  # Where its node was when pymunk last agreed with it.
        self._build: object = None

    def make_body(self) -> pymunk.Body:
        self.body, self.is_held, self._known, self._build = pymunk.Body(1, math.inf), False, None, None
        self.body_id = self.body.id
        return self.body

    def dynamic_body(self) -> pymunk.Body:
        if (place := self.node.get_global_transform()) != self._known:
            # Joints count whole turns, so the angle must not wrap.
            self.body.angle += math.remainder(place.get_rotation() - self.body.angle, math.tau)
            self.body.position, self._known, self._angle = place.origin, place, self.body.angle
        return self.body

    def center(self) -> Vector2:
        """Its centre of mass, as a global offset from its origin."""
        center: Vector2 = self.node.get_global_transform()._replace(ox=0, oy=0) * self.node.__kept_center_of_mass__
        return center

    def follow_build(self) -> None:
        """Take up any change in its mass, its surface or its shapes."""
        node, body = self.node, self.body
        if (build := _build_of(node)) == self._build and not self.has_new_shapes:
            return
        solids = [collider.solid for collider in self.colliders if collider.solid is not None]
        self._build, self.has_new_shapes, center, origin = (
            build,
            False,
            self.center().rotated(-body.angle),
            body.position,
        )
        for solid in solids:
            solid.friction, solid.elasticity = node.friction, node.bounce
        self.moment = math.inf if node.lock_rotation else _moment(node.mass, solids, center)
        self.girth = min(map(_girth, solids), default=math.inf)
        if not self.is_held:
            body.mass, body.moment, body.center_of_gravity = clamp(node.mass, _LEAST, _MOST), self.moment, center
            body.position = origin

    def drive(self, delta: float, gravity: Vector2) -> Drive | None:
        """What pymunk must be given for a step, or None if the body is to be left alone."""
        node, body = self.node, self.body
        force, torque, self.force, self.torque = self.force, self.torque, Vector2.ZERO, 0.0
        if not self.colliders:
            self.dynamic_body()  # Otherwise their moves have seen to that.
        if (held := node.__kept_freeze__ or not node.__state__.can_process) != self.is_held:
            body.activate()
            body.body_type = pymunk.Body.KINEMATIC if held else pymunk.Body.DYNAMIC
            self.is_held, self._build = held, None
        self.follow_build()
        if held:
            return None
        linear_damp, angular_damp, gravity_scale, mass, steady_force, steady_torque, spin, is_locked = _drive_of(node)
        if self.world.has_fields:
            gravity, linear_damp, angular_damp = self._field(Field(gravity, linear_damp, angular_damp))
        push, twist = gravity * (gravity_scale * mass) + (force + steady_force), torque + steady_torque
        is_stirred = (push, twist) != self._pushed or self.velocity or spin if self.is_asleep else True
        if not is_stirred and node.__kept_sleeping__ and node.__kept_can_sleep__ and body.is_sleeping:
            return None
        self._pushed, slowing = (push, twist), math.exp(-linear_damp * delta)
        spin = 0.0 if is_locked else spin * math.exp(-angular_damp * delta)
        return self.velocity[0] * slowing, self.velocity[1] * slowing, spin, push[0], push[1], twist

    def follow_body(self, angle: float, x: float, y: float, across: float, down: float, spin: float) -> None:
        """Give the node what pymunk has made of a step."""
        node = self.node
        if not abs(across) + abs(down) + abs(x) + abs(y) + abs(spin) < _MOST:
            raise ShowdownError(f"{node.get_path()} has been thrown too hard to simulate")
        self.velocity, node.__kept_angular_velocity__ = new(Vector2, (across, down)), spin
        turn, self._angle = angle - self._angle, angle
        if is_untransformed(node):
            node.position = x, y
        else:
            node.global_position = x, y
            turn *= math.copysign(1, node.get_parent().get_global_transform().determinant())
        node.rotation += turn
        self._known = node.get_global_transform()
        for collider in self.colliders:
            self.world.carried(collider)

    def _field(self, field: Field) -> Field:
        areas = [other for other in self.seen_by if not other.is_solid]
        for area in sorted(areas, key=attrgetter("node.__kept_priority__", "number")):
            field = area.node.__override__(field, self.node.global_position)
        return field


def _girth(solid: pymunk.Shape) -> float:
    """No more than its least width."""
    if isinstance(solid, pymunk.Circle | pymunk.Segment):
        return 2 * solid.radius
    box = solid.cache_bb()
    return solid.area / (math.hypot(box.right - box.left, box.top - box.bottom) or 1)


def _moment(mass: float, solids: list[pymunk.Shape], center: Vector2) -> float:
    shares = [solid.area for solid in solids] if any(solid.area > 0 for solid in solids) else [1.0] * len(solids)
    moments = (share * _unit_moment(solid, center) for share, solid in zip(shares, solids, strict=True))
    moment = mass * total(moments) / (total(shares) or 1)
    return moment if moment > _LEAST else math.inf  # pymunk aborts the process for 0 or NaN.


def _unit_moment(solid: pymunk.Shape, center: Vector2) -> float:
    if isinstance(solid, pymunk.Poly):
        return pymunk.moment_for_poly(1, solid.get_vertices(), -center, solid.radius)
    if isinstance(solid, pymunk.Segment):
        return pymunk.moment_for_segment(1, solid.a - center, solid.b - center, 0)
    assert isinstance(solid, pymunk.Circle)
    return pymunk.moment_for_circle(1, 0, solid.radius, solid.offset - center)
