"""A body that walks."""

from __future__ import annotations

import math
from operator import attrgetter
from typing import Annotated, Any, Literal

from showdown.core.slide import Slide
from showdown.core.sweep import Hit, advance
from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Transform2D
from showdown.nodes.physics.physics_body2d import KinematicCollision2D, PhysicsBody2D, StaticBody2D
from showdown.physics.collider import Collider, Owner
from showdown.physics.motion import get_clear, obstacles_near
from showdown.resources.rules import Checked, NonNegative, ScriptRange, within
from showdown.tree.observed import checked
from showdown.tree.script_values import fitting, vector

_ANGLE_TOLERANCE = 0.01
_STILL = Vector2.ZERO
_rules_of = attrgetter(
    "motion_mode", "up_direction", "floor_max_angle", "floor_snap_length", "max_slides", "safe_margin"
)


def _check_direction(direction: Vector2) -> None:
    if not direction:
        raise ValueError("a direction cannot be [0, 0]; for a game with no floors, use motion_mode: floating")


class _Walker(Owner):
    __slots__ = ()
    is_scenery = False


class CharacterBody2D(PhysicsBody2D):
    """Set `velocity` and call `move_and_slide` in `_physics_process`. Gravity is the script's to add.

    On a slope it keeps its horizontal speed, and stands still without sliding.
    """

    motion_mode: Literal["grounded", "floating"] = checked("grounded")
    """With `floating`, for games seen from above, every surface is a wall."""
    up_direction: Annotated[Vector2, Checked(_check_direction)] = checked(Vector2.UP)
    floor_max_angle: Annotated[float, within(0, 1.5), ScriptRange(0, math.pi / 2)] = checked(math.pi / 4)
    """The steepest floor, in radians. It cannot walk up anything steeper."""
    floor_snap_length: NonNegative = checked(1.0)
    """How far it steps down to stay on a floor, beyond following a slope. 0 turns both off."""
    platform_on_leave: Literal["add_velocity", "add_upward_velocity", "do_nothing"] = checked("add_velocity")
    """What it keeps of a moving floor's speed."""
    max_slides: Annotated[int, within(1, 64)] = checked(4)
    """The most contacts in one move."""

    __owner_type__ = _Walker

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__velocity = Vector2.ZERO
        self.__touched: dict[str, Hit] = {}
        self.__collisions: list[tuple[Hit, Vector2, Vector2, Vector2]] = []
        self.__platform: tuple[Collider, Transform2D] | None = None
        self.__platform_velocity = Vector2.ZERO
        self.__real_velocity = self.__carried_late = Vector2.ZERO

    @property
    def velocity(self) -> Vector2:
        """Units a second. `move_and_slide` takes away what runs into a surface."""
        return self.__velocity

    @velocity.setter
    def velocity(self, velocity: Pair) -> None:
        is_sound = type(velocity) is Vector2 and type(both := velocity[0] + velocity[1]) is float and not both - both
        self.__velocity = velocity if is_sound else fitting("velocity", vector, velocity)  # type: ignore[assignment]

    def is_on_floor(self) -> bool:
        """Whether the last `move_and_slide` ended on a surface no steeper than `floor_max_angle`."""
        return "floor" in self.__touched

    def is_on_wall(self) -> bool:
        """Whether the last `move_and_slide` ran into something that is neither floor nor ceiling."""
        return "wall" in self.__touched

    def is_on_ceiling(self) -> bool:
        """Whether the last `move_and_slide` ran into something overhead."""
        return "ceiling" in self.__touched

    def get_floor_normal(self) -> Vector2:
        """The direction straight out of the floor, or zero when not on one."""
        return self.__touched["floor"].normal if "floor" in self.__touched else Vector2.ZERO

    def get_wall_normal(self) -> Vector2:
        """The direction straight out of the wall, or zero when not at one."""
        return self.__touched["wall"].normal if "wall" in self.__touched else Vector2.ZERO

    def get_platform_velocity(self) -> Vector2:
        """How fast the floor carried it in the last `move_and_slide`."""
        return self.__platform_velocity

    def get_real_velocity(self) -> Vector2:
        """How fast it really moved in the last `move_and_slide`."""
        return self.__real_velocity

    def get_slide_collision_count(self) -> int:
        """How many contacts the last `move_and_slide` made."""
        return len(self.__collisions)

    def get_slide_collision(self, index: int) -> KinematicCollision2D:
        """One of those contacts, in the order that they were made."""
        return KinematicCollision2D(*self.__collisions[index])

    def get_last_slide_collision(self) -> KinematicCollision2D | None:
        """The last of those contacts, if there was one."""
        return KinematicCollision2D(*self.__collisions[-1]) if self.__collisions else None

    def move_and_slide(self) -> bool:
        """Move by `velocity` for one tick, sliding along what is in the way. True if anything was."""
        if not (delta := self.get_tree().delta):
            return bool(self.__collisions)
        mode, up, max_angle, snap_length, max_slides, margin = _rules_of(self)
        owner, velocity, up, late = self.__physics__, self.velocity, up.normalized(), self.__carried_late
        owner.world.catch_up()
        position = start = self.global_position
        motion, was_on_floor, least_floor, drop = velocity * delta, "floor" in self.__touched, math.inf, 0.0
        if mode == "grounded":
            least_floor = math.cos(max_angle + _ANGLE_TOLERANCE)
            drop = snap_length and snap_length + abs(motion.cross(up)) * math.tan(max_angle)
        reach, carry = motion.length() + 2 * drop, self.__ride(start, delta)
        if carry is not None and self.__platform is not None:
            position, reach = start + self.__carry(self.__platform[0].owner, start, carry), reach + carry.length()
        self.__platform_velocity = late if carry is None and late is _STILL else ((carry or _STILL) + late) / delta
        self.__touched, self.__collisions, self.__platform, self.__carried_late = {}, [], None, _STILL

        obstacles, position = get_clear(owner, start, position, motion, reach, margin)
        slide = Slide(obstacles, self.__collisions, self.__touched, (margin, least_floor, up))
        position, slid = slide.run(position, velocity, delta, max_slides, drop, was_on_floor)
        if slid != velocity:
            self.velocity = slid
        if floor := self.__touched.get("floor"):
            self.__platform = (collider := floor.obstacle.collider), collider.placed
            owner.world.riders[self] = self.__keep_up
        elif self.__platform_velocity:
            self.__leave_platform(up)
        self.global_position = position
        self.__real_velocity = (position - start + late) / delta
        return bool(self.__collisions)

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
        near = obstacles_near(self.__physics__, start, carry.length() + self.safe_margin)
        return advance([each for each in near if each.collider.owner is not floor], start, carry, self.safe_margin)[0]

    def __ride(self, position: Vector2, delta: float) -> Vector2 | None:
        """How far the floor that it stood on has moved it since, if at all."""
        if self.__platform is None or not self.__platform[0].is_live:
            return None
        (floor, before), carry = self.__platform, _STILL
        if floor.placed is not before:
            carry = (floor.placed * before.affine_inverse()) * position - position
        if isinstance(node := floor.owner.node, StaticBody2D) and node.constant_linear_velocity:
            carry += node.constant_linear_velocity * delta
        return carry or None

    def __leave_platform(self, up: Vector2) -> None:
        gained = self.__platform_velocity
        if self.platform_on_leave == "add_upward_velocity" and gained.dot(up) < 0:
            gained = gained.slide(up)
        if self.platform_on_leave != "do_nothing":
            self.velocity += gained
