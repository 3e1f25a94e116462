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
    """What a character or a number in a map stands for. With no `frame`, `texture` or `color` it is not drawn."""

    frame: Frame | None = None
    top_frame: Frame | None = None
    """Used instead of `frame` for a cell with open air above it."""
    color: Color | None = None
    collision: Collision = "solid"
    data: dict[str, Any] = field(default_factory=dict)
    """Anything that scripts should know about it."""
    polygon: tuple[Vector2, ...] | None = None
    """What collides, in place of the whole cell. It starts at the top left of the tile's picture, and flips with it."""
    texture: TexturePath | None = None
    """A picture of its own, which stands at its own size on the bottom left corner of the cell."""
    offset: Vector2 | None = None
    """Moves its picture and its polygon."""
    frames: tuple[Frame, ...] | None = None
    """Frames to show in turn."""
    fps: Positive | None = None
    """For `frames`. It is 10 if left out."""
    autotile: tuple[Frame, ...] | None = None
    """16 or 47 frames, picked by which neighbours hold the same tile."""
    y_sort_origin: float | None = None
    """How far below the middle of its cell it stands, in a map that y-sorts."""
    occludes: bool | None = None
    """Whether it casts shadows, in a map with `occlusion_enabled`. If left out, solid tiles and slopes do."""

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
