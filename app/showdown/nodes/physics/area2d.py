"""Sensors."""

from __future__ import annotations

from typing import Any

from showdown.nodes.physics.collision_object2d import CollisionObject2D
from showdown.physics.collider import Owner
from showdown.tree.observed import observed
from showdown.tree.signal import Signal


class _Sensor(Owner):
    __slots__ = ()
    is_solid, senses = False, True

    def looks_for(self, other: Owner) -> bool:
        return bool(self.node.monitoring and (other.is_solid or other.node.monitorable))

    def announce(self, other: Owner, entered: bool) -> None:
        area = self.node
        if other.is_solid:
            (area.body_entered if entered else area.body_exited).emit(other.node)
        else:
            (area.area_entered if entered else area.area_exited).emit(other.node)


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

    monitoring: bool = observed(True, "__reconsider__")
    """Whether it senses others."""
    monitorable: bool = observed(True, "__reconsider__")
    """Whether others sense it."""
    continuous: bool = observed(False, "__reclassify")
    """Sweep it along its path, so that it cannot jump over anything."""

    __owner_type__ = _Sensor

    def get_overlapping_areas(self) -> list[Area2D]:
        """The areas that have entered and not yet exited, oldest first."""
        return self.__physics__.nodes_seen(solid=False)

    def has_overlapping_areas(self) -> bool:
        """Whether any area is inside."""
        return bool(self.get_overlapping_areas())

    def overlaps_area(self, area: Area2D) -> bool:
        """Whether this particular area is inside."""
        return self.__physics__.sees(area)

    def get_overlapping_bodies(self) -> list[Any]:
        """The bodies and tile maps that have entered and not yet exited, oldest first."""
        return self.__physics__.nodes_seen(solid=True)

    def has_overlapping_bodies(self) -> bool:
        """Whether any body or tile map is inside."""
        return bool(self.get_overlapping_bodies())

    def overlaps_body(self, body: CollisionObject2D) -> bool:
        """Whether this particular body or tile map is inside."""
        return self.__physics__.sees(body)

    def __teleported__(self) -> None:
        owner = self.__physics__
        for collider in owner.colliders if self.continuous else ():
            owner.world.skip_sweep(collider)

    def __reclassify(self) -> None:
        owner = self.__physics__
        owner.is_swept = self.continuous
        for collider in owner.colliders:
            owner.world.reclassify(collider)
