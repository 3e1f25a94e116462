"""Splits a frame's quads into draw calls, with two short cuts for machines with no GPU, where large quads cost most.

An opaque picture behind everything is copied rather than drawn, which is a fifteenth of the work. And a
few large runs of only boxes, only pictures, or only pictures that map pixel for pixel get a shader for just that:
software runs both sides of a branch, and filtering is a third of a picture's cost.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from showdown.render.atlas import Region
from showdown.render.frame import Frame
from showdown.render.materials import PLAIN, Material
from showdown.render.quad import COPIED, SCREEN_PASS, TEXTURED, TRIANGLE, opacity, to_screen

MOST_SPECIAL_BATCHES = 6

_LARGE_SHARE_OF_SCREEN = 0.06
_MOST_QUADS_WORTH_SORTING = 5000
_MOST_BACKDROP_COPIES = 4
_SHARE_OF_ITS_MESH = 0.1  # A guess at a triangle's area, since its quad has the size of the whole shape.


class Backdrop(NamedTuple):
    """The pixels of the first quads, and where on the screen the top left corner of each copy goes."""

    pixels: np.ndarray
    corners: list[tuple[int, int]]


ProgramName = Literal["any", "boxes", "pictures", "exact", "copies", "effect"]
QUAD_PROGRAMS: tuple[ProgramName, ...] = ("boxes", "pictures", "exact", "any")


class Batch(NamedTuple):
    """Quads for one draw call. `clip` is the left, top, right and bottom of where they may draw."""

    first: int
    length: int
    program: ProgramName
    material: Material = PLAIN
    clip: list[float] | None = None
    opacity: float = 1.0  # Of an effect.
    page: int = 0


def find_backdrop(frame: Frame, width: int, height: int) -> Backdrop | None:
    """The first quad, with any repeats of it side by side, if they are plain copies that cover the screen."""
    quads = frame.quads[:_MOST_BACKDROP_COPIES]
    if not len(quads) or (pixels := frame.atlas.opaque.get(Region(*(region := quads["region"][0].tolist())))) is None:
        return None
    rows, columns = pixels.shape[:2]
    density, corners = width / frame.tree.size.x, list[tuple[int, int]]()
    for index, slot in enumerate(quads["slot"].tolist()):
        each, place = quads[index], frame.places[int(slot)]
        (x, y), (quad_width, quad_height), view = each["center"].tolist(), each["size"].tolist(), to_screen(place)
        is_special = each["kind"] or each["rotation"] or each["additive"] or place["material"]
        is_untinted = place["color"].tolist() == each["color"].tolist() == [1, 1, 1, 1]
        if is_special or not is_untinted or view[:4] != (1, 0, 0, 1) or not math.isfinite(view.ox + view.oy + x + y):
            break
        is_exact = abs(quad_width * density - columns) <= 1 and abs(quad_height * density - rows) <= 1
        left, top = round((view.ox + x - quad_width / 2) * density), round((view.oy + y - quad_height / 2) * density)
        reached = corners[-1][0] + columns if corners else 0
        fits = left <= reached + bool(corners) and height - rows <= top <= 0
        if not (is_exact and fits and each["region"].tolist() == region):
            break
        corners.append((min(left, reached), top))
        if corners[-1][0] + columns >= width:
            return Backdrop(pixels, corners)
    return None


def find_batches(frame: Frame, first: int, density: float) -> list[Batch]:
    """The quads from `first` on, in order. A batch ends where the material or the clipping box changes."""
    quads, batches = frame.quads, list[Batch]()
    cuts = {first, len(quads)}
    if len(frame.materials.in_use) > 1 or frame.clips is not None:
        slots = quads["slot"].astype(np.intp)
        changes = np.diff(frame.places["material"][slots]) != 0
        changes |= np.diff(quads["kind"] >= SCREEN_PASS)
        if frame.clips is not None:
            changes |= np.diff(frame.clips[slots], axis=0).any(axis=1)
        cuts.update((np.flatnonzero(changes) + 1).tolist())
    for start, end in pairwise(sorted(cut for cut in cuts if cut >= first)):
        slot, kind = int(quads["slot"][start]), quads["kind"][start]
        material = frame.materials.in_use[int(frame.places["material"][slot])]
        clip = None if frame.clips is None else frame.clips[slot].tolist()
        if kind >= SCREEN_PASS:
            program: ProgramName = "effect" if kind == SCREEN_PASS else "copies"
            batches.append(Batch(start, end - start, program, material, clip, float(opacity(frame.places)[slot])))
        elif material.shader and not material.shader.is_effect:
            batches.append(Batch(start, end - start, "any", material, clip))
        else:
            unshaded = Material(multiplies=True) if material.multiplies else PLAIN
            batches += [Batch(*run, unshaded, clip) for run in _runs(frame, quads[:end], start, density) if run[1]]
    return batches if frame.atlas.pages == 1 else [part for each in batches for part in _by_page(frame, each)]


def _by_page(frame: Frame, batch: Batch) -> Iterator[Batch]:
    """A draw call has one page of the atlas. Live copies are drawn once for each, and the shader picks among them."""
    quads = frame.quads[batch.first : batch.first + batch.length]
    pictures = np.flatnonzero((quads["kind"] == TEXTURED) | (quads["kind"] == COPIED))
    pages = (quads["region"][pictures, 1] // frame.atlas.side).astype(int)
    if batch.program == "copies" or not len(pages):
        yield from (batch._replace(page=page) for page in np.unique(pages).tolist() or [0])
        return
    changes = np.flatnonzero(np.diff(pages)) + 1
    edges = pairwise([0, *pictures[changes].tolist(), batch.length])
    for (start, end), page in zip(edges, pages[[0, *changes]].tolist(), strict=True):
        yield batch._replace(first=batch.first + start, length=end - start, page=page)


def _runs(frame: Frame, quads: np.ndarray, first: int, density: float) -> Iterator[tuple[int, int, ProgramName]]:
    """The start, length and program of each large run of one kind, and of what lies between those."""
    if len(quads) <= _MOST_QUADS_WORTH_SORTING:
        rest = quads[first:]
        xx, xy, yx, yy = frame.places["axes"].T.take(rest["slot"].astype(np.intp), axis=1)
        (width, height), (left, top, right, bottom) = rest["size"].T, rest["region"].T
        areas = abs(width * height * (xx * yy - xy * yx))
        areas[rest["kind"] == TRIANGLE] *= _SHARE_OF_ITS_MESH
        stretch = abs(abs(width * xx) * density - abs(right - left)) + abs(
            abs(height * yy) * density - abs(bottom - top)
        )
        is_exact = stretch + 1000 * (abs(xy) + abs(yx) + abs(rest["rotation"])) < 0.01
        kinds = (rest["kind"] == TEXTURED) * (1 + (is_exact | (rest["radius"] > 0)))
        starts = np.flatnonzero(np.concatenate([[True], kinds[1:] != kinds[:-1]]))
        edges = [*(starts + first).tolist(), len(quads)]
        least = _LARGE_SHARE_OF_SCREEN * frame.tree.size.x * frame.tree.size.y
        large = [(area, run) for run, area in enumerate(np.add.reduceat(areas, starts).tolist()) if area > least]
        for run in sorted(run for _, run in heapq.nlargest(MOST_SPECIAL_BATCHES, large)):
            start, end = edges[run : run + 2]
            yield first, start - first, "any"
            yield start, end - start, QUAD_PROGRAMS[kinds[starts[run]]]
            first = end
    yield first, len(quads) - first, "any"
