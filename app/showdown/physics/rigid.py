"""The state of a body that pymunk moves, and its passage to and from its node."""

from __future__ import annotations

import math
from operator import attrgetter
from typing import Any, NamedTuple

import pymunk

from showdown.core.drive import Drive
from showdown.core.vector import Vector2
from showdown.math.geometry import clamp, total
from showdown.physics.collider import Owner

_LEAST, _MOST = 1e-12, 1e12
_ROUNDING = 1e-8


class Field(NamedTuple):
    """The gravity and damping that a body is under."""

    gravity: Vector2
    linear_damp: float
    angular_damp: float


class Rigid(Owner):
    """pymunk is told only what has changed, since telling it anything wakes the body."""

    __slots__ = ("body", "body_id", "drive", "joined", "moment", "still_for")
    is_scenery, senses = False, True

    body: pymunk.Body

    def __init__(self, node: Any) -> None:
        super().__init__(node)
        self.drive = Drive(self, node)
        self.still_for = 0.0
        self.moment = math.inf
        self.joined: list[Rigid] = []

    @property
    def velocity(self) -> Vector2:  # type: ignore[override]
        velocity: Vector2 = self.drive.velocity
        return velocity

    def make_body(self) -> pymunk.Body:
        self.body, self.drive.is_held, self.drive.is_outdated = pymunk.Body(1, math.inf), False, True
        self.body_id, self.drive.angle = self.body.id, 0.0
        return self.body

    def shapes_changed(self) -> None:
        self.drive.is_outdated = True

    def dynamic_body(self) -> pymunk.Body:
        body, place = self.body, self.node.get_global_transform()
        turn = math.remainder(place.get_rotation() - body.angle, math.tau)  # Joints count whole turns.
        if abs(turn) > _ROUNDING or math.dist(body.position, place[4:]) > _ROUNDING:
            body.angle += turn
            body.position, self.drive.angle = place.origin, body.angle
        return body

    def center(self) -> Vector2:
        """Its centre of mass, as a global offset from its origin."""
        center: Vector2 = self.node.get_global_transform()._replace(ox=0, oy=0) * self.node.__kept_center_of_mass__
        return center

    def hold(self, is_held: bool) -> None:
        """Stop or start being simulated. With no shapes, this is also how a move of its node reaches pymunk."""
        body = self.dynamic_body()
        if is_held != self.drive.is_held:
            body.activate()
            body.body_type = pymunk.Body.KINEMATIC if is_held else pymunk.Body.DYNAMIC
            self.drive.is_held, self.drive.is_outdated = is_held, True

    def rebuild(self) -> None:
        node, body = self.node, self.body
        solids = [collider.solid for collider in self.colliders if collider.solid is not None]
        center, origin = self.center().rotated(-body.angle), body.position
        for solid in solids:
            solid.friction, solid.elasticity = node.friction, node.bounce
        self.moment = math.inf if node.lock_rotation else _moment(node.mass, solids, center)
        self.drive.girth = min(map(_girth, solids), default=math.inf)
        if not self.drive.is_held:
            body.mass, body.moment, body.center_of_gravity = clamp(node.mass, _LEAST, _MOST), self.moment, center
            body.position = origin

    def may_sleep_on(self) -> bool:
        return bool(self.node.__kept_sleeping__ and self.node.__kept_can_sleep__ and self.body.is_sleeping)

    def field(self, gravity: Vector2) -> Field:
        field = Field(gravity, self.node.linear_damp, self.node.angular_damp)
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
