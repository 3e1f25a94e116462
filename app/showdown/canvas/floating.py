"""Drawings that belong to no node and lie over the whole screen, such as tooltips."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from showdown.canvas.canvas import ALPHA, BLANK_ROW, TRANSFORM, Canvas, Drawing
from showdown.math.geometry import Transform2D
from showdown.resources.asset import AssetLoader

TOP_LAYER = 2**31 - 1


class Floating:
    """A layer of its own, in screen units. The tree knows nothing of it, so dumps and `get_children` stay the same."""

    __paints__, __has_own_draw__ = True, False

    def __init__(self, canvas: Canvas, drawing: Callable[[AssetLoader], Drawing], owner: Any) -> None:
        self.__row__: Any = BLANK_ROW[:]
        self.__state__ = SimpleNamespace(order=(2**62, canvas.layout_version))
        self.__describe__, self.__drawing__ = owner.__describe__, drawing
        self.item = canvas.claim(self)  # type: ignore[arg-type]
        self.item.layer_slot = self.item.slot
        self.put_on(TOP_LAYER)

    def put_on(self, layer: int) -> None:
        self.item.link(self.item.slot, self.item.slot, layer)

    def place(self, to_screen: Transform2D, alpha: float = 1.0) -> None:
        self.__row__[TRANSFORM] = array("d", (*to_screen.origin, to_screen.get_rotation(), *to_screen.get_scale()))
        self.__row__[ALPHA] = alpha
        self.item.canvas.skip_interpolation(self.item.slot)

    def redraw(self) -> None:
        self.item.canvas.redraw(self.item)

    def remove(self) -> None:
        self.item.canvas.release(self.item)
