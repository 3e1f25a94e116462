"""A body that pymunk moves."""

from __future__ import annotations

import math
from typing import Any

import pymunk

from showdown.math.vector import Pair, Vector2
from showdown.nodes.physics.collision_object2d import CollisionObject2D
from showdown.nodes.physics.physics_body2d import PhysicsBody2D
from showdown.physics.world import PhysicsWorld
from showdown.tree.properties import Fraction, NonNegative, Positive
from showdown.tree.signal import Signal
from showdown.tree.tree import SceneTree


class RigidBody2D(PhysicsBody2D):
    """Falls, rolls and bounces, turning about its own origin. Setting its position teleports it.

    It holds still while `freeze` is set, and while its `process_mode` stops it.
    """

    body_entered = Signal()
    """Gives the body that it has begun to touch."""
    body_exited = Signal()
    """Gives the body."""

    mass: Positive = 1.0
    gravity_scale: float = 1.0
    friction: NonNegative = 1.0
    bounce: Fraction = 0.0
    angular_velocity: float = 0.0
    """Radians a second."""
    linear_damp: NonNegative = 0.1
    angular_damp: NonNegative = 1.0
    lock_rotation: bool = False
    freeze: bool = False
    """Hold still, as a static body does."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._body: pymunk.Body | None = None
        self._force = self._velocity = Vector2.ZERO

    @property
    def linear_velocity(self) -> Vector2:
        """Units a second."""
        return self._velocity

    @linear_velocity.setter
    def linear_velocity(self, velocity: Pair) -> None:
        self._velocity = Vector2(*velocity)

    def apply_central_impulse(self, impulse: Pair) -> None:
        """A kick through the origin."""
        self.linear_velocity += Vector2(*impulse) / self.mass

    def apply_impulse(self, impulse: Pair, offset: Pair = (0.0, 0.0)) -> None:
        """A kick at a global offset from the origin, which spins it too."""
        self.apply_central_impulse(impulse)
        self.get_tree()._service(PhysicsWorld).catch_up()
        self.angular_velocity += Vector2(*offset).cross(impulse) / self._moment()

    def apply_central_force(self, force: Pair) -> None:
        """A push that lasts for the next physics step."""
        self._force += force

    def get_colliding_bodies(self) -> list[Any]:
        """The bodies and tile maps that it touches, oldest contact first."""
        return self._seen_now(solid=True)

    @property
    def _contact_mask(self) -> int:
        return self.collision_mask

    def _looks_for(self, other: CollisionObject2D) -> bool:
        return other._is_solid

    def _announce(self, other: CollisionObject2D, entered: bool) -> None:
        (self.body_entered if entered else self.body_exited).emit(other)

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        self._body = pymunk.Body(self.mass, math.inf)
        tree._service(PhysicsWorld).space.add(self._body)
        tree._service(PhysicsWorld).simulated[self] = None

    def _detach(self, tree: SceneTree) -> None:
        tree._service(PhysicsWorld).space.remove(self._dynamic_body())
        del tree._service(PhysicsWorld).simulated[self]
        super()._detach(tree)

    def _dynamic_body(self) -> pymunk.Body:
        assert self._body is not None
        place = self.get_global_transform()
        self._body.position, self._body.angle = place.origin, place.get_rotation()
        return self._body

    def _moment(self) -> float:
        solids = [collider.solid for collider in self._colliders if collider.solid is not None]
        if self.lock_rotation or not solids:
            return math.inf
        return self.mass * sum(solid.area * _unit_moment(solid) for solid in solids) / sum(s.area for s in solids)

    def _before_step(self, delta: float) -> None:
        body, held = self._dynamic_body(), self.freeze or not self.can_process()
        body.body_type = pymunk.Body.KINEMATIC if held else pymunk.Body.DYNAMIC
        if not held:
            body.mass, body.moment = self.mass, self._moment()
            body.velocity = self._velocity * math.exp(-self.linear_damp * delta)
            body.angular_velocity = (
                0 if self.lock_rotation else self.angular_velocity * math.exp(-self.angular_damp * delta)
            )
            body.force = self.get_tree().settings.gravity * (self.gravity_scale * self.mass) + self._force
        self._force = Vector2.ZERO
        for collider in self._colliders:
            if collider.solid is not None:
                collider.solid.friction, collider.solid.elasticity = self.friction, self.bounce

    def _after_step(self) -> None:
        if (body := self._body) is not None and body.body_type == pymunk.Body.DYNAMIC:
            self.linear_velocity, self.angular_velocity = body.velocity, body.angular_velocity
            self.rotation += body.angle - self.global_rotation
            self.global_position = body.position


def _unit_moment(solid: pymunk.Shape) -> float:
    if isinstance(solid, pymunk.Poly):
        return pymunk.moment_for_poly(1, solid.get_vertices(), radius=solid.radius)
    assert isinstance(solid, pymunk.Circle)
    return pymunk.moment_for_circle(1, 0, solid.radius, solid.offset)
