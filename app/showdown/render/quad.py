"""The two records that a back end is sent: a quad, and the place of the node that it belongs to."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from showdown.math.color import Color
from showdown.math.geometry import Transform2D


def _floats(*names: str, **widths: int) -> np.dtype:
    return np.dtype([(name, np.float32, (widths[name],) if name in widths else ()) for name in names])


# Six vec4s, which the vertex shader names too. For a picture, a `radius` above 0 means that it is not filtered.
QUAD = _floats(
    "center", "size", "region", "color", "end_color", "slot", "additive", "rotation", "unused", "radius", "ring",
    "feather", "kind", center=2, size=2, region=4, color=4, end_color=4,
)  # fmt: skip
# The same bytes, for a quad of this kind. Each corner is nudged by part of a pixel, and the last few are clear.
TRIANGLE_QUAD = _floats(
    "center", "size", "a", "b", "color", "c", "nudge_a", "slot", "additive", "nudge_c", "nudge_b", "clear_corners",
    "kind", center=2, size=2, a=2, b=2, c=2, color=4, nudge_a=2, nudge_b=2, nudge_c=2,
)  # fmt: skip
# A triangle that is PAINTED has this straight after it. A region whose sides are swapped is not filtered.
PAINT_QUAD = _floats(
    "center", "size", "region", "color_b", "color_c", "slot", "uvs", "kind", center=2, size=2, region=4, color_b=4,
    color_c=4, uvs=6,
)  # fmt: skip
TEXTURED, HARD_BOX, SMOOTH_BOX, TRIANGLE, PAINTED, SCREEN_PASS, COPIED = range(7)  # The last three are drawn apart.

# A slot's matrix to the screen, its place in the frame's materials and in its shader values, and its colour.
PLACE = _floats("axes", "origin", "material", "first_value", "color", axes=4, origin=2, color=4)

_pack = struct.Struct(f"{QUAD.itemsize // 4}f").pack
_NO_REGION = (0.0, 0.0, 0.0, 0.0)


def quad(
    kind: int,
    x: float,
    y: float,
    width: float,
    height: float,
    color: Color,
    additive: bool,
    region: Sequence[float] = _NO_REGION,
    end_color: Color | None = None,
    rotation: float = 0.0,
    radius: float = 0.0,
    ring: float = 0.0,
    feather: float = 0.0,
) -> bytes:
    """One QUAD around a centre. Bytes are many times quicker than numpy to make and to join a few at a time."""
    colors = *color, *(end_color or color)
    return _pack(x, y, width, height, *region, *colors, 0, additive, rotation, 0, radius, ring, feather, kind)


pack_shape = struct.Struct("8f").pack  # A quad's centre, size and region, for `textured_style` to follow.


@lru_cache(maxsize=256)
def textured_style(color: Color, additive: bool, nearest: bool) -> bytes:
    """The rest of a textured quad, which all the letters of a text share."""
    return quad(TEXTURED, 0, 0, 0, 0, color, additive, radius=nearest)[len(pack_shape(*[0] * 8)) :]


def to_screen(place: np.void) -> Transform2D:
    return Transform2D(*place["axes"].tolist(), *place["origin"].tolist())


def opacity(places: np.ndarray) -> np.ndarray:
    return places["color"][:, 3]


def half_sizes(quads: np.ndarray) -> np.ndarray:
    """How far at most each quad reaches from its centre, as a row for x and a row for y."""
    is_plain = quads["kind"] != PAINTED  # The two records of one of those must stay together.
    half = abs(quads["size"].T) / 2 + quads["feather"] * is_plain
    reach: np.ndarray = np.where(quads["rotation"] * is_plain, half[0] + half[1], half)
    return reach


def joined(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """np.concatenate, which for records spends more on comparing their types than on the work."""
    return np.concatenate([first.view(np.uint8), second.view(np.uint8)]).view(first.dtype)
