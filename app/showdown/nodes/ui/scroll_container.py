"""A window onto something taller."""

from __future__ import annotations

from showdown.canvas.canvas import Canvas
from showdown.canvas.canvas_node import item_of
from showdown.canvas.draw_list import DrawList
from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.geometry import clamp
from showdown.nodes.ui.cells import flag_of, members, need_of, place
from showdown.nodes.ui.control import Control, gui_of
from showdown.nodes.ui.painting import SCROLL_BAR_WIDTH, draw_focus, draw_scroll_bar, scrolled_to
from showdown.nodes.ui.placed import Layout, Placed, own_length, resize
from showdown.nodes.ui.responder import Responder, is_click, step_of, wheel_of
from showdown.nodes.ui.styled import look
from showdown.tree.node import SceneTree
from showdown.tree.observed import added, observed

_WHEEL_STEP = 60.0
_RING_ROOM = 7.0  # So that the ring of a focused row is not cut off.


class ScrollContainer(Control):
    """A ScrollContainer shows only the part of its first child that is in its box, and scrolls it up and down.

    It scrolls with the mouse wheel, and to keep the focused control in view. With `focus_mode: all` it also scrolls
    with the up and down keys, which suits long text.
    """

    scroll_vertical: float = observed(0.0, "__reshape__")
    """The content is scrolled this many units down from its top."""
    show_scroll_bar: bool = added(False, "__reshape__")
    """If true, there is a scroll bar on the right that can be dragged.

    The content also gets a small margin, so that focus rings are not cut off.
    """

    __added__ = ("show_scroll_bar",)
    __kept_show_scroll_bar__: bool
    __kept_scroll_vertical__: float
    __clips__ = __places_children__ = True
    __usual_filter__ = "pass"
    __whole = 0.0
    __is_on_bar = False

    def ensure_control_visible(self, control: Control, margin: float = 8.0) -> None:
        """Scroll no further than it takes to show a control that is somewhere below this one."""
        self.__show(control, margin)

    def __reveal__(self, control: Responder) -> None:
        if item_of(control).layer_slot == item_of(self).layer_slot:
            self.__show(control, 8.0)

    def __show(self, control: Responder, margin: float) -> None:
        (layout := self.get_tree().service(Layout)).catch_up()
        if (own := self.get_global_transform()).determinant():
            box = (own.affine_inverse() * control.get_global_transform() * control.__focus_rect__()).grow(margin)
            window = self.get_rect()
            self.scroll_vertical += min(box.y - window.y, max(0.0, box.end.y - window.end.y))
            layout.catch_up()

    def __arrange__(self, axis: int) -> None:
        window, margin = self.get_rect(), _RING_ROOM * self.__kept_show_scroll_bar__
        for child in members(self, hidden_too=True)[:1]:
            need = need_of(child, axis, "shrink_begin")
            if axis:
                whole = max(need + 2 * margin, window.height)
                if whole != self.__whole:
                    self.queue_redraw()
                self.__whole = whole
                self.__kept_scroll_vertical__ = top = clamp(self.scroll_vertical, 0.0, whole - window.height)
                place(child, 1, window.y + margin - top, whole - 2 * margin, "shrink_begin")
            elif margin or flag_of(child, 0, "auto") != "auto":
                room = window.width - (margin and 2 * margin + SCROLL_BAR_WIDTH)
                place(child, 0, window.x + margin, max(need, room), "shrink_begin")
            elif isinstance(child, Placed):
                resize(child, 0, own_length(child, 0))

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(Canvas).clippers[item_of(self)] = self.get_rect

    def __detach__(self, tree: SceneTree) -> None:
        del tree.service(Canvas).clippers[item_of(self)]
        super().__detach__(tree)

    def __point__(self, event: InputEvent, at: Vector2 | None) -> bool:
        window = self.get_rect()
        self.scroll_vertical += wheel_of(event) * _WHEEL_STEP
        if is_click(event):
            has_bar = self.__kept_show_scroll_bar__ and self.__whole > window.height
            self.__is_on_bar = has_bar and at is not None and at.x >= window.end.x - SCROLL_BAR_WIDTH
        is_dragged = self.__is_on_bar and (is_click(event) or self.__is_held__)
        if is_dragged and at is not None and self.__whole > window.height:
            self.scroll_vertical = scrolled_to(at.y, window, window.height, self.__whole)
        return bool(wheel_of(event)) or is_dragged

    def __key__(self, event: InputEvent) -> bool:
        way = step_of(event, "ui_up", "ui_down")
        wanted = clamp(self.scroll_vertical + way * _WHEEL_STEP / 3, 0.0, max(0.0, self.__whole - self.size.y))
        if not way or wanted == self.scroll_vertical:
            return False
        self.scroll_vertical = wanted
        gui_of(self).repeat(self, event)
        return True

    def __draw__(self, pen: DrawList) -> None:
        style, window = look(self), self.get_rect()
        draw_focus(pen, style._replace(corner_radius=0), window.grow(-6))
        if self.__kept_show_scroll_bar__:
            draw_scroll_bar(pen, style, window, window.height, self.__whole, self.scroll_vertical)
