"""The calls that draw, and the list of commands that they add to."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np

from showdown.canvas import outlines
from showdown.canvas.commands import Box, Command, Glyphs, Picture, Placement, Swarm
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError
from showdown.math.color import Color, ColorLike
from showdown.math.geometry import Rect2, Transform2D, clamp
from showdown.resources.asset import AssetLoader
from showdown.resources.texture import Texture, art_for
from showdown.text.faces import Face
from showdown.text.layout import Line, plain_lines
from showdown.text.typeface import Typeface

MAX_POINTS = 10_000
_SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}
_ELLIPSE_POINTS = 65

RectLike = Sequence[float] | Sequence[Pair]


def _color(color: ColorLike) -> Color:
    return color if type(color) is Color else Color.of(color)


def _rect(rect: Any) -> Rect2:
    if type(rect) is Rect2:
        return rect
    x, y, width, height = map(float, (*rect[0], *rect[1]) if len(rect) == 2 else rect)
    return Rect2(x, y, width, height)


def _point(point: Pair) -> Vector2:
    x, y = point
    return Vector2(float(x), float(y))


def _thickness(width: float) -> float:
    return 1.0 if width < 0 else float(width)


class Pen:
    """The drawing calls, in the node's own coordinates. A negative `width` is one unit.

    `antialiased` is there for Godot's order of arguments: curves and slants are always smoothed.
    """

    __slots__ = ()

    def __draw_list__(self) -> DrawList:
        raise NotImplementedError

    def draw_rect(
        self,
        rect: RectLike,
        color: ColorLike,
        filled: bool = True,
        width: float = -1.0,
        antialiased: bool = False,
        *,
        corner_radius: float = 0.0,
        gradient_color: ColorLike | None = None,
        blur: float = 0.0,
        additive: bool = False,
    ) -> None:
        """Draw a filled rectangle or, if `filled` is false, a border `width` thick that is centred on its edge.

        `gradient_color` is the colour at the bottom.
        """
        rect, ring = _rect(rect), 0.0 if filled else _thickness(width)
        if rect.width < 0 or rect.height < 0:
            rect = Transform2D() * rect
        if not filled and width >= 0:
            rect = rect.grow(width / 2)
        if filled or ring:
            end = None if gradient_color is None else _color(gradient_color)
            box = Box(rect, _color(color), end, float(corner_radius), ring, float(blur), additive)
            self.__draw_list__().__commands__.append(box)

    def draw_circle(
        self,
        position: Pair,
        radius: float,
        color: ColorLike,
        filled: bool = True,
        width: float = -1.0,
        antialiased: bool = False,
        *,
        blur: float = 0.0,
        additive: bool = False,
    ) -> None:
        """Draw a disc or, if `filled` is false, a ring `width` thick that is centred on its edge."""
        own, radius, width = self.__draw_list__(), abs(radius), _thickness(width)
        if own.__is_stretched__:
            rim = _arc(position, radius, 0, math.tau, _ELLIPSE_POINTS)
            return own.draw_colored_polygon(rim, color) if filled else own.draw_polyline(rim, color, width)
        square = Rect2(*_point(position), 0.0, 0.0).grow(radius)
        return own.draw_rect(square, color, filled, width, corner_radius=radius + width, blur=blur, additive=additive)

    def draw_arc(
        self,
        center: Pair,
        radius: float,
        start_angle: float,
        end_angle: float,
        point_count: int,
        color: ColorLike,
        width: float = -1.0,
        antialiased: bool = False,
    ) -> None:
        """Draw part of a circle's edge, through `point_count` points.

        The angles are in radians, clockwise from the x axis.
        """
        if not 2 <= point_count <= MAX_POINTS:
            raise ValueError(f"an arc has from 2 to {MAX_POINTS:,} points, not {point_count}")
        turn = clamp(end_angle - start_angle, -math.tau, math.tau)
        self.__draw_list__().draw_polyline(_arc(center, radius, start_angle, turn, point_count), color, width)

    def draw_line(
        self, from_: Pair, to: Pair, color: ColorLike, width: float = -1.0, antialiased: bool = False
    ) -> None:
        """Draw a straight line with square ends. A negative `width` means one unit."""
        own, start, end, width = self.__draw_list__(), _point(from_), _point(to), _thickness(width)
        if own.__is_stretched__:
            return own.draw_polyline([start, end], color, width)
        along, (x, y) = end - start, start.lerp(end, 0.5)
        across, down = (along.length(), width) if along.x else (width, along.length())
        rect = Rect2(x - across / 2, y - down / 2, across, down)
        if along and width:
            own.__commands__.append(Box(rect, _color(color), angle=along.angle() if all(along) else 0.0))
        return None

    def draw_polyline(
        self, points: Sequence[Pair], color: ColorLike, width: float = -1.0, antialiased: bool = False
    ) -> None:
        """Draw a line through some points, with pointed corners. It is a loop if the last point is the first."""
        self.__draw_list__().__commands__.extend(outlines.stroked(points, _color(color), _thickness(width)))

    def draw_colored_polygon(self, points: Sequence[Pair], color: ColorLike) -> None:
        """Fill a polygon, which may be concave. Its edges must not cross."""
        check_corners(points)
        self.__draw_list__().__commands__.extend(outlines.filled(points, _color(color)))

    def draw_texture(self, texture: str | Texture, position: Pair, modulate: ColorLike = Color.WHITE) -> None:
        """Draw a picture at its own size, with its top left corner at `position`."""
        own = self.__draw_list__()
        size = art_for(texture, own.__load__).size
        own.draw_texture_rect_region(texture, (position, size), (Vector2.ZERO, size), modulate)

    def draw_texture_rect_region(
        self, texture: str | Texture, rect: RectLike, src_rect: RectLike, modulate: ColorLike = Color.WHITE
    ) -> None:
        """Draw the part `src_rect` of a picture, stretched over `rect`.

        A negative width or height in `rect` flips the picture in place.
        """
        own, region = self.__draw_list__(), _rect(src_rect)
        if not (region.width > 0 and region.height > 0):
            if region.width >= 0 and region.height >= 0:
                return
            raise ValueError("the sides of src_rect cannot be negative; to flip, give `rect` a negative side")
        own.__commands__.append(Picture(art_for(texture, own.__load__), _rect(rect), region, _color(modulate)))

    def draw_string(
        self,
        font: str | None,
        pos: Pair,
        text: str,
        alignment: Literal["left", "center", "right"] = "left",
        width: float = -1.0,
        font_size: float = 16,
        modulate: ColorLike = Color.WHITE,
        *,
        outline_size: float = 0.0,
        blur: float = 0.0,
        additive: bool = False,
    ) -> None:
        """Draw text with its first baseline at `pos`, aligned within `width` if given, or else around `pos`.

        A `font` of None is the default font. `outline_size` thickens the letters, so for an outline, draw the text once
        with it and then again without.
        """
        if alignment not in _SHARE_BEFORE:
            raise ValueError(f"alignment is one of {', '.join(map(repr, _SHARE_BEFORE))}, not {alignment!r}")
        if not (1 <= font_size <= 1000 and 0 <= outline_size <= 100 and 0 <= blur <= 100):
            raise ValueError("font_size is from 1 to 1000, and outline_size and blur are from 0 to 100")
        own, (x, y), share = self.__draw_list__(), _point(pos), _SHARE_BEFORE[alignment]
        lines = plain_lines(own.__load__(Typeface, font or ""), str(text))
        placed = placed_glyphs(lines, x + max(0.0, width) * share, y, share, font_size)
        own.__commands__.append(Glyphs(placed, _color(modulate), outline_size, blur, additive))

    def draw_set_transform(self, position: Pair, rotation: float = 0.0, scale: Pair = (1.0, 1.0)) -> None:
        """Scale, turn and move all that is drawn after this call, in place of any earlier transform."""
        own, scale = self.__draw_list__(), _point(scale)
        own.__is_stretched__ = abs(scale.x) != abs(scale.y)
        own.__commands__.append(Placement(_point(position), float(rotation), scale))

    def draw_copies(self, positions: Any, rotations: Any = 0.0, scales: Any = 1.0, colors: Any = Color.WHITE) -> None:
        """Turn the rectangle, circle or picture that was just drawn into many copies, for the cost of one call.

        `positions` is an array shaped (count, 2). Each other argument has an item for each copy, or is one value for
        all of them.
        """
        commands = self.__draw_list__().__commands__
        if not commands or not isinstance(look := commands[-1], Picture | Box):
            raise ShowdownError("draw_copies must follow the rectangle, circle, line or picture to copy")
        count, colors = len(positions), _color(colors) if isinstance(colors, str | tuple) else colors
        turns, sizes, tints = np.array(rotations, float), np.array(scales, float), np.array(colors, float)
        if {turns.shape, sizes.shape} - {(), (count,)} or tints.shape not in ((4,), (count, 4)):
            raise ValueError(f"expected one or {count} each of rotations, scales and colours of four numbers")
        commands[-1] = Swarm(look, np.array(positions, float).reshape(count, 2), turns, sizes, tints)


class DrawList(Pen):
    """A DrawList is the pen that a node type's `__draw__` is given. It has the same drawing calls as Node2D."""

    __slots__ = ("__commands__", "__is_stretched__", "__load__")

    def __init__(self, load_asset: AssetLoader) -> None:
        self.__commands__: list[Command] = []
        self.__is_stretched__ = False  # By a scale that would make a circle an ellipse.
        self.__load__ = load_asset

    def __draw_list__(self) -> DrawList:
        return self


def placed_glyphs(
    lines: list[Line], x: float, baseline: float, share: float, size: float
) -> list[tuple[Face, Any, float, float, float]]:
    """Plain lines at a size, each with `share` of its width to the left of `x`."""
    placed = []
    for line in lines:
        left = x - line.width * size * share
        placed += [
            (g.face, g.glyph, g.size * size, left + g.x * size, baseline + g.y * size)
            for g in line.glyphs
            if g.face and g.glyph != g.face.space
        ]
        baseline += line.height * size
    return placed


def check_corners(corners: Sequence[Pair]) -> None:
    if len(corners) > MAX_POINTS:
        raise ValueError(f"a polygon has at most {MAX_POINTS:,} corners")


def _arc(center: Pair, radius: float, start: float, turn: float, count: int) -> list[Vector2]:
    return [Vector2.from_angle(start + turn * step / (count - 1)) * radius + center for step in range(count)]
