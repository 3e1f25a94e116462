"""A number that is dragged."""

from __future__ import annotations

import math

from showdown.canvas.draw_list import DrawList
from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.math.geometry import Rect2, clamp, lerp
from showdown.nodes.ui.control import Widget, gui_of
from showdown.nodes.ui.painting import dimmed, draw_box, draw_focus, faded, inset
from showdown.nodes.ui.responder import is_click, step_of
from showdown.nodes.ui.styled import look
from showdown.resources.rules import NonNegative
from showdown.tree.observed import observed
from showdown.tree.script_values import fitting, number
from showdown.tree.signal import Signal

_KEY_SHARE = 0.01  # Of the whole range, for a slider with no step.


class HSlider(Widget):
    """An HSlider lets the player pick a number, by dragging its handle or by pressing left and right.

    ```yaml
    - {name: Volume, type: HSlider, max_value: 1, step: 0.05, value: 0.8}
    ```
    """

    value_changed = Signal()
    """`value` has been changed, by the player or by a script. The signal gives the new value."""
    drag_ended = Signal()
    """The mouse has let go of the slider. The signal gives whether the drag changed `value`."""

    min_value: float = observed(0.0, "__announce")
    """`value` is this number when the handle is at the left end."""
    max_value: float = observed(100.0, "__announce")
    """`value` is this number when the handle is at the right end."""
    step: NonNegative = observed(1.0, "__announce")
    """`value` snaps to `min_value` plus a whole number of these steps, or to `max_value`. At 0 it does not snap."""
    editable: bool = observed(True, "queue_redraw")
    """If false, the slider is dimmed and the player cannot move it."""

    size = Vector2(160, 0)
    focus_mode = "all"

    __theme_type__ = "HSlider"
    __usual_filter__ = "stop"
    __wanted = __announced = __at_press = 0.0  # As given, so that the range may be set after the value.

    @property
    def value(self) -> float:
        """This is the chosen number, which is kept between `min_value` and `max_value` and snapped to `step`."""
        low, high, step = self.min_value, max(self.min_value, self.max_value), self.step
        value = clamp(self.__wanted, low, high)
        if step and value < high and math.isfinite(count := (value - low) / step):
            value = min(high, float(f"{low + math.floor(count + 0.5) * step:.12g}"))  # Three tenths are 0.3.
        return 0.0 if abs(value) < step * 1e-9 else float(value)

    @value.setter
    def value(self, value: float) -> None:
        self.__wanted = fitting("value", number, value)
        self.__announce()

    @property
    def ratio(self) -> float:
        """How far along the handle is, from 0 to 1."""
        span = self.max_value - self.min_value
        return (self.value - self.min_value) / span if span > 0 else 0.0

    def set_value_no_signal(self, value: float) -> None:
        """Set `value` without emitting `value_changed`."""
        self.__wanted = fitting("value", number, value)
        self.__announced = self.value
        self.queue_redraw()

    def __announce(self) -> None:
        before, self.__announced = self.__announced, self.value
        self.queue_redraw()
        if before != self.__announced and self.__layout__ is not None:
            self.value_changed.emit(self.__announced)

    def __is_disabled__(self) -> bool:
        return not self.editable

    def __measure__(self, axis: int) -> float:
        return look(self, ()).font_size * (1.5 if axis else 3)

    def __rail(self) -> tuple[Rect2, float]:
        """The line that the middle of the handle runs along, and the handle's radius."""
        rect, radius = self.get_rect(), look(self, ()).font_size * 0.6
        return Rect2(rect.x + radius, rect.get_center().y, max(1e-9, rect.width - 2 * radius), 0), radius

    def __point__(self, event: InputEvent, at: Vector2 | None) -> bool:
        if is_click(event):
            self.__at_press = self.value
        elif not self.__is_held__:
            return False
        if at is not None:
            rail = self.__rail()[0]
            self.value = lerp(self.min_value, self.max_value, clamp((at.x - rail.x) / rail.width, 0.0, 1.0))
        if event.name == "mouse_left" and not event.pressed:
            self.drag_ended.emit(self.value != self.__at_press)
        return True

    def __key__(self, event: InputEvent) -> bool:
        if way := step_of(event, "ui_left", "ui_right"):
            gui_of(self).repeat(self, event)
            stride = self.step or (self.max_value - self.min_value) * _KEY_SHARE
            self.value = clamp(self.value + way * stride, self.min_value, self.max_value)
        elif event.pressed and event.name in ("home", "end"):
            self.value = self.min_value if event.name == "home" else self.max_value
            return True
        return bool(way)

    def __draw__(self, pen: DrawList) -> None:
        style, (rail, radius) = dimmed(look(self)), self.__rail()
        groove, middle = rail.grow(radius * 0.42), Vector2(rail.x + rail.width * self.ratio, rail.y)
        draw_focus(pen, style, inset(self.get_rect(), (0, max(0.0, self.size.y / 2 - radius))))
        draw_box(pen, style._replace(marks=()), groove)
        pen.draw_rect(groove._replace(width=middle.x - groove.x), style.accent_color, corner_radius=style.corner_radius)
        if "hover" in style.marks or "pressed" in style.marks:
            pen.draw_circle(
                middle, radius * (1.6 if "pressed" in style.marks else 1.4), faded(style.accent_color, 0.35)
            )
        pen.draw_circle(middle, radius, style.accent_color)
        pen.draw_circle(middle, radius * 0.68, faded(Color.WHITE, style.accent_color.a))
