"""A body that walks."""

from __future__ import annotations

import math
from typing import Annotated, Any, Literal

from showdown.core.slide import Slide
from showdown.core.sweep import Hit, advance, obstacles_near
from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Transform2D
from showdown.nodes.physics.physics_body2d import KinematicCollision2D, PhysicsBody2D
from showdown.physics.collider import Collider, Owner
from showdown.resources.rules import Checked, NonNegative, ScriptRange, within
from showdown.tree.observed import checked
from showdown.tree.script_values import fitting, vector

_STILL = Vector2.ZERO


def _check_direction(direction: Vector2) -> None:
    if not direction:
        raise ValueError("a direction cannot be [0, 0]; for a game with no floors, use motion_mode: floating")


class _Walker(Owner):
    __slots__ = ()
    is_scenery = False


class CharacterBody2D(PhysicsBody2D):
    """A CharacterBody2D is a body that its script moves, by setting `velocity` and calling `move_and_slide`.

    ```python
    def _physics_process(self, delta: float) -> None:
        keys = self.get_tree().input
        jumps = self.is_on_floor() and keys.is_action_just_pressed("ui_accept")
        fall = -500 if jumps else self.velocity.y + 1400 * delta
        self.velocity = keys.get_axis("ui_left", "ui_right") * 200, fall
        self.move_and_slide()
    ```

    It needs a CollisionShape2D child, and has no gravity unless the script adds some. On a slope it keeps its
    horizontal speed, and stands still without sliding.
    """

    motion_mode: Literal["grounded", "floating"] = checked("grounded")
    """With `floating`, for games seen from above, every surface is a wall."""
    up_direction: Annotated[Vector2, Checked(_check_direction)] = checked(Vector2.UP)
    """A surface that faces this way is a floor, and one that faces the opposite way is a ceiling."""
    floor_max_angle: Annotated[float, within(0, 1.5), ScriptRange(0, math.pi / 2)] = checked(math.pi / 4)
    """A slope steeper than this many radians is a wall, which the body cannot walk up."""
    floor_snap_length: NonNegative = checked(1.0)
    """The body follows a slope down, and steps down this many units more, to stay on a floor. At 0 it does neither."""
    platform_on_leave: Literal["add_velocity", "add_upward_velocity", "do_nothing"] = checked("add_velocity")
    """On leaving a moving floor, the body gains that floor's velocity.

    `add_upward_velocity` leaves out any downward part, and `do_nothing` adds none of it.
    """
    max_slides: Annotated[int, within(1, 64)] = checked(4)
    """One `move_and_slide` slides along at most this many surfaces."""

    __owner_type__ = _Walker

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__velocity = Vector2.ZERO
        self.__slide = Slide()
        self.__platform: tuple[Collider, Transform2D] | None = None
        self.__platform_velocity = Vector2.ZERO
        self.__carried_late = _STILL
        self.__moved_with = _STILL, 1.0  # What a floor added late to the last move, and the time that took.

    @property
    def velocity(self) -> Vector2:
        """`move_and_slide` moves the body this many units a second, and removes any part that runs into a surface."""
        return self.__velocity

    @velocity.setter
    def velocity(self, velocity: Pair) -> None:
        is_sound = type(velocity) is Vector2 and type(both := velocity[0] + velocity[1]) is float and not both - both
        self.__velocity = velocity if is_sound else fitting("velocity", vector, velocity)  # type: ignore[assignment]

    def is_on_floor(self) -> bool:
        """Whether the last `move_and_slide` ended on a surface no steeper than `floor_max_angle`."""
        return "floor" in self.__slide.touched

    def is_on_wall(self) -> bool:
        """Whether the last `move_and_slide` ran into something that is neither floor nor ceiling."""
        return "wall" in self.__slide.touched

    def is_on_ceiling(self) -> bool:
        """Whether the last `move_and_slide` ran into something overhead."""
        return "ceiling" in self.__slide.touched

    def get_floor_normal(self) -> Vector2:
        """The direction straight out of the floor, or zero when not on one."""
        return self.__normal_of("floor")

    def get_wall_normal(self) -> Vector2:
        """The direction straight out of the wall, or zero when not at one."""
        return self.__normal_of("wall")

    def __normal_of(self, surface: str) -> Vector2:
        hit: Hit | None = self.__slide.touched.get(surface)
        return hit.normal if hit else Vector2.ZERO

    def get_platform_velocity(self) -> Vector2:
        """Return the velocity at which the floor carried the body in the last `move_and_slide`."""
        return self.__platform_velocity

    def get_real_velocity(self) -> Vector2:
        """Return the velocity at which the body really moved in the last `move_and_slide`."""
        late, delta = self.__moved_with
        return Vector2(*(self.__slide.travel + late)) / delta

    def get_slide_collision_count(self) -> int:
        """How many contacts the last `move_and_slide` made."""
        return len(self.__slide.contacts)

    def get_slide_collision(self, index: int) -> KinematicCollision2D:
        """Return one of the contacts that the last `move_and_slide` made, counting from 0 in order."""
        return KinematicCollision2D(*self.__slide.contacts[index])

    def get_last_slide_collision(self) -> KinematicCollision2D | None:
        """Return the final contact that the last `move_and_slide` made, or None if it made none."""
        return KinematicCollision2D(*self.__slide.contacts[-1]) if self.__slide.contacts else None

    def move_and_slide(self) -> bool:
        """Move by `velocity` for one tick, sliding along whatever is in the way. Return whether anything was hit."""
        slide, world = self.__slide, self.__physics__.world
        if not (delta := (self.__state__.tree or self.get_tree()).delta):
            return bool(slide.contacts)
        world.catch_up() if world.terrains else world.tracker.catch_up()
        late, carried = self.__carried_late, None
        carry = self.__ride(delta) if self.__platform else None
        if carry and self.__platform:
            carried = self.__carry(self.__platform[0].owner, self.global_position, carry)
        self.__platform_velocity = late if carry is None and late is _STILL else ((carry or _STILL) + late) / delta
        self.__platform, self.__carried_late, self.__moved_with = None, _STILL, (late, delta)

        velocity = self.velocity
        if (left := slide.move(self, velocity, delta, carried)) is not velocity:
            self.velocity = left
        if floor := slide.touched.get("floor"):
            self.__platform = (collider := floor[2].collider), collider.placed
            world.riders[self] = self.__keep_up
        elif self.__platform_velocity is not _STILL:
            self.__leave_platform(self.up_direction.normalized())
        return bool(slide.contacts)

    def __keep_up(self) -> None:
        """Follow a floor that has moved since `move_and_slide`, as by an animation, so as not to be seen in it."""
        if self.__platform is None:
            return
        floor, before = self.__platform
        if floor.placed is before or not (floor.is_live and self.can_process()):
            return
        start = self.global_position
        carry = (floor.placed * before.affine_inverse()) * start - start
        self.global_position = start + self.__carry(floor.owner, start, carry)
        self.__platform, self.__carried_late = (floor, floor.placed), carry
        floor.owner.world.catch_up()

    def __carry(self, floor: object, start: Vector2, carry: Vector2) -> Vector2:
        """As much of a floor's move as nothing else stops."""
        near = obstacles_near(self.__physics__, start, carry.length() + self.safe_margin, False)
        return advance([each for each in near if each.collider.owner is not floor], start, carry, self.safe_margin)[0]

    def __ride(self, delta: float) -> Vector2 | None:
        """How far the floor that it stood on has moved it since, if at all."""
        if self.__platform is None or not self.__platform[0].is_live:
            return None
        (floor, before), carry = self.__platform, _STILL
        if floor.placed is not before:
            carry = (floor.placed * before.affine_inverse()) * self.global_position - self.global_position
        if (belt := floor.owner.node.__belt__) is not _STILL:
            carry += belt * delta
        return None if carry is _STILL else carry or None

    def __leave_platform(self, up: Vector2) -> None:
        gained = self.__platform_velocity
        if self.platform_on_leave == "add_upward_velocity" and gained.dot(up) < 0:
            gained = gained.slide(up)
        if self.platform_on_leave != "do_nothing":
            self.velocity += gained
