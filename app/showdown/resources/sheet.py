"""Finds one frame of a picture: a cell of a grid, or a frame of the file's own."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from showdown.core.vector import Vector2
from showdown.math.geometry import Rect2
from showdown.resources.asset import AssetLoader
from showdown.resources.bitmap import Art, Bitmap, Part
from showdown.resources.image import Image
from showdown.resources.texture import Texture, art_for

_LARGEST_PART = 512 * 512  # A larger region may be one that scrolls, and is not worth cutting out afresh.


class Grid(NamedTuple):
    """`margin` is around the cells and `spacing` between them. They fill `area`, or else the whole picture."""

    columns: int = 1
    rows: int = 1
    margin: float = 0
    spacing: float = 0
    area: Rect2 | None = None


@lru_cache(maxsize=4096)
def _cell(grid: Grid, size: Vector2, frame: int) -> Rect2:
    """Counted along the rows."""
    columns, rows, margin, spacing, area = grid
    x, y, width, height = area or (0, 0, *size)
    width, height = (width - 2 * margin + spacing) / columns, (height - 2 * margin + spacing) / rows
    row, column = divmod(frame % (columns * rows), columns)
    return Rect2(
        x + margin + column * width, y + margin + row * height, max(0, width - spacing), max(0, height - spacing)
    )


def frames_of(texture: str | Texture, grid: Grid, load_asset: AssetLoader) -> list[Art]:
    """The file's own frames, unless it is cut into a grid."""
    if isinstance(texture, str) and grid.columns == grid.rows == 1 and (reel := load_asset(Image, texture).reel):
        return reel.frames  # type: ignore[no-any-return]
    return [art_for(texture, load_asset)]


def find_frame(texture: str | Texture, grid: Grid, frame: int, load_asset: AssetLoader) -> tuple[Art, Rect2]:
    """Some art, and the region of it to show."""
    frames = frames_of(texture, grid, load_asset)
    region = _cell(grid, (art := frames[frame % len(frames)]).size, frame)
    return cut_out(art, region) if grid.margin or grid.spacing or grid.area else (art, region)


def cut_out(art: Art, region: Rect2) -> tuple[Art, Rect2]:
    """As a picture of its own where it can be, so that filtering does not reach what is beside it."""
    if isinstance(art, Bitmap) and 0 < region.width * region.height <= _LARGEST_PART and not any(n % 1 for n in region):
        left, top, width, height = map(int, region)
        return Part(art, (left, top, left + width, top + height)), Rect2(0.0, 0.0, width, height)
    return art, region
