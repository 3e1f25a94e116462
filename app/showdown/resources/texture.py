"""Pictures that a script makes."""

from __future__ import annotations

from typing import Annotated, Any, Self

import numpy as np
import PIL.Image

from showdown.resources.asset import AssetLoader, AssetPath
from showdown.resources.bitmap import Art, Bitmap
from showdown.resources.image import Image

MAX_SIDE = 4000


class Texture:
    """A Texture is a picture that a script makes, which a node can take as its `texture` in place of a path.

    It keeps a copy of the pixels that it is given, and never changes.
    """

    def __init__(self, pixels: Any) -> None:
        """Make a picture from a Pillow image, or from an array of bytes shaped (height, width, 3 or 4)."""
        array = np.asarray(pixels.convert("RGBA") if isinstance(pixels, PIL.Image.Image) else pixels)
        if array.dtype != np.uint8 or array.ndim != 3 or array.shape[2] not in (3, 4):
            raise ValueError(f"a texture takes uint8 shaped (height, width, 3 or 4), not {array.dtype} {array.shape}")
        if not all(1 <= side <= MAX_SIDE for side in array.shape[:2]):
            raise ValueError(f"a texture's width and height are from 1 to {MAX_SIDE}")
        self._art: Art = Bitmap.of(PIL.Image.fromarray(array.copy()))
        self.size = self._art.size
        """The picture is this many pixels wide and high."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


class FileTexture(Texture):
    """Art that a map has picked out of a file. It is equal to the same art from an earlier reading of the map."""

    def __init__(self, art: Art) -> None:
        self._art, self.size = art, art.size

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FileTexture) and other._art.serial == self._art.serial

    def __hash__(self) -> int:
        return hash(self._art.serial)


AnyTexture = Annotated[str | Texture, AssetPath(Image)]


def art_for(texture: str | Texture, load_asset: AssetLoader) -> Art:
    """What a texture, or the path of one, looks like."""
    if isinstance(texture, Texture):
        return texture._art
    if not isinstance(texture, str):
        raise TypeError(f"a texture is a path under assets/ or a Texture, not {texture!r}")
    image: Image = load_asset(Image, texture)
    return image.art
