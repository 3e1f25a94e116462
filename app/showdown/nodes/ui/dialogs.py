"""Boxes that must be answered."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar

from showdown.canvas.canvas import Drawing
from showdown.canvas.canvas_node import CanvasNode
from showdown.canvas.draw_list import DrawList
from showdown.canvas.floating import TOP_LAYER, Floating
from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.color import Color
from showdown.nodes.node2d import Node2D
from showdown.nodes.ui.button import Button
from showdown.nodes.ui.cells import joint_length, line_up, members, need_of, place
from showdown.nodes.ui.containers import HBoxContainer
from showdown.nodes.ui.control import Widget
from showdown.nodes.ui.focus import Focus
from showdown.nodes.ui.label import Label
from showdown.nodes.ui.lists import OptionButton
from showdown.nodes.ui.painting import draw_box, inset, line_size
from showdown.nodes.ui.styled import look, typeface_for
from showdown.nodes.ui.tab_container import TabContainer
from showdown.resources.translation import Translatable
from showdown.tree.node import SceneTree
from showdown.tree.observed import observed
from showdown.tree.signal import Signal

_LAYER = TOP_LAYER - 1000
_GAP = 14.0
_SHARE_OF_SCREEN = 0.96
_TEXT_SHAPE = 2.5  # A long message is about this many times as wide as it is tall.


class AcceptDialog(Widget):
    """An AcceptDialog shows a message and an OK button, in the middle of the screen and over everything else.

    It is hidden until `popup()`. Its children go between the message and the button. While it is visible, nothing else
    gets a click, a key or the focus. It works while the tree is paused.
    """

    confirmed = Signal()
    """The player has pressed OK, and the dialog has closed."""
    canceled = Signal()
    """The player has pressed `ui_cancel` or the Cancel button, and the dialog has closed."""
    closed = Signal()
    """The dialog has been confirmed, cancelled, or hidden by a script. The signal gives whether it was confirmed."""

    title: Annotated[str, Translatable] = observed("", "__fill__")
    """This heading is shown at the top of the dialog, unless it is empty."""
    dialog_text: Annotated[str, Translatable] = observed("", "__fill__")
    """This message is shown under the title, and wraps to fit."""
    ok_button_text: Annotated[str, Translatable] = observed("OK", "__fill__")
    """The button that confirms the dialog shows this text."""

    visible = False
    top_level = True
    centered = True
    anchors_preset = "center"
    process_mode = "always"
    size = Vector2(320, 0)

    __theme_type__ = "AcceptDialog"
    __usual_filter__ = "stop"
    __places_children__ = __floats__ = True
    __stock_texts__: ClassVar[tuple[str, ...]] = ("OK",)
    __layer: Floating | None = None
    __is_scaled = __is_open = False

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__title = Label(name="DialogTitle", autowrap=True)
        self.__text = Label(name="DialogText", autowrap=True)
        self.__buttons__ = HBoxContainer(name="DialogButtons", alignment="end", separation=_GAP)
        self.__ok = self.__add_button__("OK", True)

    def popup(self) -> Signal:
        """Show the dialog, and return its `closed` signal. So `await dialog.popup()` gives whether it was confirmed."""
        self.visible = True
        return self.closed

    def popup_centered(self) -> Signal:
        """Show the dialog, exactly as `popup` does."""
        return self.popup()

    def confirm(self) -> None:
        """Press the OK button, unless it is disabled. Enter in one of the dialog's LineEdits does this too."""
        if self.visible and not self.__ok.disabled:
            self.__answer__(True)

    def get_ok_button(self) -> Button:
        """Return the OK button, for example to disable it until a name has been typed."""
        return self.__ok

    def __add_button__(self, name: str, confirms: bool) -> Button:
        button = self.__buttons__.add_child(Button(name=name))
        button.pressed.connect(self.__answer__, arguments=(confirms,))
        return button

    def __answer__(self, confirms: bool) -> None:
        self.__is_open = self.visible = False
        (self.confirmed if confirms else self.canceled).emit()
        self.closed.emit(confirms)

    def __fill__(self) -> None:
        if self.__layout__ is None:
            return
        style = look(self, ())
        for label, text, size in ((self.__title, self.title, 1.35), (self.__text, self.dialog_text, 1)):
            label.text, label.visible, label.auto_translate = text, bool(text), self.__kept_auto_translate__
            label.font, label.font_size, label.color = style.font, min(1000, style.font_size * size), style.font_color
        self.__ok.text = self.ok_button_text
        em, typeface = style.font_size, typeface_for(self, style.font)
        for button in self.__buttons__.get_children(Button):
            button.size = Vector2(max(7 * em, line_size(typeface, button.__shown_text__(), em).x + 2 * em), 2.4 * em)
        line = line_size(typeface, self.__text.__shown_text__(), em)
        widest = self.get_tree().size.x * _SHARE_OF_SCREEN - 2 * style.padding.x
        self.__text.custom_minimum_size = Vector2(max(0.0, min(widest, (line.x * line.y * _TEXT_SHAPE) ** 0.5)), 0)

    def __restyle__(self) -> None:
        super().__restyle__()
        self.__fill__()

    def __makes__(self, child: object) -> bool:
        return child in (self.__title, self.__text, self.__buttons__)

    def __tint_parent__(self) -> CanvasNode | None:
        return None

    def __link__(self) -> None:
        if (item := self.__item__) is not None:
            self.__layer = self.__layer or Floating(item.canvas, lambda _: Drawing([]), self)
            item.depth, item.layer_slot = 1, self.__layer.item.slot
            item.link(item.layer_slot, item.layer_slot)

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        for part in (self.__title, self.__text, self.__buttons__):
            if part.get_parent() is None:
                self.add_child(part)
        self.__fill__()

    def __start__(self) -> None:
        super().__start__()
        self.__visibility_changed__()

    def __detach__(self, tree: SceneTree) -> None:
        tree.service(Focus).close_modal(self)
        super().__detach__(tree)
        if self.__layer is not None:
            self.__layer.remove()
        self.__layer = None

    def __visibility_changed__(self) -> None:
        super().__visibility_changed__()
        if self.__layer is None:
            return
        focus = self.get_tree().service(Focus)
        if not self.visible:
            focus.close_modal(self)
            if self.__is_open:
                self.__is_open = False
                self.closed.emit(False)
            return
        self.__is_open = True
        outside = focus.holder if focus.holder is None or not self.is_ancestor_of(focus.holder) else None
        focus.modals.setdefault(self, outside)
        self.__layer.put_on(min(TOP_LAYER - 1, _LAYER + len(focus.modals)))
        self.__opening__()
        self.move_child(self.__buttons__, -1)  # Tab follows the tree.
        choices = focus.candidates()
        focus.give_to(next((each for each in choices if each.__kept_autofocus__), choices[0] if choices else self))

    def __opening__(self) -> None:
        """It has noted where the focus was, and is about to take it."""

    def __submit__(self) -> bool:
        self.confirm()
        return True

    def __shortcut__(self, event: InputEvent) -> bool:
        if is_canceled := event.is_action_pressed("ui_cancel"):
            self.__answer__(False)
        return is_canceled

    def __rows(self) -> list[Node2D]:
        order = {self.__title: -2, self.__text: -1, self.__buttons__: 1}
        return sorted(members(self), key=lambda child: order.get(child, 0))  # type: ignore[call-overload]

    def __measure__(self, axis: int) -> float:
        needs = [need_of(child, axis, "shrink_begin" if axis else "fill") for child in self.__rows()]
        return (joint_length(needs, _GAP) if axis else max(needs, default=0.0)) + 2 * look(self, ()).padding[axis]

    def __arrange__(self, axis: int) -> None:
        room = inset(self.get_rect(), look(self, ()).padding)
        if axis:
            line_up(self.__rows(), 1, room, _GAP)
        for child in () if axis else self.__rows():
            place(child, 0, room.x, room.width, "fill")

    def __greatest_scale__(self) -> float:
        return 1.0

    def __settled__(self) -> None:
        screen = self.get_tree().size * _SHARE_OF_SCREEN
        scale = min(
            self.__greatest_scale__(), *(room / side for room, side in zip(screen, self.size, strict=True) if side > 0)
        )
        if scale != 1 or self.__is_scaled:
            self.scale, self.__is_scaled = Vector2(scale, scale), scale != 1
        is_coarse = scale < 1 and self.get_tree().settings.pixel_art
        for label in self.__layout__.controls if is_coarse and self.__layout__ else ():
            if isinstance(label, Label | TabContainer | OptionButton) and self.is_ancestor_of(label):
                label.texture_filter = "linear"  # Text that is shrunk by `nearest` loses strokes.

    def __draw__(self, pen: DrawList) -> None:
        pen.draw_rect(self.get_rect().grow(20_000), Color.BLACK.with_alpha(0.55))
        draw_box(pen, look(self, ()), self.get_rect())


class ConfirmationDialog(AcceptDialog):
    """A ConfirmationDialog is an AcceptDialog that also has a Cancel button.

    ```python
    async def ask_to_quit(self) -> None:
        dialog = self.add_child(ConfirmationDialog(dialog_text="Leave the game?"))
        if await dialog.popup():
            self.get_tree().quit()
        dialog.queue_free()
    ```
    """

    cancel_button_text: Annotated[str, Translatable] = observed("Cancel", "__fill__")
    """The button that cancels the dialog shows this text."""

    __stock_texts__ = ("OK", "Cancel")

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__cancel = self.__add_button__("Cancel", False)

    def get_cancel_button(self) -> Button:
        """Return the Cancel button, which makes the dialog emit `canceled`."""
        return self.__cancel

    def __fill__(self) -> None:
        self.__cancel.text = self.cancel_button_text
        super().__fill__()
