"""Two short cuts for machines with no GPU, where a frame costs what its largest quads cost.

An opaque picture behind everything is copied rather than drawn, which is a fifteenth of the work. And a
few large runs of only boxes, only pictures, or only pictures that map pixel for pixel get a shader for just that:
software runs both sides of a branch, and filtering is a third of a picture's cost.
"""

from __future__ import annotations

import heapq
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from showdown.render.atlas import Region
from showdown.render.frame import Frame
from showdown.render.quads import COPIED, KIND, SHADED, SLOT, TEXTURED, UNFILTERED

MOST_SPECIAL_BATCHES = 6

_LARGE_SHARE_OF_SCREEN = 0.06
_MOST_QUADS_WORTH_SORTING = 5000
_MOST_BACKDROP_COPIES = 4
_OWN_SHADERS = {SHADED: "effect", COPIED: "copies"}
_UNTOUCHED = [1, 0, 0, 1, 1, 1, 1, 1]


class Backdrop(NamedTuple):
    """The pixels of the first quads, and where on the screen the top left corner of each copy goes."""

    pixels: np.ndarray
    corners: list[tuple[int, int]]


class Batch(NamedTuple):
    """Quads for one draw call."""

    first: int
    length: int
    shader: str  # "effect", "copies", or a key of `shaders.QUAD_FRAGMENTS`.


def find_backdrop(frame: Frame, width: int, height: int) -> Backdrop | None:
    """The first quad, with any repeats of it side by side, if they are plain copies that cover the screen."""
    if not len(frame.quads) or (pixels := frame.atlas.opaque.get(Region(*frame.quads[0, 4:8].tolist()))) is None:
        return None
    rows, columns = pixels.shape[:2]
    density, corners = width / frame.tree.size.x, list[tuple[int, int]]()
    for quad in frame.quads[:_MOST_BACKDROP_COPIES].tolist():
        world, (x, y, quad_width, quad_height) = frame.world[int(quad[SLOT])].tolist(), quad[:4]
        is_plain = world[:4] + world[8:] == _UNTOUCHED and quad[8:12] == [1] * 4 and not any(quad[SLOT + 1 : SLOT + 3])
        is_exact = abs(quad_width * density - columns) <= 1 and abs(quad_height * density - rows) <= 1
        left, top = round((x + world[4] - quad_width / 2) * density), round((y + world[5] - quad_height / 2) * density)
        reached = corners[-1][0] + columns if corners else 0
        fits = left <= reached + bool(corners) and height - rows <= top <= 0
        if quad[KIND] or not (is_plain and is_exact and fits and frame.atlas.opaque.get(Region(*quad[4:8])) is pixels):
            break
        corners.append((min(left, reached), top))
        if corners[-1][0] + columns >= width:
            return Backdrop(pixels, corners)
    return None


def find_batches(frame: Frame, first: int, density: float) -> list[Batch]:
    """The quads from `first` on, in order. Effects, copies, clipping boxes and large runs of one kind are apart."""
    quads, batches = frame.quads, []
    apart = np.flatnonzero(quads[:, KIND] >= SHADED)
    cuts = {first, len(quads)}
    for slot in np.unique(quads[apart, SLOT]).tolist() if len(apart) else ():
        own = apart[quads[apart, SLOT] == slot]
        cuts.update((int(own[0]), int(own[-1]) + 1))
    if frame.clips is not None:
        boxes = frame.clips[quads[:, SLOT].astype(np.intp)]
        cuts.update((np.flatnonzero((boxes[1:] != boxes[:-1]).any(axis=1)) + 1).tolist())
    for start, end in pairwise(sorted(cut for cut in cuts if cut >= first)):
        shader = _OWN_SHADERS.get(int(quads[start, KIND]))
        batches += [Batch(start, end - start, shader)] if shader else _split(frame, quads[:end], start, density)
    return batches


def _split(frame: Frame, quads: np.ndarray, first: int, density: float) -> list[Batch]:
    batches = []
    if first < len(quads) <= _MOST_QUADS_WORTH_SORTING:
        rest = quads[first:].T
        xx, xy, yx, yy = frame.world[:, :4].T.take(rest[SLOT].astype(np.intp), axis=1)
        width, height = abs(rest[2] * xx), abs(rest[3] * yy)
        areas = abs(rest[2] * rest[3] * (xx * yy - xy * yx))
        stretch = abs(width * density - abs(rest[6] - rest[4])) + abs(height * density - abs(rest[7] - rest[5]))
        is_exact = stretch + 1000 * (abs(xy) + abs(yx) + abs(rest[SLOT + 1])) < 0.01
        kinds = (rest[KIND] == TEXTURED) * (1 + (is_exact | (rest[UNFILTERED] > 0)))
        starts = np.flatnonzero(np.concatenate([[True], kinds[1:] != kinds[:-1]]))
        edges = [*(starts + first).tolist(), len(quads)]
        least = _LARGE_SHARE_OF_SCREEN * frame.tree.size.x * frame.tree.size.y
        large = [(area, run) for run, area in enumerate(np.add.reduceat(areas, starts).tolist()) if area > least]
        for run in sorted(run for _, run in heapq.nlargest(MOST_SPECIAL_BATCHES, large)):
            start, end = edges[run : run + 2]
            batches += [
                Batch(first, start - first, "any"),
                Batch(start, end - start, ("boxes", "pictures", "exact")[kinds[starts[run]]]),
            ]
            first = end
    return [batch for batch in (*batches, Batch(first, len(quads) - first, "any")) if batch.length]
