"""What areas, bodies and tile maps share: layers, shapes, and noticing each other."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any, ClassVar

import pymunk

from showdown.math.geometry import Transform2D
from showdown.nodes.node2d import Node2D
from showdown.physics.collider import Collider
from showdown.physics.shape import Shape
from showdown.physics.world import PhysicsWorld
from showdown.tree.properties import observed, within
from showdown.tree.tree import SceneTree


class LayerNames:
    """`Annotated` metadata: a scene may give these bits as a list of layer names from game.yaml."""


LayerMask = Annotated[int, LayerNames, within(0, 2**32 - 1)]
"""A property's type: a bit mask, which a scene may give as a list of layer names."""


class CollisionObject2D(Node2D):
    """A node with shapes. It takes notice of those whose `collision_layer` shares a bit with its `collision_mask`."""

    collision_layer: LayerMask = observed(1, "_reconsider")
    """The layers that it is on."""
    collision_mask: LayerMask = observed(1, "_reconsider")
    """The layers that it takes notice of."""

    __slots__ = ("_colliders", "_disposed", "_number", "_seen", "_seen_by", "_world")

    _is_solid: ClassVar[bool] = True

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._world: PhysicsWorld | None = None
        self._number = 0
        self._disposed = False
        self._colliders: dict[Collider, None] = {}
        self._seen: dict[CollisionObject2D, None] = {}
        self._seen_by: dict[CollisionObject2D, None] = {}

    @property
    def _is_swept(self) -> bool:
        return False

    @property
    def _contact_mask(self) -> int:
        return 0

    def _dynamic_body(self) -> pymunk.Body | None:
        return None

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        if self._world is not tree._service(PhysicsWorld):
            self._world = tree._service(PhysicsWorld)
            self._number = self._world.next_number()

    def _add_collider(self, shape: Shape, node: Node2D, locate: Callable[[], Transform2D], one_way: bool) -> Collider:
        slots = [each._slot for each in node._lineage() if isinstance(each, Node2D)]
        collider = Collider(self, shape, locate, slots, one_way)
        self._colliders[collider] = None
        self.get_tree()._service(PhysicsWorld).add(collider)
        return collider

    def _remove_collider(self, collider: Collider) -> None:
        del self._colliders[collider]
        self.get_tree()._service(PhysicsWorld).remove(collider)

    def _reconsider(self) -> None:
        if self._world is not None:
            self._world.review_later(self)
            for collider in self._colliders:
                if collider.solid is not None:
                    collider.solid.filter = collider.filter()

    def _dispose(self) -> None:
        self._disposed = True
        for other in list(self._seen):
            self._review_overlap(other)
        for other in list(self._seen_by):
            other._review_overlap(self)

    def _looks_for(self, other: CollisionObject2D) -> bool:
        """Whether it has signals for a node on one of its layers."""
        return False

    def _announce(self, other: CollisionObject2D, entered: bool) -> None:
        raise NotImplementedError

    def _review_overlap(self, other: CollisionObject2D) -> None:
        sees = (
            self.collision_mask & other.collision_layer != 0
            and self._looks_for(other)
            and not (self._disposed or other._disposed)
            and self._world is not None
            and self._world.touching(self, other)
        )
        if sees and other not in self._seen:
            self._seen[other] = other._seen_by[self] = None
            self._announce(other, entered=True)
        elif not sees and other in self._seen:
            del self._seen[other], other._seen_by[self]
            self._announce(other, entered=False)

    def _seen_now(self, solid: bool) -> list[Any]:
        return [other for other in self._seen if other._tree is not None and other._is_solid == solid]


class CollisionShape2D(Node2D):
    """Gives its parent area or body a shape. There may be several. A one-way shape is solid from above only."""

    shape: Shape | None = observed(None, "_rebuild")
    """Centred on this node."""
    disabled: bool = observed(False, "_rebuild")
    one_way_collision: bool = observed(False, "_rebuild")

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._collider: Collider | None = None

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        self._rebuild()

    def _detach(self, tree: SceneTree) -> None:
        self._withdraw()
        super()._detach(tree)

    def _withdraw(self) -> None:
        if self._collider is not None:
            self.get_parent()._remove_collider(self._collider)
            self._collider = None

    def _rebuild(self) -> None:
        self._withdraw()
        if self._tree and self.shape is not None and not self.disabled and isinstance(self._parent, CollisionObject2D):
            locate = self.get_global_transform
            self._collider = self._parent._add_collider(self.shape, self, locate, self.one_way_collision)
