"""Emoji, from the system's colour font."""

from __future__ import annotations

import unicodedata
from contextlib import suppress
from functools import cache

import PIL.Image
from PIL import ImageDraw, ImageFont

from showdown.text.font import default_font

# Two of these hold bitmaps, and open only at a size that they have.
_SYSTEM_FONTS = {"NotoColorEmoji.ttf": 109, "Apple Color Emoji.ttc": 96, "seguiemj.ttf": 109}
_SIDE = 136


@cache
def _system_font() -> ImageFont.FreeTypeFont | None:
    for name, size in _SYSTEM_FONTS.items():
        with suppress(OSError):
            return ImageFont.truetype(name, size, layout_engine=ImageFont.Layout.BASIC)
    return None


def emoji_pixels(character: str, side: int) -> PIL.Image.Image:
    """Square and premultiplied. Where the system has no picture of it, it is a tile with its name."""
    image = PIL.Image.new("RGBA", (_SIDE, _SIDE))
    draw = ImageDraw.Draw(image)
    if font := _system_font():
        draw.text((_SIDE / 2, _SIDE / 2), character, font=font, anchor="mm", embedded_color=True)
    if image.getbbox() is None:
        words = unicodedata.name(character, "?").lower().split()[-2:]
        draw.rounded_rectangle((4, 4, _SIDE - 4, _SIDE - 4), 20, "white")
        size = min(60, (_SIDE - 16) / max(map(default_font().width, words)))
        draw.text((_SIDE / 2, _SIDE / 2), "\n".join(words), "black", default_font().at_size(size), "mm", align="center")
    return image.convert("RGBa").resize((side, side), PIL.Image.Resampling.LANCZOS)
