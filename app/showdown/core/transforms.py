"""What stands behind a Node2D's `position` and its kin. A row starts with x, y, rotation, and the two scales."""

from __future__ import annotations

from math import cos, sin
from typing import Any

from showdown.core.native import Int, c_function, new
from showdown.core.vector import Pair, Vector2


def get_x(node: Any) -> float:
    x: float = node.__row__[0]
    return x


def set_x(node: Any, x: float) -> None:
    node.__row__[0] = x


def get_y(node: Any) -> float:
    y: float = node.__row__[1]
    return y


def set_y(node: Any, y: float) -> None:
    node.__row__[1] = y


def get_rotation(node: Any) -> float:
    radians: float = node.__row__[2]
    return radians


def set_rotation(node: Any, radians: float) -> None:
    node.__row__[2] = radians


def get_position(node: Any) -> Vector2:
    row = node.__row__
    return new(Vector2, (row[0], row[1]))


def set_position(node: Any, position: Pair) -> None:
    x: float = position[0]
    y: float = position[1]
    row = node.__row__
    row[0], row[1] = x, y


@c_function
def _parent_of(node: Any) -> Any:
    if (parent := node.__above__) is not False:
        return parent
    parent = node.__state__.parent
    return None if parent is None or not parent.__is_2d__ or node.__kept_top_level__ else parent


def get_global_position(node: Any) -> Vector2:
    row = node.__row__
    x: float = row[0] + 0.0
    y: float = row[1] + 0.0
    while (node := _parent_of(node)) is not None:
        row = node.__row__
        if row[2] or row[3] != 1.0 or row[4] != 1.0:
            c: float = cos(row[2])
            s: float = sin(row[2])
            x, y = c * row[3] * x + -s * row[4] * y + 0.0, s * row[3] * x + c * row[4] * y + 0.0
        x += row[0]
        y += row[1]
    return new(Vector2, (x, y))


def global_transform(node: Any, kind: Any) -> Any:
    """`kind` is Transform2D, which this package cannot import."""
    xx: float = 1.0
    xy: float = 0.0
    yx: float = 0.0
    yy: float = 1.0
    x: float = 0.0
    y: float = 0.0
    while node is not None:
        row = node.__row__
        if row[2] or row[3] != 1.0 or row[4] != 1.0:
            along: float = cos(row[2])
            across: float = sin(row[2])
            a, b, c, d = along * row[3], across * row[3], -across * row[4], along * row[4]
            xx, xy, yx, yy = a * xx + c * xy, b * xx + d * xy, a * yx + c * yy, b * yx + d * yy
            x, y = a * x + c * y + 0.0, b * x + d * y + 0.0
        x += row[0]
        y += row[1]
        node = _parent_of(node)
    return new(kind, (xx, xy, yx, yy, x, y))


def is_untransformed(node: Any) -> bool:
    """Whether its own position is its global one, because nothing above it is moved, turned or scaled."""
    while (node := _parent_of(node)) is not None:
        row = node.__row__
        if row[0] or row[1] or row[2] or row[3] != 1.0 or row[4] != 1.0:
            return False
    return True


def finite_setter(column: int, width: int, check: Any, tells_canvas: bool) -> Any:
    """A setter for one number of the row, or for two, which passes any value but plain finite floats to `check`."""
    at: Int = column

    def set_one(node: Any, value: Any) -> None:
        number: float = value if type(value) is float and not value - value else check(value)
        node.__row__[at] = number
        if tells_canvas and (item := node.__item__) is not None:
            item.canvas.moved[item] = None

    def set_two(node: Any, value: Any) -> None:
        is_pair = (type(value) is Vector2 or type(value) is tuple) and len(value) == 2
        if not (is_pair and type(value[0]) is float and type(value[1]) is float):
            value = check(value)
        x: float = value[0]
        y: float = value[1]
        if x - x or y - y:
            check(value)
        row = node.__row__
        row[at], row[at + 1] = x, y
        if tells_canvas and (item := node.__item__) is not None:
            item.canvas.moved[item] = None

    return set_one if width == 1 else set_two
