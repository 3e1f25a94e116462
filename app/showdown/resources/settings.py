"""A game's game.yaml."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from showdown.core.vector import Vector2
from showdown.input.bindings import check_binding
from showdown.math.color import Color
from showdown.resources.asset import AssetPath
from showdown.resources.fonts import FontPath
from showdown.resources.image import TexturePath
from showdown.resources.rules import Checked, within
from showdown.resources.theme import ThemePath
from showdown.resources.translation import Translation, check_locale


def check_size(size: Vector2) -> None:
    if not all(1 <= side <= 8192 for side in size):
        raise ValueError("width and height must be from 1 to 8192")


def _check_layers(layers: list[str]) -> None:
    if len(layers) > 32 or len(set(layers)) < len(layers):
        raise ValueError("expected at most 32 layer names, all different")


_DEFAULT_SIZE = Vector2(960.0, 540.0)


_DEFAULT_GRAVITY = Vector2(0.0, 980.0)


@dataclass(frozen=True)
class GameSettings:
    """The contents of a game.yaml."""

    title: str = ""
    size: Annotated[Vector2, Checked(check_size)] = _DEFAULT_SIZE
    pixel_perfect: bool = False
    background: Color = Color.BLACK
    gravity: Vector2 = _DEFAULT_GRAVITY
    main: str = ""
    save_name: str = ""
    autoload: dict[str, str] = field(default_factory=dict)
    actions: dict[str, list[Annotated[str, Checked(check_binding)]]] = field(default_factory=dict)
    layers: Annotated[list[str], Checked(_check_layers)] = field(default_factory=list)
    commands: dict[str, str] = field(default_factory=dict)
    data: dict[str, str] = field(default_factory=dict)
    pixel_art: bool = False
    """Unfiltered pictures and text, whole-number scaling, and a view that moves by whole pixels."""
    stretch: Literal["keep", "expand"] = "keep"
    """In a window of another shape, `keep` leaves bars and `expand` shows more."""
    window_size: Annotated[Vector2, Checked(check_size)] | None = None
    """By default `size`, made to fit the screen."""
    fullscreen: bool = False
    icon: TexturePath = ""
    cursor: TexturePath = ""
    cursor_hotspot: Vector2 = Vector2.ZERO
    """The point of the cursor's picture that clicks."""
    dead_zone: Annotated[float, within(0, 0.95)] = 0.25
    """How far a stick or trigger moves before it counts."""
    theme: ThemePath = ""
    fallback_fonts: list[FontPath] = field(default_factory=list)
    """For the letters that another font lacks, in order of preference."""
    locale: Annotated[str, Checked(check_locale)] = "en"
    """The language that the scenes and scripts are written in."""
    translations: list[Annotated[str, AssetPath(Translation)]] = field(default_factory=list)
    version: str = ""
    """Such as "1.2", for an export and its crash logs."""
    export_include: list[str] = field(default_factory=list)
    """Other games' folders, and Python packages, that an export needs but cannot tell from scenes and imports."""
    rewind_copies: Annotated[int, within(0, 8)] = 2
    """How many silent copies of the game trail it in a window under `--watch`, so that going back is quick."""


def own_settings(settings: GameSettings) -> GameSettings:
    """A copy for one tree, so that changing its actions does not reach another."""
    return replace(settings, actions={name: list(keys) for name, keys in settings.actions.items()})
