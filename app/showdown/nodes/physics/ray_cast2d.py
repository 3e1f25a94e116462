"""A ray that looks for the nearest shape."""

from __future__ import annotations

from typing import Any

from showdown.math.vector import Vector2
from showdown.nodes.node2d import Node2D, with_finite_transform
from showdown.physics.queries import RayHit
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import LayerMask
from showdown.tree.node import SceneTree, is_instance_valid
from showdown.tree.observed import checked

_NO_HIT = RayHit(None, Vector2.ZERO, Vector2.ZERO)


@with_finite_transform
class RayCast2D(Node2D):
    """Looks from its origin to `target_position`, a point of its own, after each physics step."""

    enabled: bool = checked(True)
    target_position: Vector2 = checked(Vector2(0.0, 50.0))
    collision_mask: LayerMask = checked(1)
    exclude_parent: bool = checked(True)
    collide_with_bodies: bool = checked(True)
    collide_with_areas: bool = checked(False)

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__hit = _NO_HIT

    def is_colliding(self) -> bool:
        """Whether the ray met anything that still exists."""
        return self.get_collider() is not None

    def get_collider(self) -> Any:
        """The node that it met first, or None."""
        return self.__hit.collider if is_instance_valid(self.__hit.collider) else None

    def get_collision_point(self) -> Vector2:
        """Where, in global coordinates."""
        return self.__hit.position

    def get_collision_normal(self) -> Vector2:
        """The direction straight out of the surface there."""
        return self.__hit.normal

    def force_raycast_update(self) -> None:
        """Look now, even if not `enabled`."""
        ray = self.global_position, self.to_global(self.target_position), self.collision_mask
        exclude = [self.__state__.parent] if self.exclude_parent else []
        hit = self.get_world_2d().intersect_ray(
            *ray,
            collide_with_bodies=self.collide_with_bodies,
            collide_with_areas=self.collide_with_areas,
            exclude=exclude,
        )
        self.__hit = hit or _NO_HIT

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(PhysicsWorld).ray_casts[self] = self.__after_step

    def __detach__(self, tree: SceneTree) -> None:
        del tree.service(PhysicsWorld).ray_casts[self]
        super().__detach__(tree)

    def __after_step(self) -> None:
        if not self.enabled:
            self.__hit = _NO_HIT
        elif self.can_process():
            self.force_raycast_update()
