"""Keeps a joint's pymunk constraints in the space for as long as there is something for them to move."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pymunk

from showdown.core.vector import Vector2
from showdown.math.geometry import Transform2D
from showdown.physics.collider import LONGEST_PUSH, Owner
from showdown.physics.rigid import Rigid


class End:
    """One side of a joint: a body, or with no `owner` the world. `rest` is where it was when it was joined."""

    def __init__(self, owner: Owner | None) -> None:
        self.owner = owner
        self.rest = self._place = self._locate()
        self.rest_angle = self.rest.get_rotation()
        # pymunk never moves a static body, but its joints do feel the speed that it is given.
        self._stand_in = pymunk.Body(body_type=pymunk.Body.STATIC)
        self._stand_in.angle, self._stand_in.position = self.rest_angle, self.rest.origin

    @property
    def is_present(self) -> bool:
        return self.owner is None or bool(self.owner.node.is_inside_tree())

    @property
    def body(self) -> pymunk.Body:
        return self.owner.body if isinstance(self.owner, Rigid) and not self.owner.drive.is_held else self._stand_in

    def local(self, point: Vector2) -> Vector2:
        """Where a global point was on this body when it was joined."""
        return self.rest.affine_inverse() * point

    def now(self, point: Vector2) -> Vector2:
        """Where that point of this body has been carried to."""
        return self._locate() * self.local(point)

    def follow(self, delta: float) -> bool:
        """Move with a node that pymunk does not move. True if it has moved."""
        body, before = self._stand_in, self._place
        if self.body is not body:
            return False
        self._place = now = self._locate()
        travel, turn = now.origin - before.origin, Vector2(*before[:2]).angle_to(now[:2])
        if travel.length() > LONGEST_PUSH:
            before, travel = now, Vector2.ZERO
        body.angle += turn
        body.position, body.velocity, body.angular_velocity = now.origin, travel / delta, turn / delta
        return now != before

    def _locate(self) -> Transform2D:
        place = Transform2D() if self.owner is None else self.owner.node.get_global_transform()
        return Transform2D.from_parts(place.ox, place.oy, place.get_rotation(), 1, 1)


def _state_of(a: End, b: End) -> tuple[object, ...]:
    """What constraints are made to suit."""
    return a.body, b.body, a.body.moment, b.body.moment, a.body.mass, b.body.mass


class Link:
    """`make` gives the constraints between two ends."""

    def __init__(self, space: pymunk.Space, make: Callable[[End, End], list[Any]]) -> None:
        self._space = space
        self._make = make
        self._constraints: list[pymunk.Constraint] = []
        self._bodies: tuple[object, ...] = ()
        self._joined: tuple[Rigid, ...] = ()
        self._apart: tuple[Owner, Owner] | None = None

    def sync(self, a: End, b: End, disable_collision: bool, delta: float) -> None:
        if not (a.is_present and b.is_present):
            return self.cut()
        has_moved = a.follow(delta) | b.follow(delta)
        if _state_of(a, b) != self._bodies:
            self.cut()
            self._join(a, b, disable_collision)
        for rigid in self._joined if has_moved else ():
            rigid.body.activate()
        return None

    def cut(self) -> None:
        self._space.remove(*self._constraints)
        if self._apart is not None:
            self._apart[0].ignore(self._apart[1], -1)
        if len(self._joined) == 2:
            for one, other in (self._joined, self._joined[::-1]):
                one.joined.remove(other)
        self._constraints, self._bodies, self._joined, self._apart = [], (), (), None

    def _join(self, a: End, b: End, disable_collision: bool) -> None:
        self._bodies = _state_of(a, b)
        self._joined = tuple(
            end.owner for end in (a, b) if isinstance(end.owner, Rigid) and not end.owner.drive.is_held
        )
        if len(self._joined) == 2:
            for one, other in (self._joined, self._joined[::-1]):
                one.joined.append(other)
        if disable_collision and a.owner is not None and b.owner is not None:
            self._apart = a.owner, b.owner
            a.owner.ignore(b.owner, 1)
        self._constraints = self._make(a, b) if self._joined else []
        self._space.add(*self._constraints)
