"""Panels that open over the sidebar: a list to search, and a colour picker."""

from __future__ import annotations

import colorsys
from collections.abc import Callable, Sequence

from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.math.geometry import Rect2, clamp
from showdown.nodes import ColorRect, Control, ItemList, Label, LineEdit
from showdown.tools.look import BUTTON, GAP, ROW, TEXT

_MARGIN = 8.0
_MOST_SHOWN = 2000
_SHADES = 24


class Popup(ColorRect):
    """It covers the window, and a click outside its panel closes it."""

    def __init__(self, box: Rect2, title: str) -> None:
        super().__init__()
        self.color, self.anchors_preset, self.mouse_filter, self.z_index = Color(0, 0, 0, 0), "full_rect", "stop", 3
        self.panel = self.add_child(
            ColorRect(position=box.position, size=box.size, color=BUTTON, corner_radius=5, mouse_filter="stop")
        )
        self.panel.add_child(Label(text=title, position=(_MARGIN, _MARGIN - 2)))
        self.room = Rect2(_MARGIN, ROW + GAP, box.width - 2 * _MARGIN, box.height - ROW - GAP - _MARGIN)

    def _gui_input(self, event: InputEvent) -> None:
        if event.kind == "mouse_button" and event.pressed:
            self.queue_free()


class Chooser(Popup):
    """Type to narrow the list. Enter takes the marked row, and the arrows move the mark."""

    def __init__(self, box: Rect2, title: str, choices: Sequence[str], on_chosen: Callable[[str], None]) -> None:
        super().__init__(box, title)
        self._choices, self._on_chosen, (x, y, width, height) = choices, on_chosen, self.room
        self._list = ItemList(position=(x, y + ROW + GAP), size=(width, height - ROW - GAP), focus_mode="none")
        field = LineEdit(position=(x, y), size=(width, ROW), placeholder_text="Search", autofocus=True)
        self.panel.add_child(self._list)
        self.panel.add_child(field)
        self._list.item_selected.connect(self._choose)
        field.text_changed.connect(self._narrow)
        field.text_submitted.connect(lambda: self._choose(self._list.selected))
        field.gui_input.connect(self._move_mark)
        self._list.gui_input.connect(self._unmark)
        self._narrow("")

    def _narrow(self, typed: str) -> None:
        words = (typed := typed.casefold().strip()).split()
        found = [each for each in self._choices if all(word in each.casefold() for word in words)]
        found.sort(key=lambda each: (not each.casefold().startswith(typed), each.casefold() != typed))
        self._list.items = tuple(found[:_MOST_SHOWN])
        self._list.selected = 0 if found else -1

    def _move_mark(self, event: InputEvent) -> None:
        if event.pressed and (way := {"up": -1, "down": 1}.get(event.name)) and self._list.item_count:
            self._list.selected = int(clamp(self._list.selected + way, 0, self._list.item_count - 1))
            self.accept_event()

    def _unmark(self, event: InputEvent) -> None:
        """Or a click on the marked row would choose nothing new."""
        if event.name == "mouse_left" and event.pressed:
            self._list.selected = -1

    def _choose(self, index: int) -> None:
        if index >= 0:
            self.queue_free()
            self._on_chosen(self._list.get_item_text(index))


class _Ramp(Control):
    """Picks one or two of a colour's hue, saturation, value and alpha: the first across, and the second up."""

    def __init__(self, picker: ColorPicker, box: Rect2, parts: tuple[int, ...]) -> None:
        super().__init__()
        self.position, self.size, self.mouse_filter = box.position, box.size, "stop"
        self._picker, self._parts = picker, parts
        self._is_dragged = False

    def _gui_input(self, event: InputEvent) -> None:
        if event.position and (self._is_dragged or (event.name == "mouse_left" and event.pressed)):
            self._is_dragged = event.pressed or event.name != "mouse_left"
            x, y = (self.to_local(event.position) / self.size).clamp(Vector2.ZERO, Vector2.ONE)
            self._picker.change(dict(zip(self._parts, (x, 1 - y), strict=False)), is_final=not self._is_dragged)

    def _draw(self) -> None:
        own = [0.0, 1.0, 1.0, 1.0] if self._parts == (0,) else [*self._picker.parts[:3], 1.0]
        columns, rows = (_SHADES, _SHADES // 2) if self._parts[1:] else (3 * _SHADES, 1)
        cell = self.size / (columns, rows)
        for column, row in ((column, row) for column in range(columns) for row in range(rows)):
            for part, share in zip(self._parts, ((column + 0.5) / columns, 1 - (row + 0.5) / rows), strict=False):
                own[part] = share
            shade = Color(0.1, 0.1, 0.1).lerp(Color(*colorsys.hsv_to_rgb(*own[:3])), own[3])
            self.draw_rect((cell * (column, row), cell + (0.7, 0.7)), shade)
        shares = [self._picker.parts[part] for part in self._parts]
        at = self.size * (shares[0], 1 - shares[1] if shares[1:] else 0.5)
        self.draw_circle(at, 6, Color.BLACK, False, 3.5)
        self.draw_circle(at, 6, TEXT, False, 1.5)


class ColorPicker(Popup):
    """`on_change` is given the colour, and whether the drag has ended."""

    def __init__(self, box: Rect2, title: str, color: Color, on_change: Callable[[Color, bool], None]) -> None:
        super().__init__(box, title)
        self.parts = [*colorsys.rgb_to_hsv(*(clamp(part, 0.0, 1.0) for part in color[:3])), color.a]
        self._on_change, room, strip = on_change, self.room, ROW + GAP
        boxes = (
            room._replace(height=room.height - 2 * strip),
            *(Rect2(room.x, room.end.y - rise, room.width, 16) for rise in (2 * strip - 8, strip - 8)),
        )
        self._ramps = [
            self.panel.add_child(_Ramp(self, *each)) for each in zip(boxes, ((1, 2), (0,), (3,)), strict=True)
        ]

    def change(self, parts: dict[int, float], is_final: bool) -> None:
        self.parts = [parts.get(index, part) for index, part in enumerate(self.parts)]
        for ramp in self._ramps:
            ramp.queue_redraw()
        self._on_change(Color(*colorsys.hsv_to_rgb(*self.parts[:3]), self.parts[3]), is_final)
