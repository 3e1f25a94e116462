"""A button for the mouse, the keyboard and gamepads."""

from __future__ import annotations

import math
from typing import Any, Literal

from showdown.canvas.draw_list import DrawList
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.math.vector import Vector2
from showdown.nodes.ui.control import has_screen_point
from showdown.nodes.ui.label import Label
from showdown.resources.rules import NonNegative
from showdown.tree.membership import tree_order
from showdown.tree.node import SceneTree
from showdown.tree.observed import checked, observed
from showdown.tree.service import Service
from showdown.tree.signal import Signal

_DIRECTIONS = {
    "ui_left": Vector2.LEFT,
    "ui_right": Vector2.RIGHT,
    "ui_up": Vector2.UP,
    "ui_down": Vector2.DOWN,
}


class Focus(Service):
    """The buttons in a tree, and the one that the keyboard and gamepads act on."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.buttons: dict[Button, None] = {}
        self.lit: dict[Button, None] = {}  # Those under the pointer, or held down.
        self.holder: Button | None = None

    def after_tick(self) -> None:
        for button in list(self.lit):
            button.__check_pointer__()

    def give_to(self, button: Button | None) -> None:
        previous, self.holder = self.holder, button
        if previous is button:
            return
        if previous is not None:
            previous.queue_redraw()
            previous.focus_exited.emit()
        if button is not None:
            button.queue_redraw()
            button.focus_entered.emit()

    def candidates(self) -> list[Button]:
        return sorted((b for b in self.buttons if b.focus_mode == "all" and _is_usable(b)), key=tree_order)


class Button(Label):
    """Emits `pressed` on a click, or on `ui_accept` while it has the focus. Arrows and Tab move the focus.

    Like any node it stops while the tree is paused, so give a pause or game over menu `process_mode: always`.
    """

    pressed = Signal()
    focus_entered = Signal()
    focus_exited = Signal()

    disabled: bool = observed(False, "queue_redraw")
    focus_mode: Literal["all", "none"] = checked("all")
    autofocus: bool = checked(False)
    """Take the focus when ready."""
    fill_color: Color = observed(Color(0.25, 0.25, 0.3), "queue_redraw")
    gradient_color: Color | None = observed(None, "queue_redraw")
    """The fill's colour at the bottom."""
    focus_color: Color = observed(Color.WHITE, "queue_redraw")
    corner_radius: NonNegative = observed(6.0, "queue_redraw")

    size = Vector2(160, 48)
    horizontal_alignment = "center"
    vertical_alignment = "center"
    shrink_to_fit = True

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__hovered = False
        self.__held = False

    def grab_focus(self) -> None:
        """Become the button that `ui_accept` presses."""
        self.get_tree().service(Focus).give_to(self)

    def has_focus(self) -> bool:
        """Whether `ui_accept` would press this button."""
        return self.__state__.tree is not None and self.__state__.tree.service(Focus).holder is self

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(Focus).buttons[self] = None

    def __detach__(self, tree: SceneTree) -> None:
        if self.has_focus():
            tree.service(Focus).give_to(None)
        del tree.service(Focus).buttons[self]
        tree.service(Focus).lit.pop(self, None)
        self.__hovered = self.__held = False
        super().__detach__(tree)

    def __start__(self) -> None:
        if self.autofocus:
            self.grab_focus()

    def __gui_input__(self, event: InputEvent) -> None:
        if not _is_usable(self):
            return
        if event.kind in ("mouse_button", "mouse_motion"):
            self.__follow_pointer(event)
        elif self.has_focus():
            self.__follow_keys(event)

    def __check_pointer__(self) -> None:
        """It may have been hidden, disabled, paused or moved from under a pointer that is still."""
        tree, before = self.get_tree(), (self.__hovered, self.__held)
        self.__held &= _is_usable(self)
        self.__hovered = _is_usable(self) and has_screen_point(self, tree.input.mouse_position)
        if before != (self.__hovered, self.__held):
            self.queue_redraw()
        if not (self.__hovered or self.__held):
            del tree.service(Focus).lit[self]

    def __follow_pointer(self, event: InputEvent) -> None:
        was_hovered = self.__hovered
        self.__hovered = event.position is not None and has_screen_point(self, event.position)
        if self.__hovered or was_hovered or self.__held:
            self.get_tree().service(Focus).lit[self] = None
            self.queue_redraw()
        if event.name != "mouse_left":
            return
        was_held, self.__held = self.__held, event.pressed and self.__hovered
        if self.__held or was_held:
            self.get_tree().set_input_as_handled()
        if self.__held and self.focus_mode == "all":
            self.grab_focus()
        if was_held and self.__hovered and not event.pressed:
            self.pressed.emit()

    def __follow_keys(self, event: InputEvent) -> None:
        tree = self.get_tree()
        if event.is_action_pressed("ui_accept"):
            tree.set_input_as_handled()
            self.pressed.emit()
        elif neighbour := _neighbour(self, event, tree.service(Focus)):
            tree.set_input_as_handled()
            neighbour.grab_focus()

    def __draw__(self, pen: DrawList) -> None:
        rect, radius = self.get_rect(), self.corner_radius
        if self.has_focus():
            pen.draw_rect(rect.grow(4.75), self.focus_color, False, 2.5, corner_radius=radius + 6)
        pen.draw_rect(rect, self.fill_color, corner_radius=radius, gradient_color=self.gradient_color)
        if self.__hovered and not self.__held and not self.disabled:
            pen.draw_rect(rect, Color.WHITE.with_alpha(0.18), corner_radius=radius)
        super().__draw__(pen)
        if self.__held or self.disabled:
            pen.draw_rect(rect, Color.BLACK.with_alpha(0.3), corner_radius=radius)


def _is_usable(button: Button) -> bool:
    return not button.disabled and button.can_process() and button.is_visible_in_tree()


def _screen_center(button: Button) -> Vector2:
    return button.get_screen_transform() * button.get_rect().get_center()


def _neighbour(holder: Button, event: InputEvent, focus: Focus) -> Button | None:
    others = [button for button in focus.candidates() if button is not holder]
    if event.is_action_pressed("ui_focus_next"):
        later = [button for button in others if tree_order(button) > tree_order(holder)]
        return next(iter(later or others), None)
    direction = next((way for action, way in _DIRECTIONS.items() if event.is_action_pressed(action)), None)
    if direction is None:
        return None

    def effort(button: Button) -> float:
        gap = _screen_center(button) - _screen_center(holder)
        return gap.dot(direction) + 2 * abs(gap.cross(direction)) if gap.dot(direction) > 0 else math.inf

    return min((button for button in others if effort(button) < math.inf), key=effort, default=None)
