"""The state of a body that pymunk moves, and its passage to and from its node."""

from __future__ import annotations

import math
from operator import attrgetter
from typing import Any, NamedTuple

import pymunk

from showdown.errors import ShowdownError
from showdown.math.geometry import Transform2D, clamp, total
from showdown.math.vector import Vector2
from showdown.physics.collider import Owner

_LEAST, _MOST = 1e-12, 1e12
_STILL_SPEED, _STILL_SPIN = 2.0, math.radians(8)

_build_of = attrgetter("mass", "lock_rotation", "friction", "bounce", "__kept_center_of_mass__")


class Field(NamedTuple):
    """The gravity and damping that a body is under."""

    gravity: Vector2
    linear_damp: float
    angular_damp: float


class Rigid(Owner):
    """pymunk is told only what has changed, since telling it anything wakes the body."""

    __slots__ = (
        "_build", "_known", "body", "field", "force", "is_asleep", "is_held", "joined", "moment", "still_for", "torque",
        "velocity",
    )  # fmt: skip
    is_scenery, senses = False, True

    body: pymunk.Body

    def __init__(self, node: Any) -> None:
        super().__init__(node)
        self.force = self.velocity = Vector2.ZERO
        self.torque = self.still_for = 0.0
        self.moment = math.inf
        self.field: Field | None = None
        self.joined: list[Rigid] = []
        self.is_held = self.is_asleep = False
        self._known: Transform2D | None = None  # Where its node was when pymunk last agreed with it.
        self._build: object = None

    def make_body(self) -> pymunk.Body:
        self.body, self.is_held, self._known, self._build = pymunk.Body(1, math.inf), False, None, None
        return self.body

    def dynamic_body(self) -> pymunk.Body:
        if (place := self.node.get_global_transform()) != self._known:
            # Joints count whole turns, so the angle must not wrap.
            self.body.angle += math.remainder(place.get_rotation() - self.body.angle, math.tau)
            self.body.position, self._known = place.origin, place
        return self.body

    def center(self) -> Vector2:
        """Its centre of mass, as a global offset from its origin."""
        center: Vector2 = self.node.get_global_transform()._replace(ox=0, oy=0) * self.node.__kept_center_of_mass__
        return center

    def follow_build(self) -> None:
        """Take up any change in its mass, its surface or its shapes."""
        node, body = self.node, self.body
        solids = [collider.solid for collider in self.colliders if collider.solid is not None]
        if (build := (_build_of(node), solids, self.is_held)) == self._build:
            return
        self._build, center, origin = build, self.center().rotated(-body.angle), body.position
        for solid in solids:
            solid.friction, solid.elasticity = node.friction, node.bounce
        self.moment = math.inf if node.lock_rotation else _moment(node.mass, solids, center)
        if not self.is_held:
            body.mass, body.moment, body.center_of_gravity = clamp(node.mass, _LEAST, _MOST), self.moment, center
            body.position = origin

    def before_step(self, delta: float) -> None:
        node, body = self.node, self.dynamic_body()
        force, torque = self.force + node.__kept_constant_force__, self.torque + node.__kept_constant_torque__
        is_pushed, self.force, self.torque = bool(self.force or self.torque), Vector2.ZERO, 0.0
        if (held := node.freeze or not node.can_process()) != self.is_held:
            body.activate()
            body.body_type, self.is_held = pymunk.Body.KINEMATIC if held else pymunk.Body.DYNAMIC, held
        self.follow_build()
        if held:
            return
        field = self._field()
        field = field._replace(gravity=field.gravity * (node.gravity_scale * node.mass) + force)
        if self.is_asleep:
            is_stirred = is_pushed or self.velocity or node.angular_velocity or field != self.field
            if not is_stirred and node.__kept_sleeping__ and node.__kept_can_sleep__ and body.is_sleeping:
                return
        self.field = field
        body.velocity = self.velocity * math.exp(-field.linear_damp * delta)
        spin = node.angular_velocity * math.exp(-field.angular_damp * delta)
        body.angular_velocity, body.force, body.torque = 0 if node.lock_rotation else spin, field.gravity, torque

    def after_step(self, delta: float) -> None:
        node, body = self.node, self.body
        if self.is_held or (self.is_asleep and body.is_sleeping):
            return
        if not abs(body.velocity) + abs(body.position) + abs(body.angular_velocity) < _MOST:
            raise ShowdownError(f"{node.get_path()} has been thrown too hard to simulate")
        self.velocity, node.angular_velocity = Vector2(*body.velocity), body.angular_velocity
        place = node.get_global_transform()
        is_mirrored = (place.determinant() < 0) != (node.scale.x * node.scale.y < 0)
        turn = math.remainder(body.angle - place.get_rotation(), math.tau)
        node.rotation += -turn if is_mirrored else turn
        node.global_position = body.position
        self._known = node.get_global_transform()
        is_still = self.velocity.length() < _STILL_SPEED and abs(node.angular_velocity) < _STILL_SPIN
        self.still_for = self.still_for + delta if is_still else 0.0

    def _field(self) -> Field:
        field = Field(self.world.tree.settings.gravity, self.node.linear_damp, self.node.angular_damp)
        areas = [other for other in self.seen_by if not other.is_solid]
        for area in sorted(areas, key=attrgetter("node.__kept_priority__", "number")):
            field = area.node.__override__(field, self.node.global_position)
        return field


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
