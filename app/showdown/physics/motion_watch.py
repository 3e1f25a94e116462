"""Finds the colliders that have moved, without visiting those that have not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

import numpy as np

from showdown.canvas.canvas import ROTATION, ROW_LENGTH, TRANSFORM, Canvas
from showdown.physics.collider import Collider

# With fewer changed numbers, numpy's overhead is more than it saves.
_LEAST_CROWD = 48


class Moves(NamedTuple):
    """`changed` need a closer look. `shifted` are plain sensors that only have new `origins`."""

    changed: dict[Collider, None]
    shifted: list[Collider]
    origins: Iterable[tuple[float, float]]


class MotionWatch:
    """Compares the canvas rows that colliders depend on with a copy of them."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._dependants: dict[int, dict[Collider, None]] = {}
        self._plain_sensors: dict[Collider, int] = {}  # Each with its own slot.
        self._others_at: Counter[int] = Counter()  # How many of a slot's dependants are not plain sensors.
        self._sensor_slots: np.ndarray | None = None
        self._new: dict[Collider, None] = {}
        self._layout_version = -1
        self._slots = np.zeros(0, np.intp)
        self._parents = np.zeros(0, np.int32)
        self._cells = np.zeros(0, np.intp)  # Where each slot's transform is in the flattened rows.
        self._known = np.zeros(0)

    def add(self, collider: Collider) -> None:
        self._new[collider], self._layout_version, self._sensor_slots = None, -1, None
        for slot in collider.slots:
            self._dependants.setdefault(slot, {})[collider] = None
        if collider.is_plain_sensor:
            self._plain_sensors[collider] = collider.slots[0]
        else:
            self._others_at.update(collider.slots)

    def remove(self, collider: Collider) -> None:
        self._new.pop(collider, None)
        self._sensor_slots = None
        for slot in collider.slots:
            del self._dependants[slot][collider]
            if not self._dependants[slot]:
                del self._dependants[slot]
        if self._plain_sensors.pop(collider, None) is None:
            self._others_at.subtract(collider.slots)

    def moves(self) -> Moves:
        """Those that are new or have moved since the last call."""
        now = self._canvas.numbers.take(self._cells)
        cells, self._known = self._cells.compress(now != self._known), now
        moves, self._new = Moves(self._new, [], []), {}
        if len(cells) >= _LEAST_CROWD and len(self._plain_sensors) >= _LEAST_CROWD:
            moves = self._with_plain_sensors(moves.changed, cells)
            has_others = any(self._others_at.values())
            slots = list(filter(self._others_at.get, (cells // ROW_LENGTH).tolist())) if has_others else []
        else:
            slots = [cell // ROW_LENGTH for cell in cells.tolist()]
        for slot in slots + self._adopted_slots():
            moves.changed.update(self._dependants.get(slot, ()))
        return moves

    def _adopted_slots(self) -> list[int]:
        """Take up any change in the tree's shape, and give the slots that have a new parent."""
        canvas = self._canvas
        if self._layout_version == canvas.layout_version:
            return []
        adopted: list[int] = self._slots[canvas.links["parent"][self._slots] != self._parents].tolist()
        self._layout_version = canvas.layout_version
        self._slots = np.fromiter(self._dependants, np.intp)
        self._parents = canvas.links["parent"][self._slots]
        self._cells = (self._slots[:, None] * ROW_LENGTH + np.arange(ROW_LENGTH)[TRANSFORM]).ravel()
        self._known = canvas.numbers.take(self._cells)
        return adopted

    def _with_plain_sensors(self, changed: dict[Collider, None], cells: np.ndarray) -> Moves:
        """Work out the origins of all of them at once, climbing the tree a level at a time."""
        rows, links = self._canvas.numbers, self._canvas.links
        change = np.full(len(rows), -1)  # In each slot, whether the place or also the shape has changed.
        moved_slots, columns = np.divmod(cells, ROW_LENGTH)
        change[moved_slots] = 0
        change[moved_slots[columns >= ROTATION]] = ROTATION
        if self._sensor_slots is None:
            self._sensor_slots = np.fromiter(self._plain_sensors.values(), np.intp)
        slots = self._sensor_slots
        origins, worst = np.zeros((2, len(slots))), np.full(len(slots), -1)
        while (is_below_the_top := links["depth"][slots] > 0).any():
            origins = np.where(is_below_the_top, _carried(origins, rows.take(slots, axis=0).T), origins)
            worst = np.maximum(worst, change.take(slots))
            slots = links["parent"][slots]
        is_reshaped = (worst >= ROTATION) | ~np.isfinite(origins).all(axis=0)
        is_shifted = (worst >= 0) & ~is_reshaped
        changed |= dict.fromkeys(compress(self._plain_sensors, is_reshaped.tolist()))
        # Pairs are made one at a time, since a thousand at once would set off the garbage collector each tick.
        pairs = zip(*origins.compress(is_shifted, axis=1).tolist(), strict=True)
        return Moves(changed, list(compress(self._plain_sensors, is_shifted.tolist())), pairs)


@np.errstate(all="ignore")  # What is not finite gets the closer look, which reports it.
def _carried(points: np.ndarray, transforms: np.ndarray) -> np.ndarray:
    x, y, rotation, scale_x, scale_y = transforms[TRANSFORM]
    if not points.any():
        return transforms[:ROTATION]
    cos, sin, across, down = np.cos(rotation), np.sin(rotation), points[0] * scale_x, points[1] * scale_y
    return np.array([cos * across - sin * down + x, sin * across + cos * down + y])
