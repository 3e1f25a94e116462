"""A body that walks."""

from __future__ import annotations

import math
from typing import Annotated, Any, Literal

from showdown.core.sweep import Hit, Obstacle, advance
from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Transform2D
from showdown.nodes.physics.physics_body2d import (
    KinematicCollision2D,
    PhysicsBody2D,
    StaticBody2D,
    get_clear,
    obstacles_near,
)
from showdown.physics.collider import Collider, Owner
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import Checked, NonNegative, ScriptRange, within
from showdown.tree.observed import checked
from showdown.tree.script_values import fitting, vector

Surface = Literal["floor", "wall", "ceiling"]

_ANGLE_TOLERANCE = 0.01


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
        self.__normals: dict[Surface, Vector2] = {}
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
        return "floor" in self.__normals

    def is_on_wall(self) -> bool:
        """Whether the last `move_and_slide` ran into something that is neither floor nor ceiling."""
        return "wall" in self.__normals

    def is_on_ceiling(self) -> bool:
        """Whether the last `move_and_slide` ran into something overhead."""
        return "ceiling" in self.__normals

    def get_floor_normal(self) -> Vector2:
        """The direction straight out of the floor, or zero when not on one."""
        return self.__normals.get("floor", Vector2.ZERO)

    def get_wall_normal(self) -> Vector2:
        """The direction straight out of the wall, or zero when not at one."""
        return self.__normals.get("wall", Vector2.ZERO)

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
        tree = self.get_tree()
        if not (delta := tree.delta):
            return bool(self.__collisions)
        tree.service(PhysicsWorld).catch_up()
        start, up, late = self.global_position, self.up_direction.normalized(), self.__carried_late
        motion, was_on_floor = self.velocity * delta, self.is_on_floor()
        drop = self.floor_snap_length + abs(motion.cross(up)) * math.tan(self.floor_max_angle)
        platform, carry = self.__ride(start, delta)
        self.__normals, self.__collisions, self.__platform = {}, [], None
        self.__platform_velocity, self.__carried_late = (carry + self.__carried_late) / delta, Vector2.ZERO

        position = start + self.__carry(platform, start, carry) if carry else start
        reach = carry.length() + motion.length() + (2 * drop if self.motion_mode == "grounded" else 0.0)
        obstacles, position = get_clear(self, position, motion, reach)
        falling, before = self.velocity.dot(up), position
        position = self.__slide(obstacles, position, motion, up)
        if falling < 0 and self.__is_sliding_down(position - before, up):
            # Or a script that sets the sideways speed each tick would wipe out most of what the slope turned aside.
            self.velocity = self.velocity.slide(up) + up * falling
        if (was_on_floor or self.is_on_floor()) and self.floor_snap_length and motion.dot(up) <= 0:
            position = self.__snap(obstacles, position, up, drop)
        if self.__platform_velocity and not self.is_on_floor():
            self.__leave_platform(up)
        self.global_position = position
        self.__real_velocity = (position - start + late) / delta
        if self.__platform is not None:
            tree.service(PhysicsWorld).riders[self] = self.__keep_up
        return bool(self.__collisions)

    def __is_sliding_down(self, travel: Vector2, up: Vector2) -> bool:
        is_on_slope = not self.is_on_floor() and self.get_wall_normal().dot(up) > _ANGLE_TOLERANCE
        return self.motion_mode == "grounded" and is_on_slope and travel.dot(up) < -self.safe_margin

    def __keep_up(self) -> None:
        """Follow a floor that has moved since `move_and_slide`, as by an animation, so as not to be seen in it."""
        if self.__platform is None or not self.can_process():
            return
        floor, before = self.__platform
        if not floor.is_live or (now := floor.locate()) == before:
            return
        floor.owner.world.catch_up()
        start = self.global_position
        carry = (now * before.affine_inverse()) * start - start
        self.global_position = start + self.__carry(floor.owner, start, carry)
        self.__platform, self.__carried_late = (floor, now), carry

    def __carry(self, floor: object, start: Vector2, carry: Vector2) -> Vector2:
        """As much of a floor's move as nothing else stops."""
        others = [each for each in obstacles_near(self, carry.length()) if each.collider.owner is not floor]
        return advance(others, start, carry, self.safe_margin)[0]

    def __ride(self, position: Vector2, delta: float) -> tuple[object, Vector2]:
        """The floor that it stood on, and how far that has moved it since."""
        if self.__platform is None or not self.__platform[0].is_live:
            return None, Vector2.ZERO
        (floor, before), carry = self.__platform, Vector2.ZERO
        if floor.placed != before:
            carry = (floor.placed * before.affine_inverse()) * position - position
        if isinstance(floor.owner.node, StaticBody2D):
            carry += floor.owner.node.constant_linear_velocity * delta
        return floor.owner, carry

    def __leave_platform(self, up: Vector2) -> None:
        gained = self.__platform_velocity
        if self.platform_on_leave == "add_upward_velocity" and gained.dot(up) < 0:
            gained = gained.slide(up)
        if self.platform_on_leave != "do_nothing":
            self.velocity += gained

    def __slide(self, obstacles: list[Obstacle], position: Vector2, motion: Vector2, up: Vector2) -> Vector2:
        for _ in range(self.max_slides):
            travel, hit = advance(obstacles, position, motion, self.safe_margin)
            position, motion = position + travel, motion - travel
            if hit is None:
                break
            self.__collisions.append((hit, position, travel, motion))
            self.__touch(hit, up)
            normal, velocity = hit.normal, self.velocity
            if self.__surface(normal, up) == "floor":
                sideways = motion.slide(up)
                motion = sideways - up * (sideways.dot(normal) / up.dot(normal))
                self.velocity = velocity.slide(up) if velocity.dot(up) < 0 else velocity
                continue
            if self.motion_mode == "grounded" and motion.slide(normal).dot(up) > max(0.0, motion.dot(up)):
                normal = normal.slide(up).normalized() or normal  # A slope too steep to walk up is a plain wall.
            motion = motion.slide(normal)
            self.velocity = velocity.slide(normal) if velocity.dot(normal) < 0 else velocity
        return position

    def __snap(self, obstacles: list[Obstacle], position: Vector2, up: Vector2, drop: float) -> Vector2:
        """Stay on a floor that slopes away. One that it touched early in the tick may have ended since."""
        travel, hit = advance(obstacles, position, up * -drop, self.safe_margin)
        if hit is None or self.__surface(hit.normal, up) != "floor":
            self.__normals.pop("floor", None)
            self.__platform = None
            return position
        if not self.is_on_floor():
            self.__collisions.append((hit, position + travel, travel, Vector2.ZERO))
        self.__touch(hit, up)
        self.velocity = self.velocity.slide(up)
        return position + travel

    def __touch(self, hit: Hit, up: Vector2) -> None:
        surface = self.__surface(hit.normal, up)
        self.__normals[surface] = hit.normal
        if surface == "floor":
            self.__platform = hit.obstacle.collider, hit.obstacle.collider.placed

    def __surface(self, normal: Vector2, up: Vector2) -> Surface:
        if self.motion_mode == "floating" or abs(normal.dot(up)) < math.cos(self.floor_max_angle + _ANGLE_TOLERANCE):
            return "wall"
        return "floor" if normal.dot(up) > 0 else "ceiling"
