"""Many copies of one picture."""

from __future__ import annotations

from typing import Annotated, Any

import numpy as np

from showdown.canvas.commands import COPY_ARRAYS, LiveCopies
from showdown.canvas.draw_list import DrawList
from showdown.math.geometry import Rect2
from showdown.nodes.visual.sprite2d import Sprite2D
from showdown.resources.rules import within
from showdown.resources.sheet import frames_of
from showdown.tree.observed import observed

MAX_COUNT = 2_000_000


def _column(name: str) -> Any:
    def read(node: MultiSprite2D) -> np.ndarray:
        return node.__arrays__[name]

    def write(node: MultiSprite2D, values: Any) -> None:
        if values is not node.__arrays__[name]:  # As it is after `+=`.
            node.__arrays__[name][:] = values

    return property(read, write)


class MultiSprite2D(Sprite2D):
    """A MultiSprite2D draws `count` copies of its picture, much faster than as many Sprite2D nodes would.

    Each copy has a row in the numpy arrays `positions`, `rotations`, `scales`, `colors` and `frames`. Change those
    arrays in place.
    """

    count: Annotated[int, within(0, MAX_COUNT)] = observed(0, "__resize")
    """This many copies are drawn. Changing it makes new arrays, which keep the rows that fit."""

    positions = _column("positions")
    """This array, shaped (count, 2), holds each copy's position in this node's coordinates."""
    rotations = _column("rotations")
    """This array, shaped (count,), holds each copy's rotation in radians."""
    scales = _column("scales")
    """This array, shaped (count, 2), holds each copy's scale across and down."""
    colors = _column("colors")
    """This array, shaped (count, 4), holds each copy's tint as red, green, blue and alpha, from 0 to 1."""
    frames = _column("frames")
    """This array, shaped (count,), holds each copy's frame of the sheet, counted on from `frame`."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__arrays__: dict[str, np.ndarray] = {
            name: np.zeros((0, *shape), kind) for name, (kind, shape, _) in COPY_ARRAYS.items()
        }

    def get_rect(self) -> Rect2:
        """What the copies would cover, if none were turned or scaled."""
        if not self.count:
            return Rect2()
        one, low, high = super().get_rect(), self.positions.min(axis=0), self.positions.max(axis=0)
        return Rect2(*(one.position + low.tolist()), *(one.size + (high - low).tolist()))

    def __copy_to__(self, twin: MultiSprite2D) -> None:
        twin.__arrays__.update({name: array.copy() for name, array in self.__arrays__.items()})

    def __resize(self) -> None:
        for name, (kind, shape, start) in COPY_ARRAYS.items():
            kept = self.__arrays__[name][: self.count]
            self.__arrays__[name] = np.full((self.count, *shape), start, kind)
            self.__arrays__[name][: len(kept)] = kept

    def __draw__(self, pen: DrawList) -> None:
        if self.texture:
            count = self.hframes * self.vframes * len(frames_of(*self.__sheet__(), pen.__load__))
            if looks := list(
                filter(None, (self.__picture__(self.frame + step, pen.__load__) for step in range(count)))
            ):
                pen.__commands__.append(LiveCopies(looks, self.__arrays__))
