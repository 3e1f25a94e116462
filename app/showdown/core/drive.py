"""What passes between each rigid body's node and pymunk in a step. A table has six numbers for each body."""

from __future__ import annotations

from math import exp
from typing import Any

from showdown.core.native import Doubles, Flag, Int, Shared, c_class, c_function, new
from showdown.core.transforms import is_untransformed
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError


@c_class
class Drive:
    """The part of a rigid body that is touched in every step. For anything unusual it calls on its `rigid`."""

    velocity: Shared[Any]
    force: Shared[Any]  # For the next step only, as `torque` is.
    torque: Shared[float]
    angle: Shared[float]  # pymunk's, when the node last agreed with it.
    girth: Shared[float]  # No more than its least width.
    row: Shared[Int]  # Its place in the tables.
    is_held: Shared[Flag]
    is_asleep: Shared[Flag]
    is_outdated: Shared[Flag]  # Its shapes have changed.
    rigid: Any
    node: Any
    build: Any
    push_x: float
    push_y: float
    twist: float
    rates: Any  # Its two dampings and a step's length, and then what they leave of its speeds.
    slowing: float
    spin_slowing: float

    def __init__(self, rigid: Any, node: Any) -> None:
        self.rigid, self.node, self.build, self.rates = rigid, node, None, None
        self.velocity = self.force = Vector2.ZERO
        self.torque = self.angle = self.girth = self.push_x = self.push_y = self.twist = 0.0
        self.row, self.is_held, self.is_asleep, self.is_outdated = 0, False, False, True

    def follow_build(self) -> None:
        """Take up any change in its mass, its surface or its shapes."""
        self.check_build()

    @c_function
    def check_build(self) -> None:
        node = self.node
        build = (
            node.__kept_mass__, node.__kept_lock_rotation__, node.__kept_friction__, node.__kept_bounce__,
            node.__kept_center_of_mass__,
        )  # fmt: skip
        if self.is_outdated or build != self.build:
            self.build, self.is_outdated = build, False
            self.rigid.rebuild()

    @c_function
    def fill(self, table: Doubles, delta: float, gravity: Any, has_fields: Flag) -> Flag:
        """Write its velocity, spin, force and torque. False if pymunk is to leave it alone."""
        node, force = self.node, self.force
        twist: float = self.torque + node.__kept_constant_torque__
        self.force, self.torque = Vector2.ZERO, 0.0
        is_held: Flag = node.__kept_freeze__ or not node.__state__.can_process
        if is_held != self.is_held or not self.rigid.colliders:
            self.rigid.hold(is_held)
        self.check_build()
        if is_held:
            return False
        rates = node.__kept_linear_damp__, node.__kept_angular_damp__, delta
        if has_fields:
            gravity, linear_damp, angular_damp = self.rigid.field(gravity)
            rates = linear_damp, angular_damp, delta
        if rates != self.rates:
            self.rates, self.slowing, self.spin_slowing = rates, exp(-rates[0] * delta), exp(-rates[1] * delta)
        weight: float = node.__kept_gravity_scale__ * self.build[0]
        steady = node.__kept_constant_force__
        push_x: float = gravity[0] * weight + (force[0] + steady[0])
        push_y: float = gravity[1] * weight + (force[1] + steady[1])
        spin: float = node.__kept_angular_velocity__
        is_left_be: Flag = self.is_asleep and push_x == self.push_x and push_y == self.push_y and twist == self.twist
        if is_left_be and not (spin or self.velocity) and self.rigid.may_sleep_on():
            return False
        self.push_x, self.push_y, self.twist = push_x, push_y, twist
        at: Int = 6 * self.row
        table[at], table[at + 1] = self.velocity[0] * self.slowing, self.velocity[1] * self.slowing
        table[at + 2] = 0.0 if self.build[1] else spin * self.spin_slowing
        table[at + 3], table[at + 4], table[at + 5] = push_x, push_y, twist
        return True

    @c_function
    def take(self, table: Doubles, tracker: Any) -> None:
        """Give the node the angle, position, velocity and spin that a step has left."""
        node = self.node
        at: Int = 6 * self.row
        angle, x, y = table[at], table[at + 1], table[at + 2]
        across, down, spin = table[at + 3], table[at + 4], table[at + 5]
        if not abs(across) + abs(down) + abs(x) + abs(y) + abs(spin) < 1e12:
            raise ShowdownError(f"{node.get_path()} has been thrown too hard to simulate")
        self.velocity, node.__kept_angular_velocity__ = new(Vector2, (across, down)), spin
        turn: float = angle - self.angle
        self.angle = angle
        if is_untransformed(node):
            node.position = new(Vector2, (x, y))
        else:
            node.global_position = new(Vector2, (x, y))
            if node.get_parent().get_global_transform().determinant() < 0:
                turn = -turn
        if turn:
            node.rotation = node.__row__[2] + turn
        tracker.carry(self.rigid.colliders)


def fill_table(drives: Any, table: Doubles, delta: float, gravity: Any, has_fields: Flag) -> Any:
    """Gives those that are driven, and those of them that may be fast enough to pass through something."""
    drive: Drive
    driven, fast = [], []
    for drive in drives:
        if drive.fill(table, delta, gravity, has_fields):
            driven.append(drive.rigid)
            across, down = table[6 * drive.row] * delta, table[6 * drive.row + 1] * delta
            if 4 * (across * across + down * down) > drive.girth * drive.girth:
                fast.append(drive.rigid)
    return driven, fast


def take_table(drives: Any, table: Doubles, tracker: Any) -> None:
    drive: Drive
    for drive in drives:
        if not (drive.is_held or (drive.is_asleep and drive.rigid.body.is_sleeping)):
            drive.take(table, tracker)
