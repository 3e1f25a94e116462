"""What a node looks like, as plain data in its own coordinates. The renderer turns these into quads."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.resources.bitmap import Art
from showdown.text.faces import Face


class Picture(NamedTuple):
    """A `region` of some art, in its own units, stretched over `rect`. A negative side of `rect` flips it in place."""

    art: Art
    rect: Rect2
    region: Rect2
    color: Color
    zoom: float = 0.0  # The detail that it needs, where its stretching would ask for more.


class Box(NamedTuple):
    """A rounded rectangle. `ring` leaves only a border that wide; `feather` blurs the edge."""

    rect: Rect2
    color: Color
    end_color: Color | None = None
    radius: float = 0.0
    ring: float = 0.0
    feather: float = 0.0
    additive: bool = False
    angle: float = 0.0


class Paint(NamedTuple):
    """A mesh's texture, which repeats, and a row of `uvs` and of `colors` for each of its corners."""

    art: Art | None
    uvs: np.ndarray
    colors: np.ndarray


class Mesh(NamedTuple):
    """Triangles of one colour, as rows of indices into `corners`. The `edges` of its outline are smoothed.

    `outward` is how each corner moves when the outline grows by a unit.
    """

    corners: Any
    outward: Any
    triangles: Any
    edges: Any
    color: Color
    paint: Paint | None = None


class Glyphs(NamedTuple):
    """Each has a face, a glyph, a size and a point on the baseline. Clear ones are only made ready for later."""

    placed: list[tuple[Face, Any, float, float, float]]
    color: Color
    outline: float = 0.0
    blur: float = 0.0
    additive: bool = False
    is_bold: bool = False
    is_slanted: bool = False


class Swarm(NamedTuple):
    """Many copies of one look. Each of the others is a numpy array with a row for each copy, or one value for all."""

    look: Picture | Box
    positions: np.ndarray
    rotations: Any
    scales: Any
    colors: Any
    sheet: tuple[Picture, ...] = ()  # Pictures of the same size as the look, which `frames` picks from in its place.
    frames: Any = 0


# Each array of LiveCopies: its type, the shape of one copy's part of it, and what a new copy starts with.
COPY_ARRAYS: dict[str, tuple[type, tuple[int, ...], float]] = {
    "positions": (np.float32, (2,), 0),
    "rotations": (np.float32, (), 0),
    "scales": (np.float32, (2,), 1),
    "colors": (np.float32, (4,), 1),
    "frames": (np.int32, (), 0),
}


class LiveCopies(NamedTuple):
    """Copies whose `arrays` are read afresh for each frame. `frames` picks from the `looks`."""

    looks: list[Picture]
    arrays: dict[str, np.ndarray]


class ScreenPass(NamedTuple):
    """Marks the place at which the list's shader runs over the whole screen."""


class Placement(NamedTuple):
    """Scales, turns and moves the commands that follow it."""

    position: Vector2 = Vector2.ZERO
    rotation: float = 0.0
    scale: Vector2 = Vector2.ONE


class Stamps(NamedTuple):
    """Many copies of a few looks, in order. `which` and `positions` have a row for each copy."""

    looks: list[tuple[Picture | Box, Placement]]
    which: np.ndarray
    positions: np.ndarray


Command = Picture | Box | Mesh | Glyphs | Swarm | Stamps | LiveCopies | ScreenPass | Placement
