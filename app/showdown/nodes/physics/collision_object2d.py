"""What areas, bodies and tile maps share: layers, shapes, and noticing each other."""

from __future__ import annotations

from typing import Any, ClassVar

from showdown.canvas.canvas import CanvasItem
from showdown.core.vector import Pair, Vector2
from showdown.nodes.node2d import Node2D, with_finite_transform
from showdown.nodes.ui.gui import Gui
from showdown.physics.collider import Collider, Owner
from showdown.physics.shape import Shape, pieces_of, shape_outline
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import LayerMask
from showdown.tree.membership import lineage
from showdown.tree.node import SceneTree
from showdown.tree.observed import observed


@with_finite_transform
class CollisionObject2D(Node2D):
    """This is the base of areas, bodies and tile maps, which have shapes and are on collision layers.

    One takes notice of another if its `collision_mask` shares a layer with the other's `collision_layer`.
    """

    collision_layer: LayerMask = observed(1, "__reconsider__")
    """The node is on these collision layers, given as a bit mask or, in a scene, as names from game.yaml."""
    collision_mask: LayerMask = observed(1, "__reconsider__")
    """The node senses, or is stopped by, only what is on these collision layers."""

    __slots__ = ("__physics__",)
    __owner_type__: ClassVar[type[Owner]] = Owner
    __is_pointed_at__ = False
    __belt__: Any = Vector2.ZERO  # How fast it carries what stands on it.
    __tells_of_moves__ = True

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__physics__ = self.__owner_type__(self)

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        if (owner := self.__physics__).world is not (world := tree.service(PhysicsWorld)):
            owner.world, owner.number = world, world.next_number()
        if self.__is_pointed_at__:
            tree.service(Gui).areas[self] = None

    def __reconsider__(self) -> None:
        owner = self.__physics__
        owner.layer, owner.mask = self.collision_layer, self.collision_mask
        if owner.world is not None:
            owner.world.review_later(owner)
            for collider in owner.colliders:
                if collider.solid is not None:
                    collider.solid.filter = collider.filter()

    def __dispose__(self) -> None:
        self.__physics__.dispose()


def items_above(node: Node2D) -> list[CanvasItem]:
    """The canvas items that a node's global transform may depend on."""
    return [each.__item__ for each in lineage(node) if each.__is_2d__]


def add_collider(holder: CollisionObject2D, shape: Shape, node: Node2D, one_way: bool) -> Collider:
    """Give a node a shape that follows itself, or a node below it."""
    collider = Collider(holder.__physics__, shape, node, items_above(node), one_way)
    holder.__physics__.world.add(collider)
    return collider


@with_finite_transform
class CollisionShape2D(Node2D):
    """A CollisionShape2D gives a shape to its parent area or body, which may have several."""

    shape: Shape | None = observed(None, "__rebuild")
    """The parent gets this shape, such as `{circle: 10}`, placed at this node's origin."""
    disabled: bool = observed(False, "__rebuild")
    """If true, the shape touches nothing."""
    one_way_collision: bool = observed(False, "__rebuild")
    """If true, the shape is solid from above only, like a platform that can be jumped through."""

    __tells_of_moves__ = True

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__colliders: list[Collider] = []

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        self.__rebuild()

    def __detach__(self, tree: SceneTree) -> None:
        self.__withdraw()
        super().__detach__(tree)

    def __withdraw(self) -> None:
        while self.__colliders:
            collider = self.__colliders.pop()
            collider.owner.world.remove(collider)

    def __outlines__(self) -> list[list[Pair]]:
        place = self.get_global_transform()
        return [[place * corner for corner in shape_outline(self.shape)]] if self.shape else []

    def __rebuild(self) -> None:
        self.__withdraw()
        if (
            self.__state__.tree
            and self.shape is not None
            and not self.disabled
            and isinstance(self.__state__.parent, CollisionObject2D)
        ):
            for piece in pieces_of(self.shape):
                self.__colliders.append(add_collider(self.__state__.parent, piece, self, self.one_way_collision))
