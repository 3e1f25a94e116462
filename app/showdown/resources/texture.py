"""Pictures that a script makes."""

from __future__ import annotations

from typing import Any, Self

import numpy as np
import PIL.Image

from showdown.math.vector import Vector2
from showdown.resources.image import Image
from showdown.tree.resources import Resources

MAX_SIDE = 4000


class Texture:
    """From an array of bytes shaped (height, width, 3 or 4), or a Pillow image. It keeps a copy, and never changes."""

    _is_vector = False

    def __init__(self, pixels: Any) -> None:
        array = np.asarray(pixels.convert("RGBA") if isinstance(pixels, PIL.Image.Image) else pixels)
        if array.dtype != np.uint8 or array.ndim != 3 or array.shape[2] not in (3, 4):
            raise ValueError(f"a texture takes uint8 shaped (height, width, 3 or 4), not {array.dtype} {array.shape}")
        if not all(1 <= side <= MAX_SIDE for side in array.shape[:2]):
            raise ValueError(f"a texture's width and height are from 1 to {MAX_SIDE}")
        self._bitmap = PIL.Image.fromarray(array).convert("RGBA").convert("RGBa")
        self.size = Vector2(*self._bitmap.size)

    def _rasterize(self, width: int, height: int) -> PIL.Image.Image:
        """Pixels with premultiplied alpha."""
        return self._bitmap.resize((width, height), PIL.Image.Resampling.HAMMING)

    def __deepcopy__(self, memo: object) -> Self:
        return self


def image_for(texture: str | Texture, resources: Resources) -> Image | Texture:
    return texture if isinstance(texture, Texture) else resources.load_asset(Image, texture)
