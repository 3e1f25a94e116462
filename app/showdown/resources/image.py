"""Image assets: SVG, and whatever Pillow reads."""

from __future__ import annotations

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, ClassVar

import numpy as np
import PIL.Image
import PIL.ImageOps

from showdown.math.vector import Vector2
from showdown.resources.asset import Asset, AssetPath
from showdown.resources.svg import Svg

_KEPT_PIXELS = 12_000_000
_LARGEST_KEPT_FILE = 2**18


class Bitmap:
    """A picture made of pixels. Only those of the latest few are kept; the rest are made again if they are needed."""

    is_vector = False

    _decoded: ClassVar[dict[object, PIL.Image.Image]] = {}

    def __init__(self, decode: Callable[[], PIL.Image.Image], first: PIL.Image.Image | None = None) -> None:
        self.serial = object()  # Stands for it in caches, which must not keep it alive.
        self._decode = decode
        self.size = Vector2(*self._pixels(first).size)

    def rasterize(self, width: int, height: int) -> PIL.Image.Image:
        """Pixels with premultiplied alpha."""
        return self._pixels().resize((width, height), PIL.Image.Resampling.HAMMING)

    def _pixels(self, known: PIL.Image.Image | None = None) -> PIL.Image.Image:
        decoded = self._decoded
        if (pixels := decoded.pop(self.serial, None)) is None:
            pixels = (known or self._decode()).convert("RGBA").convert("RGBa")
            while decoded and (
                len(decoded) > 255 or sum(each.width * each.height for each in decoded.values()) > _KEPT_PIXELS
            ):
                del decoded[next(iter(decoded))]
        decoded[self.serial] = pixels
        return pixels


Art = Bitmap | Svg


class Image(Asset):
    """A picture file."""

    suffixes = (".svg", ".png", ".jpg", ".jpeg")

    def __init__(self, file: Path, content: bytes) -> None:
        super().__init__(file, content)
        self.art: Art = Svg(file, content) if file.suffix.lower() == ".svg" else _bitmap(file, content)


TexturePath = Annotated[str, AssetPath(Image)]
"""A property's type: the path of a picture under assets/."""


def _bitmap(file: Path, content: bytes) -> Bitmap:
    if len(content) <= _LARGEST_KEPT_FILE:
        return Bitmap(partial(_decode, content))
    return Bitmap(lambda: _decode(file.read_bytes()), _decode(content))


def _decode(content: bytes) -> PIL.Image.Image:
    try:
        with PIL.Image.open(io.BytesIO(content)) as opened:
            upright = PIL.ImageOps.exif_transpose(opened)
            return _in_eight_bits(upright, depth=content[24]) if opened.format == "PNG" else upright
    except (OSError, SyntaxError, PIL.Image.DecompressionBombError) as error:
        raise ValueError("not a readable PNG, JPEG or SVG image, or far too large") from error


def _in_eight_bits(image: PIL.Image.Image, depth: int) -> PIL.Image.Image:
    """Pillow clips 16-bit greys, and leaves the colour that stands for transparency in the file's own depth."""
    clear = image.info.get("transparency")
    if image.mode.startswith("I"):
        greys = np.asarray(image)
        return PIL.Image.fromarray(np.dstack([greys >> 8, (greys != clear) * 255]).astype(np.uint8))
    if image.mode == "L" and isinstance(clear, int) and clear < 2**depth:
        image.info["transparency"] = clear * 255 // (2**depth - 1)
    elif image.mode == "RGB" and depth == 16 and isinstance(clear, tuple):
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)
    return image
