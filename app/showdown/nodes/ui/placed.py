"""A control's box, and the service that works boxes out again when something has changed.

Widths are settled for a whole branch before heights are, so that wrapped text needs no second round.
"""

from __future__ import annotations

from typing import Any, ClassVar, Literal, cast

from showdown.canvas.canvas import Canvas
from showdown.core.vector import Vector2
from showdown.math.geometry import Rect2
from showdown.nodes.node2d import Node2D, view_size, with_finite_transform
from showdown.resources.rules import Positive
from showdown.tree.membership import tree_order
from showdown.tree.node import SceneTree
from showdown.tree.observed import Observed, added, observed
from showdown.tree.properties import Managed
from showdown.tree.service import Service
from showdown.tree.signal import Signal, listened_to

AnchorsPreset = Literal[
    "none", "top_left", "center_top", "top_right", "center_left", "center", "center_right", "bottom_left",
    "center_bottom", "bottom_right", "top_wide", "hcenter_wide", "bottom_wide", "left_wide", "vcenter_wide",
    "right_wide", "full_rect",
]  # fmt: skip
SizeFlags = Literal["auto", "fill", "expand_fill", "expand", "shrink_begin", "shrink_center", "shrink_end"]

# For x and for y, the share of the spare room that comes before the control. None stretches it instead.
_ANCHORS: dict[str, tuple[float | None, float | None]] = {
    "top_left": (0, 0),      "center_top": (0.5, 0),      "top_right": (1, 0),      "top_wide": (None, 0),
    "center_left": (0, 0.5), "center": (0.5, 0.5),        "center_right": (1, 0.5), "hcenter_wide": (None, 0.5),
    "bottom_left": (0, 1),   "center_bottom": (0.5, 1),   "bottom_right": (1, 1),   "bottom_wide": (None, 1),
    "left_wide": (0, None),  "vcenter_wide": (0.5, None), "right_wide": (1, None),  "full_rect": (None, None),
}  # fmt: skip
_MOST_ROUNDS = 64  # Handlers of `resized` may keep resizing. What is left waits for the next tick.


class Layout(Service):
    """Does nothing in a tick unless a control has changed."""

    __lateness__ = 2

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.controls: dict[Placed, None] = {}
        self.stale: dict[Placed, None] = {}
        self.moved: dict[Placed, None] = {}  # Those whose box is not what their children and listeners last knew.
        self.polled: dict[Node2D, object] = {}  # Those that cannot say when their box changes, and what it last was.
        self.changes = 0  # Goes up when something else may be under the pointer.
        self._screen, self._theme = tree.size, tree.settings.theme
        tree.service(Canvas).followers.append(self)

    def catch_up(self) -> None:
        if self._theme != self.tree.settings.theme:
            self.follow_reload()
        elif self._screen != self.tree.size:
            self._screen = self.tree.size
            for control in self.controls:
                if control.anchors_preset != "none":
                    control.__relayout__()
        if self.polled:
            self._poll()
        if self.stale or self.moved:
            self._flush()

    before_tick = after_tick = catch_up

    def follow_reload(self) -> None:
        self._screen, self._theme = self.tree.size, self.tree.settings.theme
        for control in self.controls:
            control.__restyle__()
            if control.__has_own_rect__:
                self.polled.setdefault(control)

    def _poll(self) -> None:
        for node, before in list(self.polled.items()):
            owner = node if isinstance(node, Placed) else node.__state__.parent
            if node.__state__.tree is not self.tree or not isinstance(owner, Placed):
                del self.polled[node]
            elif before != (now := (node.visible, footprint(node))):
                self.polled[node] = now
                owner.__relayout__()

    def _flush(self) -> None:
        self.changes += 1
        for _ in range(_MOST_ROUNDS):
            for control in sorted(self.stale, key=tree_order):
                if control in self.stale:
                    settle(control)
            moved, self.moved = self.moved, {}
            for control in moved:
                control.queue_redraw()
                for child in control.__state__.children.values():
                    if isinstance(child, Placed) and child.anchors_preset != "none" and _room_for(child):
                        child.__relayout__()
                if control.__state__.connections and (resized := listened_to(control, Placed.resized)):
                    resized.emit()
            if not self.stale:
                return


class _Size(Observed):
    """It reads as what layout has made of it. What was asked for is kept apart, as the least that it may be."""

    def change(self, node: Any, value: object) -> None:
        self.assign(node, self.fit(value))

    def assign(self, node: Any, value: object) -> None:
        if not value == node.__asked__ == node.__kept_size__:
            node.__asked__ = node.__kept_size__ = value
            node.__reshape__()


@with_finite_transform
class Placed(Node2D):
    resized = Signal()
    """The control's box has changed, so `get_rect` now gives a different rectangle."""

    size: Vector2 = cast(Vector2, _Size(Vector2.ZERO, "__reshape__"))
    """This is the width and height of the box. A container may make it larger than the size that was set."""
    centered: bool = observed(False, "__reshape__")
    """If true, `position` is the middle of the box instead of its top left corner."""
    anchors_preset: AnchorsPreset = observed("none", "__anchor")
    """This holds the control to a part of its parent Control, or else of the screen.

    It sets `position`, and `full_rect` and the `_wide` presets set `size` too.
    """
    anchor_margin: Vector2 = observed(Vector2.ZERO, "__anchor")
    """An anchored control keeps this gap, across and down, from the edges that it is held to.

    Where it is held to the middle, this shifts it right or down instead.
    """
    custom_minimum_size: Vector2 = added(Vector2.ZERO, "__resettle")
    """The control is never smaller than this, whatever its anchor or its `size` says."""
    size_flags_horizontal: SizeFlags = added("auto", "__relayout__")
    """This decides how the control uses the width that a container has for it.

    `fill` stretches it, `expand` claims spare room, and the `shrink_` flags keep its own size. With `auto` the
    container decides.
    """
    size_flags_vertical: SizeFlags = added("auto", "__relayout__")
    """This decides how the control uses the height that a container has for it.

    `fill` stretches it, `expand` claims spare room, and the `shrink_` flags keep its own size. With `auto` the
    container decides.
    """
    size_flags_stretch_ratio: Positive = added(1.0, "__relayout__")
    """Controls that expand in one container share its spare room in proportion to this number."""

    __added__: ClassVar[tuple[str, ...]] = (
        "resized", "custom_minimum_size", "size_flags_horizontal", "size_flags_vertical", "size_flags_stretch_ratio",
    )  # fmt: skip
    __kept_size__: Vector2
    __kept_custom_minimum_size__: Vector2
    __kept_size_flags_horizontal__: SizeFlags
    __kept_size_flags_vertical__: SizeFlags
    __kept_size_flags_stretch_ratio__: float
    __fits_content__: ClassVar[bool] = False  # Its `size` grows to hold what it shows.
    __floats__: ClassVar[bool] = False  # No container places it.
    __has_own_rect__: ClassVar[bool] = False
    __asked__ = Vector2.ZERO
    __layout__: Layout | None = None
    __needs__: dict[int, float] | None = None
    __known_rect__: Rect2 | None = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__has_own_rect__ = not cls.get_rect.__module__.startswith(__package__)

    def get_rect(self) -> Rect2:
        """The box, in this node's coordinates."""
        return Rect2(*(-self.size / 2 if self.centered else Vector2.ZERO), *self.size)

    def __footprint__(self) -> Rect2:
        """What a container or an anchor makes room for."""
        return self.get_rect()

    def __measure__(self, axis: int) -> float:
        """The width or height of what it shows. A height may depend on `size.x`."""
        return 0.0

    def __need__(self, axis: int, is_filled: bool) -> float:
        """The room that it takes in a container."""
        return _at_least(own_length(self, axis), content(self, axis))

    def __arrange__(self, axis: int) -> None:
        """Place the children along one axis, now that its own length there is known."""

    def __settled__(self) -> None:
        """It has its size and, if no container places it, its position."""

    def __relayout__(self) -> None:
        """Have it, and the containers round it, laid out again."""
        if (layout := self.__layout__) is None:
            return
        node, self.__needs__ = self, None
        if _takes_part(self):
            layout.stale[self] = None
        while (node := node.__state__.parent if _is_contained(node) else None) is not None:  # type: ignore[assignment]
            node.__needs__ = layout.stale[node] = None

    def __reshape__(self) -> None:
        self.queue_redraw()
        self.__relayout__()

    def __restyle__(self) -> None:
        """Its theme, fonts or language may have changed."""
        self.__reshape__()

    def __visibility_changed__(self) -> None:
        if self.__layout__ is not None:
            self.__layout__.changes += 1
            if _is_contained(self):
                self.__relayout__()

    def __children_changed__(self) -> None:
        if self.__places_children__:
            self.__relayout__()

    def __copy_to__(self, twin: Placed) -> None:
        twin.__asked__ = self.__asked__

    def __link__(self) -> None:
        super().__link__()
        if self.anchors_preset != "none":  # It may have become `top_level`.
            self.__relayout__()

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        self.__layout__ = layout = tree.service(Layout)
        self.__needs__ = layout.controls[self] = None
        if self.__has_own_rect__:
            layout.polled[self] = None
        if self.__places_children__ or _is_contained(self):
            self.__relayout__()
        elif _takes_part(self) or self.__kept_size__ != self.__asked__:
            settle(self)

    def __start__(self) -> None:
        if self.__places_children__:  # Only now are its children in the tree, and able to load what they show.
            settle(self)

    def __detach__(self, tree: SceneTree) -> None:
        if (layout := self.__layout__) is not None:
            del layout.controls[self]
            layout.stale.pop(self, None)
            layout.moved.pop(self, None)
        self.__layout__ = None
        super().__detach__(tree)

    def __anchor(self) -> None:
        if self.__layout__ is not None and _room_for(self) and not self.__state__.awaiting_ready:
            settle(self)
        else:
            self.__relayout__()

    def __resettle(self) -> None:
        self.__relayout__()
        if self.__layout__ is not None:
            self.__layout__.stale[self] = None


def _tell_layout(name: str) -> None:
    plain = getattr(Placed, name)
    store = plain.fset

    def move(node: Placed, value: object) -> None:
        store(node, value)
        if node.anchors_preset != "none":
            node.__relayout__()

    def show(node: Placed, visible: bool) -> None:
        if bool(visible) != node.visible:
            store(node, visible)
            node.__visibility_changed__()

    setattr(Placed, name, Managed(plain.fget, show if name == "visible" else move, doc=plain.__doc__))


for _name in ("x", "y", "position", "visible"):
    _tell_layout(_name)


def _is_contained(node: Placed) -> bool:
    parent = node.__state__.parent
    return parent is not None and parent.__places_children__ and not node.__floats__


def _takes_part(node: Placed) -> bool:
    """Most labels and boxes in a game stand alone, and cost layout nothing."""
    state = node.__state__
    if node.anchors_preset != "none" or node.__places_children__ or node.__fits_content__ or _is_contained(node):
        return True
    return bool(state.children or state.connections or node.__kept_custom_minimum_size__)


def _at_least(length: float, least: float) -> float:
    return least if 0 < least > length else length  # A negative size stays negative until something needs more.


def _along(vector: Vector2, axis: int, length: float) -> Vector2:
    return Vector2(vector.x, length) if axis else Vector2(length, vector.y)


def footprint(node: Node2D) -> Rect2:
    """What a node takes up, around its own position."""
    if isinstance(node, Placed):
        return node.__footprint__()
    rect: Rect2 = node.get_rect() if hasattr(node, "get_rect") else Rect2()
    return rect


def content(node: Placed, axis: int) -> float:
    if node.__needs__ is None:
        node.__needs__ = {}
    if axis not in node.__needs__:
        node.__needs__[axis] = node.__measure__(axis)
    return node.__needs__[axis]


def own_length(node: Placed, axis: int) -> float:
    """Its size where nothing stretches it."""
    length = _at_least(node.__asked__[axis], node.__kept_custom_minimum_size__[axis])
    return _at_least(length, content(node, axis)) if node.__fits_content__ else length


def resize(node: Placed, axis: int, length: float) -> None:
    """Give a control its width or its height, and lay out what is inside it if that is needed."""
    if (layout := node.__layout__) is None:
        return
    if length != node.__kept_size__[axis]:
        node.__kept_size__, layout.stale[node] = _along(node.__kept_size__, axis, length), None
        if node.__needs__ and not axis:
            node.__needs__.pop(1, None)
    if node in layout.stale:
        node.__arrange__(axis)
        if axis:
            del layout.stale[node]
            if (rect := node.get_rect()) != node.__known_rect__:
                node.__known_rect__, layout.moved[node] = rect, None


def _room_for(node: Placed) -> Rect2 | None:
    """What its anchor holds it to."""
    parent = node.__state__.parent if isinstance(node.__state__.parent, Placed) and not node.top_level else None
    if node.anchors_preset == "none" or (parent and parent.__places_children__):
        return None
    return parent.get_rect() if parent else Rect2(0.0, 0.0, *view_size(node))


def settle(node: Placed) -> None:
    """Lay a control out by itself."""
    if node.__layout__ is None:
        return
    node.__layout__.stale[node] = None
    room, margin = _room_for(node), node.anchor_margin
    shares = _ANCHORS[node.anchors_preset] if room else ()
    for axis in (0, 1):
        if room and shares[axis] is None:
            node.__asked__ = _along(node.__asked__, axis, max(0.0, room.size[axis] - 2 * margin[axis]))
        resize(node, axis, own_length(node, axis))
    for axis, share in enumerate(shares):
        assert room
        box = node.get_rect() if share is None else node.__footprint__()
        gap = (room.size[axis] - box.size[axis]) * (share or 0.0) + (-margin[axis] if share == 1 else margin[axis])
        node.__row__[axis] = room[axis] + gap - box[axis]
    node.__settled__()
