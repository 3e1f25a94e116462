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
    """The window has this title, or the name of the project's folder if game.yaml gives none."""
    size: Annotated[Vector2, Checked(check_size)] = _DEFAULT_SIZE
    """The screen is this wide and high, in the game's own units."""
    pixel_perfect: bool = False
    """If true, a larger window shows the game only at whole multiples of `size`."""
    background: Color = Color.BLACK
    """This colour is drawn behind everything."""
    gravity: Vector2 = _DEFAULT_GRAVITY
    """Rigid bodies accelerate by this many units a second squared."""
    main: str = ""
    """This scene, or the game in this folder, runs when no scene is named."""
    save_name: str = ""
    """The save file is named after this, or after `title` if this is empty."""
    autoload: dict[str, str] = field(default_factory=dict)
    """This maps names to scenes or scripts, whose nodes sit under `/root` and outlive changes of scene."""
    actions: dict[str, list[Annotated[str, Checked(check_binding)]]] = field(default_factory=dict)
    """This maps the name of each input action to the keys and buttons that trigger it."""
    layers: Annotated[list[str], Checked(_check_layers)] = field(default_factory=list)
    """These are the names of up to 32 collision layers, in order from the lowest bit."""
    commands: dict[str, str] = field(default_factory=dict)
    """This maps each name to a click command, as `tools.py:name`, or to a scene, which `showdown NAME` runs."""
    data: dict[str, str] = field(default_factory=dict)
    """This maps files or folders under assets/ to dataclasses, as `items.py:Item`, which they are checked against."""
    pixel_art: bool = False
    """If true, pictures and text are not smoothed, and the game is scaled and scrolled by whole pixels."""
    stretch: Literal["keep", "expand"] = "keep"
    """In a window of another shape than `size`, `keep` leaves bars round the game and `expand` shows more."""
    window_size: Annotated[Vector2, Checked(check_size)] | None = None
    """The window opens at this size. If it is None, the window has the game's `size`, made to fit the display."""
    fullscreen: bool = False
    """If true, the game starts in fullscreen, unless the player has saved another choice."""
    icon: TexturePath = ""
    """The picture at this path under assets/ is the window's icon."""
    cursor: TexturePath = ""
    """The picture at this path under assets/ is the mouse pointer, or the system's is used if this is empty."""
    cursor_hotspot: Vector2 = Vector2.ZERO
    """The point of the cursor's picture that clicks."""
    dead_zone: Annotated[float, within(0, 0.95)] = 0.25
    """A stick or a trigger counts only once it has moved more than this share of its travel."""
    theme: ThemePath = ""
    """The theme file at this path under assets/ styles every control in the game."""
    fallback_fonts: list[FontPath] = field(default_factory=list)
    """These fonts are tried in order for any letter that a text's own font lacks."""
    locale: Annotated[str, Checked(check_locale)] = "en"
    """The language that the scenes and scripts are written in."""
    translations: list[Annotated[str, AssetPath(Translation)]] = field(default_factory=list)
    """The game's texts in other languages are read from these files under assets/."""
    version: str = ""
    """This version, such as "1.2", is named in an exported game and its crash logs."""
    export_include: list[str] = field(default_factory=list)
    """An export also takes these other games' folders and Python packages.

    List those that it cannot find from the game's scenes and imports.
    """
    rewind_copies: Annotated[int, within(0, 8)] = 2
    """Under `--watch`, this many silent copies of the game run behind it, so that rewinding is quick."""


def own_settings(settings: GameSettings) -> GameSettings:
    """A copy for one tree, so that changing its actions does not reach another."""
    return replace(settings, actions={name: list(keys) for name, keys in settings.actions.items()})
