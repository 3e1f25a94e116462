"""A theme's file. Whatever it leaves out comes from the themes above it, and in the end from the engine's own."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Literal

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.resources.asset import AssetPath
from showdown.resources.fonts import FontPath
from showdown.resources.image import TexturePath
from showdown.resources.rules import Checked, within

FontSize = Annotated[float, within(1, 1000)]
Length = Annotated[float, within(0, 10_000)]
ThemeType = Literal[
    "Label", "RichTextLabel", "Button", "CheckBox", "OptionButton", "LineEdit", "ItemList", "HSlider", "ProgressBar",
    "PanelContainer", "TabContainer", "Tab", "AcceptDialog", "Tooltip",
]  # fmt: skip


@dataclass(frozen=True)
class Style:
    """A box and its text. A `texture` takes the place of the colours, with corners `patch_margin` wide."""

    color: Color | None = None
    gradient_color: Color | None = None
    border_color: Color | None = None
    border_width: Length | None = None
    corner_radius: Length | None = None
    shadow_size: Length | None = None
    texture: TexturePath | None = None
    patch_margin: Length | None = None
    padding: Vector2 | None = None
    font: FontPath | None = None
    font_size: FontSize | None = None
    font_color: Color | None = None
    accent_color: Color | None = None


@dataclass(frozen=True)
class Styles(Style):
    """With what changes in each state."""

    hover: Style | None = None
    pressed: Style | None = None
    focus: Style | None = None
    disabled: Style | None = None


@dataclass(frozen=True, eq=False)
class Theme:
    font: FontPath | None = None
    bold_font: FontPath | None = None
    italic_font: FontPath | None = None
    font_size: FontSize | None = None
    font_color: Color | None = None
    accent_color: Color | None = None
    focus_color: Color | None = None
    panel_color: Color | None = None
    button_color: Color | None = None
    field_color: Color | None = None
    corner_radius: Length | None = None
    types: dict[ThemeType, Styles] = field(default_factory=dict)
    variations: dict[str, Styles] = field(default_factory=dict)


def _check_path(path: str) -> None:
    if path and not path.lower().endswith((".yaml", ".yml")):
        raise ValueError(f"a theme's name ends in .yaml, unlike '{path}'")


ThemePath = Annotated[str, AssetPath(Theme), Checked(_check_path)]
"""A property's type: a theme under assets/."""
