"""Two short cuts for machines with no GPU, where a frame costs what its largest quads cost.

An opaque picture behind everything is copied rather than drawn, which is a fifteenth of the work. And a
few large runs of only boxes, or only pictures, get a shader for just that: software runs both sides of a branch.
"""

from __future__ import annotations

import heapq
from typing import Literal, NamedTuple

import numpy as np

from showdown.render.atlas import Region
from showdown.render.frame import Frame
from showdown.render.quads import KIND, SLOT, TEXTURED

MOST_SPECIAL_BATCHES = 6

_LARGE_SHARE_OF_SCREEN = 0.06
_MOST_QUADS_WORTH_SORTING = 5000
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
    shader: Literal["any", "boxes", "pictures"]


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
    """The quads from `first` on, in order, with the largest runs of one kind by themselves."""
    quads, batches = frame.quads, []
    if first < len(quads) <= _MOST_QUADS_WORTH_SORTING:
        world = frame.world[quads[first:, SLOT].astype(np.intp)]
        areas = abs(quads[first:, 2] * quads[first:, 3] * (world[:, 0] * world[:, 3] - world[:, 1] * world[:, 2]))
        textured = quads[first:, KIND] == TEXTURED
        starts = np.flatnonzero(np.concatenate([[True], textured[1:] != textured[:-1]]))
        edges = [*(starts + first).tolist(), len(quads)]
        least = _LARGE_SHARE_OF_SCREEN * frame.tree.size.x * frame.tree.size.y
        large = [(area, run) for run, area in enumerate(np.add.reduceat(areas, starts).tolist()) if area > least]
        for run in sorted(run for _, run in heapq.nlargest(MOST_SPECIAL_BATCHES, large)):
            start, end = edges[run : run + 2]
            batches += [
                Batch(first, start - first, "any"),
                Batch(start, end - start, "pictures" if textured[starts[run]] else "boxes"),
            ]
            first = end
    return [batch for batch in (*batches, Batch(first, len(quads) - first, "any")) if batch.length]
