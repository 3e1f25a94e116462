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
from showdown.render.lighting import Lighting
from showdown.render.materials import PLAIN, Material
from showdown.render.quad import COPIED, PAINTED, SCREEN_PASS, TEXTURED, TRIANGLE, opacity, to_screen
from showdown.render.sight import Sight

MOST_SPECIAL_BATCHES = 6

_LARGE_SHARE_OF_SCREEN = 0.06
_MOST_QUADS_WORTH_SORTING = 5000
_MOST_BACKDROP_COPIES = 4
_SHARE_OF_ITS_MESH = 0.1  # A guess at a triangle's area, since its quad has the size of the whole shape.


class Backdrop(NamedTuple):
    """The pixels of the first quads, and where on the screen the top left corner of each copy goes."""

    pixels: np.ndarray
    corners: list[tuple[int, int]]


ProgramName = Literal["any", "boxes", "pictures", "exact", "painted", "copies", "effect", "light"]
QUAD_PROGRAMS: tuple[ProgramName, ...] = ("boxes", "pictures", "exact", "any")
_APART: dict[float, ProgramName] = {PAINTED: "painted", SCREEN_PASS: "effect", COPIED: "copies"}


class Batch(NamedTuple):
    """Quads for one draw call. `clip` is the left, top, right and bottom of where they may draw."""

    first: int
    length: int
    program: ProgramName
    material: Material = PLAIN
    clip: list[float] | None = None
    opacity: float = 1.0  # Of an effect.
    page: int = 0
    mask: list[Batch] | None = None  # It shows only where these would draw.
    lighting: Lighting | None = None


def find_backdrop(frame: Sight, width: int, height: int) -> Backdrop | None:
    """The first quad, with any repeats of it side by side, if they are plain copies that cover the screen."""
    quads = frame.quads[:_MOST_BACKDROP_COPIES]
    if not len(quads) or (pixels := frame.atlas.opaque.get(Region(*(region := quads["region"][0].tolist())))) is None:
        return None
    rows, columns = pixels.shape[:2]
    density, corners = width / frame.size.x, list[tuple[int, int]]()
    for index, slot in enumerate(quads["slot"].tolist()):
        each, place = quads[index], frame.places[int(slot)]
        (x, y), (quad_width, quad_height), view = each["center"].tolist(), each["size"].tolist(), to_screen(place)
        is_special = bool(each["kind"] or each["rotation"] or each["additive"] or place["material"])
        is_special |= frame.masks is not None or (frame.lighting is not None and index >= frame.lighting.first_unlit)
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


def find_batches(frame: Sight, first: int, density: float) -> list[Batch]:
    """The quads from `first` on, in order, with the lighting in its place among them."""
    if (lighting := frame.lighting) is None:
        return _batches_between(frame, first, len(frame.quads), density)
    lit, unlit = (first, lighting.first_unlit), (lighting.first_unlit, len(frame.quads))
    light = Batch(0, 0, "light", lighting=lighting)
    return [*_batches_between(frame, *lit, density), light, *_batches_between(frame, *unlit, density)]


def _batches_between(frame: Sight, first: int, last: int, density: float, as_mask: bool = False) -> list[Batch]:
    """A batch ends where the material, the kind of quad, the clipping box or the mask changes."""
    quads, batches, cuts, masks = frame.quads[:last], list[Batch](), {first, last}, frame.masks
    if len(frame.materials.in_use) > 1 or frame.clips is not None or frame.materials.has_paint:
        slots = quads["slot"][first:].astype(np.intp)
        changes = np.diff(frame.places["material"][slots]) != 0
        changes |= np.diff(np.maximum(quads["kind"][first:], TRIANGLE)) != 0
        if frame.clips is not None:
            changes |= np.diff(frame.clips[slots], axis=0).any(axis=1)
        if masks is not None:
            changes |= (np.diff(masks.over[slots]) != 0) | np.diff(np.isin(slots, masks.hidden))
        cuts.update((np.flatnonzero(changes) + first + 1).tolist())
    for start, end in pairwise(sorted(cuts)):
        slot, kind = int(quads["slot"][start]), quads["kind"][start]
        if masks is not None and slot in masks.hidden and not as_mask:
            continue
        material = frame.materials.in_use[int(frame.places["material"][slot])]
        batch = Batch(start, end - start, "any", material, None if frame.clips is None else frame.clips[slot].tolist())
        if masks is not None and masks.over[slot]:
            own = np.flatnonzero(frame.quads["slot"] == masks.over[slot]).tolist()
            batch = batch._replace(mask=_batches_between(frame, own[0], own[-1] + 1, density, True) if own else [])
        if kind >= PAINTED:
            batches.append(batch._replace(program=_APART[kind], opacity=float(opacity(frame.places)[slot])))
        elif material.shader and not material.shader.is_effect:
            batches.append(batch)
        else:
            batch = batch._replace(material=Material(multiplies=True) if material.multiplies else PLAIN)
            runs = _runs(frame, quads[:end], start, density)
            batches += [batch._replace(first=at, length=count, program=program) for at, count, program in runs if count]
    return batches if frame.atlas.pages == 1 else [part for each in batches for part in _by_page(frame, each)]


def _by_page(frame: Sight, batch: Batch) -> Iterator[Batch]:
    """A draw call has one page of the atlas. Live copies are drawn once for each, and the shader picks among them."""
    quads = frame.quads[batch.first : batch.first + batch.length]
    pictures = np.flatnonzero((quads["kind"] == TEXTURED) | (quads["kind"] == COPIED))
    tops = quads["region"][pictures, 1]
    if batch.program == "painted":
        pictures, tops = np.arange(0, len(quads), 2), quads["region"][1::2, 1]
    pages = (tops // frame.atlas.side).astype(int)
    if batch.program == "copies" or not len(pages):
        yield from (batch._replace(page=page) for page in np.unique(pages).tolist() or [0])
        return
    changes = np.flatnonzero(np.diff(pages)) + 1
    edges = pairwise([0, *pictures[changes].tolist(), batch.length])
    for (start, end), page in zip(edges, pages[[0, *changes]].tolist(), strict=True):
        yield batch._replace(first=batch.first + start, length=end - start, page=page)


def _runs(frame: Sight, quads: np.ndarray, first: int, density: float) -> Iterator[tuple[int, int, ProgramName]]:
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
        least = _LARGE_SHARE_OF_SCREEN * frame.size.x * frame.size.y
        large = [(area, run) for run, area in enumerate(np.add.reduceat(areas, starts).tolist()) if area > least]
        for run in sorted(run for _, run in heapq.nlargest(MOST_SPECIAL_BATCHES, large)):
            start, end = edges[run : run + 2]
            yield first, start - first, "any"
            yield start, end - start, QUAD_PROGRAMS[kinds[starts[run]]]
            first = end
    yield first, len(quads) - first, "any"
