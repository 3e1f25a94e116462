"""The rows of a list, for ItemList and for the list that an OptionButton opens."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain

from showdown.canvas.draw_list import DrawList
from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes.ui.control import Control
from showdown.nodes.ui.focus import is_key_down
from showdown.nodes.ui.painting import (
    SCROLL_BAR_WIDTH,
    draw_line_of_text,
    draw_scroll_bar,
    faded,
    inset,
    line_size,
    readable_on,
    scrolled_to,
)
from showdown.nodes.ui.responder import step_of, wheel_of
from showdown.nodes.ui.skin import Look, State
from showdown.nodes.ui.styled import look, translated, typeface_for
from showdown.resources.image import TexturePath
from showdown.resources.texture import art_for


@dataclass(frozen=True)
class ListItem:
    """A ListItem is a row of an ItemList or an OptionButton, which may have an icon or be disabled."""

    text: str = ""
    """The row shows this text."""
    icon: TexturePath = ""
    """The picture at this path under assets/ is shown before the text, unless this is empty."""
    disabled: bool = False
    """If true, the row is dimmed and the player cannot choose it."""


class Rows:
    """It scrolls by whole rows, so it needs no clipping, and draws only those that show."""

    def __init__(self, control: Control) -> None:
        self.control = control
        self.items: list[ListItem] = []
        self.top = 0
        self.pointed_at = -1
        self.is_on_bar = False

    def height(self) -> float:
        style = self.look(())
        return line_size(typeface_for(self.control, style.font), "", style.font_size).y + 2 * style.padding.y

    def look(self, states: tuple[State, ...] | None) -> Look:
        return look(self.control, states, None if self.control.__theme_type__ == "ItemList" else "ItemList")

    def inside(self, box: Rect2) -> tuple[Rect2, int]:
        """Where the rows go, and how many fit."""
        room = inset(box, (EDGE, EDGE))
        count = max(1, int(room.height / self.height() + 1e-6))
        return room, count

    def first(self, box: Rect2) -> int:
        return max(0, min(self.top, len(self.items) - self.inside(box)[1]))

    def rect_of(self, index: int, box: Rect2) -> Rect2:
        (room, count), height = self.inside(box), self.height()
        width = room.width - SCROLL_BAR_WIDTH * (len(self.items) > count)
        return Rect2(room.x, room.y + (index - self.first(box)) * height, width, height)

    def reveal(self, index: int, box: Rect2) -> None:
        self.top = max(0, min(index, max(self.first(box), index - self.inside(box)[1] + 1)))

    def follow_mouse(self, event: InputEvent, at: Vector2 | None, box: Rect2) -> bool:
        """Scroll, and find the row under the pointer. True if that is all that the event is for."""
        (room, count), whole = self.inside(box), len(self.items)
        self.top = max(0, self.first(box) + 2 * wheel_of(event))
        if event.name == "mouse_left":
            bar = room._replace(x=room.end.x - SCROLL_BAR_WIDTH, width=SCROLL_BAR_WIDTH + EDGE)
            was_on_bar, self.is_on_bar = self.is_on_bar, event.pressed and at is not None and bar.has_point(at)
            if was_on_bar and not event.pressed:
                return True
        self.is_on_bar &= whole > count
        if self.is_on_bar and at is not None:
            self.top = round(scrolled_to(at.y, room, count, whole))
        shown = range(self.first(box), min(whole, self.first(box) + count))
        under = (each for each in shown if at is not None and self.rect_of(each, box).has_point(at))
        self.pointed_at = next((each for each in under if not self.items[each].disabled), -1)
        return self.is_on_bar or (bool(wheel_of(event)) and whole > count)

    def after_key(self, event: InputEvent, index: int, box: Rect2) -> int | None:
        """The row that a key moves to, if there is one."""
        count, last = self.inside(box)[1], len(self.items) - 1
        jumps = {"pageup": -count, "pagedown": count, "home": -last - 1, "end": last + 1}
        if is_key_down(self.control.get_tree(), "ctrl") or last < 0:
            return None
        if not (jump := step_of(event, "ui_up", "ui_down") or jumps.get(event.name, 0) * event.pressed):
            return None
        aim, way = max(0, min(last, index + jump)), 1 if jump > 0 else -1
        tries = chain(
            range(aim, last + 1 if way > 0 else -1, way), range(aim, max(index, 0) if way < 0 else index, -way)
        )
        return next((each for each in tries if each != index and not self.items[each].disabled), None)

    def draw(self, pen: DrawList, style: Look, box: Rect2, chosen: int, is_pointed: bool) -> None:
        (room, count), first = self.inside(box), self.first(box)
        for index, item in enumerate(self.items[first : first + count], first):
            row, ink, radius = self.rect_of(index, box), style.font_color, max(0.0, style.corner_radius - 2)
            if index == chosen:
                pen.draw_rect(row, style.accent_color, corner_radius=radius)
                ink = faded(readable_on(style.accent_color), ink.a)
            elif is_pointed and index == self.pointed_at:
                pen.draw_rect(row, faded(style.accent_color, 0.25), corner_radius=radius)
            own = style._replace(font_color=faded(ink, 0.4 if item.disabled else 1))
            draw_item(
                pen, own, inset(row, (max(0.0, style.padding.x - EDGE), 0)), item, translated(self.control, item.text)
            )
        draw_scroll_bar(pen, style, room, count, len(self.items), first)


EDGE = 4.0  # Between a list's box and its rows.
ICON_ROOM = 1.7  # In ems.


def draw_item(pen: DrawList, style: Look, room: Rect2, item: ListItem, text: str) -> None:
    if item.icon:
        size, side = art_for(item.icon, pen.__load__).size, style.font_size * 1.3
        shown = size * (side / max(size))
        corner = Vector2(room.x + side / 2, room.get_center().y) - shown / 2
        pen.draw_texture_rect_region(item.icon, (corner, shown), ((0, 0), size), faded(Color.WHITE, style.font_color.a))
        room = room._replace(x=room.x + style.font_size * ICON_ROOM, width=room.width - style.font_size * ICON_ROOM)
    draw_line_of_text(pen, style, room, text)
