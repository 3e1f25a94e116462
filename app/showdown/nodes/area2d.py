"""Sensors."""

from __future__ import annotations

from typing import Annotated, Any

from showdown.core.properties import observed, within
from showdown.core.signal import Signal
from showdown.core.tree import SceneTree
from showdown.nodes.node2d import Node2D
from showdown.physics.shape import Shape
from showdown.physics.world import Collider, PhysicsWorld


class LayerNames:
    """`Annotated` metadata: a scene may give these bits as a list of layer names from game.yaml."""


LayerMask = Annotated[int, LayerNames, within(0, 2**32 - 1)]


class Area2D(Node2D):
    """Senses the areas whose `collision_layer` shares a bit with its own `collision_mask`.

    Signals go out after the physics step, so a handler may free, add or disable anything. Each
    `area_entered` is followed by exactly one `area_exited`, at the latest when either area is freed.
    """

    area_entered = Signal()
    area_exited = Signal()

    collision_layer: LayerMask = observed(1, "_reconsider")
    collision_mask: LayerMask = observed(1, "_reconsider")
    monitoring: bool = observed(True, "_reconsider")
    monitorable: bool = observed(True, "_reconsider")
    continuous: bool = False

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._world: PhysicsWorld | None = None
        self._sensor_number = 0
        self._disposed = False
        self._seen: dict[Area2D, None] = {}
        self._seen_by: dict[Area2D, None] = {}

    def get_overlapping_areas(self) -> list[Area2D]:
        """The areas that have entered and not yet exited, oldest first."""
        return [area for area in self._seen if area._tree is not None]

    def has_overlapping_areas(self) -> bool:
        """Whether any area is inside."""
        return bool(self.get_overlapping_areas())

    def overlaps_area(self, area: Area2D) -> bool:
        """Whether this particular area is inside."""
        return area in self._seen and area._tree is not None

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        if self._world is not tree.service(PhysicsWorld):
            self._world = tree.service(PhysicsWorld)
            self._sensor_number = self._world.next_number()

    def _reconsider(self) -> None:
        if self._world is not None:
            self._world.review_later(self)
            for child in self.get_children(CollisionShape2D):
                if child._collider is not None:
                    self._world.refilter(child._collider)

    def _dispose(self) -> None:
        self._disposed = True
        for other in list(self._seen):
            self._review_overlap(other)
        for other in list(self._seen_by):
            other._review_overlap(self)

    def _sees(self, other: Area2D) -> bool:
        return (
            self.monitoring
            and other.monitorable
            and self.collision_mask & other.collision_layer != 0
            and not (self._disposed or other._disposed)
            and self._world is not None
            and self._world.touching(self, other)
        )

    def _review_overlap(self, other: Area2D) -> None:
        if self._sees(other):
            if other not in self._seen:
                self._seen[other] = other._seen_by[self] = None
                self.area_entered.emit(other)
        elif other in self._seen:
            del self._seen[other], other._seen_by[self]
            self.area_exited.emit(other)


class CollisionShape2D(Node2D):
    """Gives its parent Area2D a shape. An area may have several."""

    shape: Shape | None = observed(None, "_rebuild")
    disabled: bool = observed(False, "_rebuild")

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._collider: Collider | None = None

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        self._rebuild()

    def _detach(self, tree: SceneTree) -> None:
        self._withdraw(tree)
        super()._detach(tree)

    def _withdraw(self, tree: SceneTree) -> None:
        if self._collider is not None:
            tree.service(PhysicsWorld).remove(self._collider)
            self._collider = None

    def _rebuild(self) -> None:
        if self._tree is None:
            return
        self._withdraw(self._tree)
        if self.shape is not None and not self.disabled and isinstance(self._parent, Area2D):
            self._collider = Collider(self._parent, self.shape, self.get_global_transform)
            self._tree.service(PhysicsWorld).add(self._collider)
