"""SVG pictures."""

from __future__ import annotations

import io
import math
import re
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import PIL.Image
import resvg_py

from showdown.core.vector import Vector2
from showdown.errors import Location, Problem, ProjectError, display_path
from showdown.resources.packaged_fonts import DEFAULT_FONT, fallback_fonts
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


class Svg:
    """A picture that gains detail at any size."""

    is_vector = True

    def __init__(self, file: Path, content: bytes) -> None:
        self.serial = object()  # Stands for it in caches, which must not keep it alive.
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
            font_files=list(map(str, [DEFAULT_FONT, *([] if self._text.isascii() else fallback_fonts())])),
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
    view = Vector2(*map(_length, re.split(r"[\s,]+", root.get("viewBox", "").strip())[2:4]))
    width, height = (_length(root.get(side, "")) for side in ("width", "height"))
    if all(view):
        width = width or (height * view.x / view.y if height else view.x)
        height = height or width * view.y / view.x
    if not (0 < width < math.inf and 0 < height < math.inf):
        raise ValueError("an SVG needs a width and a height, or a viewBox")
    root.attrib.update(width=repr(width), height=repr(height))
    return ElementTree.tostring(root, encoding="unicode"), Vector2(width, height)


def _length(text: str) -> float:
    match = re.fullmatch(r"(\d*\.?\d+(?:[eE][-+]?\d+)?)\s*([a-z]*)", text.strip())
    return float(match[1]) * _PIXELS_PER.get(match[2], 0.0) if match else 0.0
