"""All that the renderer asks of a graphics library."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol

import PIL.Image

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.render.atlas import Region
from showdown.render.batches import Backdrop, Batch
from showdown.render.letterbox import Letterbox
from showdown.render.sight import Sight


class View(NamedTuple):
    """Where the game's screen goes in the target, its size in the game's units, and the game's time."""

    box: Letterbox
    size: Vector2
    time: float


class Backend(Protocol):
    """Draws into its current target, with premultiplied colours."""

    max_texture_side: int

    def upload(self, frame: Sight) -> None:
        """Take the frame's atlas, quads, places and materials, as far as they have changed."""

    def clear(self, box: Letterbox, color: Color) -> None:
        """Make the box this colour, and the rest of the target black."""

    def copy_backdrop(self, backdrop: Backdrop, box: Letterbox) -> None: ...

    def draw(self, batches: list[Batch], view: View, overlay: tuple[float, ...] | None) -> None:
        """One draw call for each batch of the uploaded frame, and one more for a colour over them all."""

    def draw_inset(self, inset: Sight, batches: list[Batch], view: View, clear: Color, regions: list[Region]) -> None:
        """Upload a sight, and draw it into these regions of the atlas."""

    def capture(self, box: Letterbox, draw: Callable[[], None]) -> PIL.Image.Image:
        """What a function draws, into a target of the box's size that is made for it."""

    def close(self) -> None: ...
