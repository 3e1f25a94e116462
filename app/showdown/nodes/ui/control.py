"""The base of nodes that fill a box."""

from __future__ import annotations

from typing import Any, ClassVar

from showdown.nodes.ui.focus import Focus
from showdown.nodes.ui.gui import Gui
from showdown.nodes.ui.placed import AnchorsPreset as AnchorsPreset
from showdown.nodes.ui.responder import Responder
from showdown.tree.node import SceneTree

# A type that is newer than these can let a script's class attribute be their default.
INTERFACE_PROPERTIES = (
    "custom_minimum_size", "size_flags_horizontal", "size_flags_vertical", "size_flags_stretch_ratio", "theme",
    "theme_type_variation", "auto_translate", "mouse_filter", "focus_mode", "autofocus", "tooltip_text",
)  # fmt: skip


class Control(Responder):
    """A Control is a Node2D with a box, and is the base of every widget and container.

    ```yaml
    - name: Overlay
      type: Control
      anchors_preset: full_rect
      children: [{name: Hint, type: Label, text: Press Space, anchors_preset: center_bottom}]
    ```

    `position` is the box's top left corner, or its middle if `centered` is set.
    """

    __added__: ClassVar[tuple[str, ...]] = (
        "grab_focus",
        "has_focus",
        "release_focus",
        "is_hovered",
        "accept_event",
        "get_drag_data",
    )
    __stock_texts__: ClassVar[tuple[str, ...]] = ()  # What it shows by itself, for translators.

    def grab_focus(self) -> None:
        """Take the focus, so that the keyboard and gamepads act on this control."""
        self.get_tree().service(Focus).give_to(self)

    def has_focus(self) -> bool:
        """Return whether this control has the focus, so that the keyboard and gamepads act on it."""
        return self.__is_focused__

    def release_focus(self) -> None:
        """Leave no control with the focus, if this one has it."""
        if self.__is_focused__:
            self.get_tree().service(Focus).give_to(None)

    def is_hovered(self) -> bool:
        """Return whether the pointer is on this control, with nothing in between."""
        return self.__is_hovered__

    def accept_event(self) -> None:
        """Mark the current input event as handled, so that neither this widget nor any later node acts on it."""
        self.get_tree().set_input_as_handled()

    def get_drag_data(self) -> Any:
        """Return the data that is being dragged, from whichever control, or None if there is no drag."""
        drag = self.get_tree().service(Gui).drag
        return drag.data if drag else None

    def __attach__(self, tree: SceneTree) -> None:
        tree.service(Gui)
        super().__attach__(tree)

    def __start__(self) -> None:
        super().__start__()
        if self.__kept_autofocus__:
            self.get_tree().service(Focus).offer_to(self)

    def __detach__(self, tree: SceneTree) -> None:
        tree.service(Gui).forget(self)
        super().__detach__(tree)


class Widget(Control):
    """A control that grows to hold what it shows."""

    __born_with__ = INTERFACE_PROPERTIES
    __fits_content__ = True


def gui_of(control: Control) -> Gui:
    return control.get_tree().service(Gui)
