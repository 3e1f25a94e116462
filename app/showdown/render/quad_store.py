"""Each node's quads, kept until the node changes, and gathered into draw order."""

from __future__ import annotations

from collections import defaultdict
from itertools import accumulate

import numpy as np

from showdown.math.geometry import Rect2
from showdown.render.quad import QUAD, half_sizes, joined

_FEW = 16
_WHOLE_QUAD = np.dtype((np.void, QUAD.itemsize))  # Copied in one piece, rather than a field at a time.


class QuadStore:
    """Each slot has a block of rows. Blocks come in powers of two, so that freed ones are reused."""

    def __init__(self) -> None:
        self._rows = np.zeros(256, QUAD)
        self._used = 0
        self._extents: dict[int, Rect2 | None] = {}
        self._blocks: dict[int, tuple[int, int]] = {}  # Each slot's first row and capacity.
        self._spans = np.zeros((2, 64), np.intp)  # Each slot's first row and how many it uses.
        self._spare: defaultdict[int, list[int]] = defaultdict(list)

    def store(self, slots: np.ndarray, quads: list[bytes]) -> None:
        """Give each of these slots its new quads."""
        while slots.max() >= self._spans.shape[1]:
            self._spans = np.concatenate([self._spans, np.zeros_like(self._spans)], axis=1)
        counts = [len(each) // _WHOLE_QUAD.itemsize for each in quads]
        starts = list(map(self._make_room, slots.tolist(), counts))
        self._spans[:, slots] = starts, counts
        rows = np.frombuffer(bytearray().join(quads), QUAD)
        rows["slot"] = slots.repeat(counts)
        stored, new = self._rows.view(_WHOLE_QUAD), rows.view(_WHOLE_QUAD)
        if len(starts) > _FEW:
            stored[self._indices(slots)] = new
            return
        for start, count, end in zip(starts, counts, accumulate(counts), strict=True):
            stored[start : start + count] = new[end - count : end]

    def _make_room(self, slot: int, count: int) -> int:
        if self._extents:
            self._extents.pop(slot, None)
        start, capacity = self._blocks.get(slot, (0, 0))
        if count > capacity or (capacity > 64 and capacity > 4 * count):
            if capacity:
                self._spare[capacity].append(start)
            capacity = 1 << max(count - 1, 0).bit_length()
            start = self._allocate(capacity)
            self._blocks[slot] = start, capacity
        return start

    def extent(self, slot: int) -> Rect2 | None:
        """A box around a slot's quads, if it has any."""
        if slot not in self._extents:
            quads = self.gather(np.array([slot]))
            centers, half = quads["center"].T, half_sizes(quads)
            low, high = (centers - half).min(axis=1, initial=np.inf), (centers + half).max(axis=1, initial=-np.inf)
            self._extents[slot] = Rect2(*low.tolist(), *(high - low).tolist()) if len(quads) else None
        return self._extents[slot]

    def gather(self, slots: np.ndarray, placed_at: np.ndarray | None = None) -> np.ndarray:
        """The quads of these slots, one slot after another. `placed_at` gives them other slots' transforms."""
        quads: np.ndarray = self._rows.take(self._indices(slots), axis=0)
        if placed_at is not None:
            quads["slot"] = placed_at.repeat(self._spans[1, slots])
        return quads

    def _indices(self, slots: np.ndarray) -> np.ndarray:
        starts, counts = self._spans.take(slots, axis=1)
        if (counts == 1).all():  # As in a crowd of sprites.
            return np.asarray(starts)
        indices: np.ndarray = np.repeat(starts - counts.cumsum() + counts, counts)
        indices += np.arange(len(indices))
        return indices

    def _allocate(self, capacity: int) -> int:
        if self._spare[capacity]:
            return self._spare[capacity].pop()
        self._used += capacity
        while self._used > len(self._rows):
            self._rows = joined(self._rows, np.zeros_like(self._rows))
        return self._used - capacity
