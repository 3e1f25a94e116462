"""The stock options screen."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from showdown.core.vector import Vector2
from showdown.input.bindings import control_in, is_for_pad
from showdown.input.events import InputEvent
from showdown.nodes.ui.button import Button, CheckBox
from showdown.nodes.ui.containers import GridContainer, HBoxContainer, VBoxContainer
from showdown.nodes.ui.control import Control
from showdown.nodes.ui.dialogs import AcceptDialog
from showdown.nodes.ui.gui import Gui
from showdown.nodes.ui.label import Label
from showdown.nodes.ui.lists import OptionButton
from showdown.nodes.ui.scroll_container import ScrollContainer
from showdown.nodes.ui.skin import look_of
from showdown.nodes.ui.slider import HSlider
from showdown.nodes.ui.styled import look
from showdown.nodes.ui.tab_container import TabContainer
from showdown.resources.translation import language_name, nearest_locale
from showdown.tree.node import SceneTree
from showdown.tree.observed import checked
from showdown.tree.preferences import VOLUMES

_USUAL_HEIGHT = 540.0  # It grows with a screen that is taller than this.
_SECONDS_TO_PRESS = 6.0
_WAITING, _SHARED, _HINT = "Press a key or button...", "Also used for: {actions}", "Choose a control to change it."


def action_title(action: str) -> str:
    return action.replace("_", " ").capitalize()


def offered_actions(actions: Iterable[str]) -> list[str]:
    """A player who rebinds the `ui_` ones could be left unable to work the screen."""
    return [action for action in actions if not action.startswith("ui_")]


class OptionsScreen(AcceptDialog):
    """An OptionsScreen is a ready-made dialog for the volumes, fullscreen, reduced motion, language and controls.

    Each choice is saved as it changes. The action `ui_options`, which is Escape or Start, opens and closes the screen,
    and `popup()` opens it too. Any children go below its pages.
    """

    opens_itself: bool = checked(True)
    """If false, `ui_options` does not open the screen, and only `popup()` does."""
    pauses: bool = checked(True)
    """If true, the tree is paused while the screen is open."""
    actions: tuple[str, ...] = checked(())
    """The player may rebind these actions. If it is empty, all but the `ui_` actions are offered."""

    title = "Options"
    ok_button_text = "Back"
    size = Vector2(520, 0)

    __stock_texts__ = (
        "Options", "Back", "General", "Controls", "Music", "Effects", "Fullscreen", "Reduced motion", "Language",
        "Reset", _WAITING, _SHARED, _HINT,
    )  # fmt: skip

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__pages: TabContainer | None = None
        self.__bindings: dict[tuple[str, bool], Button] = {}
        self.__hint = Label()
        self.__has_paused = False

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(Gui).listeners[self] = self.__open_on

    def __detach__(self, tree: SceneTree) -> None:
        del tree.service(Gui).listeners[self]
        self.__leave(tree)
        super().__detach__(tree)

    def __open_on(self, event: InputEvent) -> bool:
        if opens := self.opens_itself and self.can_process() and event.is_action_pressed("ui_options"):
            self.visible = True
        return opens

    def __shortcut__(self, event: InputEvent) -> bool:
        if closes := event.is_action_pressed("ui_options"):
            self.__answer__(False)
        return closes or super().__shortcut__(event)

    def __greatest_scale__(self) -> float:
        return max(
            1.0,
            self.get_tree().size.y / _USUAL_HEIGHT * look_of((), "Label", "", ()).font_size / look(self, ()).font_size,
        )

    def __visibility_changed__(self) -> None:
        if (tree := self.__state__.tree) is not None and not self.visible:
            self.__leave(tree)
        super().__visibility_changed__()

    def __opening__(self) -> None:
        self.__build(tree := self.get_tree())
        if self.pauses and not tree.paused:
            tree.paused = self.__has_paused = True

    def __submit__(self) -> bool:
        return False

    def __leave(self, tree: SceneTree) -> None:
        if self.__has_paused:
            tree.paused = self.__has_paused = False
        if self.__pages is not None and tree.input.__state__.picker and self.__hint.text == _WAITING:
            tree.input.__state__.picker("")

    def __makes__(self, child: object) -> bool:
        return child is self.__pages or super().__makes__(child)

    def __build(self, tree: SceneTree) -> None:
        """Afresh each time, since the game may have changed any of these."""
        if self.__pages is not None:
            self.__pages.free()
        em = look(self, ()).font_size
        self.__pages = pages = TabContainer(name="Pages")
        pages.add_child(self.__general(tree, em))
        if actions := self.actions or offered_actions(tree.settings.actions):
            pages.add_child(self.__controls(tree, actions, em))
        self.move_child(self.add_child(pages), 0)

    def __general(self, tree: SceneTree, em: float) -> GridContainer:
        page = GridContainer(name="General", columns=2, h_separation=1.5 * em, v_separation=em)

        def add(title: str, control: Control) -> None:
            page.add_child(Label(name=f"{control.name}Title", text=title, vertical_alignment="center"))
            page.add_child(control)

        for name, title in zip(VOLUMES, ("Music", "Effects"), strict=True):
            slider = HSlider(name=title, max_value=1, step=0.05, size_flags_horizontal="expand_fill")
            slider.value, slider.autofocus = getattr(tree.audio, name), title == "Music"
            slider.value_changed.connect(partial(_set_volume, tree, name))
            add(title, slider)
        for title, owner, name in (
            ("Fullscreen", tree.window, "fullscreen"),
            ("Reduced motion", tree, "reduced_motion"),
        ):
            box = CheckBox(name=title.title().replace(" ", ""), button_pressed=getattr(owner, name))
            box.size_flags_horizontal = "shrink_begin"
            box.toggled.connect(partial(setattr, owner, name))
            add(title, box)
        tree.window.fullscreen_changed.connect(page.get_node("Fullscreen").set_pressed_no_signal)
        if len(locales := tree.get_locales()) > 1:
            choice = OptionButton(name="Language", items=list(map(language_name, locales)), auto_translate=False)
            choice.selected = locales.index(nearest_locale(tree.locale, locales) or locales[0])
            choice.item_selected.connect(lambda index: setattr(tree, "locale", locales[index]))
            add("Language", choice)
        return page

    def __controls(self, tree: SceneTree, actions: Iterable[str], em: float) -> VBoxContainer:
        page = VBoxContainer(name="Controls", cross_alignment="fill", separation=em / 2)
        scroll = ScrollContainer(
            name="List", size=(25 * em, 13 * em), show_scroll_bar=True, size_flags_vertical="expand_fill"
        )
        grid = GridContainer(
            name="Rows", columns=3, h_separation=em / 2, v_separation=em / 2, size_flags_horizontal="fill"
        )
        page.add_child(scroll).add_child(grid)
        self.__bindings = {}
        for action in actions:
            title = Label(name=f"{action}_title", text=action_title(action), size=(7 * em, 0), shrink_to_fit=True)
            title.vertical_alignment = "center"
            grid.add_child(title)
            for for_pad in (False, True):
                button = Button(name=f"{action}_{'pad' if for_pad else 'key'}", size=(8 * em, 2 * em))
                button.size_flags_horizontal, button.auto_translate = "expand_fill", False
                button.pressed.connect(self.__rebind__, arguments=(action, for_pad))
                self.__bindings[action, for_pad] = grid.add_child(button)
        foot = page.add_child(HBoxContainer(name="Foot", cross_alignment="center", separation=em))
        self.__hint = Label(name="Hint", text=_HINT, shrink_to_fit=True, size_flags_horizontal="expand_fill", alpha=0.7)
        foot.add_child(self.__hint)
        foot.add_child(Button(name="Reset", text="Reset", size=(8 * em, 2 * em))).pressed.connect(self.__reset__)
        self.__name_bindings(tree)
        return page

    def __name_bindings(self, tree: SceneTree) -> None:
        for (action, for_pad), button in self.__bindings.items():
            own = [each for each in tree.input.get_bindings(action) if is_for_pad(each) == for_pad]
            button.text = f" {tree.tr(tree.input.get_binding_name(own[0]))} " if own else "-"

    def __reset__(self) -> None:
        (tree := self.get_tree()).input.reset_bindings()
        self.__hint.text = _HINT
        self.__name_bindings(tree)

    async def __rebind__(self, action: str, for_pad: bool) -> None:
        tree = self.get_tree()
        self.__bindings[action, for_pad].text, self.__hint.text = "...", _WAITING
        binding = await tree.next_binding(_SECONDS_TO_PRESS)
        self.__hint.text = _HINT
        is_click_elsewhere = binding == "mouse_left" and not self.__bindings[action, for_pad].is_hovered()
        if binding and is_for_pad(binding) == for_pad and not is_click_elsewhere:
            bindings = _with_first_replaced(tree.input.get_bindings(action), binding)
            tree.input.rebind(action, bindings)
            others = dict.fromkeys(each for each, _ in self.__bindings if each != action)
            same = tree.input.get_binding_name
            if sharers := [each for each in others if same(bindings[0]) in map(same, tree.input.get_bindings(each))]:
                names = ", ".join(tree.tr(action_title(each)) for each in sharers)
                self.__hint.text = tree.tr(_SHARED).replace("{actions}", names)
        self.__name_bindings(tree)


def _set_volume(tree: SceneTree, name: str, volume: float) -> None:
    setattr(tree.audio, name, volume)
    tree.saves.set(VOLUMES[name], volume)


def _with_first_replaced(bindings: list[str], new: str) -> list[str]:
    """The first of the same kind of device goes. An action of one player's stays on that player's gamepad."""
    old = next((each for each in bindings if is_for_pad(each) == is_for_pad(new)), "")
    if (device := control_in(old)[1]) is not None:
        new = f"pad{device}{new.removeprefix('pad')}"
    return [new, *(each for each in bindings if each not in (old, new))]
