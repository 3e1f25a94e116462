"""Finds the colliders that have moved, without visiting those that have not."""

from __future__ import annotations

import numpy as np

from showdown.core.canvas import COLUMNS, PARENT, RED, Canvas
from showdown.physics.collider import Collider


class MotionWatch:
    """Compares the canvas rows that colliders depend on with a copy of them."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._dependants: dict[int, dict[Collider, None]] = {}
        self._new: dict[Collider, None] = {}
        self._layout_version = -1
        self._slots = np.zeros(0, np.intp)
        self._parents = np.zeros(0, np.int32)
        self._cells = np.zeros(0, np.intp)  # Where each slot's transform is in the flattened rows.
        self._known = np.zeros(0)

    def add(self, collider: Collider) -> None:
        self._new[collider], self._layout_version = None, -1
        for slot in collider.slots:
            self._dependants.setdefault(slot, {})[collider] = None

    def remove(self, collider: Collider) -> None:
        self._new.pop(collider, None)
        for slot in collider.slots:
            del self._dependants[slot][collider]
            if not self._dependants[slot]:
                del self._dependants[slot]

    def moved(self) -> dict[Collider, None]:
        """Those that are new or have moved since the last call."""
        canvas, now = self._canvas, self._canvas.rows.take(self._cells)
        slots = self._slots[(now != self._known).nonzero()[0] // RED].tolist()
        self._known = now
        if self._layout_version != canvas.layout_version:
            self._layout_version = canvas.layout_version
            slots += self._slots[canvas.links[self._slots, PARENT] != self._parents].tolist()
            self._slots = np.fromiter(self._dependants, np.intp)
            self._parents = canvas.links[self._slots, PARENT]
            self._cells = (self._slots[:, None] * COLUMNS + np.arange(RED)).ravel()
            self._known = canvas.rows.take(self._cells)
        moved, self._new = self._new, {}
        for slot in slots:
            moved.update(self._dependants.get(slot, ()))
        return moved
