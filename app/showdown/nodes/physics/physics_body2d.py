"""Solid nodes that scripts move."""

from __future__ import annotations

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar

from showdown.core.slide import get_clear
from showdown.core.sweep import Hit, advance
from showdown.core.vector import Pair, Vector2
from showdown.nodes.physics.collision_object2d import CollisionObject2D
from showdown.physics.motion import contact_point
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import Positive
from showdown.tree.observed import checked
from showdown.tree.signal import is_freed


@dataclass(frozen=True)
class KinematicCollision2D:
    """This is one contact that a body made in `move_and_slide` or `move_and_collide`.

    Its points and directions are global.
    """

    _hit: Hit
    _stopped_at: Vector2
    _travel: Vector2
    _remainder: Vector2

    def get_collider(self) -> Any:
        """The body or tile map that was hit."""
        return self._hit.obstacle.collider.owner.node

    def get_normal(self) -> Vector2:
        """The direction straight out of the surface."""
        return self._hit.normal

    def get_position(self) -> Vector2:
        """The point of contact."""
        return contact_point(self._hit, self._stopped_at)

    def get_travel(self) -> Vector2:
        """The part of the motion before the contact."""
        return self._travel

    def get_remainder(self) -> Vector2:
        """The part of the motion that was left."""
        return self._remainder


class PhysicsBody2D(CollisionObject2D):
    """This is the base of the solid bodies: StaticBody2D, CharacterBody2D and RigidBody2D.

    A body that is moved by its own methods is stopped by the bodies on the layers in its `collision_mask`.
    """

    safe_margin: Positive = checked(0.08)
    """`move_and_collide` and `move_and_slide` stop the body this many units short of what it hits."""

    __added__: ClassVar[tuple[str, ...]] = (
        "add_collision_exception_with", "remove_collision_exception_with", "get_collision_exceptions",
    )  # fmt: skip
    __excepted: tuple[CollisionObject2D, ...] = ()

    def add_collision_exception_with(self, body: CollisionObject2D) -> None:
        """Have this body and another pass through each other, whatever their layers."""
        if not isinstance(body, CollisionObject2D):
            raise TypeError(f"a collision exception is made with a body or a tile map, not {body!r}")
        if body not in self.__excepted and body is not self:
            for gone in [each for each in self.__excepted if is_freed(each)]:
                PhysicsBody2D.remove_collision_exception_with(self, gone)
            self.__excepted += (body,)
            self.__physics__.ignore(body.__physics__, 1)

    def remove_collision_exception_with(self, body: CollisionObject2D) -> None:
        """Undo `add_collision_exception_with`."""
        if body in self.__excepted:
            self.__excepted = tuple(each for each in self.__excepted if each is not body)
            self.__physics__.ignore(body.__physics__, -1)

    def get_collision_exceptions(self) -> list[Any]:
        """Return the bodies that were given to `add_collision_exception_with`, and still exist."""
        return [body for body in self.__excepted if not is_freed(body)]

    def __dispose__(self) -> None:
        super().__dispose__()
        for body in self.__excepted:
            PhysicsBody2D.remove_collision_exception_with(self, body)

    def move_and_collide(self, motion: Pair, test_only: bool = False) -> KinematicCollision2D | None:
        """Move by `motion` as far as the first contact, and return that contact, or None if there is none.

        However long the motion, it never passes through a wall. With `test_only`, the body stays where it is.
        """
        motion = Vector2(*motion)
        self.get_tree().service(PhysicsWorld).catch_up()
        origin = self.global_position
        obstacles, start = get_clear(self.__physics__, origin, origin, motion, motion.length(), self.safe_margin)
        travel, hit = advance(obstacles, start, motion, self.safe_margin)
        if not test_only:
            self.global_position = start + travel
        return hit and KinematicCollision2D(hit, start + travel, travel, motion - travel)

    def test_move(self, motion: Pair) -> bool:
        """Return whether moving by `motion` would hit anything, without moving."""
        return self.move_and_collide(motion, test_only=True) is not None


class StaticBody2D(PhysicsBody2D):
    """A StaticBody2D is a wall, a floor or a platform, which other bodies cannot move.

    ```yaml
    - name: Floor
      type: StaticBody2D
      position: [480, 520]
      children: [{name: Shape, type: CollisionShape2D, shape: {rectangle: [960, 40]}}]
    ```

    If a script, a tween or an animation moves it, it carries and pushes other bodies.
    """

    constant_linear_velocity: Vector2 = checked(Vector2.ZERO)
    """Characters that stand on the body are carried this many units a second, as by a conveyor belt."""

    __belt__ = property(attrgetter("constant_linear_velocity"))
