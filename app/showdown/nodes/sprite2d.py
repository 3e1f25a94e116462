"""A picture."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from showdown.core.game import AssetPath, Resources
from showdown.core.geometry import Rect2
from showdown.core.paint import Paint, Picture
from showdown.core.properties import observed, within
from showdown.core.vector import Vector2
from showdown.nodes.image import Image
from showdown.nodes.node2d import Node2D
from showdown.nodes.texture import Texture, image_for


class Sprite2D(Node2D):
    """Shows a PNG, an SVG or a Texture, or one frame of a sheet. A `size` fits it to that many units."""

    texture: Annotated[str | Texture, AssetPath(Image)] = observed("", "queue_redraw")
    texture_filter: Literal["linear", "nearest"] = observed("linear", "queue_redraw")
    size: Vector2 | None = observed(None, "queue_redraw")
    centered: bool = observed(True, "queue_redraw")
    offset: Vector2 = observed(Vector2.ZERO, "queue_redraw")
    flip_h: bool = observed(False, "queue_redraw")
    flip_v: bool = observed(False, "queue_redraw")
    hframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    vframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    frame: Annotated[int, within(0)] = observed(0, "queue_redraw")

    _paints = True

    def get_rect(self) -> Rect2:
        """What the picture covers, in this node's coordinates."""
        return self._rect(self.get_tree().resources)

    def _rect(self, resources: Resources) -> Rect2:
        size = self.size
        if size is None:
            sheet = image_for(self.texture, resources).size if self.texture else Vector2.ZERO
            size = sheet / (self.hframes, self.vframes)
        return Rect2(*(self.offset - size / 2 if self.centered else self.offset), *size)

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        if self.texture:
            image = image_for(self.texture, resources)
            frame = self.frame % (self.hframes * self.vframes)
            yield Picture(
                image,
                self._rect(resources),
                frame,
                self.hframes,
                self.vframes,
                self.flip_h,
                self.flip_v,
                self.texture_filter == "nearest",
            )
