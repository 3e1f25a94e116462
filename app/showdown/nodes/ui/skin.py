"""What a control looks like, from the engine's own theme and those above the control."""

from __future__ import annotations

from dataclasses import fields
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from showdown.core.vector import Vector2
from showdown.errors import did_you_mean, warn
from showdown.math.color import Color
from showdown.resources.theme import Style, Theme, ThemeType

State = Literal["hover", "focus", "pressed", "disabled"]


class Look(NamedTuple):
    """A whole `Style`. `marks` are the states that no theme has styled, which the engine shows in its own way."""

    color: Color = Color.TRANSPARENT
    gradient_color: Color | None = None
    border_color: Color = Color(0.5, 0.5, 0.58, 0.55)
    border_width: float = 0.0
    corner_radius: float = 6.0
    shadow_size: float = 0.0
    texture: str = ""
    patch_margin: float = 0.0
    padding: Vector2 = Vector2.ZERO
    font: str = ""
    font_size: float = 16.0
    font_color: Color = Color.WHITE
    accent_color: Color = Color(0.27, 0.53, 0.98)
    focus_color: Color = Color.WHITE
    bold_font: str = ""
    italic_font: str = ""
    marks: tuple[State, ...] = ()


_BUTTON = Look(Color(0.25, 0.25, 0.3))
_FIELD = Look(Color(0.075, 0.075, 0.1), border_width=1.0, padding=Vector2(10, 8))
_PANEL = Look(Color(0.145, 0.145, 0.19), border_width=1.0, corner_radius=10.0, padding=Vector2(14, 14))

# Each type's own look, and the theme's colour that fills it.
_BUILT_IN: dict[ThemeType, tuple[Look, str]] = {
    "Label": (Look(), ""),
    "RichTextLabel": (Look(), ""),
    "Button": (_BUTTON, "button_color"),
    "OptionButton": (_BUTTON._replace(padding=Vector2(12, 8)), "button_color"),
    "Tab": (_BUTTON._replace(padding=Vector2(16, 7)), "button_color"),
    "CheckBox": (_FIELD._replace(border_width=1.5, padding=Vector2(0, 4)), "field_color"),
    "LineEdit": (_FIELD, "field_color"),
    "ItemList": (_FIELD._replace(padding=Vector2(10, 5)), "field_color"),
    "HSlider": (_FIELD._replace(padding=Vector2.ZERO), "field_color"),
    "ProgressBar": (Look(Color(0.2, 0.2, 0.2), corner_radius=0.0, accent_color=Color.WHITE), "field_color"),
    "PanelContainer": (_PANEL, "panel_color"),
    "TabContainer": (_PANEL, "panel_color"),
    "AcceptDialog": (_PANEL._replace(shadow_size=18.0, padding=Vector2(22, 18)), "panel_color"),
    "Tooltip": (_FIELD._replace(shadow_size=6.0, padding=Vector2(9, 5), font_size=14.0), "field_color"),
}
_SHARED = [name for name in Look._fields if name in {each.name for each in fields(Theme)}]
_STYLED = [each.name for each in fields(Style)]


def _given(source: object, names: list[str]) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(source, name, None)) is not None}


def _with(look: Look, changes: dict[str, Any]) -> Look:
    """A new colour takes the place of an outer theme's gradient and picture too."""
    return (look._replace(gradient_color=None, texture="") if "color" in changes else look)._replace(**changes)


@lru_cache(maxsize=1024)
def look_of(themes: tuple[Theme, ...], kind: ThemeType, variation: str, states: tuple[State, ...]) -> Look:
    """`themes` run from the outermost in, and the later of the `states` wins."""
    look, fill = _BUILT_IN[kind]
    if variation and themes and variation not in (known := [name for theme in themes for name in theme.variations]):
        warn(f"the theme has no variation '{variation}'{did_you_mean(variation, known)}")
    in_states: dict[State, dict[str, Any]] = {state: {} for state in states}
    for theme in themes:
        color = getattr(theme, fill, None)
        look = _restyled(look, _given(theme, _SHARED) | ({"color": color} if color else {}), None, in_states)
        look = _restyled(look, _given(styles := theme.types.get(kind), _STYLED), styles, in_states)
    for theme in themes:
        look = _restyled(look, _given(styles := theme.variations.get(variation), _STYLED), styles, in_states)
    for changes in in_states.values():
        look = _with(look, changes)
    return look._replace(marks=tuple(state for state in states if not in_states[state]))


def _restyled(look: Look, changes: dict[str, Any], styles: object, in_states: dict[State, dict[str, Any]]) -> Look:
    for state, earlier in in_states.items():
        if "color" in changes or "texture" in changes:  # They were chosen to go with another fill.
            earlier.clear()
        earlier.update(_given(getattr(styles, state, None), _STYLED))
    return _with(look, changes)


def with_own_fill(look: Look, color: Color | None, gradient_color: Color | None) -> Look:
    """With the colours that a control has set for itself, if any."""
    return _with(
        look, ({"color": color} if color else {}) | ({"gradient_color": gradient_color} if gradient_color else {})
    )
