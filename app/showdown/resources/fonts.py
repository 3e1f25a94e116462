"""Font files: a game's, the system's, and the default."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Annotated

from showdown.errors import warn
from showdown.resources.asset import AssetPath
from showdown.resources.bmfont import BitmapFont, read_bmfont
from showdown.resources.linked import LinkedAsset, Links
from showdown.resources.packaged_fonts import DEFAULT_FONT

SYSTEM_PREFIX = "system:"


class Font(LinkedAsset):
    """A TrueType, OpenType or BMFont file. Of a collection, the first font is used."""

    suffixes = (".ttf", ".otf", ".ttc", ".fnt")

    def __init__(self, file: Path, content: bytes, links: Links | None = None) -> None:
        self.file, self.content = file, content
        self.bitmap: BitmapFont | None = None
        if links and file.suffix.lower() == ".fnt":
            self.bitmap = read_bmfont(file, content, links)
        elif links:
            _check_outlines(content)


def _check_outlines(content: bytes) -> None:
    import freetype  # HarfBuzz takes any bytes for an empty font.

    if content.startswith(b"wOF"):
        raise ValueError("not a readable font (it is a web font; use the TTF or OTF file that it was made from)")
    try:
        face = freetype.Face.from_bytes(content)
    except freetype.FT_Exception as error:
        raise ValueError(f"not a readable font ({str(error).rpartition('(')[2].rstrip(')')})") from None
    if not (face.is_sfnt and face.is_scalable):
        raise ValueError("not a readable font (it has no outlines; for a bitmap font, use a BMFont .fnt file)")


@cache
def default_font() -> Font:
    return Font(DEFAULT_FONT, DEFAULT_FONT.read_bytes())


def find_system_font(name: str, size: int = 16) -> Path | None:
    """A file in the system's font folders. A bitmap font is found only at a size that it has."""
    from PIL import ImageFont

    try:
        return Path(str(ImageFont.truetype(name, size).path))
    except OSError:
        return None


@cache
def system_font(name: str) -> Font:
    """Another machine may well lack it, so that is no error."""
    if Path(name).name == name and (file := find_system_font(name)):
        return Font(file, file.read_bytes())
    warn(f"this machine has no font {name}; the default font stands in for it")
    return default_font()


FontPath = Annotated[str, AssetPath(Font)]
"""A property's type: a font under assets/."""
