"""A character's move along what it meets. Vectors are spelt out as pairs of floats, which compile to plain C."""

from __future__ import annotations

from math import cos, tan
from typing import Any

from showdown.core.native import Flag, Int, Shared, c_class, c_function, new, sqrt
from showdown.core.sweep import advance, deepest, obstacles_near
from showdown.core.transforms import get_global_position, is_untransformed
from showdown.core.vector import Vector2


def get_clear(owner: Any, origin: Any, position: Any, motion: Any, reach: float, margin: float) -> Any:
    """What is in reach of a body at `origin`, and a place near `position` that is clear of what has moved into it.

    It is never pushed through anything else.
    """
    slack: float = 2.0  # For being nudged out to the margin.
    depth: float
    obstacles = obstacles_near(owner, origin, reach + margin + slack, False)
    has_room: Flag = False
    pushes: Int = 4
    while pushes and (found := deepest(obstacles, position, motion, margin / 2)) is not None:
        depth, way_out, clear = found
        if depth < -slack / 16 and not has_room:  # Each push may at worst double the next.
            obstacles, has_room = obstacles_near(owner, origin, reach + margin + slack, True), True
        else:
            position, pushes = position + advance(clear, position, way_out * (margin - depth), margin)[0], pushes - 1
    return obstacles, position


@c_class
class Slide:
    """A character's moves. `contacts` has each hit of the last one, with the place, the travel and the remainder, and
    `touched` has the latest hit on each kind of surface. `least_floor` is how much of a floor's normal must point up.
    """

    contacts: Shared[list]  # type: ignore[type-arg]
    touched: Shared[dict]  # type: ignore[type-arg]
    travel: Shared[Any]
    obstacles: Any
    max_angle: float
    floor_cosine: float
    floor_tangent: float
    margin: float
    least_floor: float
    up_x: float
    up_y: float
    x: float
    y: float
    velocity_x: float
    velocity_y: float

    def __init__(self) -> None:
        self.contacts, self.touched, self.travel, self.max_angle = [], {}, Vector2.ZERO, -1.0

    def move(self, node: Any, velocity: Any, delta: float, carried: Any) -> Any:
        """Move a character, from where a floor has `carried` it, if anywhere. Gives what is left of its velocity."""
        start = position = get_global_position(node)
        was_on_floor: Flag = "floor" in self.touched
        self.contacts, self.touched, self.margin = [], {}, node.__kept_safe_margin__
        self.velocity_x, self.velocity_y = velocity
        dx, dy = self.velocity_x * delta, self.velocity_y * delta
        drop: float = self.read_floors(node, dx, dy)
        reach: float = sqrt(dx * dx + dy * dy) + 2 * drop
        if carried is not None:
            position, reach = start + carried, reach + carried.length()
        motion = new(Vector2, (dx, dy))
        self.obstacles, position = get_clear(node.__physics__, start, position, motion, reach, self.margin)
        self.x, self.y = position
        from_x, from_y = self.x, self.y
        rising: float = self.upward(self.velocity_x, self.velocity_y)
        self.slide(dx, dy, node.__kept_max_slides__)
        if rising < 0 and self.is_on_slope() and self.upward(self.x - from_x, self.y - from_y) < -self.margin:
            # Or a script that sets the sideways speed each tick would wipe out most of what the slope turned aside.
            self.set_rise(rising)
        if drop and rising <= 0 and (was_on_floor or "floor" in self.touched):
            self.snap(drop)
        position, self.obstacles = new(Vector2, (self.x, self.y)), None
        self.travel = position - start
        setattr(node, "position" if is_untransformed(node) else "global_position", position)
        return new(Vector2, (self.velocity_x, self.velocity_y)) if self.contacts or self.touched else velocity

    @c_function
    def read_floors(self, node: Any, dx: float, dy: float) -> float:
        """Gives how far it may step down to stay on a floor."""
        self.up_x, self.up_y = node.__kept_up_direction__
        if self.up_x or abs(self.up_y) != 1:
            self.up_x, self.up_y = node.__kept_up_direction__.normalized()
        if node.__kept_motion_mode__ != "grounded":
            self.least_floor = 2.0
            return 0.0
        max_angle: float = node.__kept_floor_max_angle__
        if max_angle != self.max_angle:
            self.max_angle, self.floor_cosine, self.floor_tangent = max_angle, cos(max_angle + 0.01), tan(max_angle)
        self.least_floor = self.floor_cosine
        snap: float = node.__kept_floor_snap_length__
        return snap + abs(dx * self.up_y - dy * self.up_x) * self.floor_tangent if snap else 0.0

    @c_function
    def upward(self, x: float, y: float) -> float:
        return x * self.up_x + y * self.up_y

    @c_function
    def set_rise(self, rise: float) -> None:
        now: float = self.upward(self.velocity_x, self.velocity_y)
        self.velocity_x = self.velocity_x - self.up_x * now + self.up_x * rise
        self.velocity_y = self.velocity_y - self.up_y * now + self.up_y * rise

    @c_function
    def is_on_slope(self) -> Flag:
        """One that is too steep to be a floor."""
        if self.least_floor > 1 or "floor" in self.touched or "wall" not in self.touched:
            return False
        normal = self.touched["wall"][1]
        return self.upward(normal[0], normal[1]) > 0.01

    @c_function
    def slide(self, dx: float, dy: float, slides: Int) -> None:
        normal_x: float
        normal_y: float
        travel_x: float
        travel_y: float
        for _ in range(slides):
            travel, hit = advance(self.obstacles, (self.x, self.y), new(Vector2, (dx, dy)), self.margin)
            travel_x, travel_y = travel
            self.x, self.y, dx, dy = self.x + travel_x, self.y + travel_y, dx - travel_x, dy - travel_y
            if hit is None:
                break
            self.contacts.append((hit, new(Vector2, (self.x, self.y)), travel, new(Vector2, (dx, dy))))
            normal_x, normal_y = hit[1]
            facing: float = self.upward(normal_x, normal_y)
            rise: float = self.upward(dx, dy)
            self.touched["wall" if abs(facing) < self.least_floor else "floor" if facing > 0 else "ceiling"] = hit
            if facing >= self.least_floor and facing > 0:
                dx, dy = dx - self.up_x * rise, dy - self.up_y * rise
                rise = (dx * normal_x + dy * normal_y) / facing
                dx, dy = dx - self.up_x * rise, dy - self.up_y * rise
                if self.upward(self.velocity_x, self.velocity_y) < 0:
                    self.set_rise(0.0)
                continue
            into: float = dx * normal_x + dy * normal_y
            if self.least_floor <= 1 and self.upward(dx - normal_x * into, dy - normal_y * into) > max(0.0, rise):
                # A slope too steep to walk up is a plain wall.
                level_x, level_y = normal_x - self.up_x * facing, normal_y - self.up_y * facing
                length: float = sqrt(level_x * level_x + level_y * level_y)
                if length:
                    normal_x, normal_y = level_x / length, level_y / length
                    into = dx * normal_x + dy * normal_y
            dx, dy = dx - normal_x * into, dy - normal_y * into
            into = min(0.0, self.velocity_x * normal_x + self.velocity_y * normal_y)
            self.velocity_x, self.velocity_y = self.velocity_x - normal_x * into, self.velocity_y - normal_y * into

    @c_function
    def snap(self, drop: float) -> None:
        """Stay on a floor that slopes away. One that it touched early in the tick may have ended since."""
        down = new(Vector2, (self.up_x * -drop, self.up_y * -drop))
        travel, hit = advance(self.obstacles, (self.x, self.y), down, self.margin)
        if hit is None or self.upward(hit[1][0], hit[1][1]) < max(self.least_floor, 1e-300):
            self.touched.pop("floor", None)
            return
        self.x, self.y = self.x + travel[0], self.y + travel[1]
        if "floor" not in self.touched:
            self.contacts.append((hit, new(Vector2, (self.x, self.y)), travel, Vector2.ZERO))
        self.touched["floor"] = hit
        self.set_rise(0.0)
