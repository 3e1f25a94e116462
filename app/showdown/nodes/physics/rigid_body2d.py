"""A body that pymunk moves."""

from __future__ import annotations

import math
from typing import Annotated, Any

import pymunk

from showdown.errors import ShowdownError
from showdown.math.geometry import clamp, total
from showdown.math.vector import Pair, Vector2
from showdown.nodes.physics.physics_body2d import PhysicsBody2D
from showdown.physics.collider import Owner
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import Fraction, NonNegative, Positive, ScriptRange
from showdown.tree.node import SceneTree
from showdown.tree.observed import checked
from showdown.tree.script_values import fitting, vector
from showdown.tree.signal import Signal

_LEAST, _MOST = 1e-12, 1e12


class _Simulated(Owner):
    __slots__ = ("body", "force", "velocity")
    senses = True

    node: RigidBody2D
    body: pymunk.Body

    def __init__(self, node: RigidBody2D) -> None:
        super().__init__(node)
        self.force = self.velocity = Vector2.ZERO

    def looks_for(self, other: Owner) -> bool:
        return other.is_solid

    def announce(self, other: Owner, entered: bool) -> None:
        (self.node.body_entered if entered else self.node.body_exited).emit(other.node)

    def dynamic_body(self) -> pymunk.Body:
        place = self.node.get_global_transform()
        self.body.position, self.body.angle = place.origin, place.get_rotation()
        return self.body

    def moment(self) -> float:
        solids = [collider.solid for collider in self.colliders if collider.solid is not None]
        area = total(solid.area for solid in solids)
        if self.node.lock_rotation or not area > 0:
            return math.inf
        moment = self.node.mass * total(solid.area * _unit_moment(solid) for solid in solids) / area
        return moment if moment > _LEAST else math.inf  # pymunk aborts the process for 0 or NaN.

    def before_step(self, delta: float) -> None:
        node, body = self.node, self.dynamic_body()
        held = node.freeze or not node.can_process()
        body.body_type = pymunk.Body.KINEMATIC if held else pymunk.Body.DYNAMIC
        if not held:
            body.mass, body.moment = clamp(node.mass, _LEAST, _MOST), self.moment()
            body.velocity = self.velocity * math.exp(-node.linear_damp * delta)
            body.angular_velocity = (
                0 if node.lock_rotation else node.angular_velocity * math.exp(-node.angular_damp * delta)
            )
            body.force = node.get_tree().settings.gravity * (node.gravity_scale * node.mass) + self.force
        self.force = Vector2.ZERO
        for collider in self.colliders:
            if collider.solid is not None:
                collider.solid.friction, collider.solid.elasticity = node.friction, node.bounce

    def after_step(self) -> None:
        node, body = self.node, self.body
        if body.body_type == pymunk.Body.DYNAMIC:
            if not abs(body.velocity) + abs(body.position) + abs(body.angular_velocity) < _MOST:
                raise ShowdownError(f"{node.get_path()} has been thrown too hard to simulate")
            self.velocity, node.angular_velocity = Vector2(*body.velocity), body.angular_velocity
            node.rotation += body.angle - node.global_rotation
            node.global_position = body.position


class RigidBody2D(PhysicsBody2D):
    """Falls, rolls and bounces, turning about its own origin. Setting its position teleports it.

    It holds still while `freeze` is set, and while its `process_mode` stops it.
    """

    body_entered = Signal()
    """Gives the body that it has begun to touch."""
    body_exited = Signal()
    """Gives the body."""

    mass: Positive = checked(1.0)
    gravity_scale: float = checked(1.0)
    friction: NonNegative = checked(1.0)
    bounce: Annotated[Fraction, ScriptRange(0, 100)] = checked(0.0)
    angular_velocity: float = checked(0.0)
    """Radians a second."""
    linear_damp: NonNegative = checked(0.1)
    angular_damp: NonNegative = checked(1.0)
    lock_rotation: bool = checked(False)
    freeze: bool = checked(False)
    """Hold still, as a static body does."""

    __physics__: _Simulated
    __owner_type__ = _Simulated

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        self.__physics__.body = pymunk.Body(1, math.inf)
        tree.service(PhysicsWorld).space.add(self.__physics__.body)
        tree.service(PhysicsWorld).simulated[self.__physics__] = None

    def __detach__(self, tree: SceneTree) -> None:
        tree.service(PhysicsWorld).space.remove(self.__physics__.body)
        del tree.service(PhysicsWorld).simulated[self.__physics__]
        super().__detach__(tree)

    @property
    def linear_velocity(self) -> Vector2:
        """Units a second."""
        return self.__physics__.velocity

    @linear_velocity.setter
    def linear_velocity(self, velocity: Pair) -> None:
        self.__physics__.velocity = fitting("linear_velocity", vector, velocity)

    def apply_central_impulse(self, impulse: Pair) -> None:
        """A kick through the origin."""
        self.linear_velocity += Vector2(*impulse) / self.mass

    def apply_impulse(self, impulse: Pair, offset: Pair = (0.0, 0.0)) -> None:
        """A kick at a global offset from the origin, which spins it too."""
        self.apply_central_impulse(impulse)
        self.get_tree().service(PhysicsWorld).catch_up()
        self.angular_velocity += Vector2(*offset).cross(impulse) / self.__physics__.moment()

    def apply_central_force(self, force: Pair) -> None:
        """A push that lasts for the next physics step."""
        self.__physics__.force += fitting("force", vector, force)

    def get_colliding_bodies(self) -> list[Any]:
        """The bodies and tile maps that it touches, oldest contact first."""
        return self.__physics__.nodes_seen(solid=True)


def _unit_moment(solid: pymunk.Shape) -> float:
    if isinstance(solid, pymunk.Poly):
        return pymunk.moment_for_poly(1, solid.get_vertices(), radius=solid.radius)
    assert isinstance(solid, pymunk.Circle)
    return pymunk.moment_for_circle(1, 0, solid.radius, solid.offset)
