"""Lets parts of one node's drawing be y-sorted among other nodes."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

import numpy as np

from showdown.canvas.canvas import BLANK_ROW, CanvasItem, Drawing, Y
from showdown.canvas.commands import Stamps
from showdown.resources.asset import AssetLoader

_BEFORE_ANY_CHILD = -(2**62)


class _Strip:
    """To the canvas it is a child of the node. The tree knows nothing of it."""

    __paints__, __has_own_draw__ = True, False
    stamps: Stamps

    def __init__(self, whole: CanvasItem) -> None:
        self._node = node = whole.node
        self.__row__: Any = BLANK_ROW[:]
        self.__state__ = SimpleNamespace(order=(*node.__state__.order, _BEFORE_ANY_CHILD + len(whole.parts)))
        self.__describe__ = node.__describe__
        item = whole.canvas.claim(self)  # type: ignore[arg-type]
        item.depth, item.layer_slot = whole.depth + 1, whole.layer_slot
        item.link(whole.slot, whole.slot, z_relative=1)
        whole.parts += (item,)

    def __drawing__(self, load_asset: AssetLoader) -> Drawing:
        return self._node.__drawing__(load_asset)._replace(commands=[self.stamps])


def show_in_strips(whole: CanvasItem, stamps: Stamps, heights: np.ndarray) -> None:
    """Give the stamps that stand at each height a place of their own in the draw order."""
    order = np.argsort(heights, kind="stable")
    levels, starts = np.unique(heights[order], return_index=True)
    drop_strips(whole, keep=len(levels))
    while len(whole.parts) < len(levels):
        _Strip(whole)
    for item, height, members in zip(whole.parts, levels.tolist(), np.split(order, starts[1:]), strict=False):
        strip: Any = item.node
        used, which = np.unique(stamps.which[members], return_inverse=True)
        strip.stamps = Stamps([stamps.looks[each] for each in used], which, stamps.positions[members] - (0, height))
        strip.__row__[Y] = height
        whole.canvas.skip_interpolation(item.slot)
        whole.canvas.stale[item] = None


def drop_strips(whole: CanvasItem, keep: int = 0) -> None:
    for item in whole.parts[keep:]:
        whole.canvas.release(item)
    whole.parts = whole.parts[:keep]
