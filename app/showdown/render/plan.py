"""Two short cuts for machines with no GPU, where a frame costs what its largest quads cost.

An opaque picture behind everything is copied rather than drawn, which is a fifteenth of the work. And a
few large boxes get a shader with no texture in it, because software runs both sides of every branch.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from showdown.render.atlas import Region
from showdown.render.frame import Frame
from showdown.render.quads import KIND, SLOT, TEXTURED

MOST_SEPARATE_BOXES = 6

_LARGE_SHARE_OF_SCREEN = 0.06
_UNTOUCHED = [1, 0, 0, 1, 1, 1, 1, 1]


class Backdrop(NamedTuple):
    """The first quad's pixels, and where in them the screen's top left corner is."""

    pixels: np.ndarray
    left: int
    top: int


class Batch(NamedTuple):
    """Quads for one draw call."""

    first: int
    length: int
    textured: bool


def find_backdrop(frame: Frame, width: int, height: int) -> Backdrop | None:
    """The first quad, if it is opaque, upright, untinted, pixel for pixel, and covers the screen."""
    if not len(frame.quads):
        return None
    quad = frame.quads[0].tolist()
    pixels = frame.atlas.opaque.get(Region(*quad[4:8]))
    world = frame.world[int(quad[SLOT])].tolist()
    if pixels is None or world[:4] + world[8:] != _UNTOUCHED or quad[8:12] != [1] * 4 or any(quad[SLOT + 1 : SLOT + 3]):
        return None
    density, (x, y, quad_width, quad_height) = width / frame.tree.size.x, quad[:4]
    left, top = round((quad_width / 2 - x - world[4]) * density), round((quad_height / 2 - y - world[5]) * density)
    rows, columns = pixels.shape[:2]
    is_exact = abs(quad_width * density - columns) <= 1 and abs(quad_height * density - rows) <= 1
    covers = 0 <= left <= columns - width and 0 <= top <= rows - height
    return Backdrop(pixels, left, top) if is_exact and covers else None


def find_batches(frame: Frame, first: int) -> list[Batch]:
    """The quads from `first` on, in order, with each large box by itself."""
    boxes = np.flatnonzero(frame.quads[:, KIND] != TEXTURED)
    quads = frame.quads[boxes]
    world = frame.world[quads[:, SLOT].astype(np.intp)]
    areas = quads[:, 2] * quads[:, 3] * abs(world[:, 0] * world[:, 3] - world[:, 1] * world[:, 2])
    size = frame.tree.size
    batches = []
    for index in boxes[areas > _LARGE_SHARE_OF_SCREEN * size.x * size.y][:MOST_SEPARATE_BOXES].tolist():
        batches += [Batch(first, index - first, True), Batch(index, 1, False)]
        first = index + 1
    return [batch for batch in (*batches, Batch(first, len(frame.quads) - first, True)) if batch.length]
