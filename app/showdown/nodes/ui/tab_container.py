"""Pages behind a row of tabs."""

from __future__ import annotations

from typing import Annotated, Any

from showdown.canvas.canvas import VISIBLE
from showdown.canvas.draw_list import DrawList
from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.geometry import Rect2
from showdown.nodes.node2d import Node2D
from showdown.nodes.ui.cells import joint_length, members, starts_of
from showdown.nodes.ui.containers import Frame
from showdown.nodes.ui.focus import Focus, is_key_down
from showdown.nodes.ui.painting import dimmed, draw_box, draw_focus, draw_line_of_text, line_size, readable_on
from showdown.nodes.ui.responder import is_click, step_of
from showdown.nodes.ui.skin import State, with_own_fill
from showdown.nodes.ui.styled import look, translated, typeface_for
from showdown.resources.rules import within
from showdown.resources.translation import Translatable
from showdown.tree.observed import observed
from showdown.tree.signal import Signal

_GAP = 6.0


class TabContainer(Frame):
    """A TabContainer shows one child at a time as a page, under a row of tabs that have the children's names.

    It is as large as its largest page. Left and right change the page while the tabs have the focus. From anywhere
    inside it, so do the shoulder buttons, and Ctrl with Page Up or Page Down.
    """

    tab_changed = Signal()
    """Another page is showing. The signal gives the new `current_tab`."""

    current_tab: Annotated[int, within(0)] = observed(0, "__turn")
    """The page at this index shows, counting from 0."""
    tab_titles: Annotated[tuple[str, ...], Translatable] = observed((), "__reshape__")
    """The tabs show these titles in order, and any further tabs show their pages' names."""
    disabled_tabs: tuple[int, ...] = observed((), "queue_redraw")
    """The tabs at these indexes are dimmed, and the player cannot choose them."""

    focus_mode = "all"

    __theme_type__ = "TabContainer"
    __usual_filter__ = "stop"
    __pointed_at = -1
    __shown: Node2D | None = None

    def get_tab_count(self) -> int:
        """Return how many pages there are."""
        return len(self.__members__())

    def get_current_tab_control(self) -> Any:
        """The page that shows, or None."""
        return pages[min(self.current_tab, len(pages) - 1)] if (pages := self.__members__()) else None

    def get_tab_rect(self, index: int) -> Rect2:
        """Where a tab is, in this node's coordinates."""
        return self.__tabs()[index][1]

    def __members__(self) -> list[Node2D]:
        return members(self, hidden_too=True)

    def __tabs(self) -> list[tuple[str, Rect2]]:
        titles = [*self.tab_titles, *(page.name for page in self.__members__()[len(self.tab_titles) :])]
        titles = [translated(self, title) for title in titles[: self.get_tab_count()]]
        style, rect = look(self, (), "Tab"), self.get_rect()
        sizes = [
            line_size(typeface_for(self, style.font), each, style.font_size) + style.padding * 2 for each in titles
        ]
        cells = starts_of(rect.x, [size.x for size in sizes], _GAP)
        return [(title, Rect2(x, rect.y, *size)) for title, (x, _), size in zip(titles, cells, sizes, strict=True)]

    def __bar_height(self) -> float:
        style = look(self, (), "Tab")
        return line_size(typeface_for(self, style.font), "", style.font_size).y + 2 * style.padding.y + _GAP + 2

    def __margins__(self, axis: int) -> tuple[float, float]:
        padding = look(self, ()).padding[axis]
        return padding + axis * self.__bar_height(), padding

    def __measure__(self, axis: int) -> float:
        return max(
            super().__measure__(axis), 0.0 if axis else joint_length([tab.width for _, tab in self.__tabs()], _GAP)
        )

    def __arrange__(self, axis: int) -> None:
        if self.__shown is not None and self.__shown is not self.get_current_tab_control():
            self.__follow_page(self.__shown, self.__members__())
        self.__show_page()
        super().__arrange__(axis)
        self.queue_redraw()

    def __follow_page(self, shown: Node2D, pages: list[Node2D]) -> None:
        """Pages have come or gone. It stays on the same one if it can."""
        index = pages.index(shown) if shown in pages else max(0, min(self.current_tab, len(pages) - 1))
        if index == self.current_tab:
            self.__turn()
        self.current_tab = index

    def __show_page(self) -> None:
        self.__shown = current = self.get_current_tab_control()
        for page in self.__members__():
            page.__row__[VISIBLE] = float(page is current)

    def __turn(self) -> None:
        self.__reshape__()
        if self.__layout__ is not None:
            self.__show_page()
            focus = self.get_tree().service(Focus)
            if focus.holder and self.is_ancestor_of(focus.holder) and not focus.holder.is_visible_in_tree():
                focus.give_to(self)
            self.tab_changed.emit(self.current_tab)

    def __step(self, way: int) -> bool:
        beyond = range(self.current_tab + way, -1 if way < 0 else self.get_tab_count(), way) if way else ()
        for index in beyond:
            if index not in self.disabled_tabs:
                self.current_tab = index
                return True
        return False

    def __focus_rect__(self) -> Rect2:
        rect = self.get_rect()
        return rect._replace(height=min(rect.height, self.__bar_height()))

    def __point__(self, event: InputEvent, at: Vector2 | None) -> bool:
        under = (index for index, (_, tab) in enumerate(self.__tabs()) if at is not None and tab.has_point(at))
        if (index := next(under, -1)) != self.__pointed_at:
            self.__pointed_at = index
            self.queue_redraw()
        if is_click(event) and index >= 0 and index not in self.disabled_tabs:
            self.current_tab = index
        return False

    def __key__(self, event: InputEvent) -> bool:
        return self.__step(step_of(event, "ui_left", "ui_right"))

    def __shortcut__(self, event: InputEvent) -> bool:
        ways = {"pad_left_shoulder": -1, "pad_right_shoulder": 1}
        ways |= {"pageup": -1, "pagedown": 1} if is_key_down(self.get_tree(), "ctrl") else {}
        return event.pressed and self.__step(ways.get(event.name, 0))

    def __draw__(self, pen: DrawList) -> None:
        rect, bar = self.get_rect(), self.__bar_height()
        draw_box(pen, look(self, ()), rect._replace(y=rect.y + bar, height=rect.height - bar))
        for index, (title, tab) in enumerate(tabs := self.__tabs()):
            is_current = index == min(self.current_tab, len(tabs) - 1)
            states: list[State] = ["hover"] if self.__is_hovered__ and index == self.__pointed_at else []
            states = ["disabled"] if index in self.disabled_tabs else states
            states += ["focus"] if is_current and self.__is_focused__ else []
            style = dimmed(look(self, (*states, "pressed") if is_current else (*states,), "Tab"))
            if "pressed" in style.marks:
                style = with_own_fill(style, style.accent_color, None)._replace(
                    font_color=readable_on(style.accent_color),
                    marks=tuple(each for each in style.marks if each != "pressed"),
                )
            draw_focus(pen, style, tab.grow(-1))
            draw_box(pen, style, tab)
            draw_line_of_text(pen, style, tab, title, 0.5)
