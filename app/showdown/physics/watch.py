"""Finds the colliders that have moved, without visiting those that have not."""

from __future__ import annotations

import numpy as np

from showdown.core.canvas import PARENT, RED, Canvas
from showdown.physics.collider import Collider


class MotionWatch:
    """Compares the canvas rows that colliders depend on with a copy of them."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._dependants: dict[int, dict[Collider, None]] = {}
        self._slots: np.ndarray | None = None
        self._known = np.zeros((0, RED + 1))
        self._new: dict[Collider, None] = {}

    def add(self, collider: Collider) -> None:
        self._new[collider] = self._slots = None
        for slot in collider.slots:
            self._dependants.setdefault(slot, {})[collider] = None

    def remove(self, collider: Collider) -> None:
        self._new.pop(collider, None)
        self._slots = None
        for slot in collider.slots:
            del self._dependants[slot][collider]
            if not self._dependants[slot]:
                del self._dependants[slot]

    def moved(self) -> dict[Collider, None]:
        """Those that are new or have moved since the last call."""
        rows = self._canvas.rows
        if self._slots is None:
            self._slots = np.fromiter(self._dependants, np.intp)
        if len(self._known) < len(rows):
            self._known = np.resize(self._known, (len(rows), RED + 1))
        now = rows[self._slots, : RED + 1]
        now[:, RED] = self._canvas.links[self._slots, PARENT]
        changed = (now != self._known[self._slots]).any(axis=1)
        moved, self._new = self._new, {}
        if changed.any():
            self._known[self._slots] = now
            for slot in self._slots[changed].tolist():
                moved.update(self._dependants[slot])
        return moved
