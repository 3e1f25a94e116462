"""Hands all the rigid bodies to pymunk before a step, and takes them back after it."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from itertools import chain

import pymunk
from pymunk.batch import BodyFields, Buffer, get_space_bodies, set_space_bodies

from showdown.core.drive import Drive, fill_table, take_table
from showdown.core.tracking import Tracker
from showdown.core.vector import Vector2
from showdown.physics.rigid import Rigid

_DRIVE = BodyFields.VELOCITY | BodyFields.ANGULAR_VELOCITY | BodyFields.FORCE | BodyFields.TORQUE
_STATE = BodyFields.ANGLE | BodyFields.POSITION | BodyFields.VELOCITY | BodyFields.ANGULAR_VELOCITY
_LEAST_CROWD = 24  # With fewer, a batch costs more than it saves.


class Simulation:
    """It is true while it has any bodies."""

    def __init__(self, space: pymunk.Space) -> None:
        self.bodies: dict[Rigid, Drive] = {}
        self.sleepers: set[Rigid] = set()
        self._space = space
        self._buffer = Buffer()
        self._ids = b""

    def __bool__(self) -> bool:
        return bool(self.bodies)

    def add(self, rigid: Rigid) -> None:
        self._space.add(rigid.make_body())
        self.bodies[rigid], self._ids = rigid.drive, b""

    def remove(self, rigid: Rigid) -> None:
        self._space.remove(rigid.body)
        del self.bodies[rigid]
        self.sleepers.discard(rigid)

    def before_step(self, delta: float, gravity: Vector2, has_fields: bool) -> list[Rigid]:
        """Gives those that may be fast enough to pass through something."""
        is_crowd = len(self.bodies) >= _LEAST_CROWD
        table = self._read(_DRIVE) if is_crowd else self._own_table(0.0 for _ in range(6 * len(self.bodies)))
        driven, fast = fill_table(self.bodies.values(), table, delta, gravity, has_fields)
        # A batch sets every body in the space, and so would wake those that sleep.
        # It goes by their order, which a body that wakes or thaws in `fill_table` changes.
        if is_crowd and len(driven) == len(self.bodies) and not self.sleepers and self._listed() == self._ids:
            self._write(table)
        else:
            for rigid in driven:
                across, down, spin, push_x, push_y, twist = table[6 * rigid.drive.row : 6 * rigid.drive.row + 6]
                body = rigid.body
                body.velocity, body.angular_velocity, body.force, body.torque = (
                    (across, down),
                    spin,
                    (push_x, push_y),
                    twist,
                )
        return list(fast)

    def after_step(self, tracker: Tracker) -> None:
        if len(self.bodies) >= _LEAST_CROWD:
            table = self._read(_STATE)
        else:
            bodies = (rigid.body for rigid in self.bodies)
            states = ((body.angle, *body.position, *body.velocity, body.angular_velocity) for body in bodies)
            table = self._own_table(chain.from_iterable(states))
        take_table(self.bodies.values(), table, tracker)

    def _own_table(self, numbers: Iterable[float]) -> memoryview[float]:
        self._ids = b""
        for row, drive in enumerate(self.bodies.values()):
            drive.row = row
        return memoryview(array("d", numbers))

    def _read(self, fields: BodyFields) -> memoryview[float]:
        """A table of every body in the space."""
        self._buffer.clear()
        get_space_bodies(self._space, fields | BodyFields.BODY_ID, self._buffer)
        if (ids := bytes(self._buffer.int_buf())) != self._ids:
            self._ids, row_of = ids, {id_: row for row, id_ in enumerate(memoryview(ids).cast("P"))}
            for rigid, drive in self.bodies.items():
                drive.row = row_of[rigid.body_id]
        return memoryview(bytearray(self._buffer.float_buf())).cast("d")

    def _listed(self) -> bytes:
        self._buffer.clear()
        get_space_bodies(self._space, BodyFields.BODY_ID, self._buffer)
        return bytes(self._buffer.int_buf())

    def _write(self, table: memoryview[float]) -> None:
        (changed := Buffer()).set_float_buf(table)
        set_space_bodies(self._space, _DRIVE, changed)
