"""What nodes tell the renderer besides their drawings: other views of the world, and its lighting."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2, Transform2D
from showdown.resources.bitmap import Art, Live

UNLIT_Z_INDEX = 1024


class Viewport(Protocol):
    """A layer that is drawn into a picture. Its own slot's row is its camera's view."""

    __art__: Live
    size: Vector2
    transparent_bg: bool
    lighting: bool

    def __world__(self) -> int:
        """The layer slot of the world that it looks at."""

    def __is_wanted__(self) -> bool:
        """False if what shows it is hidden."""

    def __is_at__(self, point: Vector2) -> bool:
        """Whether its parent shows it at a point of the screen."""

    def __to_screen__(self) -> Transform2D: ...


class Light(NamedTuple):
    """In its node's own coordinates. `color` may be brighter than white."""

    radius: float
    color: tuple[float, float, float]
    has_shadows: bool
    art: Art | None


# Gives rows of x0, y0, x1, y1: at least the edges that reach some boxes, which a function works out if asked.
# They go clockwise round what is solid.
Occluder = Callable[[Callable[[], list[Rect2]]], np.ndarray]


class Lights:
    """Each table is by slot. It is true if anything has to be lit or darkened."""

    def __init__(self) -> None:
        self.lamps: dict[int, Callable[[], Light | None]] = {}
        self.shades: dict[int, Callable[[], Color]] = {}
        self.occluders: dict[int, Occluder] = {}

    def __bool__(self) -> bool:
        return bool(self.lamps or self.shades)


def edges_round(corners: np.ndarray, is_closed: bool = True) -> np.ndarray:
    """An outline's edges, clockwise. An open one is followed there and back."""
    if not is_closed:
        corners = np.concatenate([corners, corners[-2:0:-1]])
    following = np.roll(corners, -1, axis=0)
    is_clockwise = (corners[:, 0] * following[:, 1] - corners[:, 1] * following[:, 0]).sum() >= 0
    return np.hstack([corners, following] if is_clockwise else [following, corners])
