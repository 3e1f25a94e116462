"""A body that pymunk moves."""

from __future__ import annotations

from typing import Annotated, Any, NamedTuple

import pymunk

from showdown.core.vector import Pair, Vector2
from showdown.nodes.physics.physics_body2d import PhysicsBody2D
from showdown.physics.collider import Owner
from showdown.physics.rigid import Rigid
from showdown.physics.sleep import Sleep
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import Fraction, NonNegative, Positive, ScriptRange
from showdown.tree.node import SceneTree
from showdown.tree.observed import added, checked
from showdown.tree.script_values import fitting, number, vector
from showdown.tree.signal import Signal, listened_to


class Contact2D(NamedTuple):
    """Where a rigid body touched something in the last physics step, in global coordinates."""

    collider: Any
    """This is the body or tile map that was touched."""
    position: Vector2
    """The two touched at this global point."""
    normal: Vector2
    """This unit vector points straight out of the collider's surface."""
    impulse: Vector2
    """The rigid body got this impulse from the contact in that step, so its length tells how hard it hit."""


class _Simulated(Rigid):
    __slots__ = ()

    def looks_for(self, other: Owner) -> bool:
        return other.is_solid and other not in self.ignored

    def announce(self, other: Owner, entered: bool) -> None:
        if signal := listened_to(self.node, RigidBody2D.body_entered if entered else RigidBody2D.body_exited):
            signal.emit(other.node)


class RigidBody2D(PhysicsBody2D):
    """A RigidBody2D is a body that the physics engine moves, so that it falls, rolls and bounces.

    ```yaml
    - name: Ball
      type: RigidBody2D
      position: [480, 100]
      bounce: 0.6
      children: [{name: Shape, type: CollisionShape2D, shape: {circle: 16}}]
    ```

    Setting its position teleports it. It holds still while `freeze` is set, and while its `process_mode` stops it.
    """

    body_entered = Signal()
    """This body has begun to touch another body or a tile map. The signal gives that node."""
    body_exited = Signal()
    """This body has stopped touching another body or a tile map. The signal gives that node."""
    sleeping_state_changed = Signal()
    """The body has fallen asleep or woken up, and `sleeping` says which."""

    mass: Positive = checked(1.0)
    """The greater the mass, the less a force, an impulse or a collision moves the body."""
    gravity_scale: float = checked(1.0)
    """Gravity is multiplied by this for the body, so 0 makes it weightless."""
    friction: NonNegative = checked(1.0)
    """At 0 the body slides freely, and higher values grip more. Two rigid bodies that touch multiply theirs."""
    bounce: Annotated[Fraction, ScriptRange(0, 100)] = checked(0.0)
    """The body keeps this share of its speed when it rebounds. Two rigid bodies that collide multiply theirs."""
    angular_velocity: float = checked(0.0)
    """The body spins clockwise by this many radians a second."""
    linear_damp: NonNegative = checked(0.1)
    """The higher this is, the faster the body slows down by itself, and at 0 it meets no drag."""
    angular_damp: NonNegative = checked(1.0)
    """The higher this is, the faster the body loses its spin, and at 0 it spins on."""
    lock_rotation: bool = checked(False)
    """If true, physics never turns the body."""
    freeze: bool = checked(False)
    """While this is true, the body holds still, as a static body does."""
    center_of_mass: Vector2 = added(Vector2.ZERO)
    """The body turns about this point, in its own coordinates."""
    constant_force: Vector2 = added(Vector2.ZERO)
    """This force pushes on the centre of mass in every physics step, along the global axes."""
    constant_torque: float = added(0.0)
    """This torque twists the body clockwise in every physics step."""
    can_sleep: bool = added(False, "__watch_for_sleep")
    """If true, the body stops being simulated after half a second at rest, until something disturbs it."""
    sleeping: bool = added(False)
    """This is true while the body is asleep. With `can_sleep`, set it to send the body to sleep or to wake it."""

    __added__ = (
        "sleeping_state_changed", "center_of_mass", "constant_force", "constant_torque", "can_sleep", "sleeping",
        "apply_force", "apply_torque", "apply_torque_impulse", "get_contacts",
    )  # fmt: skip
    __kept_can_sleep__: bool
    __physics__: _Simulated
    __owner_type__ = _Simulated
    __is_watched = False

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(PhysicsWorld).simulation.add(self.__physics__)
        self.__watch_for_sleep()

    def __watch_for_sleep(self) -> None:
        if self.__kept_can_sleep__ and self.is_inside_tree():
            self.__is_watched = True
            self.get_tree().service(Sleep).watched[self.__physics__] = None

    def __slept__(self, asleep: bool) -> None:
        vars(RigidBody2D)["sleeping"].assign(self, asleep)
        if signal := listened_to(self, RigidBody2D.sleeping_state_changed):
            self.call_deferred(signal.emit)

    def __detach__(self, tree: SceneTree) -> None:
        if self.__is_watched:
            tree.service(Sleep).watched.pop(self.__physics__, None)
        tree.service(PhysicsWorld).simulation.remove(self.__physics__)
        super().__detach__(tree)

    @property
    def linear_velocity(self) -> Vector2:
        """The body moves this many units a second, along the global axes."""
        return self.__physics__.velocity

    @linear_velocity.setter
    def linear_velocity(self, velocity: Pair) -> None:
        self.__physics__.drive.velocity = fitting("linear_velocity", vector, velocity)

    def apply_central_impulse(self, impulse: Pair) -> None:
        """Kick the body at its centre of mass, which adds `impulse / mass` to its velocity at once."""
        self.linear_velocity += Vector2(*impulse) / self.mass

    def apply_impulse(self, impulse: Pair, offset: Pair = (0.0, 0.0)) -> None:
        """Kick the body at a point, which may spin it too.

        `offset` runs from the body's origin to that point, along the global axes.
        """
        self.apply_central_impulse(impulse)
        self.__spin((offset - self.__physics__.center()).cross(impulse))

    def apply_torque_impulse(self, impulse: float) -> None:
        """Give the body a clockwise kick that spins it without moving it."""
        self.__spin(fitting("impulse", number, impulse))

    def __spin(self, impulse: float) -> None:
        world = self.get_tree().service(PhysicsWorld)
        world.catch_up()
        world.sync(self.__physics__.colliders)
        self.__physics__.drive.follow_build()
        self.angular_velocity += impulse / self.__physics__.moment

    def apply_central_force(self, force: Pair) -> None:
        """Push the body at its centre of mass, for the next physics step only."""
        self.__physics__.drive.force += fitting("force", vector, force)

    def apply_force(self, force: Pair, offset: Pair = (0.0, 0.0)) -> None:
        """Push the body at a point, for the next physics step only.

        `offset` runs from the body's origin to that point, along the global axes.
        """
        self.apply_central_force(force)
        self.__physics__.drive.torque += (fitting("offset", vector, offset) - self.__physics__.center()).cross(force)

    def apply_torque(self, torque: float) -> None:
        """Twist the body clockwise, for the next physics step only."""
        self.__physics__.drive.torque += fitting("torque", number, torque)

    def get_contacts(self) -> list[Contact2D]:
        """Return a Contact2D for each pair of shapes that pushed on each other in the last physics step.

        In a handler of `body_entered`, their `impulse` tells how hard the body hit.
        """
        world, contacts = self.get_tree().service(PhysicsWorld), list[tuple[int, Contact2D]]()

        def note(arbiter: pymunk.Arbiter) -> None:
            other, points = world.collider_of[arbiter.shapes[1]], arbiter.contact_point_set.points
            at = Vector2(*points[0].point_b).lerp(points[-1].point_b, 0.5)
            contact = Contact2D(other.owner.node, at, -Vector2(*arbiter.normal), Vector2(*arbiter.total_impulse))
            contacts.append((other.serial, contact))

        self.__physics__.body.each_arbiter(note)
        return [contact for _, contact in sorted(contacts, key=lambda each: each[0])]

    def get_colliding_bodies(self) -> list[Any]:
        """Return the bodies and tile maps that this body touches, oldest contact first."""
        return self.__physics__.nodes_seen(solid=True)
