"""The immutable 2D vector."""

from __future__ import annotations

import math
from typing import Any, ClassVar, NamedTuple, NoReturn

Pair = tuple[float, float]

# Skips the Python-level constructor, which would double the cost of arithmetic.
_new: Any = tuple.__new__


class _Coordinates(NamedTuple):
    x: float = 0.0
    y: float = 0.0


class Vector2(_Coordinates):
    """A point or a direction; y points down. Any pair of numbers works as the other operand."""

    __slots__ = ()

    ZERO: ClassVar[Vector2]
    ONE: ClassVar[Vector2]
    LEFT: ClassVar[Vector2]
    RIGHT: ClassVar[Vector2]
    UP: ClassVar[Vector2]
    DOWN: ClassVar[Vector2]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        whole = "Vector2(7, v.y)" if name == "x" else "Vector2(v.x, 7)"
        raise AttributeError(
            f"Vector2 is immutable: instead of `v.{name} = 7` assign a whole `v = {whole}`, "
            f"or for a position write `node.{name} = 7`"
        )

    def __add__(self, other: Pair) -> Vector2:  # type: ignore[override]
        return _new(Vector2, (self.x + other[0], self.y + other[1]))  # type: ignore[no-any-return]

    __radd__ = __add__

    def __sub__(self, other: Pair) -> Vector2:
        return _new(Vector2, (self.x - other[0], self.y - other[1]))  # type: ignore[no-any-return]

    def __rsub__(self, other: Pair) -> Vector2:
        return Vector2(other[0] - self.x, other[1] - self.y)

    def __mul__(self, factor: float | Pair) -> Vector2:  # type: ignore[override]
        """By a number, or by a pair, one component at a time. `+`, `-` and `/` work too."""
        if type(factor) is float or not isinstance(factor, tuple):
            return _new(Vector2, (self.x * factor, self.y * factor))  # type: ignore[no-any-return]
        return Vector2(self.x * factor[0], self.y * factor[1])

    __rmul__ = __mul__  # type: ignore[assignment]

    def __truediv__(self, divisor: float | Pair) -> Vector2:
        if isinstance(divisor, tuple):
            return Vector2(self.x / divisor[0], self.y / divisor[1])
        return Vector2(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Vector2:
        return Vector2(-self.x, -self.y)

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def __repr__(self) -> str:
        return f"Vector2({self.x:g}, {self.y:g})"

    @staticmethod
    def from_angle(radians: float) -> Vector2:
        """The unit vector at this angle, clockwise from the x axis."""
        return Vector2(math.cos(radians), math.sin(radians))

    def length(self) -> float:
        """The distance from the origin."""
        return math.hypot(self.x, self.y)

    def length_squared(self) -> float:
        """Cheaper than `length`, for comparing."""
        return self.dot(self)

    def limit_length(self, length: float = 1.0) -> Vector2:
        """The same direction, no longer than `length`."""
        return Vector2.ZERO.move_toward(self, length)

    def slide(self, normal: Pair) -> Vector2:
        """What is left along a surface with this unit normal."""
        return self - Vector2(*normal) * self.dot(normal)

    def bounce(self, normal: Pair) -> Vector2:
        """Bounced off a surface with this unit normal."""
        return self.slide(normal) * 2 - self

    def angle(self) -> float:
        """Radians clockwise from the x axis."""
        return math.atan2(self.y, self.x)

    def angle_to(self, other: Pair) -> float:
        """Radians clockwise to another direction, from -π to π."""
        return math.atan2(self.cross(other), self.dot(other))

    def abs(self) -> Vector2:
        """Each component without its sign."""
        return Vector2(abs(self.x), abs(self.y))

    def sign(self) -> Vector2:
        """Each component as -1, 0 or 1."""
        return Vector2(*(math.copysign(1, each) if each else 0.0 for each in self))

    def clamp(self, low: Pair, high: Pair) -> Vector2:
        """Each component kept between its bounds."""
        return Vector2(min(max(self.x, low[0]), high[0]), min(max(self.y, low[1]), high[1]))

    def normalized(self) -> Vector2:
        """The same direction with length 1. Zero stays zero."""
        return self / self.length() if self else self

    def dot(self, other: Pair) -> float:
        """The dot product."""
        return self.x * other[0] + self.y * other[1]

    def cross(self, other: Pair) -> float:
        """Positive when `other` lies clockwise of this vector."""
        return self.x * other[1] - self.y * other[0]

    def distance_to(self, other: Pair) -> float:
        """The length of the line between two points."""
        return math.dist(self, other)

    def direction_to(self, other: Pair) -> Vector2:
        """The unit vector from this point towards another."""
        return (other - self).normalized()

    def rotated(self, radians: float) -> Vector2:
        """Turned clockwise about the origin."""
        cos, sin = math.cos(radians), math.sin(radians)
        return Vector2(self.x * cos - self.y * sin, self.x * sin + self.y * cos)

    def lerp(self, to: Pair, weight: float) -> Vector2:
        """The point `weight` of the way to another."""
        return self + (to - self) * weight

    def move_toward(self, to: Pair, distance: float) -> Vector2:
        """A step towards a point that never overshoots it."""
        gap = self.distance_to(to)
        return Vector2(*to) if gap <= distance else self.lerp(to, distance / gap)


Vector2.ZERO = Vector2(0.0, 0.0)
Vector2.ONE = Vector2(1.0, 1.0)
Vector2.LEFT = Vector2(-1.0, 0.0)
Vector2.RIGHT = Vector2(1.0, 0.0)
Vector2.UP = Vector2(0.0, -1.0)
Vector2.DOWN = Vector2(0.0, 1.0)
