"""Pictures made of pixels."""

from __future__ import annotations

import io
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import ClassVar

import numpy as np
import PIL.Image
import PIL.ImageOps

from showdown.core.vector import Vector2
from showdown.resources.svg import Svg

Box = tuple[int, int, int, int]

_KEPT_PIXELS = 12_000_000
_LARGEST_KEPT_FILE = 2**18


class Bitmap:
    """A picture made of pixels. Only those of the latest few are kept; the rest are made again if they are needed."""

    is_vector = False

    _decoded: ClassVar[dict[object, PIL.Image.Image]] = {}

    def __init__(self, decode: Callable[[], PIL.Image.Image], first: PIL.Image.Image | None = None) -> None:
        self.serial: object = object()  # Stands for it in caches, which must not keep it alive.
        self._decode = decode
        self.size = Vector2(*self.pixels(first).size)

    @staticmethod
    def of(image: PIL.Image.Image) -> Bitmap:
        """One that keeps its pixels."""
        return Bitmap(lambda: image)

    def keyed(self, clear: tuple[int, ...]) -> Bitmap:
        """The same, with the pixels of one colour made clear."""

        def decode() -> PIL.Image.Image:
            pixels = np.array(self._decode().convert("RGBA"))
            pixels[(pixels[:, :, :3] == clear).all(axis=2)] = 0
            return PIL.Image.fromarray(pixels)

        keyed = Bitmap(decode)
        keyed.serial = self.serial, clear
        return keyed

    def rasterize(self, width: int, height: int) -> PIL.Image.Image:
        """Pixels with premultiplied alpha."""
        return self.pixels().resize((width, height), PIL.Image.Resampling.HAMMING)

    def pixels(self, known: PIL.Image.Image | None = None) -> PIL.Image.Image:
        decoded = self._decoded
        if (pixels := decoded.pop(self.serial, None)) is None:
            pixels = (known or self._decode()).convert("RGBA").convert("RGBa")
            while decoded and (
                len(decoded) > 255 or sum(each.width * each.height for each in decoded.values()) > _KEPT_PIXELS
            ):
                del decoded[next(iter(decoded))]
        decoded[self.serial] = pixels
        return pixels


class Part:
    """A box of a bitmap. One from a packed sheet may lie turned clockwise, and be `placed` in a larger clear frame."""

    is_vector = False

    def __init__(self, sheet: Bitmap, box: Box, is_turned: bool = False, placed: Box | None = None) -> None:
        self.serial = sheet.serial, box, is_turned, placed
        self.size = Vector2(*placed[2:]) if placed else Vector2(box[2] - box[0], box[3] - box[1])
        self._sheet = sheet

    def rasterize(self, width: int, height: int) -> PIL.Image.Image:
        _, box, is_turned, placed = self.serial
        pixels = self._sheet.pixels().crop(box)
        if is_turned:
            pixels = pixels.transpose(PIL.Image.Transpose.ROTATE_90)
        if placed:
            x, y, whole_width, whole_height = placed
            pixels = pixels.crop((-x, -y, whole_width - x, whole_height - y))
        return pixels.resize((width, height), PIL.Image.Resampling.HAMMING)


class Live:
    """Room for a picture that is drawn afresh in each frame. Unless `is_vector`, it has one pixel to a unit."""

    def __init__(self, size: Vector2, is_vector: bool) -> None:
        self.serial: object = object()
        self.size, self.is_vector = size, is_vector

    def rasterize(self, width: int, height: int) -> PIL.Image.Image:
        return PIL.Image.new("RGBa", (width, height))


Art = Bitmap | Part | Svg | Live


def bitmap_of_file(file: Path, content: bytes) -> Bitmap:
    if len(content) <= _LARGEST_KEPT_FILE:
        return Bitmap(partial(_decode, content))
    return Bitmap(lambda: _decode(file.read_bytes()), _decode(content))


@contextmanager
def decoding() -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, EOFError, IndexError, struct.error, PIL.Image.DecompressionBombError) as error:
        raise ValueError("not a readable PNG, JPEG, WebP, GIF or SVG image, or far too large") from error


def _decode(content: bytes) -> PIL.Image.Image:
    with decoding(), PIL.Image.open(io.BytesIO(content)) as opened:
        upright = PIL.ImageOps.exif_transpose(opened)
        return _in_eight_bits(upright, depth=content[24]) if opened.format == "PNG" else upright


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
