"""Paints as quads, in the form that the vertex shader reads."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from showdown.canvas.commands import Box, Copies, Glyphs, Mesh, Paint, Picture, Shaded, Swarm
from showdown.render.atlas import Atlas
from showdown.text.writing import is_emoji

# A quad is six vec4s, which the vertex shader names too:
#   centre, size | atlas region | colour | end colour | slot, rotation, additive, unused
#   | corner radius (for a picture, above 0 if unfiltered), ring width, feather, kind
# A triangle has no use for some of those, and keeps its own numbers there: see `find_triangle` in the shader.
QUAD_COLUMNS = 24
SLOT, UNFILTERED, KIND = 16, 20, 23
TEXTURED, HARD_BOX, SMOOTH_BOX, TRIANGLE, SHADED, COPIED = range(6)  # The last two are drawn apart from the rest.

_MAX_MAGNIFICATION = 8
_LOOKS_KEPT = 4096
_WHITE = (1.0, 1.0, 1.0, 1.0)
_NO_REGION = (0.0, 0.0, 0.0, 0.0)


def sharpness_for(scales: np.ndarray) -> list[int]:
    """Enlarged art gets more pixels, in half octaves. `scales` are nodes' own, on screen."""
    steps: list[int] = (2 * np.log2(np.fmin(np.fmax(scales * 1.001, 1), _MAX_MAGNIFICATION))).astype(int).tolist()
    return steps


class QuadMaker:
    """Turns paints into quads from one atlas, at `density` pixels to a unit."""

    def __init__(self, atlas: Atlas, density: float) -> None:
        self._atlas = atlas
        self._density = density
        self._sprites: dict[tuple[Picture, int, bool], np.ndarray] = {}

    def quads_for(self, paints: Iterable[Paint], sharpness: int, additive: bool) -> np.ndarray:
        """A row for each quad of a node's paints, with swarms and meshes last. It may be shared: do not change it."""
        paints = tuple(paints)
        if len(paints) != 1 or type(picture := paints[0]) is not Picture:
            return self._make(paints, sharpness, additive)
        # Spawned and animated sprites come back to the same few looks.
        if (quads := self._sprites.get(key := (picture, sharpness, additive))) is None:
            if len(self._sprites) >= _LOOKS_KEPT:
                self._sprites.clear()
            quads = self._sprites[key] = self._make(paints, sharpness, additive)
        return quads

    def _make(self, paints: Iterable[Paint], sharpness: int, additive: bool) -> np.ndarray:
        # Text is often caught mid-punch, so its steps are coarser.
        art_density, text_density = self._density * 2 ** (sharpness / 2), self._density * 2 ** (sharpness // 2)
        rows: list[tuple[float, ...]] = []
        atlas, swarms = self._atlas, []
        for paint in paints:
            if isinstance(paint, Glyphs):
                rows += _glyph_quads(paint, atlas, text_density, additive)
            elif isinstance(paint, Swarm):
                swarms.append(_swarm_quads(paint, _single_quad(paint.look, atlas, art_density, additive)))
            elif isinstance(paint, Mesh):
                swarms.append(_mesh_quads(paint, additive))
            elif isinstance(paint, Copies):
                rows += [(*_picture_quad(look, atlas, art_density, additive)[:KIND], COPIED) for look in paint.looks]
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


def _mesh_quads(mesh: Mesh, additive: bool) -> np.ndarray:
    # The fill stops half a pixel inside the outline, and two triangles on each edge fade out over the next pixel.
    groups = [mesh.triangles, mesh.edges[:, [0, 1, 1]], mesh.edges[:, [0, 1, 0]]]
    indices, clear_corners = np.concatenate(groups), np.arange(3).repeat(list(map(len, groups)))
    corners = mesh.corners[indices]
    nudges = mesh.outward[indices] * np.where(np.arange(3) + clear_corners[:, None] > 2, 0.5, -0.5)[..., None]
    low, high = corners.min(axis=1), corners.max(axis=1)
    quads = np.zeros((len(indices), QUAD_COLUMNS), np.float32)
    quads[:, :4] = np.c_[(low + high) / 2, high - low]
    quads[:, [4, 5, 6, 7, 12, 13]], quads[:, [14, 15, 20, 21, 17, 19]] = corners.reshape(-1, 6), nudges.reshape(-1, 6)
    quads[:, 8:12], quads[:, SLOT + 2], quads[:, KIND - 1], quads[:, KIND] = (
        mesh.color,
        additive,
        clear_corners,
        TRIANGLE,
    )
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
        *box.color, *(box.end_color or box.color), 0, box.angle, additive or box.additive, 0,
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
