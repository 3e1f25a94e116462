"""The base of nodes that fill a box, and the anchors that place them."""

from __future__ import annotations

from typing import ClassVar, Literal

from showdown.math.geometry import Rect2
from showdown.math.vector import Pair, Vector2
from showdown.nodes.node2d import Node2D, with_finite_transform
from showdown.tree.membership import lineage
from showdown.tree.node import SceneTree
from showdown.tree.observed import observed
from showdown.tree.service import Service

AnchorsPreset = Literal[
    "none", "top_left", "center_top", "top_right", "center_left", "center", "center_right", "bottom_left",
    "center_bottom", "bottom_right", "top_wide", "hcenter_wide", "bottom_wide", "left_wide", "vcenter_wide",
    "right_wide", "full_rect",
]  # fmt: skip

# For x and for y, the share of the spare room that comes before the control. None stretches it instead.
_ANCHORS: dict[str, tuple[float | None, float | None]] = {
    "top_left": (0, 0),      "center_top": (0.5, 0),      "top_right": (1, 0),      "top_wide": (None, 0),
    "center_left": (0, 0.5), "center": (0.5, 0.5),        "center_right": (1, 0.5), "hcenter_wide": (None, 0.5),
    "bottom_left": (0, 1),   "center_bottom": (0.5, 1),   "bottom_right": (1, 1),   "bottom_wide": (None, 1),
    "left_wide": (0, None),  "vcenter_wide": (0.5, None), "right_wide": (1, None),  "full_rect": (None, None),
}  # fmt: skip


class Anchors(Service):
    """The anchored controls in a tree. The others cost nothing per tick."""

    __lateness__ = 2

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.controls: dict[Control, None] = {}

    def after_tick(self) -> None:
        for control in self.controls:
            control.__follow_anchor__()


@with_finite_transform
class Control(Node2D):
    """A Node2D with a box. `position` is the box's top left corner, or its middle if `centered`."""

    size: Vector2 = observed(Vector2.ZERO, "queue_redraw")
    centered: bool = observed(False, "queue_redraw")
    anchors_preset: AnchorsPreset = observed("none", "__anchor")
    """Holds it to a part of its parent Control, or else of the screen, by setting `position` and `size` each tick."""
    anchor_margin: Vector2 = observed(Vector2.ZERO, "__follow_anchor__")
    """The gap to the edges that it is held to. Where it is held to the middle, a shift to the right or down."""

    __clips__: ClassVar[bool] = False
    __places_children__: ClassVar[bool] = False

    def get_rect(self) -> Rect2:
        """The box, in this node's coordinates."""
        return Rect2(*(-self.size / 2 if self.centered else Vector2.ZERO), *self.size)

    def __footprint__(self) -> Rect2:
        """What a container or an anchor makes room for."""
        return self.get_rect()

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        if self.anchors_preset != "none":
            self.__anchor()

    def __detach__(self, tree: SceneTree) -> None:
        tree.service(Anchors).controls.pop(self, None)
        super().__detach__(tree)

    def __anchor(self) -> None:
        if self.__state__.tree is not None:
            self.__state__.tree.service(Anchors).controls[self] = None
            self.__follow_anchor__()

    def __follow_anchor__(self) -> None:
        parent = self.__state__.parent if isinstance(self.__state__.parent, Control) and not self.top_level else None
        if self.__state__.tree is None or self.anchors_preset == "none" or (parent and parent.__places_children__):
            return
        room = parent.get_rect() if parent else Rect2(0.0, 0.0, *self.__state__.tree.size)
        shares, margin = _ANCHORS[self.anchors_preset], self.anchor_margin
        stretched = [max(0.0, room.size[axis] - 2 * margin[axis]) for axis in (0, 1)]
        self.size = Vector2(*(stretched[axis] if shares[axis] is None else self.size[axis] for axis in (0, 1)))
        for axis, share in enumerate(shares):
            box = self.get_rect() if share is None else self.__footprint__()
            gap = (room.size[axis] - box.size[axis]) * (share or 0.0) + (-margin[axis] if share == 1 else margin[axis])
            self.__row__[axis] = room[axis] + gap - box[axis]


def has_screen_point(control: Control, point: Pair) -> bool:
    """Whether a point of the screen is in a control's box, and not scrolled out of sight."""
    for node in lineage(control):
        if isinstance(node, Control) and (node is control or node.__clips__):
            to_screen = node.get_screen_transform()
            if not (to_screen.determinant() and node.get_rect().has_point(to_screen.affine_inverse() * point)):
                return False
    return True
