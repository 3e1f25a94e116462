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
from showdown.resources.raster_cache import cached
from showdown.text.font import DEFAULT_FONT
from showdown.tree.resources import Asset, AssetPath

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


class Image(Asset):
    """A picture that can be rasterised at any size."""

    def __init__(self, file: Path, content: bytes) -> None:
        super().__init__(file, content)
        self._bitmap: PIL.Image.Image | None = None
        if file.suffix.lower() == ".svg":
            self._svg, self.size = _read_svg(file, content)
            return
        try:
            with PIL.Image.open(io.BytesIO(content)) as opened:
                self._bitmap = PIL.ImageOps.exif_transpose(opened).convert("RGBA").convert("RGBa")
        except (OSError, SyntaxError, PIL.Image.DecompressionBombError) as error:
            raise ValueError("not a readable PNG, JPEG or SVG image, or far too large") from error
        self.size = Vector2(*self._bitmap.size)

    @property
    def _is_vector(self) -> bool:
        """Whether rasterising above its own size adds detail."""
        return self._bitmap is None

    def _rasterize(self, width: int, height: int) -> PIL.Image.Image:
        """Pixels with premultiplied alpha."""
        if self._bitmap is not None:
            return self._bitmap.resize((width, height), PIL.Image.Resampling.HAMMING)
        if _OUTSIDE_FILE.search(self._svg):
            return self._draw_svg(width, height)
        return cached(f"{resvg_py.__version__} {self._svg}", (width, height), partial(self._draw_svg, width, height))

    def _draw_svg(self, width: int, height: int) -> PIL.Image.Image:
        png = resvg_py.svg_to_bytes(
            self._svg,
            zoom=max(width / self.size.x, height / self.size.y),
            dpi=_DPI,
            resources_dir=str(self.file.parent),
            skip_system_fonts=True,
            font_files=[str(DEFAULT_FONT)],
            **dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), "Fredoka One"),  # type: ignore[arg-type]
        )
        return PIL.Image.open(io.BytesIO(png)).convert("RGBa").resize((width, height), PIL.Image.Resampling.HAMMING)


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
