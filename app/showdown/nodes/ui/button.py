"""Buttons for the mouse, the keyboard and gamepads."""

from __future__ import annotations

from typing import ClassVar, Literal

from showdown.canvas.draw_list import DrawList
from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes.ui.control import INTERFACE_PROPERTIES
from showdown.nodes.ui.label import Alignment, Label, text_size
from showdown.nodes.ui.painting import dimmed, draw_box, draw_focus, draw_shade, faded, inset, readable_on
from showdown.nodes.ui.responder import MouseFilter
from showdown.nodes.ui.skin import Look, with_own_fill
from showdown.resources.rules import NonNegative
from showdown.resources.theme import ThemeType
from showdown.tree.observed import checked, chosen_or, observed, themed
from showdown.tree.signal import Signal


class Button(Label):
    """A Button emits `pressed` on a click, or on the action `ui_accept` while it has the focus.

    ```yaml
    - {name: Close, type: Button, text: Close, autofocus: true, connect: {pressed: "..:hide"}}
    ```

    The arrow keys and Tab move the focus. Like any node, a button stops while the tree is paused, so give a pause or
    game over menu `process_mode: always`.
    """

    pressed = Signal()
    """The player has clicked the button, or pressed `ui_accept` while it had the focus."""

    disabled: bool = observed(False, "queue_redraw")
    """If true, the button is dimmed and cannot be pressed."""
    focus_mode: Literal["all", "none"] = checked("all")
    autofocus: bool = checked(False)
    """If true, the button takes the focus when it is ready."""
    fill_color: Color = themed(Color(0.25, 0.25, 0.3), "queue_redraw")
    """The button's box has this colour. Until it is set, the theme decides."""
    gradient_color: Color | None = observed(None, "queue_redraw")
    """If this is set, the box shades from `fill_color` at the top to this colour at the bottom."""
    focus_color: Color = themed(Color(*Color.WHITE), "queue_redraw")
    """The ring round a focused button has this colour. Until it is set, the theme decides."""
    corner_radius: NonNegative = themed(float("6"), "queue_redraw")
    """The box's corners are rounded by this many units. Until it is set, the theme decides."""

    size = Vector2(160, 48)
    horizontal_alignment: Alignment = "center"
    vertical_alignment = "center"
    shrink_to_fit = True

    __theme_type__: ClassVar[ThemeType] = "Button"
    __usual_filter__: ClassVar[MouseFilter] = "pass"  # So that the other mouse buttons still reach the game.

    def __is_disabled__(self) -> bool:
        return self.disabled

    def __activate__(self) -> None:
        self.pressed.emit()

    def __point__(self, event: InputEvent, at: Vector2 | None) -> bool:
        if event.name == "mouse_left" and not event.pressed and self.__is_held__ and self.__is_hovered__:
            self.__activate__()
        return event.name == "mouse_left"

    def __key__(self, event: InputEvent) -> bool:
        if is_accepted := event.is_action_pressed("ui_accept"):
            self.__activate__()
        return is_accepted

    def __look__(self) -> Look:
        style = super().__look__()
        if fill := chosen_or(self, "fill_color", None):  # The theme's colours for each state would not go with it.
            style = style._replace(
                marks=tuple(each for each in self.__states__() if each != "focus" or each in style.marks)
            )
        return with_own_fill(style, fill, self.gradient_color)._replace(
            focus_color=chosen_or(self, "focus_color", style.focus_color),
            corner_radius=chosen_or(self, "corner_radius", style.corner_radius),
        )

    def __text_box__(self, style: Look) -> Rect2:
        return inset(self.get_rect(), style.padding)

    def __draw__(self, pen: DrawList) -> None:
        rect, style = self.get_rect(), self.__look__()
        draw_focus(pen, style, rect)
        draw_box(pen, style, rect)
        self.__draw_text__(pen, style)
        draw_shade(pen, style, rect)


class FittedButton(Button):
    """As large as what it shows, unless given a larger `size`."""

    size = Vector2.ZERO

    __born_with__ = INTERFACE_PROPERTIES
    __fits_content__ = True
    __usual_filter__ = "stop"


class CheckBox(FittedButton):
    """A box that a press ticks and clears, with its text beside it."""

    toggled = Signal()
    """`button_pressed` has been changed, by the player or by a script. The signal gives its new value."""

    button_pressed: bool = observed(False, "__toggle")
    """This is true while the box is ticked."""
    button_group: str = observed("", "queue_redraw")
    """Boxes in one scene that share a name here are radio buttons: they are round, and only one is ticked."""

    horizontal_alignment = "left"

    __theme_type__ = "CheckBox"
    __is_quiet = False

    def set_pressed_no_signal(self, pressed: bool) -> None:
        """Set `button_pressed` without emitting `toggled`."""
        self.__is_quiet = True
        try:
            self.button_pressed = pressed
        finally:
            self.__is_quiet = False

    def __toggle(self) -> None:
        self.queue_redraw()
        if (layout := self.__layout__) is None:
            return
        for other in list(layout.controls) if self.button_pressed and self.button_group else ():
            is_rival = isinstance(other, CheckBox) and (other.button_group, other.owner) == (
                self.button_group,
                self.owner,
            )
            if isinstance(other, CheckBox) and is_rival and other is not self:
                other.button_pressed = False
        if not self.__is_quiet:
            self.toggled.emit(self.button_pressed)

    def __activate__(self) -> None:
        self.button_pressed = bool(self.button_group) or not self.button_pressed
        super().__activate__()

    def __measure__(self, axis: int) -> float:
        style = self.__look__()
        text, side = text_size(self, style, Vector2.ZERO), _box_side(style)
        return (max(text.y, side) if axis else side + (text.x and side * _GAP + text.x)) + 2 * style.padding[axis]

    def __text_box__(self, style: Look) -> Rect2:
        rect, taken = super().__text_box__(style), _box_side(style) * (1 + _GAP)
        return rect._replace(x=rect.x + taken, width=max(0.0, rect.width - taken))

    def __draw__(self, pen: DrawList) -> None:
        rect, style = self.get_rect(), dimmed(self.__look__())
        side = _box_side(style)
        box = Rect2(rect.x + style.padding.x, rect.get_center().y - side / 2, side, side)
        draw_focus(pen, style, inset(rect, (0, style.padding.y / 2)))
        shape = style._replace(corner_radius=side if self.button_group else min(style.corner_radius, side / 4))
        if self.button_pressed and not style.texture:
            shape = shape._replace(color=style.accent_color, gradient_color=None, border_width=0)
        draw_box(pen, shape, box, hover=0.9)
        ink = style.accent_color if style.texture else faded(readable_on(style.accent_color), style.accent_color.a)
        if self.button_pressed and self.button_group:
            pen.draw_circle(box.get_center(), side * 0.22, ink)
        elif self.button_pressed:
            pen.draw_polyline([box.position + Vector2(*each) * side for each in _TICK], ink, side * 0.13)
        if "pressed" in style.marks:
            draw_shade(pen, shape, box)
        self.__draw_text__(pen, style)


_GAP = 0.45  # Between a box and its text, in sides of the box.
_TICK = ((0.24, 0.52), (0.43, 0.7), (0.77, 0.31))


def _box_side(style: Look) -> float:
    return round(style.font_size * 1.3)
