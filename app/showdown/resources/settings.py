"""A game's game.yaml."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Annotated

from showdown.input.events import check_control
from showdown.math.color import Color
from showdown.math.vector import Vector2
from showdown.resources.rules import Checked


def _check_size(size: Vector2) -> None:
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
    size: Annotated[Vector2, Checked(_check_size)] = _DEFAULT_SIZE
    pixel_perfect: bool = False
    background: Color = Color.BLACK
    gravity: Vector2 = _DEFAULT_GRAVITY
    main: str = ""
    save_name: str = ""
    autoload: dict[str, str] = field(default_factory=dict)
    actions: dict[str, list[Annotated[str, Checked(check_control)]]] = field(default_factory=dict)
    layers: Annotated[list[str], Checked(_check_layers)] = field(default_factory=list)
    commands: dict[str, str] = field(default_factory=dict)
    data: dict[str, str] = field(default_factory=dict)
    pixel_art: bool = False
    """Unfiltered pictures and text, whole-number scaling, and a view that moves by whole pixels."""


def own_settings(settings: GameSettings) -> GameSettings:
    """A copy for one tree, so that changing its actions does not reach another."""
    return replace(settings, actions={name: list(keys) for name, keys in settings.actions.items()})
