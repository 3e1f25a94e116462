"""The arrays that hold every 2D node's transform and colour, for the renderer to compose in bulk."""

from __future__ import annotations

import struct
from array import array
from typing import TYPE_CHECKING, Any

import numpy as np

from showdown.tree.roster import Roster
from showdown.tree.tree import SceneTree, Service

if TYPE_CHECKING:
    from showdown.canvas.canvas_node import CanvasNode

# A row's columns. The hot accessors in Node2D spell the first three as literals.
X, Y, ROTATION, SCALE_X, SCALE_Y, RED, GREEN, BLUE, ALPHA, VISIBLE = range(10)
BLANK_ROW = array("d", (0, 0, 0, 1, 1, 1, 1, 1, 1, 1))
COLUMNS = len(BLANK_ROW)

# A link's columns: the slots that transform and colour come from, and what decides draw order.
PARENT, TINT_PARENT, DEPTH, LAYER_SLOT, LAYER, Z_INDEX, Z_RELATIVE = range(7)
_LINK = struct.Struct("7i")

# Everything outside a CanvasLayer hangs from this slot, so its row is the camera's view.
WORLD = 0


class Canvas(Service):
    """Each 2D node in the tree owns a slot: a row of `rows` and of `links`."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.rows = np.array([BLANK_ROW] * 64)
        self.links = np.zeros((64, 7), np.int32)
        self.nodes: list[CanvasNode | None] = [None]
        self.painters = Roster[int](self._tree_order_of, array("q"))  # Slots, which numpy can take in one copy.
        self.stale: dict[CanvasNode, None] = {}
        self.repeaters: dict[CanvasNode, None] = {}
        self.clippers: dict[CanvasNode, None] = {}
        self.copiers: dict[CanvasNode, None] = {}
        self.layout_version = 0
        self._flat, self._flat_links = self.rows.reshape(-1).data, self.links.reshape(-1).data
        self._free_slots: list[int] = []
        self._previous: np.ndarray | None = None
        self._jumped: set[int] = set()

    def claim(self, node: CanvasNode) -> None:
        """Move a node's row from its own array into the shared array."""
        if self._free_slots:
            slot = self._free_slots.pop()
            self.nodes[slot] = node
        else:
            slot = len(self.nodes)
            if slot == len(self.rows):
                self._grow()
            self.nodes.append(node)
        row = self._view(slot)
        row[:] = node._row
        node._slot, node._row = slot, row
        self.skip_interpolation(slot)

    def link(self, slot: int, link: tuple[int, ...]) -> None:
        _LINK.pack_into(self._flat_links, slot * _LINK.size, *link)  # A fifth of what numpy takes for one row.
        self.layout_version += 1

    def release(self, node: CanvasNode) -> None:
        node._row = array("d", node._row.tobytes())
        self.nodes[node._slot] = None
        self.links[node._slot, DEPTH] = 0
        self._free_slots.append(node._slot)
        self.painters.discard(node._slot)
        self.stale.pop(node, None)
        self.layout_version += 1

    def redraw_all(self) -> None:
        self.stale.update(dict.fromkeys(self.painting_nodes()))

    def painting_nodes(self) -> list[CanvasNode]:
        return [node for node in self.nodes if node is not None and node._paints]

    def _tree_order_of(self, slot: int) -> tuple[int, ...]:
        return self.nodes[slot]._tree_order  # type: ignore[union-attr]

    def _view(self, slot: int) -> Any:
        return self._flat[slot * COLUMNS : (slot + 1) * COLUMNS]

    def _grow(self) -> None:
        self.rows = np.concatenate([self.rows, np.zeros_like(self.rows)])
        self.links = np.concatenate([self.links, np.zeros_like(self.links)])
        self._flat, self._flat_links = self.rows.reshape(-1).data, self.links.reshape(-1).data
        for slot, node in enumerate(self.nodes):
            if node is not None:
                node._row = self._view(slot)

    def remember(self) -> None:
        """Keep the transforms as they are before a tick, to draw frames that fall within it."""
        self._previous = self.rows[: len(self.nodes), :RED].copy()
        self._jumped.clear()

    def skip_interpolation(self, slot: int) -> None:
        if self._previous is not None:
            self._jumped.add(slot)

    def rows_at(self, progress: float) -> np.ndarray:
        """The rows in use, `progress` of the way from the remembered tick to this one."""
        rows = self.rows[: len(self.nodes)]
        if progress >= 1 or self._previous is None:
            return rows
        known = len(self._previous)
        step = rows[:known, :RED] - self._previous
        step[:, ROTATION] = (step[:, ROTATION] + np.pi) % (2 * np.pi) - np.pi
        step[[slot for slot in self._jumped if slot < known]] = 0
        between = rows.copy()
        between[:known, :RED] -= step * (1 - progress)
        return between
