"""What a font does: turn characters into glyphs, and glyphs into pixels. Lengths are in ems, and y points down."""

from __future__ import annotations

import ctypes
import math
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import PIL.Image
import uharfbuzz as hb
from PIL import ImageFilter

from showdown.resources.bmfont import BitmapFont
from showdown.resources.fonts import Font

SLANT = 0.2

_CONTEXT = 5  # HarfBuzz looks no further than this to either side of a run.
_UNITS = 1000
_USUAL_CAP_HEIGHT = 0.71  # For a font with no Latin, whose tables may give any height.

Shaped = tuple[Any, int, float, float, float]  # A glyph, its first character's index, its advance, and its shift.


class Run(NamedTuple):
    """A stretch of a paragraph that has one face, direction and script."""

    start: int
    end: int
    level: int  # Odd for right to left.
    script: str


class Raster(NamedTuple):
    """A grey mask or premultiplied colours, whose top left corner is `left` and `top` pixels from the pen."""

    pixels: PIL.Image.Image
    left: int
    top: int


class Face:
    ascent = 0.8
    line_height = 1.0
    x_height = cap_height = 0.0  # Unknown.
    space: Any = None  # A glyph with nothing to draw.
    has_own_colors = False
    pixels_per_em = math.inf  # The most detail that it has.

    def has(self, character: str) -> bool:
        raise NotImplementedError

    def shape(self, text: str, run: Run, language: str) -> list[Shaped]:
        """From left to right."""
        raise NotImplementedError

    def rasterize(self, glyph: Any, size: float, thicken: float, slanted: bool, smooth: bool) -> Raster:
        """`size` and `thicken` are in pixels."""
        raise NotImplementedError


class OutlineFace(Face):
    """HarfBuzz shapes it, and FreeType draws it."""

    def __init__(self, content: bytes, weight: int = 0) -> None:
        self._content = content
        self._font = font = hb.Font(hb.Face(hb.Blob(content)))
        self._em, self.space = font.face.upem, font.get_nominal_glyph(ord(" "))
        axes = {axis.tag: axis for axis in font.face.axis_infos}
        if "wght" in axes:  # Many variable fonts start at their thinnest.
            font.set_variations({"wght": min(max(weight or 400, axes["wght"].min_value), axes["wght"].max_value)})
        above, below, _ = font.get_font_extents("ltr")
        ascent, descent = (math.ceil(length * _UNITS / self._em) for length in (above, -below))
        self.ascent, self.line_height = ascent / _UNITS, (ascent + descent) / _UNITS
        self.x_height, self.cap_height = self._height_of("x"), self._height_of("H") or _USUAL_CAP_HEIGHT

    def _height_of(self, letter: str) -> float:
        extents = self._font.get_glyph_extents(glyph) if (glyph := self._font.get_nominal_glyph(ord(letter))) else None
        return float(extents.y_bearing if extents else 0) / int(self._em)

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def shape(self, text: str, run: Run, language: str) -> list[Shaped]:
        buffer, first, em = hb.Buffer(), max(0, run.start - _CONTEXT), self._em
        buffer.add_str(text[first : run.end + _CONTEXT], run.start - first, run.end - run.start)
        buffer.direction, buffer.script = "rtl" if run.level % 2 else "ltr", run.script
        buffer.language, buffer.flags = language, hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        hb.shape(self._font, buffer)
        return [
            (info.codepoint, first + info.cluster, at.x_advance / em, at.x_offset / em, -at.y_offset / em)
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        ]

    @cached_property
    def _outlines(self) -> Any:
        import freetype  # A run that draws nothing does without it.

        face = freetype.Face.from_bytes(self._content)
        if coordinates := self._font.get_var_coords_design():
            face.set_var_design_coords(coordinates)
        return face

    def rasterize(self, glyph: int, size: float, thicken: float, slanted: bool, smooth: bool) -> Raster:
        import freetype as ft

        face = self._outlines
        try:
            face.set_char_size(int(size * 64))
            face.set_transform(ft.Matrix(0x10000, int(0x10000 * SLANT * slanted), 0, 0x10000), ft.Vector(0, 0))
            face.load_glyph(glyph, ft.FT_LOAD_NO_BITMAP | (0 if smooth else ft.FT_LOAD_TARGET_MONO))
            filled = _rendered(face.glyph.get_glyph(), smooth)
            if not thicken:
                return filled
            stroker, edge = ft.Stroker(), face.glyph.get_glyph()
            stroker.set(round(thicken * 64), ft.FT_STROKER_LINECAP_ROUND, ft.FT_STROKER_LINEJOIN_ROUND, 0)
            edge.stroke(stroker, True)
            whole = _rendered(edge, smooth)
        except ft.FT_Exception as error:
            raise ValueError(f"glyph {glyph} of the font is damaged: {error}") from None
        whole.pixels.paste(255, (filled.left - whole.left, filled.top - whole.top), filled.pixels)
        return whole


def _rendered(glyph: Any, smooth: bool) -> Raster:
    import freetype as ft

    done = glyph.to_bitmap(ft.FT_RENDER_MODE_NORMAL if smooth else ft.FT_RENDER_MODE_MONO, ft.Vector(0, 0), True)
    bitmap = done.bitmap
    if not (bitmap.width and bitmap.rows):
        return Raster(PIL.Image.new("L", (0, 0)), 0, 0)
    # `bitmap.buffer` builds a list a byte at a time.
    data = ctypes.string_at(getattr(bitmap, "_FT_Bitmap").buffer, bitmap.rows * bitmap.pitch)  # noqa: B009
    mode = "L" if smooth else "1"
    pixels = PIL.Image.frombytes(mode, (bitmap.width, bitmap.rows), data, "raw", mode, bitmap.pitch)
    return Raster(pixels.convert("L"), done.left, -done.top)


class BitmapFace(Face):
    """Has a picture for each character, and no rules but kerning."""

    def __init__(self, font: BitmapFont) -> None:
        self._font, self.pixels_per_em = font, font.size
        self.ascent, self.line_height = font.base / font.size, font.line_height / font.size
        self.x_height, self.cap_height = map(self._height_of, "xH")

    def _height_of(self, character: str) -> float:
        letter = self._font.letters.get(ord(character))
        inked = letter and letter.pixels().getchannel(3).getbbox()
        return (self._font.base - letter.top - inked[1]) / self._font.size if letter and inked else 0.0

    def has(self, character: str) -> bool:
        return ord(character) in self._font.letters

    def shape(self, text: str, run: Run, language: str) -> list[Shaped]:
        font = self._font
        shown = [index for index in range(run.start, run.end) if self.has(text[index])][:: -1 if run.level % 2 else 1]
        codes = [ord(text[index]) for index in shown]
        return [
            (code, index, (font.letters[code].advance + font.kerning.get((code, following), 0)) / font.size, 0.0, 0.0)
            for index, code, following in zip(shown, codes, [*codes[1:], 0], strict=False)
        ]

    def rasterize(self, glyph: int, size: float, thicken: float, slanted: bool, smooth: bool) -> Raster:
        """Always at its own size."""
        letter = self._font.letters[glyph]
        pixels, left, top = letter.pixels(), letter.left, letter.top - self._font.base
        if reach := min(round(thicken), 16):
            grown = pixels.getchannel(3).crop((-reach, -reach, pixels.width + reach, pixels.height + reach))
            return Raster(grown.filter(ImageFilter.MaxFilter(2 * reach + 1)), left - reach, top - reach)
        return Raster(pixels, left, top)


@lru_cache(maxsize=64)
def face_of(font: Font) -> Face:
    return BitmapFace(font.bitmap) if font.bitmap else OutlineFace(font.content)
