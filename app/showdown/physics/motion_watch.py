"""Finds the colliders that have moved, without visiting those that have not."""

from __future__ import annotations

from typing import Any

import numpy as np

from showdown.canvas.canvas import ROW_LENGTH, TRANSFORM, Canvas
from showdown.physics.collider import Collider


class MotionWatch:
    """Bodies, areas and shapes tell of their own moves. The rows of the plain nodes above them are compared."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._dependants: dict[int, dict[Collider, None]] = {}
        self._new: dict[Collider, None] = {}
        self._silent: dict[int, None] = {}  # The slots that are compared.
        self._layout_version = -1
        self._slots = self._cells = np.zeros(0, np.intp)  # `_cells` is where their transforms are in the flat rows.
        self._parents = np.zeros(0, np.int32)
        self._known = b""
        self._is_listed = True

    def add(self, collider: Collider) -> None:
        self._new[collider] = None
        for slot in collider.slots:
            if slot not in self._dependants:
                self._dependants[slot] = {}
                item: Any = self._canvas.items[slot]
                if not item.node.__tells_of_moves__:
                    self._silent[slot], self._is_listed = None, False
            self._dependants[slot][collider] = None

    def remove(self, collider: Collider) -> None:
        self._new.pop(collider, None)
        for slot in collider.slots:
            del self._dependants[slot][collider]
            if not self._dependants[slot]:
                del self._dependants[slot]
                if slot in self._silent:
                    del self._silent[slot]
                    self._is_listed = False

    def moves(self) -> dict[Collider, None]:
        """Those that are new, or may have moved since the last call."""
        canvas, dependants, changed = self._canvas, self._dependants, self._new
        self._new = {}
        for item in canvas.moved:
            changed.update(dependants.get(item.slot, ()))
        canvas.moved.clear()
        now = canvas.numbers.take(self._cells)
        if now.tobytes() != self._known or self._layout_version != canvas.layout_version or not self._is_listed:
            for slot in self._silent_moves(now):
                changed.update(dependants.get(slot, ()))
        return changed

    def _silent_moves(self, now: np.ndarray) -> list[int]:
        canvas = self._canvas
        has_moved = (now != np.frombuffer(self._known)).reshape(-1, TRANSFORM.stop).any(axis=1)
        moved: list[int] = self._slots[has_moved | (canvas.links["parent"][self._slots] != self._parents)].tolist()
        if not self._is_listed:
            self._slots, self._is_listed = np.fromiter(self._silent, np.intp), True
            self._cells = (self._slots[:, None] * ROW_LENGTH + np.arange(TRANSFORM.stop)).ravel()
            now = canvas.numbers.take(self._cells)
        self._layout_version, self._known = canvas.layout_version, now.tobytes()
        self._parents = canvas.links["parent"][self._slots]
        return moved
