"""The tools' theme. They are ordinary widgets in a tree of their own, which has no project."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn, TypeVar, cast

from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.math.color import Color
from showdown.nodes import Button
from showdown.resources.settings import GameSettings
from showdown.resources.theme import Style, Styles, Theme
from showdown.tree.node import SceneTree
from showdown.tree.resources import Resources

T = TypeVar("T")

TEXT, DIM, ACCENT = Color.of("#E8E6F5"), Color.of("#9A96B8"), Color.of("#FFD700")
PANEL, FIELD, BUTTON = Color.of("#1D1938"), Color.of("#110E24"), Color.of("#38326A")
RED, GREEN, BLUE, PINK = (Color.of(each) for each in ("#FF4060", "#3CFFB0", "#58B8FF", "#F58BFF"))
ROW, GAP = 22.0, 4.0

_FLAT = Styles(padding=Vector2(5, 2), border_width=0, shadow_size=0)
_FIELD = Styles(padding=Vector2(5, 2), border_width=0, focus=Style(border_width=1, border_color=ACCENT))
_THEME = Theme(
    font_size=13, font_color=TEXT, accent_color=ACCENT, focus_color=ACCENT, corner_radius=3,
    panel_color=PANEL, button_color=BUTTON, field_color=FIELD,
    types={
        **dict.fromkeys(("Button", "OptionButton", "CheckBox"), _FLAT),
        "LineEdit": _FIELD,
        "ItemList": Styles(padding=Vector2(8, 1), border_width=1, border_color=BUTTON),
        "TabContainer": Styles(padding=Vector2(0, 0), border_width=0, shadow_size=0),
        "Tab": Styles(padding=Vector2(14, 3)),
        "Tooltip": Styles(font_size=13),
    },
)  # fmt: skip


class _ThemeAlone(Resources):
    def load_asset(self, kind: type[T], path: str) -> T:
        return cast(T, _THEME)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise ShowdownError("the tools have no files")

    load_scene = __fill_level__ = __project_path__ = asset_file = list_assets = _refuse


def tools_tree() -> SceneTree:
    return SceneTree(GameSettings(theme="tools.yaml"), _ThemeAlone())


def button(text: str, width: float, action: Callable[[], Any], tip: str = "") -> Button:
    """It takes no focus, so that the keys stay with the game."""
    made = Button(text=text, size=(width, ROW), focus_mode="none", tooltip_text=tip)
    made.pressed.connect(lambda: action())
    return made


def in_a_row(parent: Any, at: tuple[float, float], *controls: Any) -> None:
    x, y = at
    for control in controls:
        parent.add_child(control).position = x, y
        x += control.size.x + GAP
