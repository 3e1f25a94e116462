"""A picture."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from showdown.canvas.commands import Paint, Picture
from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2
from showdown.nodes.node2d import Node2D
from showdown.resources.image import Image
from showdown.resources.texture import Texture, image_for
from showdown.tree.properties import observed, within
from showdown.tree.resources import AssetPath, Resources


class Sprite2D(Node2D):
    """Shows a PNG, an SVG or a Texture, or one frame of a sheet. A `size` fits it to that many units."""

    texture: Annotated[str | Texture, AssetPath(Image)] = observed("", "queue_redraw")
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

    _paints = True

    def get_rect(self) -> Rect2:
        """What the picture covers, in this node's coordinates."""
        return self._rect(self.get_tree().resources)

    def _rect(self, resources: Resources) -> Rect2:
        if (size := self.size) is not None:
            width, height = size
        else:
            width, height = image_for(self.texture, resources).size if self.texture else Vector2.ZERO
            width, height = width / self.hframes, height / self.vframes
        x, y = self.offset
        return Rect2(x - width / 2, y - height / 2, width, height) if self.centered else Rect2(x, y, width, height)

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        if not (texture := self.texture):
            return ()
        columns, rows, nearest = self.hframes, self.vframes, self.texture_filter == "nearest"
        image, frame = image_for(texture, resources), self.frame % (columns * rows)
        return (Picture(image, self._rect(resources), frame, columns, rows, self.flip_h, self.flip_v, nearest),)
