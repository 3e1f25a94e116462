"""A drawing layer of its own."""

from __future__ import annotations

from typing import Annotated

from showdown.canvas.canvas import Canvas, X, Y
from showdown.canvas.canvas_node import CanvasNode
from showdown.math.vector import Pair, Vector2
from showdown.tree.properties import observed, within


class CanvasLayer(CanvasNode):
    """What is below it ignores the camera, and draws above lower layers. The world is layer 0."""

    layer: Annotated[int, within(-(2**31), 2**31 - 1)] = observed(1, "_relink")
    """Higher draws in front."""

    @property
    def offset(self) -> Vector2:
        """Moves the whole layer."""
        return Vector2(self._row[X], self._row[Y])

    @offset.setter
    def offset(self, offset: Pair) -> None:
        self._row[X], self._row[Y] = offset

    def _link(self, canvas: Canvas) -> tuple[int, ...]:
        return self._slot, self._slot, 0, self._slot, int(self.layer), 0, 0
