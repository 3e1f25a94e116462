"""How one kind of cell looks and collides."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.resources.image import TexturePath
from showdown.resources.rules import Positive, within
from showdown.resources.texture import Texture

Frame = Annotated[int, within(0)]
Polygon = tuple[Vector2, ...]
Collision = Literal["solid", "one_way", "slope_up", "slope_down", "none"]


@dataclass(frozen=True)
class Tile:
    """A Tile says how one character or number of a TileMap looks and collides.

    A tile that has no frames, `texture` or `color` is not drawn.
    """

    frame: Frame | None = None
    """The tile shows this frame of the map's sheet, counting from 0 along each row in turn."""
    top_frame: Frame | None = None
    """A cell with open air above it shows this frame instead of `frame`."""
    color: Color | None = None
    """This colour tints the tile's picture, or fills the cell if the tile has no picture."""
    collision: Collision = "solid"
    """A `solid` tile blocks from all sides, a `one_way` tile only from above, and `none` not at all.

    `slope_up` rises to the right, and `slope_down` falls to the right.
    """
    data: dict[str, Any] = field(default_factory=dict)
    """This holds any values of your own, which scripts read with `get_tile(cell).data`."""
    polygon: tuple[Vector2, ...] | None = None
    """This polygon collides in place of the whole cell.

    Its points are measured from the top left of the tile's picture, and it flips with the tile.
    """
    texture: TexturePath | None = None
    """The tile shows this picture of its own, at the picture's size, standing on the cell's bottom left corner."""
    offset: Vector2 | None = None
    """The tile's picture and its `polygon` are shifted by this many units."""
    frames: tuple[Frame, ...] | None = None
    """The tile is animated, and shows these frames of the sheet in turn."""
    fps: Positive | None = None
    """The tile shows this many of its `frames` each second, or 10 if this is left out."""
    autotile: tuple[Frame, ...] | None = None
    """A cell shows one of these 16 or 47 frames, picked by which of its neighbours hold the same tile."""
    y_sort_origin: float | None = None
    """In a map with `y_sort_enabled`, the tile is sorted as if it stood this far below its cell's middle."""
    occludes: bool | None = None
    """In a map with `occlusion_enabled`, this says whether the tile casts shadows.

    If it is left out, solid tiles and slopes do.
    """

    def __post_init__(self) -> None:
        if self.autotile is not None and len(self.autotile) not in (16, 47):
            raise ValueError(f"autotile takes 16 frames, or 47 to follow corners too, not {len(self.autotile)}")
        if self.polygon is not None and not 3 <= len(self.polygon) <= 1000:
            raise ValueError("a tile's polygon has from 3 to 1,000 corners")


@dataclass(frozen=True)
class FileTile(Tile):
    """One from an editor's tileset. `film` has its pictures, each with the seconds that it lasts."""

    film: tuple[tuple[Texture, float], ...] = ()
    size: Vector2 = Vector2.ZERO
    polygons: tuple[Polygon, ...] = ()
    class_name: str = ""
