"""Boxes for one value."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from showdown.input.events import InputEvent
from showdown.math.geometry import clamp
from showdown.nodes import LineEdit

_LONGEST = 9_000
_DRAG_THRESHOLD = 3


class TextField(LineEdit):
    """Enter, or leaving it, gives what was typed. Escape gives up."""

    def __init__(self, on_typed: Callable[[str], None], **properties: Any) -> None:
        super().__init__()
        self.auto_translate = False
        self._on_typed = on_typed
        self._shown = ""
        self._focused_at = -1
        self.text_submitted.connect(lambda: self.release_focus())
        self.focus_entered.connect(self._begin)
        self.focus_exited.connect(self._finish)

    def show_text(self, text: str) -> None:
        if not self.has_focus() and (text != self._shown or text[:_LONGEST] != self.text):
            self._shown, self.text, self.editable = text, text[:_LONGEST], len(text) <= _LONGEST
            self.caret_column, self._shown = 0, self.text

    def _begin(self) -> None:
        self._focused_at = self.get_tree().ticks
        self.select_all()

    def _finish(self) -> None:
        self.caret_column = 0
        if self.text != self._shown:
            self._shown = self.text
            self._on_typed(self.text)

    def _gui_input(self, event: InputEvent) -> None:
        if event.name == "escape" and event.pressed:
            self.text = self._shown
            self.release_focus()
        elif event.name == "mouse_left" and self._focused_at == self.get_tree().ticks:
            self.accept_event()  # The first click leaves it all selected.


class NumberField(TextField):
    """Drag it sideways, or click it and type. `on_dragged` is given the number, and whether the drag has ended."""

    def __init__(
        self, on_typed: Callable[[str], None], on_dragged: Callable[[float, bool], None], **properties: Any
    ) -> None:
        super().__init__(on_typed)
        self.bounds = -math.inf, math.inf
        self.least_step = 0.01
        self._on_dragged = on_dragged
        self._value = 0.0
        self._grab: tuple[float, float] | None = None  # The pointer's x, and the value then.
        self._has_moved = False

    def show_number(self, value: float) -> None:
        if self._grab is None:
            self._value = value
            self.show_text(f"{round(value, 3) + 0:.10g}")

    def _step(self, value: float) -> float:
        """For each pixel: about a hundredth of the value, or of its range."""
        scale = span / 2 if math.isfinite(span := self.bounds[1] - self.bounds[0]) and span < 1000 else abs(value) or 10
        return max(self.least_step, 1.0 if self.least_step >= 1 else 10.0 ** math.floor(math.log10(scale) - 1.7))

    def _gui_input(self, event: InputEvent) -> None:
        is_first_click = event.name == "mouse_left" and event.pressed and self._focused_at == self.get_tree().ticks
        if is_first_click and event.position and math.isfinite(self._value):
            self._grab, self._has_moved = (event.position.x, self._value), False
        if self._grab is None or event.position is None:
            return super()._gui_input(event)
        self.accept_event()
        (start, value), is_released = self._grab, event.name == "mouse_left" and not event.pressed
        self._has_moved |= abs(event.position.x - start) > _DRAG_THRESHOLD
        if is_released:
            self._grab = None
        if self._has_moved:
            step = self._step(value)
            self._value = clamp(round(round(value / step + event.position.x - start) * step, 6), *self.bounds)
            self._shown = self.text = f"{self._value + 0:.10g}"
            self.release_focus()
            self._on_dragged(self._value, is_released)
        return None
