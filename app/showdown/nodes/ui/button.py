"""A button for the mouse, the keyboard and gamepads."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any, Literal

from showdown.canvas.commands import Box, Paint
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.math.vector import Vector2
from showdown.nodes.ui.label import Label
from showdown.tree.membership import tree_order
from showdown.tree.properties import NonNegative, observed
from showdown.tree.resources import Resources
from showdown.tree.signal import Signal
from showdown.tree.tree import SceneTree, Service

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
        self.holder: Button | None = None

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
        return sorted((b for b in self.buttons if b.focus_mode == "all" and b._is_usable()), key=tree_order)


class Button(Label):
    """Emits `pressed` on a click, or on `ui_accept` while it has the focus. Arrows and Tab move the focus.

    Like any node it stops while the tree is paused, so give a pause or game over menu `process_mode: always`.
    """

    pressed = Signal()
    focus_entered = Signal()
    focus_exited = Signal()

    disabled: bool = observed(False, "queue_redraw")
    focus_mode: Literal["all", "none"] = "all"
    autofocus: bool = False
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
        self._hovered = False
        self._held = False

    def grab_focus(self) -> None:
        """Become the button that `ui_accept` presses."""
        self.get_tree()._service(Focus).give_to(self)

    def has_focus(self) -> bool:
        """Whether `ui_accept` would press this button."""
        return self._tree is not None and self._tree._service(Focus).holder is self

    def _is_usable(self) -> bool:
        return not self.disabled and self.can_process() and self.is_visible_in_tree()

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        tree._service(Focus).buttons[self] = None

    def _detach(self, tree: SceneTree) -> None:
        if self.has_focus():
            tree._service(Focus).give_to(None)
        del tree._service(Focus).buttons[self]
        super()._detach(tree)

    def _start(self) -> None:
        if self.autofocus:
            self.grab_focus()

    def _gui_input(self, event: InputEvent) -> None:
        if not self._is_usable():
            self._held = False
        elif event.kind in ("mouse_button", "mouse_motion"):
            self._follow_pointer(event)
        elif self.has_focus():
            self._follow_keys(event)

    def _follow_pointer(self, event: InputEvent) -> None:
        was_hovered = self._hovered
        self._hovered = event.position is not None and self._has_screen_point(event.position)
        if self._hovered or was_hovered or self._held:
            self.queue_redraw()
        if event.name != "mouse_left":
            return
        was_held, self._held = self._held, event.pressed and self._hovered
        if self._held or was_held:
            self.get_tree().set_input_as_handled()
        if self._held and self.focus_mode == "all":
            self.grab_focus()
        if was_held and self._hovered and not event.pressed:
            self.pressed.emit()

    def _follow_keys(self, event: InputEvent) -> None:
        tree = self.get_tree()
        if event.is_action_pressed("ui_accept"):
            tree.set_input_as_handled()
            self.pressed.emit()
        elif neighbour := self._neighbour(event, tree._service(Focus)):
            tree.set_input_as_handled()
            neighbour.grab_focus()

    def _neighbour(self, event: InputEvent, focus: Focus) -> Button | None:
        others = [button for button in focus.candidates() if button is not self]
        if event.is_action_pressed("ui_focus_next"):
            later = [button for button in others if tree_order(button) > tree_order(self)]
            return next(iter(later or others), None)
        direction = next((way for action, way in _DIRECTIONS.items() if event.is_action_pressed(action)), None)
        if direction is None:
            return None

        def effort(button: Button) -> float:
            gap = button._screen_center() - self._screen_center()
            return gap.dot(direction) + 2 * abs(gap.cross(direction)) if gap.dot(direction) > 0 else math.inf

        return min((button for button in others if effort(button) < math.inf), key=effort, default=None)

    def _screen_center(self) -> Vector2:
        return self.get_screen_transform() * self.get_rect().get_center()

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        rect, radius = self.get_rect(), self.corner_radius
        if self.has_focus():
            yield Box(rect.grow(6), self.focus_color, radius=radius + 6, ring=2.5)
        yield Box(rect, self.fill_color, self.gradient_color, radius=radius)
        if self._hovered and not self._held and not self.disabled:
            yield Box(rect, Color.WHITE.with_alpha(0.18), radius=radius)
        yield from super()._paint(resources)
        if self._held or self.disabled:
            yield Box(rect, Color.BLACK.with_alpha(0.3), radius=radius)
