"""A picture."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Annotated, Literal

from showdown.canvas.commands import Picture
from showdown.canvas.draw_list import DrawList
from showdown.core.native import new
from showdown.core.vector import Pair, Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes.node2d import USUAL_FILTER, Node2D
from showdown.resources.asset import AssetLoader
from showdown.resources.rules import NonNegative, within
from showdown.resources.sheet import Grid, find_frame
from showdown.resources.texture import AnyTexture, Texture
from showdown.tree.observed import added, observed


class Sprite2D(Node2D):
    """A Sprite2D shows a picture, or one frame of a sprite sheet.

    ```yaml
    - {name: Sign, type: Sprite2D, texture: tiles.png, hframes: 4, frame: 2, position: [200, 120]}
    ```
    """

    texture: AnyTexture = observed("", "queue_redraw")
    """This picture or sprite sheet is shown, and is a path under assets/ or a Texture."""
    texture_filter: Literal["linear", "nearest"] = observed(USUAL_FILTER, "queue_redraw")
    """`linear` smooths a scaled picture, and `nearest` keeps its pixels sharp.

    With `pixel_art` in game.yaml, a sprite that has not set this uses `nearest`.
    """
    size: Vector2 | None = observed(None, "queue_redraw")
    """The picture is stretched to this width and height in units, or keeps its own size if this is None."""
    centered: bool = observed(True, "queue_redraw")
    """If true, the picture's middle is at the node's origin, and otherwise its top left corner is."""
    offset: Vector2 = observed(Vector2.ZERO, "queue_redraw")
    """The picture is shifted this many units from the node's origin, without moving the node's children."""
    flip_h: bool = observed(False, "queue_redraw")
    """If true, the picture is mirrored from left to right."""
    flip_v: bool = observed(False, "queue_redraw")
    """If true, the picture is mirrored from top to bottom."""
    hframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    """The sheet has this many columns of frames."""
    vframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    """The sheet has this many rows of frames."""
    frame: Annotated[int, within(0)] = observed(0, "queue_redraw")
    """This frame of the sheet is shown, counting from 0 along each row in turn."""
    region_rect: Rect2 | None = added(None, "queue_redraw")
    """The part of the picture to show, or to cut into frames."""
    sheet_margin: NonNegative = added(0.0, "queue_redraw")
    """The pixels between the sheet's edges and its frames."""
    sheet_spacing: NonNegative = added(0.0, "queue_redraw")
    """The pixels between one frame and the next."""

    __added__ = ("region_rect", "sheet_margin", "sheet_spacing")
    __kept_region_rect__: Rect2 | None
    __kept_sheet_margin__: float
    __kept_sheet_spacing__: float

    def get_rect(self) -> Rect2:
        """What the picture covers, in this node's coordinates."""
        load_asset, (texture, grid) = self.get_tree().resources.load_asset, self.__sheet__()
        natural = find_frame(texture, grid, self.frame, load_asset)[1].size if texture else Vector2.ZERO
        return _rect(self.size, natural, self.offset, self.centered)

    def __sheet__(self) -> tuple[str | Texture, Grid]:
        gaps = self.__kept_sheet_margin__, self.__kept_sheet_spacing__
        return self.texture, new(Grid, (self.hframes, self.vframes, *gaps, self.__kept_region_rect__))

    def __picture__(self, frame: int, load_asset: AssetLoader) -> Picture | None:
        texture, grid = self.__sheet__()
        if not texture:
            return None
        art, region = find_frame(texture, grid, frame, load_asset)
        rect = _placed(region[2:], self.size, self.offset, self.centered, self.flip_h, self.flip_v)
        return Picture(art, rect, region, Color.WHITE) if region.width and region.height else None

    def __draw__(self, pen: DrawList) -> None:
        if picture := self.__picture__(self.frame, pen.__load__):
            pen.__commands__.append(picture)


def _rect(size: Pair | None, natural: Pair, offset: Pair, centered: bool) -> Rect2:
    (width, height), (x, y) = natural if size is None else size, offset
    return Rect2(x - width / 2, y - height / 2, width, height) if centered else Rect2(x, y, width, height)


@lru_cache(maxsize=4096)  # Spawned and animated sprites come back to the same few looks.
def _placed(natural: Pair, size: Pair | None, offset: Pair, centered: bool, flip_h: bool, flip_v: bool) -> Rect2:
    rect = _rect(size, natural, offset, centered)
    corner = rect.position + rect.size.clamp((-math.inf, -math.inf), (0, 0))
    return Rect2(*corner, *(rect.size * (-1 if flip_h else 1, -1 if flip_v else 1)))
