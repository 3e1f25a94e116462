"""Many copies of one picture."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any

import numpy as np

from showdown.canvas.canvas import Canvas
from showdown.canvas.commands import Copies, Paint, Picture
from showdown.math.geometry import Rect2
from showdown.nodes.visual.sprite2d import Sprite2D
from showdown.tree.properties import observed, within
from showdown.tree.resources import Resources
from showdown.tree.tree import SceneTree

MAX_COUNT = 2_000_000

# Each array's type, the shape of one sprite's part of it, and what a new sprite starts with.
COLUMNS: dict[str, tuple[type, tuple[int, ...], float]] = {
    "positions": (np.float32, (2,), 0),
    "rotations": (np.float32, (), 0),
    "scales": (np.float32, (2,), 1),
    "colors": (np.float32, (4,), 1),
    "frames": (np.int32, (), 0),
}


def _column(name: str) -> Any:
    def read(node: MultiSprite2D) -> np.ndarray:
        return node._arrays[name]

    def write(node: MultiSprite2D, values: Any) -> None:
        if values is not node._arrays[name]:  # As it is after `+=`.
            node._arrays[name][:] = values

    return property(read, write)


class MultiSprite2D(Sprite2D):
    """Draws `count` copies of its picture, each from one row of five numpy arrays. Change those in place.

    Changing `count` keeps the rows that fit, in new arrays.
    """

    count: Annotated[int, within(0, MAX_COUNT)] = observed(0, "_resize")

    positions = _column("positions")
    """An array shaped (count, 2), in this node's coordinates."""
    rotations = _column("rotations")
    """An array shaped (count,), in radians."""
    scales = _column("scales")
    """An array shaped (count, 2)."""
    colors = _column("colors")
    """An array shaped (count, 4): red, green, blue and alpha, from 0 to 1."""
    frames = _column("frames")
    """An array shaped (count,): frames of the sheet, counted on from `frame`."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._arrays: dict[str, np.ndarray] = {
            name: np.zeros((0, *shape), kind) for name, (kind, shape, _) in COLUMNS.items()
        }

    def get_rect(self) -> Rect2:
        """What the copies would cover, if none were turned or scaled."""
        if not self.count:
            return Rect2()
        one, low, high = super().get_rect(), self.positions.min(axis=0), self.positions.max(axis=0)
        return Rect2(*(one.position + low.tolist()), *(one.size + (high - low).tolist()))

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        tree._service(Canvas).copiers[self] = None

    def _detach(self, tree: SceneTree) -> None:
        del tree._service(Canvas).copiers[self]
        super()._detach(tree)

    def _resize(self) -> None:
        for name, (kind, shape, start) in COLUMNS.items():
            kept = self._arrays[name][: self.count]
            self._arrays[name] = np.full((self.count, *shape), start, kind)
            self._arrays[name][: len(kept)] = kept

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        frames = self.hframes * self.vframes
        for first in super()._paint(resources):
            assert isinstance(first, Picture)
            yield Copies([first._replace(frame=(first.frame + step) % frames) for step in range(frames)])
