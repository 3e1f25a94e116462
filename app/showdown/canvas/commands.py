"""What a node looks like, as plain data in its own coordinates. The renderer turns these into quads."""

from __future__ import annotations

from typing import Any, NamedTuple

from showdown.math.color import Color
from showdown.math.geometry import Rect2


class Picture(NamedTuple):
    """One frame of an image, stretched over `rect`."""

    image: Any
    rect: Rect2
    frame: int = 0
    columns: int = 1
    rows: int = 1
    flip_h: bool = False
    flip_v: bool = False
    nearest: bool = False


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


class Mesh(NamedTuple):
    """Triangles of one colour, as rows of indices into `corners`. The `edges` of its outline are smoothed.

    `outward` is how each corner moves when the outline grows by a unit.
    """

    corners: Any
    outward: Any
    triangles: Any
    edges: Any
    color: Color


class Glyphs(NamedTuple):
    """Characters, each with its point on the baseline, rasterised at `size` and scaled by `zoom`."""

    font: Any
    size: float
    zoom: float
    placed: list[tuple[str, float, float]]
    color: Color
    outline: float = 0.0
    blur: float = 0.0
    additive: bool = False
    spare: str = ""  # Characters to have ready without drawing them.


class Swarm(NamedTuple):
    """Many copies of one look, as numpy arrays with a row for each. A copy is scaled to its width."""

    look: Picture | Box
    centers: Any
    widths: Any
    angles: Any
    colors: Any


class Copies(NamedTuple):
    """The looks from which a MultiSprite2D's `frames` pick. The renderer reads its arrays itself."""

    looks: list[Picture]


class Shaded(NamedTuple):
    """Marks the place in the draw order at which a node's shader runs."""


Paint = Picture | Box | Mesh | Glyphs | Swarm | Copies | Shaded
