"""What the pointer, the keys and a drag may ask of a control."""

from __future__ import annotations

from types import MethodType
from typing import Annotated, Any, ClassVar, Literal

from showdown.canvas.canvas_node import item_of
from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.geometry import Rect2
from showdown.nodes.node2d import Node2D, is_callback, view_at
from showdown.nodes.ui.skin import State
from showdown.nodes.ui.styled import Styled
from showdown.resources.translation import Translatable
from showdown.tree.membership import lineage
from showdown.tree.observed import added
from showdown.tree.signal import Signal, invoke, listened_to

MouseFilter = Literal["auto", "stop", "pass", "ignore"]
WIDGET_CALLBACKS = ("_gui_input", "_get_drag_data", "_can_drop_data", "_drop_data")


class Responder(Styled):
    gui_input = Signal()
    """The mouse has acted on this control, or a key or a gamepad has while the control has the focus.

    The signal gives the InputEvent.
    """
    mouse_entered = Signal()
    """The pointer has moved onto this control."""
    mouse_exited = Signal()
    """The pointer has moved off this control."""
    focus_entered = Signal()
    """This control has taken the focus, so the keyboard and gamepads now act on it."""
    focus_exited = Signal()
    """This control has lost the focus."""
    drop_finished = Signal()
    """A drag that began on this control has ended. The signal gives whether something accepted the drop."""

    mouse_filter: MouseFilter = added("auto")
    """This decides what becomes of a click on the control.

    `stop` keeps it, `pass` hands an unused one to the parent and then the game, and `ignore` lets it through to what is
    behind. `auto` picks what suits the control.
    """
    focus_mode: Literal["all", "none"] = added("none")
    """With `all` the player can give this control the focus, and with `none` the focus passes it by."""
    autofocus: bool = added(False)
    """If true, the control takes the focus when it is ready."""
    tooltip_text: Annotated[str, Translatable] = added("")
    """This text appears when the pointer or the focus has rested on the control for half a second."""

    __added__: ClassVar[tuple[str, ...]] = (
        "gui_input", "mouse_entered", "mouse_exited", "focus_entered", "focus_exited", "drop_finished", "mouse_filter",
        "focus_mode", "autofocus", "tooltip_text", *WIDGET_CALLBACKS,
    )  # fmt: skip
    __kept_mouse_filter__: MouseFilter
    __kept_focus_mode__: str
    __kept_autofocus__: bool
    __kept_tooltip_text__: str
    __usual_filter__: ClassVar[MouseFilter] = "ignore"
    __callbacks__: ClassVar[frozenset[str]] = frozenset()
    __clips__: ClassVar[bool] = False
    __takes_text__: ClassVar[bool] = False
    __is_hovered__ = __is_held__ = __is_focused__ = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__callbacks__ = frozenset(name for name in WIDGET_CALLBACKS if is_callback(cls, Responder, name))

    def _gui_input(self, event: InputEvent) -> Any:
        """Called with each event that `gui_input` gives, before the widget acts on it.

        Call `accept_event` to keep the widget from acting.
        """

    def _get_drag_data(self, at_position: Vector2) -> Any:
        """Return what a drag from this point carries, or None for no drag."""

    def _can_drop_data(self, at_position: Vector2, data: Any) -> bool:
        """Return whether `data` may be dropped here. A script with only `_drop_data` takes anything."""
        return True

    def _drop_data(self, at_position: Vector2, data: Any) -> Any:
        """Called when a drag is dropped on this control, with the `data` that `_get_drag_data` returned."""

    def __filter__(self) -> MouseFilter:
        """`ignore` for one that has no use for the mouse, though it may still cover others."""
        if (chosen := self.__kept_mouse_filter__) != "auto":
            return chosen
        if self.__usual_filter__ != "ignore":
            return self.__usual_filter__
        if self.__callbacks__ or self.__kept_tooltip_text__ or self.__kept_focus_mode__ == "all":
            return "pass"
        signals = (Responder.gui_input, Responder.mouse_entered, Responder.mouse_exited)
        return "pass" if self.__state__.connections and any(listened_to(self, each) for each in signals) else "ignore"

    def __opacity__(self) -> float:
        """How well it hides what is behind it, before any `modulate`."""
        return 0.0

    def __is_disabled__(self) -> bool:
        return False

    def __is_at__(self, point: Vector2) -> bool:
        """Whether a point of the screen is in its box, and not scrolled out of sight."""
        layer = item_of(self).layer_slot
        boxes = (each for each in lineage(self) if each is self or getattr(each, "__clips__", False))
        for node in (each for each in boxes if item_of(each).layer_slot == layer):
            if (local := local_point(node, point)) is None or not node.get_rect().has_point(local):
                return False
        return True

    def __focus_rect__(self) -> Rect2:
        """The part of it that the focus moves to and from."""
        return self.get_rect()

    def __hover__(self, is_hovered: bool) -> None:
        self.__is_hovered__ = is_hovered
        self.queue_redraw()
        announce(self, Responder.mouse_entered if is_hovered else Responder.mouse_exited)

    def __focus__(self, is_focused: bool) -> None:
        self.__is_focused__ = is_focused
        self.queue_redraw()
        announce(self, Responder.focus_entered if is_focused else Responder.focus_exited)

    def __overhear__(self, event: InputEvent) -> None:
        """Tell the script."""
        announce(self, Responder.gui_input, event)
        if "_gui_input" in self.__callbacks__:
            invoke(self, MethodType(type(self)._gui_input, self), event)

    def __point__(self, event: InputEvent, at: Vector2 | None) -> bool:
        """Act on a mouse event, and say whether it was used. `at` is in its own coordinates."""
        return False

    def __key__(self, event: InputEvent) -> bool:
        """Act on a key, a gamepad or typed text while it has the focus, and say whether it was used."""
        return False

    def __shortcut__(self, event: InputEvent) -> bool:
        """The same, for what the focused control has not used, here or anywhere below."""
        return False

    def __submit__(self) -> bool:
        """A text field below it has been submitted. Say whether that was used."""
        return False

    def __reveal__(self, control: Responder) -> None:
        """A control below it has taken the focus."""

    def __states__(self) -> tuple[State, ...]:
        focus: tuple[State, ...] = ("focus",) if self.__is_focused__ else ()
        if self.__is_disabled__():
            return (*focus, "disabled")
        return ("hover",) * self.__is_hovered__ + focus + ("pressed",) * self.__is_held__  # type: ignore[return-value]


def announce(node: object, declared: Signal, *arguments: object) -> None:
    if signal := listened_to(node, declared):
        signal.emit(*arguments)


def local_point(node: Node2D, point: Vector2 | None) -> Vector2 | None:
    """A point of the screen in a node's coordinates, or None if the node has been squashed flat."""
    if point is None:
        return None
    to_screen = view_at(node, point) * node.get_global_transform()
    return to_screen.affine_inverse() * point if to_screen.determinant() else None


def is_live(node: Node2D) -> bool:
    return node.__state__.can_process and node.is_visible_in_tree()


def screen_center(control: Responder) -> Vector2:
    return control.get_screen_transform() * control.get_rect().get_center()


def is_click(event: InputEvent) -> bool:
    return event.name == "mouse_left" and event.pressed


def wheel_of(event: InputEvent) -> int:
    return {"mouse_wheel_up": -1, "mouse_wheel_down": 1}.get(event.name, 0) * event.pressed


def step_of(event: InputEvent, back: str, forth: str) -> int:
    """-1, 0 or 1, for the press of one of two actions."""
    return event.is_action_pressed(forth) - event.is_action_pressed(back)
