"""Joints between bodies."""

from __future__ import annotations

import math
from typing import Annotated, Any

import pymunk

from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError, warn
from showdown.math.geometry import Transform2D
from showdown.nodes.node2d import Node2D, transform_parent, with_finite_transform
from showdown.nodes.physics.physics_body2d import PhysicsBody2D
from showdown.physics.joints import End, Link
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import NonNegative, Positive, within
from showdown.tree.node import SceneTree
from showdown.tree.observed import observed
from showdown.tree.paths import NodePath, node_at
from showdown.tree.signal import is_freed

_BodyPath = Annotated[str, NodePath(PhysicsBody2D, "a RigidBody2D, StaticBody2D or CharacterBody2D")]
_Angle = Annotated[float, within(-math.tau, math.tau)]

_ITERATIONS = 40  # With pymunk's usual 10, a rope of a dozen links stretches like rubber.


@with_finite_transform
class Joint2D(Node2D):
    """This is the base of the joints, each of which joins two bodies as they stand at the next physics step.

    A joint holds nothing while either body is out of the tree, and lets go for good when one is freed.
    """

    node_a: _BodyPath = observed("", "__start_over")
    """This is the path from the joint to the first body, or empty to fix that end to the world."""
    node_b: _BodyPath = observed("", "__start_over")
    """This is the path from the joint to the second body, or empty to fix that end to the world."""
    disable_collision: bool = observed(True, "__rebuild__")
    """If true, the two joined bodies pass through each other."""

    __node_paths__ = ("node_a", "node_b")

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__link: Link | None = None
        self.__ends: list[End] = []
        self.__has_warned = False
        self.__parent_at_rest = Transform2D()

    def __constrain__(self, a: End, b: End, place: Transform2D) -> list[pymunk.Constraint]:
        raise NotImplementedError

    def __anchors__(self, place: Transform2D) -> tuple[list[Vector2], Vector2]:
        """The global points that belong to the first body, and the one that belongs to the second."""
        return [place.origin], place.origin

    def __rebuild__(self) -> None:
        if self.__link is not None:
            self.__link.cut()

    def __outlines__(self) -> list[list[Pair]]:
        if not self.__ends or not all(end.is_present for end in self.__ends):
            return []
        (a, b), (on_a, on_b) = self.__ends, self.__anchors__(self.__parent_at_rest * self.get_transform())
        points = [*map(a.now, on_a), b.now(on_b)]
        arms = [[end.owner.node.global_position, at] for end, at in ((a, points[0]), (b, points[-1])) if end.owner]
        marks = [[point + corner for corner in ((-3, 0), (0, -3), (3, 0), (0, 3))] for point in points]
        return [list(each) for each in (points, *arms, *marks)]

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        world = tree.service(PhysicsWorld)
        world.joints[self], world.space.iterations = self.__sync, _ITERATIONS
        self.__link = Link(world.space, self.__make)

    def __detach__(self, tree: SceneTree) -> None:
        self.__rebuild__()
        self.__link = None
        del tree.service(PhysicsWorld).joints[self]
        super().__detach__(tree)

    def __edited__(self, properties: set[str]) -> None:
        self.__rebuild__()

    def __start_over(self) -> None:
        self.__rebuild__()
        self.__ends = []

    def __relink__(self) -> None:
        for index, (end, path) in enumerate(zip(self.__ends, (self.node_a, self.node_b), strict=False)):
            if (
                end.owner
                and is_freed(end.owner.node)
                and isinstance(node := self.get_node_or_null(path), PhysicsBody2D)
            ):
                self.__ends[index] = End(node.__physics__)

    def __make(self, a: End, b: End) -> list[pymunk.Constraint]:
        return self.__constrain__(a, b, self.__parent_at_rest * self.get_transform())

    def __sync(self, delta: float) -> None:
        if not self.__ends:
            if any(path and not self.has_node(path) for path in (self.node_a, self.node_b)):
                return self.__wait_for_bodies()
            bodies = [node_at(self, name) for name in self.__node_paths__]
            if bodies[0] is bodies[1] is not None:
                raise ShowdownError(f"{self.get_path()}: node_a and node_b are the same body")
            self.__ends = [End(body and body.__physics__) for body in bodies]
            parent = transform_parent(self)
            self.__parent_at_rest = parent.get_global_transform() if parent else Transform2D()
        assert self.__link is not None
        self.__link.sync(self.__ends[0], self.__ends[1], self.disable_collision, delta)
        return None

    def __wait_for_bodies(self) -> None:
        """One may have been freed before the first step, which must be safe."""
        if not self.__has_warned:
            self.__has_warned = True
            warn(f"{self.get_path()} holds nothing, since '{self.node_a}' or '{self.node_b}' is not there")


class PinJoint2D(Joint2D):
    """A PinJoint2D is a hinge between two bodies, at the joint's own position.

    Its angles and speeds are those of `node_b` relative to `node_a`, clockwise.
    """

    angular_limit_enabled: bool = observed(False, "__rebuild__")
    """If true, the hinge turns only between `angular_limit_lower` and `angular_limit_upper`."""
    angular_limit_lower: _Angle = observed(0.0, "__rebuild__")
    """This is the least angle of a limited hinge, in radians from how the bodies stood when they were joined."""
    angular_limit_upper: _Angle = observed(0.0, "__rebuild__")
    """This is the greatest angle of a limited hinge, in radians from how the bodies stood when they were joined."""
    motor_enabled: bool = observed(False, "__rebuild__")
    """If true, a motor turns the hinge at `motor_target_velocity`."""
    motor_target_velocity: Annotated[float, within(-1000, 1000)] = observed(0.0, "__rebuild__")
    """The motor tries to turn the hinge clockwise by this many radians a second."""
    motor_max_torque: NonNegative = observed(1e7, "__rebuild__")
    """The motor uses at most this much torque, so a low value lets a load stall it."""

    def __constrain__(self, a: End, b: End, place: Transform2D) -> list[pymunk.Constraint]:
        made: list[pymunk.Constraint] = [
            pymunk.PivotJoint(a.body, b.body, a.local(place.origin), b.local(place.origin))
        ]
        if self.node_a and not self.node_b:  # The only body is what turns.
            a, b = b, a
        if not any(end.body.body_type == pymunk.Body.DYNAMIC and end.body.moment < math.inf for end in (a, b)):
            return made  # pymunk cannot solve for an angle between two things that do not turn.
        if self.angular_limit_enabled:
            low, high = sorted((self.angular_limit_lower, self.angular_limit_upper))
            now = b.body.angle - a.body.angle - (low + high) / 2
            rest = now - math.remainder(now - (b.rest_angle - a.rest_angle), math.tau)
            made.append(pymunk.RotaryLimitJoint(a.body, b.body, rest + low, rest + high))
        if self.motor_enabled:
            made.append(motor := pymunk.SimpleMotor(a.body, b.body, -self.motor_target_velocity))
            motor.max_force = self.motor_max_torque
        return made


class DampedSpringJoint2D(Joint2D):
    """A DampedSpringJoint2D is a spring between two bodies.

    One end is fixed to `node_a` at the joint's position, and the other to `node_b`, `length` down the joint's y axis.
    """

    length: Positive = observed(50.0, "__rebuild__")
    """The end on `node_b` is fixed this many units down the joint's y axis."""
    rest_length: NonNegative = observed(0.0, "__rebuild__")
    """At this length the spring neither pulls nor pushes. 0 means the same as `length`."""
    stiffness: NonNegative = observed(20.0, "__rebuild__")
    """The spring pulls with this much force for each unit that it is stretched.

    A value that is too high to simulate in steps of 1/60 s acts as the highest that is not.
    """
    damping: NonNegative = observed(1.0, "__rebuild__")
    """The higher this is, the sooner the spring stops bouncing, and at 0 the spring itself loses no energy."""

    def __anchors__(self, place: Transform2D) -> tuple[list[Vector2], Vector2]:
        return [place.origin], place * (0.0, self.length)

    def __constrain__(self, a: End, b: End, place: Transform2D) -> list[pymunk.Constraint]:
        (start,), end = self.__anchors__(place)
        anchors, rest = (a.local(start), b.local(end)), self.rest_length or start.distance_to(end)
        yielding = sum(
            1 / each.body.mass + (anchor - each.body.center_of_gravity).length_squared() / each.body.moment
            for each, anchor in zip((a, b), anchors, strict=True)
        )
        return [
            pymunk.DampedSpring(a.body, b.body, *anchors, rest, min(self.stiffness, 60**2 / yielding), self.damping)
        ]


class GrooveJoint2D(Joint2D):
    """A GrooveJoint2D is a slot on `node_a`, in which a point of `node_b` slides and turns."""

    length: Positive = observed(50.0, "__rebuild__")
    """The slot runs this many units down the joint's y axis, from the joint's position."""
    initial_offset: float = observed(25.0, "__rebuild__")
    """The point of `node_b` that slides starts this many units along the slot."""

    def __anchors__(self, place: Transform2D) -> tuple[list[Vector2], Vector2]:
        return [place.origin, place * (0.0, self.length)], place * (0.0, self.initial_offset)

    def __constrain__(self, a: End, b: End, place: Transform2D) -> list[pymunk.Constraint]:
        (start, end), pin = self.__anchors__(place)
        if start == end:  # It is scaled to nothing.
            return [pymunk.PivotJoint(a.body, b.body, a.local(start), b.local(pin))]
        return [pymunk.GrooveJoint(a.body, b.body, a.local(start), a.local(end), b.local(pin))]
