"""Hands all the rigid bodies to pymunk before a step, and takes them back after it."""

from __future__ import annotations

import numpy as np
import pymunk
from pymunk.batch import BodyFields, Buffer, get_space_bodies, set_space_bodies

from showdown.core.vector import Vector2
from showdown.physics.rigid import Drive, Rigid

_DRIVE = BodyFields.VELOCITY | BodyFields.ANGULAR_VELOCITY | BodyFields.FORCE | BodyFields.TORQUE
_STATE = BodyFields.ANGLE | BodyFields.POSITION | BodyFields.VELOCITY | BodyFields.ANGULAR_VELOCITY
_LEAST_CROWD = 24  # With fewer, a batch costs more than it saves.


class Simulation:
    """It is true while it has any bodies."""

    def __init__(self, space: pymunk.Space) -> None:
        self.bodies: dict[Rigid, None] = {}
        self._space = space
        self._buffer = Buffer()
        self._ids = b""
        self._row_of: dict[int, int] = {}

    def __bool__(self) -> bool:
        return bool(self.bodies)

    def before_step(self, delta: float, gravity: Vector2) -> list[Rigid]:
        """Gives those that may be fast enough to pass through something."""
        drives = {rigid: drive for rigid in self.bodies if (drive := rigid.drive(delta, gravity))}
        # A batch sets every body in the space, and would wake those that sleep.
        if len(drives) >= _LEAST_CROWD and not any(rigid.is_asleep for rigid in self.bodies):
            self._drive_together(drives)
        else:
            for rigid, drive in drives.items():
                body = rigid.body
                body.velocity, body.angular_velocity, body.force, body.torque = (
                    drive[:2],
                    drive[2],
                    drive[3:5],
                    drive[5],
                )
        return [rigid for rigid in drives if 2 * delta * rigid.velocity.length() > rigid.girth]

    def after_step(self) -> None:
        moving = [each for each in self.bodies if not (each.is_held or (each.is_asleep and each.body.is_sleeping))]
        if len(moving) >= _LEAST_CROWD:
            table, rows = self._table(_STATE, moving)
            states = table[rows].tolist()
        else:
            bodies = (rigid.body for rigid in moving)
            states = [(body.angle, *body.position, *body.velocity, body.angular_velocity) for body in bodies]
        for rigid, state in zip(moving, states, strict=True):
            rigid.follow_body(*state)

    def _drive_together(self, drives: dict[Rigid, Drive]) -> None:
        table, rows = self._table(_DRIVE, list(drives))
        table[rows] = list(drives.values())
        (changed := Buffer()).set_float_buf(table.reshape(-1))
        set_space_bodies(self._space, _DRIVE, changed)

    def _table(self, fields: BodyFields, wanted: list[Rigid]) -> tuple[np.ndarray, list[int]]:
        """Six numbers for each body in the space, and the rows of some."""
        self._buffer.clear()
        get_space_bodies(self._space, fields | BodyFields.BODY_ID, self._buffer)
        if (ids := bytes(self._buffer.int_buf())) != self._ids:
            self._ids, self._row_of = ids, {id_: row for row, id_ in enumerate(np.frombuffer(ids, np.uintp).tolist())}
        table = np.frombuffer(bytearray(self._buffer.float_buf())).reshape(-1, 6)
        return table, [self._row_of[rigid.body_id] for rigid in wanted]
