"""Image assets: SVG, and whatever Pillow reads."""

from __future__ import annotations

import io
import re
from functools import partial
from pathlib import Path
from typing import Annotated
from xml.etree import ElementTree

import PIL.Image
import PIL.ImageOps
import resvg_py

from showdown.errors import Location, Problem, ProjectError, display_path
from showdown.math.vector import Vector2
from showdown.resources.asset import Asset, AssetPath
from showdown.resources.fonts import DEFAULT_FONT
from showdown.resources.raster_cache import cached

_OUTSIDE_FILE = re.compile(r'href="(?!#|data:)')  # It could change while the SVG does not.
_DPI = 96.0
_PIXELS_PER = {
    "": 1.0,
    "px": 1.0,
    "pt": _DPI / 72,
    "pc": 16.0,
    "mm": _DPI / 25.4,
    "cm": _DPI / 2.54,
    "in": _DPI,
}


class Bitmap:
    """A picture made of pixels."""

    is_vector = False

    def __init__(self, pixels: PIL.Image.Image) -> None:
        self._pixels = pixels.convert("RGBA").convert("RGBa")
        self.size = Vector2(*pixels.size)

    def rasterize(self, width: int, height: int) -> PIL.Image.Image:
        """Pixels with premultiplied alpha."""
        return self._pixels.resize((width, height), PIL.Image.Resampling.HAMMING)


class Svg:
    """A picture that gains detail at any size."""

    is_vector = True

    def __init__(self, file: Path, content: bytes) -> None:
        self._folder = file.parent
        self._text, self.size = _read_svg(file, content)

    def rasterize(self, width: int, height: int) -> PIL.Image.Image:
        """Pixels with premultiplied alpha."""
        if _OUTSIDE_FILE.search(self._text):
            return self._draw(width, height)
        return cached(f"{resvg_py.__version__} {self._text}", (width, height), partial(self._draw, width, height))

    def _draw(self, width: int, height: int) -> PIL.Image.Image:
        png = resvg_py.svg_to_bytes(
            self._text,
            zoom=max(width / self.size.x, height / self.size.y),
            dpi=_DPI,
            resources_dir=str(self._folder),
            skip_system_fonts=True,
            font_files=[str(DEFAULT_FONT)],
            **dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), "Fredoka One"),  # type: ignore[arg-type]
        )
        return PIL.Image.open(io.BytesIO(png)).convert("RGBa").resize((width, height), PIL.Image.Resampling.HAMMING)


Art = Bitmap | Svg


class Image(Asset):
    """A picture file."""

    suffixes = (".svg", ".png", ".jpg", ".jpeg")

    def __init__(self, file: Path, content: bytes) -> None:
        super().__init__(file, content)
        self.art: Art = Svg(file, content) if file.suffix.lower() == ".svg" else _read_bitmap(content)


def _read_bitmap(content: bytes) -> Bitmap:
    try:
        with PIL.Image.open(io.BytesIO(content)) as opened:
            return Bitmap(PIL.ImageOps.exif_transpose(opened))
    except (OSError, SyntaxError, PIL.Image.DecompressionBombError) as error:
        raise ValueError("not a readable PNG, JPEG or SVG image, or far too large") from error


def _read_svg(file: Path, content: bytes) -> tuple[str, Vector2]:
    try:
        root = ElementTree.fromstring(content)
    except ElementTree.ParseError as error:
        line, column = error.position
        where = Location(display_path(file), line, column + 1)
        raise ProjectError(Problem(where, f"broken SVG: {str(error).partition(':')[0]}")) from None
    if root.tag == "svg":
        root.set("xmlns", "http://www.w3.org/2000/svg")
    elif root.tag != "{http://www.w3.org/2000/svg}svg":
        raise ValueError("the outermost element of an SVG must be <svg>")
    view = re.split(r"[\s,]+", root.get("viewBox", "0 0 0 0").strip())[2:]
    sides = [
        _length(root.get(side, "")) or _length(fallback)
        for side, fallback in zip(("width", "height"), view, strict=False)
    ]
    if len(sides) != 2 or not all(sides):
        raise ValueError("an SVG needs a width and a height, or a viewBox")
    return ElementTree.tostring(root, encoding="unicode"), Vector2(*sides)


def _length(text: str) -> float:
    match = re.fullmatch(r"(\d*\.?\d+(?:e-?\d+)?)\s*([a-z]*)", text.strip())
    return float(match[1]) * _PIXELS_PER.get(match[2], 0.0) if match else 0.0


TexturePath = Annotated[str, AssetPath(Image)]
"""A property's type: the path of a picture under assets/."""
