"""Emoji, from the system's colour font. They take the same room whatever font that is."""

from __future__ import annotations

import io
import re
import unicodedata
from functools import cache
from typing import Any

import PIL.Image
import uharfbuzz as hb

from showdown.resources.fonts import find_system_font
from showdown.resources.packaged_fonts import DEFAULT_FONT
from showdown.text.faces import Face, Raster, Run, Shaped
from showdown.text.segments import graphemes

_WIDTH = 1.2
_PICTOGRAPH = re.compile(r"[\u231a\u231b\u2328\u23e9-\u23fa\u2600-\u27bf\u2b1b\u2b1c\u2b50\u2b55\U0001f000-\U0001faff]")
# Two of these hold bitmaps, and open only at a size that they have.
_SYSTEM_FONTS = {"NotoColorEmoji.ttf": 109, "Apple Color Emoji.ttc": 96, "seguiemj.ttf": 109}
_SIDE = 136


def may_be_emoji(grapheme: str) -> bool:
    """As a star or a heart may be, where no font has it as a letter."""
    return _PICTOGRAPH.match(grapheme) is not None or "\ufe0f" in grapheme


def must_be_emoji(grapheme: str) -> bool:
    return "\ufe0f" in grapheme or (len(grapheme) > 1 and "\ufe0e" not in grapheme and may_be_emoji(grapheme))


class EmojiFace(Face):
    """A glyph is a whole grapheme."""

    has_own_colors = True

    def shape(self, text: str, run: Run, language: str) -> list[Shaped]:
        shaped, index = list[Shaped](), run.start
        for grapheme in graphemes(text[run.start : run.end]):
            shaped.append((grapheme, index, _WIDTH, 0.0, 0.0))
            index += len(grapheme)
        return shaped[:: -1 if run.level % 2 else 1]

    def rasterize(self, glyph: str, size: float, thicken: float, slanted: bool, smooth: bool) -> Raster:
        picture, side = _picture(glyph) or _name_tile(glyph), max(1, round(size * _WIDTH))
        square = PIL.Image.new("RGBa", (longest := max(picture.size), longest))
        square.paste(picture, ((longest - picture.width) // 2, (longest - picture.height) // 2))
        return Raster(square.resize((side, side), PIL.Image.Resampling.LANCZOS), 0, round(-0.8 * side))


EMOJI = EmojiFace()


@cache
def _system_font() -> Any:
    files = filter(None, (find_system_font(name, size) for name, size in _SYSTEM_FONTS.items()))
    return next((hb.Font(hb.Face(hb.Blob.from_file_path(file))) for file in files), None)


def _picture(grapheme: str) -> PIL.Image.Image | None:
    """Of a sequence that the font does not know, the first part."""
    if (font := _system_font()) is None:
        return None
    (buffer := hb.Buffer()).add_str(grapheme)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    if not (glyph := buffer.glyph_infos[0].codepoint):
        return None
    if font.face.has_color_png:
        png = font.get_glyph_color_png(glyph).data
        return PIL.Image.open(io.BytesIO(png)).convert("RGBA").convert("RGBa") if png else None
    painter = hb.RasterPaint()
    painter.scale_factor = (font.face.upem * _WIDTH / _SIDE,) * 2
    painter.set_glyph_extents(font.get_glyph_extents(glyph))
    painter.paint_glyph(font, glyph)
    if (painted := painter.render()) is None or not painted.buffer:
        return None
    _, _, width, height, stride = painted.extents
    return PIL.Image.frombytes("RGBa", (width, height), painted.buffer, "raw", "BGRa", stride, -1)


def _name_tile(grapheme: str) -> PIL.Image.Image:
    from PIL import ImageDraw, ImageFont

    draw = ImageDraw.Draw(tile := PIL.Image.new("RGBA", (_SIDE, _SIDE)))
    words, font = unicodedata.name(grapheme[0], "?").lower().split()[-2:], ImageFont.truetype(DEFAULT_FONT, 60)
    font = font.font_variant(size=60 * min(1, (_SIDE - 16) / max(map(font.getlength, words))))
    draw.rounded_rectangle((4, 4, _SIDE - 4, _SIDE - 4), 20, "white")
    draw.text((_SIDE / 2, _SIDE / 2), "\n".join(words), "black", font, "mm", align="center")
    return tile.convert("RGBa")
