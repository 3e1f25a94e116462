# cython: annotation_typing=False
"""The immutable 2D vector. Its parts stay Python numbers when it is compiled, so whole ones stay whole."""

from __future__ import annotations

from math import atan2, copysign, cos, dist, hypot, sin
from typing import ClassVar, NamedTuple, NoReturn, Self

from showdown.core.native import hasten, new

Pair = tuple[float, float]


class _Coordinates(NamedTuple):
    x: float = 0.0
    """This is the horizontal component, which grows to the right."""
    y: float = 0.0
    """This is the vertical component, which grows downwards."""


class Vector2(_Coordinates):
    """A Vector2 is a point or a direction, in which x points right and y points down.

    ```python
    target = Vector2(300, 200)
    self.position += self.position.direction_to(target) * 50 * delta
    ```

    It cannot be changed in place, so assign a whole new one. Any pair of numbers works as the other operand.
    """

    __slots__ = ()

    ZERO: ClassVar[Vector2]
    """This is (0, 0), the only vector that counts as false."""
    ONE: ClassVar[Vector2]
    """This is (1, 1), the scale that changes nothing."""
    LEFT: ClassVar[Vector2]
    """This is (-1, 0), the unit vector that points left."""
    RIGHT: ClassVar[Vector2]
    """This is (1, 0), the unit vector that points right."""
    UP: ClassVar[Vector2]
    """This is (0, -1), the unit vector that points up the screen."""
    DOWN: ClassVar[Vector2]
    """This is (0, 1), the unit vector that points down the screen."""

    def __new__(cls, x: float = 0.0, y: float = 0.0) -> Self:
        if cls is Vector2:
            return new(Vector2, (x, y))  # type: ignore[return-value]
        if not issubclass(cls, Vector2):
            raise TypeError(f"{cls!r} is not a kind of Vector2")
        return new(cls, (x, y))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        whole = "Vector2(7, v.y)" if name == "x" else "Vector2(v.x, 7)"
        raise AttributeError(
            f"Vector2 is immutable: instead of `v.{name} = 7` assign a whole `v = {whole}`, "
            f"or for a position write `node.{name} = 7`"
        )

    def __add__(self, other: Pair) -> Vector2:  # type: ignore[override]
        return new(Vector2, (self[0] + other[0], self[1] + other[1]))

    __radd__ = __add__

    def __sub__(self, other: Pair) -> Vector2:
        return new(Vector2, (self[0] - other[0], self[1] - other[1]))

    def __rsub__(self, other: Pair) -> Vector2:
        return new(Vector2, (other[0] - self[0], other[1] - self[1]))

    def __mul__(self, factor: float | Pair) -> Vector2:  # type: ignore[override]
        """Multiply by a number, or by a pair one component at a time. `+`, `-` and `/` work too."""
        if type(factor) is float or not isinstance(factor, tuple):
            return new(Vector2, (self[0] * factor, self[1] * factor))
        return new(Vector2, (self[0] * factor[0], self[1] * factor[1]))

    __rmul__ = __mul__  # type: ignore[assignment]

    def __truediv__(self, divisor: float | Pair) -> Vector2:
        if isinstance(divisor, tuple):
            return new(Vector2, (self[0] / divisor[0], self[1] / divisor[1]))
        return new(Vector2, (self[0] / divisor, self[1] / divisor))

    def __neg__(self) -> Vector2:
        return new(Vector2, (-self[0], -self[1]))

    def __bool__(self) -> bool:
        return bool(self[0] or self[1])

    def __repr__(self) -> str:
        return f"Vector2({self[0]:g}, {self[1]:g})"

    @staticmethod
    def from_angle(radians: float) -> Vector2:
        """The unit vector at this angle, clockwise from the x axis."""
        return new(Vector2, (cos(radians), sin(radians)))

    def length(self) -> float:
        """The distance from the origin."""
        return hypot(self[0], self[1])

    def length_squared(self) -> float:
        """Return the square of the length, which is quicker than `length` for comparing distances."""
        return self[0] * self[0] + self[1] * self[1]

    def limit_length(self, length: float = 1.0) -> Vector2:
        """Return a vector in the same direction that is no longer than `length`."""
        gap = hypot(self[0], self[1])
        if gap <= length:
            return self
        share = length / gap
        return new(Vector2, (0.0 + self[0] * share, 0.0 + self[1] * share))

    def slide(self, normal: Pair) -> Vector2:
        """Return this vector without the part that runs into or out of a surface with this unit normal."""
        depth = self[0] * normal[0] + self[1] * normal[1]
        return new(Vector2, (self[0] - normal[0] * depth, self[1] - normal[1] * depth))

    def bounce(self, normal: Pair) -> Vector2:
        """Return this vector as it would be after bouncing off a surface with this unit normal."""
        return self.slide(normal) * 2 - self

    def angle(self) -> float:
        """Return this vector's angle in radians, clockwise from the x axis."""
        return atan2(self[1], self[0])

    def angle_to(self, other: Pair) -> float:
        """Return the clockwise angle from this direction to another, in radians from -π to π."""
        return atan2(self.cross(other), self.dot(other))

    def abs(self) -> Vector2:
        """Return this vector with each component made positive."""
        return new(Vector2, (abs(self[0]), abs(self[1])))

    def sign(self) -> Vector2:
        """Return a vector of -1, 0 or 1 for each component, according to its sign."""
        return Vector2(*(copysign(1, each) if each else 0.0 for each in self))

    def clamp(self, low: Pair, high: Pair) -> Vector2:
        """Return this vector with each component kept between those of `low` and `high`."""
        return new(Vector2, (min(max(self[0], low[0]), high[0]), min(max(self[1], low[1]), high[1])))

    def normalized(self) -> Vector2:
        """Return a vector in the same direction with a length of 1. A zero vector stays zero."""
        length = hypot(self[0], self[1])
        return new(Vector2, (self[0] / length, self[1] / length)) if length else self

    def dot(self, other: Pair) -> float:
        """The dot product."""
        return self[0] * other[0] + self[1] * other[1]

    def cross(self, other: Pair) -> float:
        """Return the cross product, which is positive when `other` lies clockwise of this vector."""
        return self[0] * other[1] - self[1] * other[0]

    def distance_to(self, other: Pair) -> float:
        """The length of the line between two points."""
        return dist(self, other)

    def direction_to(self, other: Pair) -> Vector2:
        """The unit vector from this point towards another."""
        x, y = other[0] - self[0], other[1] - self[1]
        length = hypot(x, y)
        return new(Vector2, (x / length, y / length)) if length else new(Vector2, (x, y))

    def rotated(self, radians: float) -> Vector2:
        """Return this vector turned clockwise about the origin."""
        c, s = cos(radians), sin(radians)
        return new(Vector2, (self[0] * c - self[1] * s, self[0] * s + self[1] * c))

    def lerp(self, to: Pair, weight: float) -> Vector2:
        """Return a point on the way to another, where a `weight` of 0 gives this point and 1 gives `to`."""
        if isinstance(weight, tuple):
            return self + (to - self) * weight
        return new(Vector2, (self[0] + (to[0] - self[0]) * weight, self[1] + (to[1] - self[1]) * weight))

    def move_toward(self, to: Pair, distance: float) -> Vector2:
        """Return this point moved by `distance` towards another, without going past it."""
        gap = self.distance_to(to)
        return Vector2(*to) if gap <= distance else self.lerp(to, distance / gap)


hasten(Vector2)
Vector2.ZERO = Vector2(0.0, 0.0)
Vector2.ONE = Vector2(1.0, 1.0)
Vector2.LEFT = Vector2(-1.0, 0.0)
Vector2.RIGHT = Vector2(1.0, 0.0)
Vector2.UP = Vector2(0.0, -1.0)
Vector2.DOWN = Vector2(0.0, 1.0)
