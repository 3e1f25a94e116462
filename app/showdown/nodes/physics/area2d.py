"""Sensors."""

from __future__ import annotations

from typing import Any

from showdown.nodes.physics.collision_object2d import CollisionObject2D
from showdown.physics.world import PhysicsWorld
from showdown.tree.properties import observed
from showdown.tree.signal import Signal


class Area2D(CollisionObject2D):
    """Senses the areas and bodies whose `collision_layer` shares a bit with its own `collision_mask`.

    Signals go out after the physics step, so a handler may free, add or disable anything. Each
    entry is followed by exactly one exit, at the latest when either node is freed.
    """

    area_entered = Signal()
    """Gives the other area."""
    area_exited = Signal()
    """Gives the other area."""
    body_entered = Signal()
    """Gives the body or tile map."""
    body_exited = Signal()
    """Gives the body or tile map."""

    monitoring: bool = observed(True, "_reconsider")
    """Whether it senses others."""
    monitorable: bool = observed(True, "_reconsider")
    """Whether others sense it."""
    continuous: bool = observed(False, "_reclassify")
    """Sweep it along its path, so that it cannot jump over anything."""

    _is_solid = False

    def get_overlapping_areas(self) -> list[Area2D]:
        """The areas that have entered and not yet exited, oldest first."""
        return self._seen_now(solid=False)

    def has_overlapping_areas(self) -> bool:
        """Whether any area is inside."""
        return bool(self.get_overlapping_areas())

    def overlaps_area(self, area: Area2D) -> bool:
        """Whether this particular area is inside."""
        return area in self._seen and area._tree is not None

    def get_overlapping_bodies(self) -> list[Any]:
        """The bodies and tile maps that have entered and not yet exited, oldest first."""
        return self._seen_now(solid=True)

    def has_overlapping_bodies(self) -> bool:
        """Whether any body or tile map is inside."""
        return bool(self.get_overlapping_bodies())

    def overlaps_body(self, body: CollisionObject2D) -> bool:
        """Whether this particular body or tile map is inside."""
        return body in self._seen and body._tree is not None

    @property
    def _is_swept(self) -> bool:
        return self.continuous

    @property
    def _contact_mask(self) -> int:
        return self.collision_mask

    def _was_teleported(self) -> None:
        if self.continuous and self._world is not None:
            for collider in self._colliders:
                self._world.skip_sweep(collider)

    def _reclassify(self) -> None:
        for collider in self._colliders:
            self.get_tree()._service(PhysicsWorld).reclassify(collider)

    def _looks_for(self, other: CollisionObject2D) -> bool:
        return self.monitoring and (not isinstance(other, Area2D) or other.monitorable)

    def _announce(self, other: CollisionObject2D, entered: bool) -> None:
        if other._is_solid:
            (self.body_entered if entered else self.body_exited).emit(other)
        else:
            (self.area_entered if entered else self.area_exited).emit(other)
