"""A body that walks."""

from __future__ import annotations

import math
from typing import Annotated, Any, Literal

from showdown.math.geometry import Transform2D
from showdown.math.vector import Pair, Vector2
from showdown.nodes.physics.physics_body2d import KinematicCollision2D, PhysicsBody2D, StaticBody2D
from showdown.physics.collider import Collider
from showdown.physics.motion import Hit, Obstacle, advance, recover
from showdown.physics.world import PhysicsWorld
from showdown.tree.properties import Checked, NonNegative, within

Surface = Literal["floor", "wall", "ceiling"]

_ANGLE_TOLERANCE = 0.01


def _check_direction(direction: Vector2) -> None:
    if not direction:
        raise ValueError("a direction cannot be [0, 0]; for a game with no floors, use motion_mode: floating")


class CharacterBody2D(PhysicsBody2D):
    """Set `velocity` and call `move_and_slide` in `_physics_process`. Gravity is the script's to add.

    On a slope it keeps its horizontal speed, and stands still without sliding.
    """

    motion_mode: Literal["grounded", "floating"] = "grounded"
    """With `floating`, for games seen from above, every surface is a wall."""
    up_direction: Annotated[Vector2, Checked(_check_direction)] = Vector2.UP
    floor_max_angle: Annotated[float, within(0, 1.5)] = math.pi / 4
    """The steepest floor, in radians. It cannot walk up anything steeper."""
    floor_snap_length: NonNegative = 1.0
    """How far it steps down to stay on a floor, beyond following a slope. 0 turns both off."""
    platform_on_leave: Literal["add_velocity", "add_upward_velocity", "do_nothing"] = "add_velocity"
    """What it keeps of a moving floor's speed."""
    max_slides: Annotated[int, within(1, 64)] = 4
    """The most contacts in one move."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._velocity = Vector2.ZERO
        self._normals: dict[Surface, Vector2] = {}
        self._collisions: list[KinematicCollision2D] = []
        self._platform: tuple[Collider, Transform2D] | None = None
        self._platform_velocity = Vector2.ZERO
        self._real_velocity = Vector2.ZERO

    @property
    def velocity(self) -> Vector2:
        """Units a second. `move_and_slide` takes away what runs into a surface."""
        return self._velocity

    @velocity.setter
    def velocity(self, velocity: Pair) -> None:
        self._velocity = Vector2(*velocity)

    def is_on_floor(self) -> bool:
        """Whether the last `move_and_slide` ended on a surface no steeper than `floor_max_angle`."""
        return "floor" in self._normals

    def is_on_wall(self) -> bool:
        """Whether the last `move_and_slide` ran into something that is neither floor nor ceiling."""
        return "wall" in self._normals

    def is_on_ceiling(self) -> bool:
        """Whether the last `move_and_slide` ran into something overhead."""
        return "ceiling" in self._normals

    def get_floor_normal(self) -> Vector2:
        """The direction straight out of the floor, or zero when not on one."""
        return self._normals.get("floor", Vector2.ZERO)

    def get_wall_normal(self) -> Vector2:
        """The direction straight out of the wall, or zero when not at one."""
        return self._normals.get("wall", Vector2.ZERO)

    def get_platform_velocity(self) -> Vector2:
        """How fast the floor carried it in the last `move_and_slide`."""
        return self._platform_velocity

    def get_real_velocity(self) -> Vector2:
        """How fast it really moved in the last `move_and_slide`."""
        return self._real_velocity

    def get_slide_collision_count(self) -> int:
        """How many contacts the last `move_and_slide` made."""
        return len(self._collisions)

    def get_slide_collision(self, index: int) -> KinematicCollision2D:
        """One of those contacts, in the order that they were made."""
        return self._collisions[index]

    def get_last_slide_collision(self) -> KinematicCollision2D | None:
        """The last of those contacts, if there was one."""
        return self._collisions[-1] if self._collisions else None

    def move_and_slide(self) -> bool:
        """Move by `velocity` for one tick, sliding along what is in the way. True if anything was."""
        tree = self.get_tree()
        if not (delta := tree._clock.delta):
            return bool(self._collisions)
        tree._service(PhysicsWorld).catch_up()
        start, up = self.global_position, self.up_direction.normalized()
        motion, was_on_floor = self.velocity * delta, self.is_on_floor()
        drop = self.floor_snap_length + abs(motion.cross(up)) * math.tan(self.floor_max_angle)
        platform, carry = self._ride(start, delta)
        obstacles = self._obstacles(carry.length() + motion.length() + 2 * drop)
        self._normals, self._collisions, self._platform = {}, [], None
        self._platform_velocity = carry / delta

        others = [obstacle for obstacle in obstacles if obstacle.collider.owner is not platform]
        position = start + advance(others, start, carry, self.safe_margin)[0]
        position = recover(obstacles, position, motion, self.safe_margin)
        position = self._slide(obstacles, position, motion, up)
        if (was_on_floor or self.is_on_floor()) and self.floor_snap_length and motion.dot(up) <= 0:
            position = self._snap(obstacles, position, up, drop)
        if carry and not self.is_on_floor():
            self._leave_platform(up)
        self.global_position = position
        self._real_velocity = (position - start) / delta
        return bool(self._collisions)

    def _ride(self, position: Vector2, delta: float) -> tuple[object, Vector2]:
        """The floor that it stood on, and how far that has moved it since."""
        if self._platform is None or self._platform[0].solid is None:
            return None, Vector2.ZERO
        (floor, before), carry = self._platform, Vector2.ZERO
        if floor.placed != before:
            carry = (floor.placed * before.affine_inverse()) * position - position
        if isinstance(floor.owner, StaticBody2D):
            carry += floor.owner.constant_linear_velocity * delta
        return floor.owner, carry

    def _leave_platform(self, up: Vector2) -> None:
        gained = self._platform_velocity
        if self.platform_on_leave == "add_upward_velocity" and gained.dot(up) < 0:
            gained = gained.slide(up)
        if self.platform_on_leave != "do_nothing":
            self.velocity += gained

    def _slide(self, obstacles: list[Obstacle], position: Vector2, motion: Vector2, up: Vector2) -> Vector2:
        for _ in range(self.max_slides):
            travel, hit = advance(obstacles, position, motion, self.safe_margin)
            position, motion = position + travel, motion - travel
            if hit is None:
                break
            self._collisions.append(KinematicCollision2D(hit, position, travel, motion))
            self._touch(hit, up)
            normal, velocity = hit.normal, self.velocity
            if self._surface(normal, up) == "floor":
                sideways = motion.slide(up)
                motion = sideways - up * (sideways.dot(normal) / up.dot(normal))
                self.velocity = velocity.slide(up) if velocity.dot(up) < 0 else velocity
                continue
            if self.motion_mode == "grounded" and motion.slide(normal).dot(up) > max(0.0, motion.dot(up)):
                normal = normal.slide(up).normalized() or normal  # A slope too steep to walk up is a plain wall.
            motion = motion.slide(normal)
            self.velocity = velocity.slide(normal) if velocity.dot(normal) < 0 else velocity
        return position

    def _snap(self, obstacles: list[Obstacle], position: Vector2, up: Vector2, drop: float) -> Vector2:
        """Stay on a floor that slopes away. One that it touched early in the tick may have ended since."""
        travel, hit = advance(obstacles, position, up * -drop, self.safe_margin)
        if hit is None or self._surface(hit.normal, up) != "floor":
            self._normals.pop("floor", None)
            self._platform = None
            return position
        if not self.is_on_floor():
            self._collisions.append(KinematicCollision2D(hit, position + travel, travel, Vector2.ZERO))
        self._touch(hit, up)
        self.velocity = self.velocity.slide(up)
        return position + travel

    def _touch(self, hit: Hit, up: Vector2) -> None:
        surface = self._surface(hit.normal, up)
        self._normals[surface] = hit.normal
        if surface == "floor":
            self._platform = hit.obstacle.collider, hit.obstacle.collider.placed

    def _surface(self, normal: Vector2, up: Vector2) -> Surface:
        if self.motion_mode == "floating" or abs(normal.dot(up)) < math.cos(self.floor_max_angle + _ANGLE_TOLERANCE):
            return "wall"
        return "floor" if normal.dot(up) > 0 else "ceiling"
