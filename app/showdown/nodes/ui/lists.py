"""Choosing one of several."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated, Any

from showdown.canvas.canvas import Drawing
from showdown.canvas.canvas_node import item_of
from showdown.canvas.draw_list import DrawList
from showdown.canvas.floating import Floating
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.input.events import InputEvent
from showdown.math.geometry import Rect2
from showdown.nodes.ui.control import Widget, gui_of
from showdown.nodes.ui.focus import Focus
from showdown.nodes.ui.painting import draw_box, draw_focus, draw_shade, inset, line_size
from showdown.nodes.ui.responder import is_click, wheel_of
from showdown.nodes.ui.rows import EDGE, ICON_ROOM, ListItem, Rows, draw_item
from showdown.nodes.ui.styled import draw_field, look, translated, typeface_for
from showdown.resources.asset import AssetLoader
from showdown.resources.rules import within
from showdown.resources.translation import Translatable
from showdown.tree.observed import observed
from showdown.tree.script_values import fitter_for, fitting
from showdown.tree.signal import Signal

Items = Annotated[tuple[str | ListItem, ...], Translatable]

_MOST_ROWS_OPEN = 10
_fit_items = fitter_for(tuple[str | ListItem, ...])


class Chooser(Widget):
    item_selected = Signal()
    """The player has chosen a different row. The signal gives the row's index."""

    selected: Annotated[int, within(-1)] = observed(-1, "__select__")
    """This is the index of the chosen row, or -1 if none is chosen."""
    disabled: bool = observed(False, "queue_redraw")
    """If true, the whole control is dimmed and the player cannot use it."""

    focus_mode = "all"

    __usual_filter__ = "stop"

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__rows__ = Rows(self)

    @property
    def items(self) -> Items:
        """These are the rows, each of which is a text, or a `ListItem` if it has an icon or is disabled."""
        return tuple(each if each.icon or each.disabled else each.text for each in self.__rows__.items)

    @items.setter
    def items(self, items: Items) -> None:
        fitted = fitting("items", _fit_items, items)
        self.__rows__.items = [each if isinstance(each, ListItem) else ListItem(each) for each in fitted]
        if self.__layout__ is not None and self.selected >= len(fitted):
            self.selected = -1
        self.__reshape__()

    @property
    def item_count(self) -> int:
        """How many rows there are."""
        return len(self.__rows__.items)

    def add_item(self, text: str, icon: str = "") -> int:
        """Add a row at the end, and return its index. `icon` is the path of a picture under assets/."""
        self.__rows__.items += fitting("an item", _fit_items, [ListItem(text, icon)])
        self.__reshape__()
        return len(self.__rows__.items) - 1

    def remove_item(self, index: int) -> None:
        """Remove a row. The chosen row stays chosen, unless it is the one that is removed."""
        index = range(len(self.__rows__.items))[index]
        del self.__rows__.items[index]
        self.selected = -1 if index == self.selected else self.selected - (index < self.selected)
        self.__reshape__()

    def clear(self) -> None:
        """Remove every row."""
        self.items, self.selected = (), -1

    def select(self, index: int) -> None:
        """Choose the row at an index, or none for -1, without emitting `item_selected`."""
        if not -1 <= index < len(self.__rows__.items):
            raise ShowdownError(f"{self.get_path()} has {len(self.__rows__.items)} items, so no index {index}")
        self.selected = index

    def get_item_text(self, index: int) -> str:
        """Return a row's text as it was given, and not translated."""
        return self.__rows__.items[index].text

    def set_item_text(self, index: int, text: str) -> None:
        """Change one row's text."""
        self.__rows__.items[index] = replace(self.__rows__.items[index], text=str(text))
        self.__reshape__()

    def set_item_disabled(self, index: int, disabled: bool) -> None:
        """Disable a row, or enable it again. A disabled row is dimmed, and the player cannot choose it."""
        self.__rows__.items[index] = replace(self.__rows__.items[index], disabled=bool(disabled))
        self.queue_redraw()

    def __select__(self) -> None:
        self.queue_redraw()

    def __choose__(self, index: int) -> None:
        if index != self.selected:
            self.selected = index
            self.item_selected.emit(index)

    def __is_disabled__(self) -> bool:
        return self.disabled


class ItemList(Chooser):
    """An ItemList is a scrolling list of rows, from which the player chooses one.

    Up and down move the choice, and at either end of the list they move the focus to the next control.
    """

    item_activated = Signal()
    """The player has double-clicked a row, or pressed `ui_accept` on it. The signal gives the row's index."""

    size = Vector2(160, 120)

    __theme_type__ = "ItemList"

    def get_item_rect(self, index: int) -> Rect2:
        """Where a row is, in this node's coordinates. It may be scrolled out of the box."""
        return self.__rows__.rect_of(index, self.get_rect())

    def __select__(self) -> None:
        super().__select__()
        if self.__layout__ is not None and self.selected >= 0:
            self.__rows__.reveal(self.selected, self.get_rect())

    def __start__(self) -> None:
        super().__start__()
        self.__select__()

    def __measure__(self, axis: int) -> float:
        return self.__rows__.height() + 2 * EDGE

    def __point__(self, event: InputEvent, at: Vector2 | None) -> bool:
        rows, clicks = self.__rows__, gui_of(self).clicks
        self.queue_redraw()
        if rows.follow_mouse(event, at, self.get_rect()):
            return True
        if is_click(event) and (index := rows.pointed_at) >= 0:
            is_double = clicks == 2 and index == self.selected
            self.item_activated.emit(index) if is_double else self.__choose__(index)
        return False

    def __key__(self, event: InputEvent) -> bool:
        if event.is_action_pressed("ui_accept") and 0 <= self.selected < len(self.__rows__.items):
            self.item_activated.emit(self.selected)
        elif (index := self.__rows__.after_key(event, self.selected, self.get_rect())) is not None:
            gui_of(self).repeat(self, event)
            self.__choose__(index)
        else:
            return False
        return True

    def __draw__(self, pen: DrawList) -> None:
        style = draw_field(pen, self, rect := self.get_rect())
        self.__rows__.draw(pen, style, rect, self.selected, self.__is_hovered__ and not self.disabled)


class OptionButton(Chooser):
    """An OptionButton is a drop-down list: it shows the chosen row, and opens the list of all rows when pressed.

    ```yaml
    - {name: Difficulty, type: OptionButton, items: [Easy, Normal, Hard], selected: 1}
    ```

    It is wide enough for its longest row.
    """

    selected = 0

    __theme_type__ = "OptionButton"
    __list: Floating | None = None
    __box = Rect2()
    __marked = -1

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__widths: dict[str, float] = {}  # Shaping every row again for a change to one would be slow.

    @property
    def is_open(self) -> bool:
        """This is true while the list of rows is showing."""
        return self.__list is not None

    def get_item_rect(self, index: int) -> Rect2:
        """Where a row of the open list is, in this node's coordinates."""
        return self.__rows__.rect_of(index, self.__box)

    def add_item(self, text: str, icon: str = "") -> int:
        """Add a row at the end, and return its index. A row that is added to an empty list becomes the chosen one."""
        if (index := super().add_item(text, icon)) == 0:
            self.selected = max(0, self.selected)
        return index

    def show_popup(self) -> None:
        """Open the list, below the button if there is room and otherwise above it."""
        rows, rect, to_screen = self.__rows__, self.get_rect(), self.get_screen_transform()
        if self.__list is not None or not rows.items or not to_screen.determinant():
            return
        self.get_tree().service(Focus).give_to(self)  # First, since a change of focus closes the list.
        screen = to_screen.affine_inverse() * Rect2(0, 0, *self.get_tree().size)
        below, above = (room - 3 * EDGE for room in (screen.end.y - rect.end.y, rect.y - screen.y))
        wanted = min(len(rows.items), _MOST_ROWS_OPEN)
        goes_below = below >= min(above, wanted * rows.height())
        height = max(1, min(wanted, (below if goes_below else above) // rows.height())) * rows.height() + 2 * EDGE
        self.__box = Rect2(rect.x, rect.end.y + EDGE if goes_below else rect.y - EDGE - height, rect.width, height)
        self.__marked = self.selected
        rows.reveal(self.selected, self.__box)
        self.__list = Floating(item_of(self).canvas, self.__list_drawing, self)
        self.__list.place(to_screen)
        gui_of(self).popup = self
        self.queue_redraw()

    def __close(self, index: int = -1) -> None:
        if self.__list is not None:
            self.__list.remove()
            self.__list = gui_of(self).popup = None
            self.queue_redraw()
        if 0 <= index < len(self.__rows__.items):
            self.__choose__(index)

    def __select__(self) -> None:
        super().__select__()
        self.__reopen()

    def __reshape__(self) -> None:
        super().__reshape__()
        self.__reopen()

    def __restyle__(self) -> None:
        self.__widths = {}
        super().__restyle__()

    def __reopen(self) -> None:
        if self.__list is not None:
            self.__close()
            self.show_popup()

    def __focus__(self, is_focused: bool) -> None:
        self.__close()
        super().__focus__(is_focused)

    def __measure__(self, axis: int) -> float:
        style = look(self, ())
        typeface, size = typeface_for(self, style.font), style.font_size
        if axis:
            return line_size(typeface, "", size).y + 2 * style.padding.y
        texts, known = [translated(self, each.text) for each in self.__rows__.items], self.__widths
        self.__widths = known = {text: known.get(text) or line_size(typeface, text, 1.0).x for text in texts}
        rows = zip(texts, self.__rows__.items, strict=True)
        widths = (size * (known[text] + ICON_ROOM * bool(item.icon)) for text, item in rows)
        return max(widths, default=0.0) + 2 * style.padding.x + 1.5 * size

    def __point__(self, event: InputEvent, at: Vector2 | None) -> bool:
        if self.__list is None:
            if is_click(event):
                self.show_popup()
            return is_click(event)
        self.__list.redraw()
        if not self.__rows__.follow_mouse(event, at, self.__box):
            index = self.__rows__.pointed_at
            self.__marked = self.__marked if index < 0 else index
            if event.name == "mouse_left" and not event.pressed and index >= 0:
                self.__close(index)
            elif event.pressed and not wheel_of(event) and not (at is not None and self.__box.has_point(at)):
                self.__close()
        return True

    def __key__(self, event: InputEvent) -> bool:
        if self.__list is None:
            if is_accepted := event.is_action_pressed("ui_accept"):
                self.show_popup()
            return is_accepted
        if event.is_action_pressed("ui_accept"):
            self.__close(self.__marked)
        elif event.is_action_pressed("ui_cancel"):
            self.__close()
        elif (index := self.__rows__.after_key(event, self.__marked, self.__box)) is not None:
            gui_of(self).repeat(self, event)
            self.__marked = index
            self.__rows__.reveal(index, self.__box)
            self.__list.redraw()
        return event.pressed

    def __list_drawing(self, load_asset: AssetLoader) -> Drawing:
        style = self.__rows__.look(())
        draw_box(pen := DrawList(load_asset), style._replace(shadow_size=max(8.0, style.shadow_size)), self.__box)
        self.__rows__.draw(pen, style, self.__box, self.__marked, False)
        return Drawing(pen.__commands__, nearest=self.get_tree().settings.pixel_art)

    def __draw__(self, pen: DrawList) -> None:
        rect, style = self.get_rect(), look(self, ("pressed",) if self.__list else None)
        room, size = inset(rect, (style.padding.x, 0)), style.font_size
        draw_focus(pen, style, rect)
        draw_box(pen, style, rect)
        for item in self.__rows__.items[self.selected : self.selected + 1] if self.selected >= 0 else ():
            draw_item(pen, style, room._replace(width=room.width - size), item, translated(self, item.text))
        tip = Vector2(room.end.x - size * 0.32, room.get_center().y + size * 0.2)
        arrow = [tip + Vector2(x, -abs(x)) * size * 0.32 for x in (-1, 0, 1)]
        pen.draw_polyline(arrow, style.font_color, size * 0.13)
        draw_shade(pen, style, rect)
