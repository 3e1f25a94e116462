"""A character's move along what it meets. Vectors are spelt out as pairs of floats, which compile to plain C."""

from __future__ import annotations

from typing import Any

from showdown.core.native import Flag, Int, c_class, c_function, new, sqrt
from showdown.core.sweep import advance
from showdown.core.vector import Vector2


@c_class
class Slide:
    """One `move_and_slide`. It fills `contacts` with each hit, the place, the travel and the remainder, and `touched`
    with the latest hit on each kind of surface. `least_floor` is how much of a floor's normal must point up.
    """

    obstacles: Any
    contacts: list[Any]
    touched: dict[str, Any]
    margin: float
    least_floor: float
    up_x: float
    up_y: float
    x: float
    y: float
    velocity_x: float
    velocity_y: float

    def __init__(self, obstacles: Any, contacts: list[Any], touched: dict[str, Any], rules: Any) -> None:
        self.obstacles, self.contacts, self.touched = obstacles, contacts, touched
        self.margin, self.least_floor, (self.up_x, self.up_y) = rules

    def run(self, start: Any, velocity: Any, delta: float, slides: Int, drop: float, was_on_floor: Flag) -> Any:
        """Gives where it ends, and its velocity. It steps down by up to `drop` to stay on a floor."""
        (self.x, self.y), (self.velocity_x, self.velocity_y) = start, velocity
        from_x, from_y = self.x, self.y
        rising: float = self.upward(self.velocity_x, self.velocity_y)
        self.slide(self.velocity_x * delta, self.velocity_y * delta, slides)
        if rising < 0 and self.is_on_slope() and self.upward(self.x - from_x, self.y - from_y) < -self.margin:
            # Or a script that sets the sideways speed each tick would wipe out most of what the slope turned aside.
            self.set_rise(rising)
        if drop and rising <= 0 and (was_on_floor or "floor" in self.touched):
            self.snap(drop)
        return new(Vector2, (self.x, self.y)), new(Vector2, (self.velocity_x, self.velocity_y))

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
