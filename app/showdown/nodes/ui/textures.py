"""Controls that show a picture."""

from __future__ import annotations

import math
from typing import Literal

from showdown.canvas.canvas import Canvas
from showdown.canvas.draw_list import DrawList
from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes.ui.button import FittedButton
from showdown.nodes.ui.control import Control, Widget
from showdown.nodes.ui.painting import draw_focus, draw_nine_patch
from showdown.nodes.ui.styled import look
from showdown.resources.rules import NonNegative
from showdown.resources.texture import AnyTexture, Texture, art_for
from showdown.tree.observed import observed

StretchMode = Literal["scale", "tile", "keep", "keep_centered", "keep_aspect_centered", "keep_aspect_covered"]

_MOST_TILES = 10_000


def _size_of(control: Control, texture: str | Texture) -> Vector2:
    return art_for(texture, control.get_tree().service(Canvas).load_asset).size if texture else Vector2.ZERO


def _draw_stretched(pen: DrawList, texture: str | Texture, rect: Rect2, mode: StretchMode, tint: Color) -> None:
    size = art_for(texture, pen.__load__).size
    if min(*rect.size, *size) <= 0:
        return
    parts = [(rect, Rect2(0, 0, *size))]
    if mode == "tile":
        columns, rows = (math.ceil(count) for count in rect.size / size)
        corners = (size * (number % columns, number // columns) for number in range(min(columns * rows, _MOST_TILES)))
        shown = ((corner, (rect.size - corner).clamp(Vector2.ZERO, size)) for corner in corners)
        parts = [(Rect2(*(rect.position + corner), *part), Rect2(0, 0, *part)) for corner, part in shown]
    elif mode != "scale":
        zoom = {"keep_aspect_centered": min(rect.size / size), "keep_aspect_covered": max(rect.size / size)}.get(
            mode, 1
        )
        part, share = (size * zoom).clamp(Vector2.ZERO, rect.size), 0.0 if mode == "keep" else 0.5
        source = Rect2(*((size - part / zoom) * share), *(part / zoom))
        parts = [(Rect2(*(rect.position + (rect.size - part) * share), *part), source)]
    for target, source in parts:
        pen.draw_texture_rect_region(texture, target, source, tint)


class TextureRect(Widget):
    """A TextureRect is a control that shows a picture, so that containers and anchors can place it.

    With no `size` it is as large as the picture. If one side of `size` is 0, that side keeps the picture's shape.
    """

    texture: AnyTexture = observed("", "__reshape__")
    """This picture is shown, and is a path under assets/ or a Texture."""
    stretch_mode: StretchMode = observed("keep_aspect_centered", "queue_redraw")
    """This decides how the picture fills the box.

    `scale` stretches it, `tile` repeats it, and `keep` and `keep_centered` leave it at its own size.
    `keep_aspect_centered` fits it inside, and `keep_aspect_covered` covers the box and crops the rest.
    """

    def __measure__(self, axis: int) -> float:
        return _natural_length(self, self.texture, axis)

    def __draw__(self, pen: DrawList) -> None:
        draw_focus(pen, look(self), self.get_rect())
        if self.texture:
            _draw_stretched(pen, self.texture, self.get_rect(), self.stretch_mode, Color.WHITE)


def _natural_length(control: Control, texture: str | Texture, axis: int) -> float:
    """With one side asked for, the other keeps the picture's shape."""
    asked, size = (*map(max, control.__asked__, control.__kept_custom_minimum_size__),), _size_of(control, texture)
    if asked[axis] or not all(size):
        return 0.0
    return size[axis] * (asked[1 - axis] / size[1 - axis] or 1)


class NinePatchRect(Widget):
    """A frame of any size from a small picture: the corners stay as they are, and the rest stretches."""

    texture: AnyTexture = observed("", "queue_redraw")
    """The frame is made from this picture, which is a path under assets/ or a Texture."""
    region_rect: Rect2 | None = observed(None, "queue_redraw")
    """Only this part of the picture is used, in pixels, or all of it if this is None."""
    patch_margin_left: NonNegative = observed(0.0, "__reshape__")
    """This many pixels at the picture's left edge keep their width when the frame stretches."""
    patch_margin_top: NonNegative = observed(0.0, "__reshape__")
    """This many pixels at the picture's top edge keep their height when the frame stretches."""
    patch_margin_right: NonNegative = observed(0.0, "__reshape__")
    """This many pixels at the picture's right edge keep their width when the frame stretches."""
    patch_margin_bottom: NonNegative = observed(0.0, "__reshape__")
    """This many pixels at the picture's bottom edge keep their height when the frame stretches."""
    draw_center: bool = observed(True, "queue_redraw")
    """If false, the middle is left empty, and only the edges and corners are drawn."""

    def __margins(self) -> tuple[float, ...]:
        return self.patch_margin_left, self.patch_margin_top, self.patch_margin_right, self.patch_margin_bottom

    def __measure__(self, axis: int) -> float:
        return self.__margins()[axis] + self.__margins()[axis + 2]

    def __opacity__(self) -> float:
        return float(bool(self.texture) and self.draw_center)

    def __draw__(self, pen: DrawList) -> None:
        draw_focus(pen, look(self), self.get_rect())
        if self.texture:
            art = art_for(self.texture, pen.__load__)
            region = self.region_rect or Rect2(0, 0, *art.size)
            draw_nine_patch(pen, art, self.get_rect(), region, self.__margins(), self.draw_center)


class TextureButton(FittedButton):
    """A Button that is a picture. A state with no picture of its own lightens or darkens the normal one."""

    texture_normal: AnyTexture = observed("", "__reshape__")
    """The button shows this picture at rest, and in any state that has no picture of its own."""
    texture_hover: AnyTexture = observed("", "queue_redraw")
    """The button shows this picture while the pointer is on it."""
    texture_pressed: AnyTexture = observed("", "queue_redraw")
    """The button shows this picture while it is held down."""
    texture_disabled: AnyTexture = observed("", "queue_redraw")
    """The button shows this picture while it is `disabled`."""
    texture_focused: AnyTexture = observed("", "queue_redraw")
    """While the button has the focus, this picture is drawn over it in place of the focus ring."""
    stretch_mode: StretchMode = observed("keep_aspect_centered", "queue_redraw")
    """This decides how the picture fills the box, with the same choices as a TextureRect's `stretch_mode`."""

    def __measure__(self, axis: int) -> float:
        return _natural_length(self, self.texture_normal, axis)

    def __draw__(self, pen: DrawList) -> None:
        rect, style, states = self.get_rect(), self.__look__(), self.__states__()
        state = next((each for each in reversed(states) if each != "focus"), "normal")
        own = getattr(self, f"texture_{state}")
        if not self.texture_focused:
            draw_focus(pen, style._replace(marks=states), rect)
        if texture := own or self.texture_normal:
            _draw_stretched(pen, texture, rect, self.stretch_mode, Color.WHITE if own else _TINTS[state])
        if self.texture_focused and "focus" in states:
            _draw_stretched(pen, self.texture_focused, rect, self.stretch_mode, Color.WHITE)
        self.__draw_text__(pen, style)


_TINTS = {"hover": Color(1.25, 1.25, 1.25), "pressed": Color(0.7, 0.7, 0.7), "disabled": Color(0.6, 0.6, 0.6, 0.5)}
