"""Rasterises pictures and glyphs, and packs them into pages so that one draw call serves many."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
import PIL.Image
from PIL import ImageFilter

from showdown.canvas.commands import Glyphs, Picture
from showdown.core.vector import Vector2
from showdown.resources.bitmap import Art, Live
from showdown.text.faces import Face
from showdown.text.layout import BOLD_SPREAD

MAX_RASTER_SIDE = 4000
_MAX_GLYPH_PIXELS = 512
_SHELF_STEP = 8
_SHEETS_KEPT = 4
_SMALLEST_BACKDROP = 100


class AtlasFull(Exception):
    """There is no room left: clear the atlas, or enlarge it, and paint again."""


class Region(NamedTuple):
    """Pixels in the atlas, whose pages lie one below another."""

    left: float
    top: float
    right: float
    bottom: float


class Glyph(NamedTuple):
    """A glyph's region, and the box that it covers around its pen point, in units of the font's size."""

    region: Region
    x: float
    y: float
    width: float
    height: float


def _with_edge(pixels: np.ndarray) -> np.ndarray:
    """Repeating the edge keeps filtering from reaching into a neighbour. np.pad is ten times slower on a glyph."""
    padded = np.empty((pixels.shape[0] + 2, pixels.shape[1] + 2, 4), np.uint8)
    padded[1:-1, 1:-1] = pixels
    padded[0], padded[-1] = padded[1], padded[-2]
    padded[:, 0], padded[:, -1] = padded[:, 1], padded[:, -2]
    return padded


class Atlas:
    """Shelf packing. `uploads` holds the pixels that the renderer has yet to copy to the texture.

    `sheets` holds the latest rasters. Handing them to the next atlas saves making them again when this one is full.
    """

    def __init__(self, side: int, sheets: dict[Hashable, PIL.Image.Image] | None = None, most_pages: int = 1) -> None:
        self.most_pages = most_pages
        self.pages = 1
        self.sheets = sheets or {}
        self.side = side
        self.uploads: list[tuple[int, int, np.ndarray]] = []
        self.opaque: dict[Region, np.ndarray] = {}  # The pixels of pictures that could be a backdrop.
        self.live: dict[object, list[Region]] = {}  # Where each live picture must be copied to, by its serial.
        self._frames: dict[Hashable, Region] = {}
        self._glyphs: dict[Hashable, Glyph | None] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._top = 0

    def __len__(self) -> int:
        return len(self._frames) + len(self._glyphs)

    def picture(self, picture: Picture, density: float, nearest: bool) -> Region:
        """A picture's region, rasterised with `density` pixels to each unit of its rect."""
        art, (x, y, width, height) = picture.art, picture.region
        zoom = density * (picture.zoom or max(abs(picture.rect.width) / width, abs(picture.rect.height) / height))
        zoom = zoom if zoom < math.inf else 1.0
        # Sizes within a few per cent share a raster, so that an animated size cannot flood the atlas.
        if not math.isclose(zoom, density):
            zoom = 2 ** (math.ceil(8 * math.log2(min(max(zoom, 1e-3), 1e6))) / 8)
        zoom = min(1 if nearest and not art.is_vector else zoom, MAX_RASTER_SIDE / max(art.size))
        zoom = zoom if art.is_vector else 1 if type(art) is Live else min(zoom, 1)
        grid = art.size.x / width, art.size.y / height, x / width, y / height
        columns, rows, column, row = map(round, grid)
        is_cell = math.dist(grid, (columns, rows, column, row)) < 1e-6 and 0 <= column < columns and 0 <= row < rows
        if is_cell and type(art) is not Live:
            return self._frame(art, columns, rows, row * columns + column, zoom)
        # Any other part is cut from the whole, so that one which changes each tick takes no more room.
        whole = self._frame(art, 1, 1, 0, zoom)
        corners = (Vector2(x, y) / art.size, Vector2(x + width, y + height) / art.size)
        span = whole.right - whole.left, whole.bottom - whole.top
        start, end = (corner.clamp((0, 0), (1, 1)) * span + (whole.left, whole.top) for corner in corners)
        return Region(*start, *end)

    def _frame(self, art: Art, columns: int, rows: int, wanted: int, zoom: float) -> Region:
        """One cell of a sheet. Each has an edge of its own, so that filtering does not reach into the next."""
        width, height = (max(1, round(side * zoom)) for side in art.size / (columns, rows))
        key = art.serial, columns, rows, width, height, wanted
        if key not in self._frames:
            sheet = self._sheet(art, width * columns, height * rows)
            # A small sheet goes in whole, so that a change of frame never has to rasterise.
            for frame in range(columns * rows) if columns * rows <= 64 else [wanted]:
                left, top = frame % columns * width, frame // columns * height
                pixels = np.asarray(sheet.crop((left, top, left + width, top + height)))
                region = self._frames[*key[:-1], frame] = self._place(pixels)
                if type(art) is Live:
                    self.live.setdefault(art.serial, []).append(region)
                if min(width, height) >= _SMALLEST_BACKDROP and pixels[:, :, 3].min() == 255:
                    self.opaque[region] = pixels
        return self._frames[key]

    def _sheet(self, art: Art, width: int, height: int) -> PIL.Image.Image:
        key = art.serial, width, height
        self.sheets[key] = self.sheets.pop(key) if key in self.sheets else art.rasterize(width, height)
        return self.sheets[key]

    def forget_old_sheets(self) -> None:
        self.sheets = dict(list(self.sheets.items())[-_SHEETS_KEPT:])

    def glyph(self, face: Face, glyph: object, size: float, style: Glyphs, density: float) -> Glyph | None:
        """A glyph, thickened by the style's outline and then blurred. A `density` of 0 gives pixel art."""
        key = face, glyph, size, style[2:], density
        if key not in self._glyphs:
            # Text lands between pixels, and stays sharper if it has some to spare. A blur needs few.
            scale = min(density, 4 / style.blur) if style.blur else density * (1.5 if size * density < 40 else 1)
            scale = min(max(scale or 1, 1 / size), _MAX_GLYPH_PIXELS / size)
            scale = scale if face.pixels_per_em == math.inf else face.pixels_per_em / size
            thickness = (style.outline + BOLD_SPREAD * size * style.is_bold) * scale
            pixels, left, top = face.rasterize(glyph, size * scale, thickness, style.is_slanted, bool(density))
            if not (pixels.width and pixels.height):
                return self._glyphs.setdefault(key, None)
            margin = math.ceil(1 + min(style.blur * scale, _MAX_GLYPH_PIXELS) * 1.15)
            pixels = pixels.crop((-margin, -margin, pixels.width + margin, pixels.height + margin))
            if style.blur:
                pixels = pixels.getchannel(len(pixels.mode) - 1).filter(
                    ImageFilter.GaussianBlur(style.blur * scale / 2)
                )
            array = np.asarray(pixels)
            region = self._place(array if array.ndim == 3 else np.repeat(array[:, :, None], 4, axis=2))
            self._glyphs[key] = Glyph(region, *(n / scale for n in (left - margin, top - margin, *pixels.size)))
        return self._glyphs[key]

    def _place(self, pixels: np.ndarray) -> Region:
        padded = _with_edge(pixels)
        height, width = padded.shape[:2]
        step = max(_SHELF_STEP, 1 << height.bit_length() - 3) if height > 8 else _SHELF_STEP
        shelf = -(-height // step) * step
        if max(width, height) > self.side:
            raise AtlasFull
        left, top = self._shelves.get(shelf, (self.side, 0))
        if left + width > self.side:
            left, top = 0, self._top
            if top + min(shelf, self.side) > self.pages * self.side:
                if self.pages == self.most_pages:
                    raise AtlasFull
                top, self.pages = self.pages * self.side, self.pages + 1
            self._top = top + shelf
        self._shelves[shelf] = left + width, top
        self.uploads.append((left, top, padded))
        return Region(left + 1, top + 1, left + width - 1, top + height - 1)
