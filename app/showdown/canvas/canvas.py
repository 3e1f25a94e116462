"""The arrays that hold every 2D node's transform and colour, and the way to each one's drawing."""

from __future__ import annotations

import struct
from array import array
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple, Protocol, cast

import numpy as np

from showdown.canvas.commands import Command
from showdown.canvas.draw_list import DrawList
from showdown.canvas.views import Lights, Viewport
from showdown.core.vector import Vector2
from showdown.math.geometry import Rect2
from showdown.resources.asset import AssetLoader
from showdown.resources.shader import Shader
from showdown.text.typeface import Typeface, typeface_in
from showdown.tree.membership import Member, NodeState, walk
from showdown.tree.node import SceneTree
from showdown.tree.roster import Roster
from showdown.tree.service import Service
from showdown.tree.signal import invoke

# A node's own transform and colour. Nodes write to theirs as a run of floats, which is much quicker than by name.
ROW = np.dtype(
    [(name, float) for name in ("x", "y", "rotation", "scale_x", "scale_y", "red", "green", "blue", "alpha", "visible")]
)
ROW_LENGTH = ROW.itemsize // 8
X, Y, ROTATION, SCALE_X, SCALE_Y, RED, GREEN, BLUE, ALPHA, VISIBLE = range(ROW_LENGTH)
TRANSFORM = slice(X, SCALE_Y + 1)
BLANK_ROW = array("d", (0, 0, 0, 1, 1, 1, 1, 1, 1, 1))

# The slots that a node's transform and colour come from, and what decides its place in the draw order.
LINK = np.dtype(
    [
        (name, np.int32)
        for name in ("parent", "tint_parent", "depth", "layer_slot", "layer", "z_index", "z_relative", "y_sorts")
    ]
)
_pack_link = struct.Struct(f"{LINK.itemsize // 4}i").pack_into  # A fifth of what numpy takes for one row.

# Everything outside a CanvasLayer hangs from this slot, so its row is the camera's view.
WORLD = 0

Viewer = Callable[[Callable[[], list[Rect2] | None]], None]


class Drawing(NamedTuple):
    """All that the renderer learns of how a node looks. `parameters` gives the shader's values as they are now."""

    commands: list[Command]
    blend_mode: str = "mix"
    nearest: bool = False
    shader: Shader | None = None
    parameters: Callable[[], Mapping[str, Any]] = dict


class Drawable(Protocol):
    """A node, as the canvas knows it."""

    __row__: Any
    __state__: NodeState
    __paints__: ClassVar[bool]
    __has_own_draw__: ClassVar[bool]

    def __describe__(self) -> str: ...

    def __drawing__(self, load_asset: AssetLoader) -> Drawing: ...

    def is_visible_in_tree(self) -> bool: ...


class Follower(Protocol):
    """Works out where nodes are, from what they show."""

    def catch_up(self) -> None: ...

    def follow_reload(self) -> None: ...


class CanvasItem:
    """One node's place in the canvas, for as long as it is in the tree."""

    __slots__ = ("canvas", "depth", "is_drawing", "layer_slot", "node", "own_drawing", "parts", "slot")

    def __init__(self, canvas: Canvas, node: Any, slot: int) -> None:
        self.canvas = canvas
        self.node: Drawable = node
        self.slot = slot
        self.depth = self.layer_slot = 0
        self.own_drawing: DrawList | None = None  # What its script's `_draw` last drew.
        self.is_drawing = False
        self.parts: tuple[CanvasItem, ...] = ()  # See strips.py.

    def link(
        self, parent: int, tint_parent: int, layer: int = 0, z_index: int = 0, z_relative: int = 0, y_sorts: int = 0
    ) -> None:
        canvas = self.canvas
        _pack_link(
            canvas.link_bytes, self.slot * LINK.itemsize,
            parent, tint_parent, self.depth, self.layer_slot, layer, z_index, z_relative, y_sorts,
        )  # fmt: skip
        canvas.layout_version += 1

    def slots_below(self) -> list[int]:
        """Its own slot, and those of all the nodes under its node."""
        items = (getattr(node, "__item__", None) for node in walk(cast(Member, self.node)))
        return [each.slot for item in items if item is not None for each in (item, *item.parts)]


class Canvas(Service):
    """Each 2D node in the tree owns a slot: one of the `rows` and one of the `links`."""

    __lateness__ = 3

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self._allocate(np.array([BLANK_ROW] * 64), np.zeros(64, LINK))
        self.items: list[CanvasItem | None] = [None]
        self.painters = Roster[int](self._tree_order_of, array("q"))  # Slots, which numpy can take in one copy.
        self.stale: dict[CanvasItem, None] = {}  # Those whose drawing the renderer must fetch again.
        self.repeaters: dict[CanvasItem, Vector2] = {}  # What is below each is drawn again at this interval.
        self.clippers: dict[CanvasItem, Callable[[], Rect2]] = {}  # What is below each shows only in this box.
        self.moved: dict[CanvasItem, None] = {}  # Of those that tell of their moves, which physics has yet to see.
        self.restless: dict[CanvasItem, None] = {}  # Those whose drawing depends on where they are.
        self.viewers: dict[CanvasItem, Viewer] = {}  # Those that draw only what is in view.
        self.masks: dict[CanvasItem, bool] = {}  # What is below each shows only on it. False hides the mask itself.
        self.viewports: dict[int, Viewport] = {}
        self.homes: dict[int, int] = {}  # The viewport of each layer that is in one, or is one. All are slots.
        self.lights = Lights()
        self.layout_version = 0
        self.followers: list[Follower] = []
        self._due: dict[CanvasItem, None] = {}  # Those whose `_draw` must run again.
        self._free_slots: list[int] = []
        self._previous: np.ndarray | None = None
        self._jumped: set[int] = set()
        tree.locale_changed.connect(self.follow_reload)

    def load_asset(self, kind: Any, path: str) -> Any:
        return typeface_in(self.tree, path) if kind is Typeface else self.tree.resources.load_asset(kind, path)

    def claim(self, node: Drawable) -> CanvasItem:
        """Move a node's row from its own array into the shared one."""
        if self._free_slots:
            slot = self._free_slots.pop()
        else:
            slot = len(self.items)
            if slot == len(self.rows):
                self._grow()
            self.items.append(None)
        item = self.items[slot] = CanvasItem(self, node, slot)
        row = self.row_of(slot)
        row[:] = node.__row__
        node.__row__ = row
        if self._previous is not None:
            self._jumped.add(slot)
        if node.__paints__:
            self.painters.add(slot)
            self.stale[item] = None
            if node.__has_own_draw__:
                self._due[item] = None
        return item

    def release(self, item: CanvasItem) -> None:
        item.node.__row__ = array("d", item.node.__row__.tobytes())
        self.items[item.slot] = None
        _pack_link(self.link_bytes, item.slot * LINK.itemsize, 0, 0, 0, 0, 0, 0, 0, 0)
        self.layout_version += 1
        self._free_slots.append(item.slot)
        self.painters.discard(item.slot)
        self.stale.pop(item, None)
        self._due.pop(item, None)
        self.moved.pop(item, None)
        self.restless.pop(item, None)
        if self.masks or self.homes:
            self.masks.pop(item, None)
            self.homes.pop(item.slot, None)

    def reorder(self, item: CanvasItem) -> None:
        """Follow a change in a node's place among its siblings, or in whether it paints."""
        self.painters.discard(item.slot)
        if item.node.__paints__:
            self.painters.add(item.slot)
        self.layout_version += 1

    def redraw(self, item: CanvasItem) -> None:
        self.stale[item] = None
        if item.node.__has_own_draw__ and not item.is_drawing:
            self._due[item] = None

    def painting_items(self) -> list[CanvasItem]:
        return [item for item in self.items if item is not None and item.node.__paints__]

    def follow_reload(self) -> None:
        """Any script or asset may have changed, or the language."""
        for follower in self.followers:
            follower.follow_reload()
        for item in filter(None, self.items):
            if item.node.__paints__ != (item.slot in self.painters):
                self.reorder(item)
            item.own_drawing = None
            if item.node.__paints__:
                self.redraw(item)

    def after_tick(self) -> None:
        self.stale.update(self.restless)
        if self._due:
            self.run_draw_callbacks()

    def run_draw_callbacks(self) -> None:
        """Scripts draw as part of the tick, so that a run is the same whether or not it is seen. Hidden ones wait."""
        for follower in self.followers:
            follower.catch_up()
        for item in list(self._due):
            node: Any = item.node
            if item in self._due and node.is_visible_in_tree():
                del self._due[item]
                item.own_drawing, item.is_drawing = DrawList(self.load_asset), True
                self.stale[item] = None
                try:
                    invoke(node, node._draw)
                finally:
                    item.is_drawing = False

    def viewport_of(self, item: CanvasItem) -> Viewport | None:
        return self.viewports.get(self.homes.get(item.layer_slot, WORLD))

    def row_of(self, slot: int) -> Any:
        return self._flat[slot * ROW_LENGTH : (slot + 1) * ROW_LENGTH]

    def _tree_order_of(self, slot: int) -> tuple[object, ...]:
        return self.items[slot].node.__state__.order  # type: ignore[union-attr]

    def _allocate(self, numbers: np.ndarray, links: np.ndarray) -> None:
        self.numbers = numbers  # `rows` as plain floats, for sums over whole rows.
        self.rows, self.links = numbers.view(ROW)[:, 0], links
        self._flat, self.link_bytes = numbers.reshape(-1).data, links.view(np.uint8).data

    def _grow(self) -> None:
        self._allocate(*(np.concatenate([each, np.zeros_like(each)]) for each in (self.numbers, self.links)))
        for item in filter(None, self.items):
            item.node.__row__ = self.row_of(item.slot)

    def remember(self) -> None:
        """Keep the transforms as they are before a tick, to draw frames that fall within it."""
        self._previous = self.numbers[: len(self.items), TRANSFORM].copy()
        self._jumped.clear()

    def skip_interpolation(self, slot: int) -> None:
        if self._previous is not None:
            self._jumped.add(slot)

    def numbers_at(self, progress: float) -> np.ndarray:
        """The rows in use, `progress` of the way from the remembered tick to this one."""
        numbers = self.numbers[: len(self.items)]
        if progress >= 1 or self._previous is None:
            return numbers
        known = len(self._previous)
        step = numbers[:known, TRANSFORM] - self._previous
        step[:, ROTATION] = (step[:, ROTATION] + np.pi) % (2 * np.pi) - np.pi
        step[[slot for slot in self._jumped if slot < known]] = 0
        between = numbers.copy()
        between[:known, TRANSFORM] -= step * (1 - progress)
        return between
