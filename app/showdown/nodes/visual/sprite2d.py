"""A picture."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Annotated, Literal

from showdown.canvas.draw_list import DrawList
from showdown.math.geometry import Rect2
from showdown.math.vector import Pair, Vector2
from showdown.nodes.node2d import Node2D
from showdown.resources.rules import within
from showdown.resources.texture import AnyTexture, art_for
from showdown.tree.observed import observed


class Sprite2D(Node2D):
    """Shows a PNG, an SVG or a Texture, or one frame of a sheet. A `size` fits it to that many units."""

    texture: AnyTexture = observed("", "queue_redraw")
    """An SVG, PNG or JPEG under assets/."""
    texture_filter: Literal["linear", "nearest"] = observed("linear", "queue_redraw")
    """`nearest` is for pixel art."""
    size: Vector2 | None = observed(None, "queue_redraw")
    centered: bool = observed(True, "queue_redraw")
    """Otherwise its top left corner is at the origin."""
    offset: Vector2 = observed(Vector2.ZERO, "queue_redraw")
    flip_h: bool = observed(False, "queue_redraw")
    flip_v: bool = observed(False, "queue_redraw")
    hframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    """The sheet's columns."""
    vframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    """The sheet's rows."""
    frame: Annotated[int, within(0)] = observed(0, "queue_redraw")
    """Counted along the rows, from 0."""

    def get_rect(self) -> Rect2:
        """What the picture covers, in this node's coordinates."""
        load_asset = self.get_tree().resources.load_asset
        width, height = art_for(self.texture, load_asset).size if self.texture else Vector2.ZERO
        return _rect(self.size, (width / self.hframes, height / self.vframes), self.offset, self.centered)

    def __draw__(self, pen: DrawList) -> None:
        if texture := self.texture:
            sheet = art_for(texture, pen.__load__).size, self.hframes, self.vframes, self.frame
            pen.draw_texture_rect_region(
                texture, *_placed(sheet, self.size, self.offset, self.centered, self.flip_h, self.flip_v)
            )


def _rect(size: Pair | None, natural: Pair, offset: Pair, centered: bool) -> Rect2:
    (width, height), (x, y) = natural if size is None else size, offset
    return Rect2(x - width / 2, y - height / 2, width, height) if centered else Rect2(x, y, width, height)


@lru_cache(maxsize=4096)  # Spawned and animated sprites come back to the same few looks.
def _placed(
    sheet: tuple[Vector2, int, int, int], size: Pair | None, offset: Pair, centered: bool, flip_h: bool, flip_v: bool
) -> tuple[Rect2, Rect2]:
    """The `rect` and the `src_rect` to draw."""
    region = sheet_frame(*sheet)
    rect = _rect(size, region.size, offset, centered)
    corner = rect.position + rect.size.clamp((-math.inf, -math.inf), (0, 0))
    return Rect2(*corner, *(rect.size * (-1 if flip_h else 1, -1 if flip_v else 1))), region


def sheet_frame(size: Vector2, columns: int, rows: int, frame: int) -> Rect2:
    """One cell of a sheet, counted along the rows."""
    (width, height), (row, column) = size / (columns, rows), divmod(frame % (columns * rows), columns)
    return Rect2(column * width, row * height, width, height)
