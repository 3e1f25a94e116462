"""Puts still bodies to sleep, a group of touching or joined ones at a time.

pymunk's own timer restarts whenever a body is given a force, and so never runs out.
"""

from __future__ import annotations

import math

import pymunk

from showdown.core.vector import Vector2
from showdown.physics.collider import Collider
from showdown.physics.rigid import Rigid
from showdown.physics.world import PhysicsWorld
from showdown.tree.node import SceneTree
from showdown.tree.service import Service

_STILL_SECONDS = 0.5
_STILL_SPEED, _STILL_SPIN = 2.0, math.radians(8)
_NEVER = 1e12


class Sleep(Service):
    """`watched` are the bodies that may sleep, or do."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.watched: dict[Rigid, None] = {}
        self._world = tree.service(PhysicsWorld)
        self._world.space.sleep_time_threshold = _NEVER
        self._world.after_simulating.append(self._review)

    def _review(self) -> None:
        looked_at: set[Rigid] = set()
        for rigid in self.watched:
            is_still = rigid.velocity.length() < _STILL_SPEED and abs(rigid.node.angular_velocity) < _STILL_SPIN
            rigid.still_for = rigid.still_for + self.tree.delta if is_still else 0.0
        for rigid in self.watched:
            if rigid.drive.is_asleep and not rigid.body.is_sleeping:
                rigid.still_for = 0.0
                self._mark(rigid, asleep=False)
            elif not rigid.drive.is_asleep and rigid not in looked_at and _is_ready(rigid):
                group, supports = self._group_of(rigid)
                looked_at.update(group)
                if all(map(_is_ready, group)) and not any(each.last_travel for each in supports):
                    self._put_to_sleep(group, supports)

    def _group_of(self, first: Rigid) -> tuple[list[Rigid], list[Collider]]:
        """The bodies that must sleep together, and the other solids that they rest on."""
        group, known, supports = [first], {first}, list[Collider]()
        for rigid in group:
            touched = self._touched_by(rigid.body)
            supports += [each for each in touched if not isinstance(each.owner, Rigid)]
            for other in (*rigid.joined, *(each.owner for each in touched)):
                if isinstance(other, Rigid) and other not in known:
                    known.add(other)
                    group.append(other)
        return group, supports

    def _touched_by(self, body: pymunk.Body) -> list[Collider]:
        touched: list[Collider] = []
        body.each_arbiter(lambda arbiter: touched.append(self._world.collider_of[arbiter.shapes[1]]))
        return touched

    def _put_to_sleep(self, group: list[Rigid], supports: list[Collider]) -> None:
        for support in supports:
            support.park()
        for rigid in group:
            rigid.drive.velocity = rigid.body.velocity = Vector2.ZERO
            rigid.node.angular_velocity = rigid.body.angular_velocity = 0.0
        for rigid in group:
            rigid.body.sleep() if rigid is group[0] else rigid.body.sleep_with_group(group[0].body)
            self._mark(rigid, asleep=True)

    def _mark(self, rigid: Rigid, asleep: bool) -> None:
        rigid.drive.is_asleep = asleep
        (self._world.simulation.sleepers.add if asleep else self._world.simulation.sleepers.discard)(rigid)
        rigid.node.__slept__(asleep)


def _is_ready(rigid: Rigid) -> bool:
    node = rigid.node
    is_drowsy = rigid.still_for >= _STILL_SECONDS or (node.__kept_sleeping__ and not rigid.drive.is_asleep)
    return bool(node.__kept_can_sleep__ and is_drowsy and not rigid.drive.is_held)
