"""Each node's quads, kept until the node changes, and gathered into draw order."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from showdown.core.geometry import Rect2
from showdown.core.paint import Box, Glyphs, Paint, Picture, Shaded, Swarm
from showdown.nodes.writing import is_emoji
from showdown.render.atlas import Atlas

# A quad is six vec4s, which the vertex shader names too:
#   centre, size | atlas region | colour | end colour | slot, rotation, additive, horizontal
#   | corner radius (for a picture, above 0 if unfiltered), ring width, feather, kind
QUAD_COLUMNS = 24
SLOT, UNFILTERED, KIND = 16, 20, 23
TEXTURED, HARD_BOX, SMOOTH_BOX, SHADED = range(4)

_MAX_MAGNIFICATION = 8
_WHITE = (1.0, 1.0, 1.0, 1.0)
_NO_REGION = (0.0, 0.0, 0.0, 0.0)


def quads_for(paints: Iterable[Paint], atlas: Atlas, density: float, scale: float, additive: bool) -> np.ndarray:
    """One row for each quad of a node's paints, with any swarms last. `scale` is the node's own, on screen."""
    # Enlarged art gets more pixels, in steps. Text is often caught mid-punch, so its steps are coarser.
    octaves = math.log2(min(max(scale * 1.001, 1), _MAX_MAGNIFICATION))
    art_density, text_density = density * 2 ** (int(octaves * 2) / 2), density * 2 ** int(octaves)
    rows: list[tuple[float, ...]] = []
    swarms = []
    for paint in paints:
        if isinstance(paint, Glyphs):
            rows += _glyph_quads(paint, atlas, text_density, additive)
        elif isinstance(paint, Swarm):
            swarms.append(_swarm_quads(paint, _single_quad(paint.look, atlas, art_density, additive)))
        elif isinstance(paint, Shaded):
            rows.append((*[0.0] * KIND, SHADED))
        else:
            rows.append(_single_quad(paint, atlas, art_density, additive))
    quads = np.array(rows, np.float32).reshape(-1, QUAD_COLUMNS)
    return np.concatenate([quads, *swarms]) if swarms else quads


def _single_quad(paint: Picture | Box, atlas: Atlas, density: float, additive: bool) -> tuple[float, ...]:
    return _box_quad(paint, additive) if isinstance(paint, Box) else _picture_quad(paint, atlas, density, additive)


def _swarm_quads(swarm: Swarm, template: tuple[float, ...]) -> np.ndarray:
    quads = np.empty((len(swarm.centers), QUAD_COLUMNS), np.float32)
    quads[:] = template
    quads[:, 0:2] = swarm.centers
    scales = swarm.widths[:, None] / (template[2] or 1)
    quads[:, 2:4] *= scales
    quads[:, KIND - 3 : KIND] *= scales
    quads[:, 8:12] = quads[:, 12:16] = swarm.colors
    quads[:, SLOT + 1] = swarm.angles
    return quads


def _picture_quad(picture: Picture, atlas: Atlas, density: float, additive: bool) -> tuple[float, ...]:
    left, top, right, bottom = atlas.picture(picture, density)
    if picture.flip_h:
        left, right = right, left
    if picture.flip_v:
        top, bottom = bottom, top
    place = (*picture.rect.get_center(), *picture.rect[2:])
    return (*place, left, top, right, bottom, *_WHITE, *_WHITE, 0, 0, additive, 0, picture.nearest, 0, 0, TEXTURED)


def _box_quad(box: Box, additive: bool) -> tuple[float, ...]:
    # Plain rectangles keep hard edges, so that tiles of them meet without a seam.
    kind = SMOOTH_BOX if box.radius or box.ring or box.feather else HARD_BOX
    return (
        *box.rect.get_center(), abs(box.rect.width), abs(box.rect.height), *_NO_REGION,
        *box.color, *(box.end_color or box.color), 0, box.angle, additive or box.additive, box.horizontal,
        box.radius, box.ring, box.feather, kind,
    )  # fmt: skip


def _glyph_quads(text: Glyphs, atlas: Atlas, density: float, additive: bool) -> list[tuple[float, ...]]:
    style = (*text.color, *text.color, 0, 0, additive or text.additive, 0, 0, 0, 0, TEXTURED)
    in_own_colors = (1, 1, 1, text.color.a) * 2 + style[8:]
    zoom = text.zoom
    while zoom < 0.5 and density > 1e-3:
        zoom, density = zoom * 2, density / 2
    for character in text.spare:
        atlas.glyph(text.font, character, text.size, text.outline, text.blur, density)
    quads: list[tuple[float, ...]] = []
    for character, pen_x, pen_y in text.placed:
        if is_emoji(character) and (text.outline or text.blur):
            continue
        region, *box = atlas.glyph(text.font, character, text.size, text.outline, text.blur, density)
        x, y, width, height = (length * text.zoom for length in box)
        quads.append(
            (
                pen_x + x + width / 2,
                pen_y + y + height / 2,
                width,
                height,
                *region,
                *(in_own_colors if is_emoji(character) else style),
            )
        )
    return quads


def half_sizes(quads: np.ndarray) -> np.ndarray:
    """How far at most each quad reaches from its centre, as a row for x and a row for y."""
    half = abs(quads[:, 2:4].T) / 2 + quads[:, KIND - 1]
    reach: np.ndarray = np.where(quads[:, SLOT + 1], half[0] + half[1], half)
    return reach


class QuadPool:
    """Each slot has a block of rows. Blocks come in powers of two, so that freed ones are reused."""

    def __init__(self) -> None:
        self._rows = np.zeros((256, QUAD_COLUMNS), np.float32)
        self._used = 0
        self._extents: dict[int, Rect2 | None] = {}
        self._blocks = np.zeros((64, 3), np.intp)  # start, count, capacity
        self._spare: defaultdict[int, list[int]] = defaultdict(list)

    def store(self, slot: int, quads: np.ndarray) -> None:
        while slot >= len(self._blocks):
            self._blocks = np.concatenate([self._blocks, np.zeros_like(self._blocks)])
        start, _, capacity = self._blocks[slot].tolist()
        count = len(quads)
        if count > capacity or capacity > 4 * max(count, 16):
            if capacity:
                self._spare[capacity].append(start)
            capacity = 1 << max(count - 1, 0).bit_length()
            start = self._allocate(capacity)
        quads[:, SLOT] = slot
        self._extents.pop(slot, None)
        self._rows[start : start + count] = quads
        self._blocks[slot] = start, count, capacity

    def extent(self, slot: int) -> Rect2 | None:
        """A box around a slot's quads, if it has any."""
        if slot not in self._extents:
            quads = self.gather(np.array([slot]))
            centers, half = quads[:, :2].T, half_sizes(quads)
            low, high = (centers - half).min(axis=1, initial=np.inf), (centers + half).max(axis=1, initial=-np.inf)
            self._extents[slot] = Rect2(*low.tolist(), *(high - low).tolist()) if len(quads) else None
        return self._extents[slot]

    def gather(self, slots: np.ndarray, placed_at: np.ndarray | None = None) -> np.ndarray:
        """The quads of these slots, one slot after another. `placed_at` gives them other slots' transforms."""
        starts, counts = self._blocks[slots, 0], self._blocks[slots, 1]
        ends = np.cumsum(counts)
        indices = np.repeat(starts - ends + counts, counts)
        quads: np.ndarray = self._rows.take(indices + np.arange(len(indices)), axis=0)
        if placed_at is not None:
            quads[:, SLOT] = placed_at.repeat(counts)
        return quads

    def _allocate(self, capacity: int) -> int:
        if self._spare[capacity]:
            return self._spare[capacity].pop()
        self._used += capacity
        while self._used > len(self._rows):
            self._rows = np.concatenate([self._rows, np.zeros_like(self._rows)])
        return self._used - capacity
