"""A drawing layer of its own."""

from __future__ import annotations

from typing import Annotated

from showdown.canvas.canvas import X, Y
from showdown.canvas.canvas_node import CanvasNode
from showdown.core.vector import Pair, Vector2
from showdown.resources.rules import within
from showdown.tree.membership import lineage
from showdown.tree.observed import observed
from showdown.tree.script_values import fitting, vector


class CanvasLayer(CanvasNode):
    """The nodes below a CanvasLayer ignore the camera, which suits a HUD or a menu.

    ```yaml
    - name: Hud
      type: CanvasLayer
      children:
        - {name: Score, type: Label, text: "0", anchors_preset: top_right, anchor_margin: [16, 8]}
    ```
    """

    layer: Annotated[int, within(-(2**31), 2**31 - 1)] = observed(1, "__link__")
    """A higher layer is drawn in front of a lower one. The world is layer 0."""

    __is_layer__ = True

    @property
    def offset(self) -> Vector2:
        """Everything on the layer is moved by this many units."""
        return Vector2(self.__row__[X], self.__row__[Y])

    @offset.setter
    def offset(self, offset: Pair) -> None:
        self.__row__[X], self.__row__[Y] = fitting("offset", vector, offset)

    def __link__(self) -> None:
        if (item := self.__item__) is not None:
            item.layer_slot = item.slot
            item.link(item.slot, item.slot, layer=int(self.layer))
            for above in lineage(self) if item.canvas.viewports else ():
                if (upper := getattr(above, "__item__", None)) and upper.slot in item.canvas.viewports:
                    item.canvas.homes[item.slot] = upper.slot
                    break
