"""Rectangles, affine transforms, and the scalar helpers that go with them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import reduce
from operator import add
from typing import Any, NamedTuple, overload

from showdown.core.native import new
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError


def clamp(value: float, low: float, high: float) -> float:
    """Return `value`, or the nearer of `low` and `high` if it lies outside them."""
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, weight: float) -> float:
    """Return a number on the way between two, where a `weight` of 0 gives `start` and 1 gives `end`."""
    return start + (end - start) * weight


def move_toward(value: float, target: float, step: float) -> float:
    """Return `value` moved by `step` towards `target`, without going past it."""
    return clamp(target, value - step, value + step)


class Rect2(NamedTuple):
    """A Rect2 is an upright rectangle, given by its top left corner and its size."""

    x: float = 0.0
    """The left edge is at this x."""
    y: float = 0.0
    """The top edge is at this y."""
    width: float = 0.0
    """The rectangle reaches this far to the right of `x`."""
    height: float = 0.0
    """The rectangle reaches this far below `y`."""

    @property
    def position(self) -> Vector2:
        """The top left corner."""
        return Vector2(self.x, self.y)

    @property
    def size(self) -> Vector2:
        """This is the width and the height, as a vector."""
        return Vector2(self.width, self.height)

    @property
    def end(self) -> Vector2:
        """The bottom right corner."""
        return Vector2(self.x + self.width, self.y + self.height)

    def get_center(self) -> Vector2:
        """Return the point in the middle of the rectangle."""
        return Vector2(self.x + self.width / 2, self.y + self.height / 2)

    def has_point(self, point: Pair) -> bool:
        """Return whether a point is inside. The top and left edges count as inside, but the other two do not."""
        return self.x <= point[0] < self.x + self.width and self.y <= point[1] < self.y + self.height

    def intersects(self, other: Rect2) -> bool:
        """Whether two rectangles overlap. Sharing only an edge does not count."""
        return self.x < other.end.x and other.x < self.end.x and self.y < other.end.y and other.y < self.end.y

    def grow(self, margin: float) -> Rect2:
        """Return a rectangle that is larger by `margin` on every side."""
        return Rect2(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)


class Transform2D(NamedTuple):
    """A Transform2D maps points from one set of coordinates to another, as in `transform * point`.

    It is a full affine matrix, made of an x axis, a y axis and an origin, so it can hold a shear too.
    """

    xx: float = 1.0
    """This is the x component of the transformed x axis."""
    xy: float = 0.0
    """This is the y component of the transformed x axis."""
    yx: float = 0.0
    """This is the x component of the transformed y axis."""
    yy: float = 1.0
    """This is the y component of the transformed y axis."""
    ox: float = 0.0
    """This is the x component of `origin`."""
    oy: float = 0.0
    """This is the y component of `origin`."""

    @staticmethod
    def from_parts(x: float, y: float, rotation: float, scale_x: float, scale_y: float) -> Transform2D:
        """Make a transform that scales, then turns clockwise by `rotation` radians, and then moves by `x` and `y`."""
        cos, sin = math.cos(rotation), math.sin(rotation)
        return Transform2D(cos * scale_x, sin * scale_x, -sin * scale_y, cos * scale_y, x, y)

    @property
    def origin(self) -> Vector2:
        """The transform takes the point (0, 0) to this point."""
        return new(Vector2, (self[4], self[5]))

    @overload  # type: ignore[override]
    def __mul__(self, other: Transform2D) -> Transform2D: ...
    @overload
    def __mul__(self, other: Rect2) -> Rect2: ...
    @overload
    def __mul__(self, other: Pair) -> Vector2: ...
    def __mul__(self, other: Any) -> Any:
        """Apply this transform to a point, a Rect2 or another transform.

        A Rect2 gives the upright rectangle around the result. A transform gives one that applies `other` first, and
        then this one.
        """
        if len(other) == 2:
            x, y = other
            return Vector2(self.xx * x + self.yx * y + self.ox, self.xy * x + self.yy * y + self.oy)
        if len(other) == 4:
            return self._bounds(other)
        a, b, c, d, e, f = self
        xx, xy, yx, yy, ox, oy = other
        return Transform2D(
            a * xx + c * xy, b * xx + d * xy, a * yx + c * yy, b * yx + d * yy,
            a * ox + c * oy + e, b * ox + d * oy + f,
        )  # fmt: skip

    def _bounds(self, rect: Rect2) -> Rect2:
        x, y = self * rect.get_center()
        width = abs(self.xx * rect.width) + abs(self.yx * rect.height)
        height = abs(self.xy * rect.width) + abs(self.yy * rect.height)
        return Rect2(x - width / 2, y - height / 2, width, height)

    def determinant(self) -> float:
        """Return the factor by which the transform scales areas, which is negative if it mirrors them."""
        return self.xx * self.yy - self.xy * self.yx

    def affine_inverse(self) -> Transform2D:
        """The transform that undoes this one."""
        area = self.determinant()
        if area == 0:
            raise ShowdownError("a transform with zero scale cannot be inverted")
        basis = Transform2D(self.yy / area, -self.xy / area, -self.yx / area, self.xx / area)
        x, y = basis * (-self.ox, -self.oy)
        return basis._replace(ox=x, oy=y)

    def get_rotation(self) -> float:
        """The angle of the x axis, in radians."""
        return math.atan2(self.xy, self.xx)

    def get_scale(self) -> Vector2:
        """The lengths of the axes. A mirror shows as a negative y, as in Godot."""
        return Vector2(math.hypot(self.xx, self.xy), math.copysign(math.hypot(self.yx, self.yy), self.determinant()))


def total(numbers: Iterable[float]) -> float:
    """`sum`, rounding at each step on every Python. From 3.12 the built-in one does not, so runs would differ."""
    return reduce(add, numbers, 0.0)
