"""Rays and shapes that look ahead for what they would hit."""

from __future__ import annotations

from typing import Any

from showdown.core.vector import Pair, Vector2
from showdown.nodes.node2d import Node2D, with_finite_transform
from showdown.physics.queries import RayHit
from showdown.physics.shape import Shape, shape_outline
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import LayerMask
from showdown.tree.node import Node, SceneTree, is_instance_valid
from showdown.tree.observed import checked

_NO_HIT = RayHit(None, Vector2.ZERO, Vector2.ZERO)
_SAME_MOMENT = 1e-6


@with_finite_transform
class _Cast(Node2D):
    enabled: bool = checked(True)
    """If false, the node does not look after each physics step, and reports no hit."""
    target_position: Vector2 = checked(Vector2(0.0, 50.0))
    """The cast runs from the node's origin to this point, in the node's own coordinates."""
    collision_mask: LayerMask = checked(1)
    """The cast hits only what is on these collision layers."""
    exclude_parent: bool = checked(True)
    """If true, the cast never hits this node's parent."""
    collide_with_bodies: bool = checked(True)
    """If true, the cast can hit bodies and tile maps."""
    collide_with_areas: bool = checked(False)
    """If true, the cast can hit areas."""

    __added__ = ("add_exception", "remove_exception")
    __hits__: tuple[RayHit, ...] = ()
    __excepted: tuple[Node, ...] = ()

    def add_exception(self, node: Node) -> None:
        """Make the cast ignore one body or area."""
        self.__excepted = (*filter(is_instance_valid, self.__excepted), node)

    def remove_exception(self, node: Node) -> None:
        """Stop ignoring a node that was given to `add_exception`."""
        self.__excepted = tuple(each for each in self.__excepted if each is not node)

    def __excluded__(self) -> tuple[Node, ...]:
        return (*self.__excepted, self.__state__.parent) if self.exclude_parent else self.__excepted

    def __look__(self) -> None:
        raise NotImplementedError

    def __outlines__(self) -> list[list[Pair]]:
        return [[self.global_position, self.to_global(self.target_position)]] if self.enabled else []

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(PhysicsWorld).ray_casts[self] = self.__after_step

    def __detach__(self, tree: SceneTree) -> None:
        del tree.service(PhysicsWorld).ray_casts[self]
        super().__detach__(tree)

    def __after_step(self) -> None:
        if not self.enabled:
            self.__hits__ = ()
        elif self.can_process():
            self.__look__()


class RayCast2D(_Cast):
    """A RayCast2D finds the first thing on a line from its origin to `target_position`, after each physics step.

    ```yaml
    - {name: Ledge, type: RayCast2D, position: [12, 0], target_position: [0, 40]}
    ```

    Ask `is_colliding` and `get_collider` for what it found.
    """

    def is_colliding(self) -> bool:
        """Whether the ray met anything that still exists."""
        return self.get_collider() is not None

    def get_collider(self) -> Any:
        """Return the first node that the ray hit, or None."""
        return self.__hit.collider if is_instance_valid(self.__hit.collider) else None

    def get_collision_point(self) -> Vector2:
        """Return the global point where the ray hit, or zero if it hit nothing."""
        return self.__hit.position

    def get_collision_normal(self) -> Vector2:
        """Return the direction straight out of the surface that the ray hit, or zero if it hit nothing."""
        return self.__hit.normal

    def force_raycast_update(self) -> None:
        """Cast the ray now instead of waiting for the physics step, even if it is not `enabled`."""
        hit = self.get_world_2d().intersect_ray(
            self.global_position,
            self.to_global(self.target_position),
            self.collision_mask,
            collide_with_bodies=self.collide_with_bodies,
            collide_with_areas=self.collide_with_areas,
            exclude=self.__excluded__(),
        )
        self.__hits__ = (hit,) if hit else ()

    def __look__(self) -> None:
        self.force_raycast_update()

    @property
    def __hit(self) -> RayHit:
        return self.__hits__[0] if self.__hits__ else _NO_HIT


class ShapeCast2D(_Cast):
    """A ShapeCast2D slides a shape from its origin to `target_position`, and lists what stops it.

    It does so after each physics step. Anything that the shape overlaps at the start stops it at once.
    """

    shape: Shape | None = checked(None)
    """This is the shape to slide, and without one the cast hits nothing."""

    __fraction = 1.0

    def is_colliding(self) -> bool:
        """Return whether the shape hit anything in the latest cast."""
        return bool(self.__hits__)

    def get_collision_count(self) -> int:
        """Return how many nodes the shape touches where it stops."""
        return len(self.__hits__)

    def get_collider(self, index: int = 0) -> Any:
        """Return one of the nodes that the shape hit, or None if that node has been freed since."""
        return node if is_instance_valid(node := self.__hits__[index].collider) else None

    def get_collision_point(self, index: int = 0) -> Vector2:
        """Return the global point where the shape touches one of the nodes that it hit."""
        return self.__hits__[index].position

    def get_collision_normal(self, index: int = 0) -> Vector2:
        """Return the direction straight out of the surface of one of the nodes that the shape hit."""
        return self.__hits__[index].normal

    def get_closest_collision_safe_fraction(self) -> float:
        """Return how much of the way to `target_position` the shape got, from 0 to 1."""
        return self.__fraction if self.__hits__ else 1.0

    def force_shapecast_update(self) -> None:
        """Cast the shape now instead of waiting for the physics step, even if it is not `enabled`."""
        place, excluded, hits = self.get_global_transform(), self.__excluded__(), dict[Node, RayHit]()
        motion, kinds = place * self.target_position - place.origin, (self.collide_with_bodies, self.collide_with_areas)
        met = (
            self.get_world_2d().__sweep__(self.shape, place, motion, self.collision_mask, *kinds) if self.shape else []
        )
        for fraction, hit in met or ():
            if hit.collider not in excluded and (not hits or fraction <= self.__fraction + _SAME_MOMENT):
                self.__fraction = self.__fraction if hits else fraction
                hits.setdefault(hit.collider, hit)
        self.__hits__ = tuple(hits.values())

    def __look__(self) -> None:
        self.force_shapecast_update()

    def __outlines__(self) -> list[list[Pair]]:
        place, stop = self.get_global_transform(), self.target_position * self.get_closest_collision_safe_fraction()
        corners = shape_outline(self.shape) if self.shape and self.enabled else []
        return [*super().__outlines__(), [place * (stop + corner) for corner in corners]]
