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
    """`value`, kept between two bounds."""
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, weight: float) -> float:
    """The number `weight` of the way from `start` to `end`."""
    return start + (end - start) * weight


def move_toward(value: float, target: float, step: float) -> float:
    """A step towards `target` that never overshoots it."""
    return clamp(target, value - step, value + step)


class Rect2(NamedTuple):
    """An upright rectangle, from its top left corner."""

    x: float = 0.0
    y: float = 0.0
    width: float = 0.0
    height: float = 0.0

    @property
    def position(self) -> Vector2:
        """The top left corner."""
        return Vector2(self.x, self.y)

    @property
    def size(self) -> Vector2:
        """Width and height."""
        return Vector2(self.width, self.height)

    @property
    def end(self) -> Vector2:
        """The bottom right corner."""
        return Vector2(self.x + self.width, self.y + self.height)

    def get_center(self) -> Vector2:
        """The middle."""
        return Vector2(self.x + self.width / 2, self.y + self.height / 2)

    def has_point(self, point: Pair) -> bool:
        """The top and left edges count as inside; the bottom and right do not."""
        return self.x <= point[0] < self.x + self.width and self.y <= point[1] < self.y + self.height

    def intersects(self, other: Rect2) -> bool:
        """Whether two rectangles overlap. Sharing only an edge does not count."""
        return self.x < other.end.x and other.x < self.end.x and self.y < other.end.y and other.y < self.end.y

    def grow(self, margin: float) -> Rect2:
        """Larger by `margin` on every side."""
        return Rect2(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)


class Transform2D(NamedTuple):
    """A full affine matrix, so shear survives: the x axis, the y axis and the origin."""

    xx: float = 1.0
    xy: float = 0.0
    yx: float = 0.0
    yy: float = 1.0
    ox: float = 0.0
    oy: float = 0.0

    @staticmethod
    def from_parts(x: float, y: float, rotation: float, scale_x: float, scale_y: float) -> Transform2D:
        """Scale, then turn, then move."""
        cos, sin = math.cos(rotation), math.sin(rotation)
        return Transform2D(cos * scale_x, sin * scale_x, -sin * scale_y, cos * scale_y, x, y)

    @property
    def origin(self) -> Vector2:
        """Where the point (0, 0) lands."""
        return new(Vector2, (self[4], self[5]))

    @overload  # type: ignore[override]
    def __mul__(self, other: Transform2D) -> Transform2D: ...
    @overload
    def __mul__(self, other: Rect2) -> Rect2: ...
    @overload
    def __mul__(self, other: Pair) -> Vector2: ...
    def __mul__(self, other: Any) -> Any:
        """Where a point lands, the upright rectangle around where a Rect2 lands, or `other` and then this."""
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
        """How areas scale; negative when mirrored."""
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
