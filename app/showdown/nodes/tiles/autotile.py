"""Picks a tile's frame by its neighbours."""

from __future__ import annotations

import numpy as np

# Clockwise from the top, as a step in rows and columns.
_SIDES = (-1, 0), (0, 1), (1, 0), (0, -1)
_CORNERS = (-1, 1), (1, 1), (1, -1), (-1, -1)


def _corners_count(mask: int) -> bool:
    """A corner matters only between two sides that are there, which leaves 47 of the 256."""
    return all(not mask & 16 << corner or (mask >> corner & 1 and mask >> (corner + 1) % 4 & 1) for corner in range(4))


BLOB_MASKS = np.array(list(filter(_corners_count, range(256))))


def autotile_indices(is_same: np.ndarray, with_corners: bool) -> np.ndarray:
    """The place in `autotile` for each cell but the outermost ones."""
    rows, columns = is_same.shape

    def neighbours(steps: tuple[tuple[int, int], ...]) -> list[np.ndarray]:
        return [is_same[1 + down : rows - 1 + down, 1 + right : columns - 1 + right] for down, right in steps]

    bits = sides = neighbours(_SIDES)
    if with_corners:
        bits = sides + [each & sides[at] & sides[(at + 1) % 4] for at, each in enumerate(neighbours(_CORNERS))]
    masks: np.ndarray = sum(each.astype(np.intp) << bit for bit, each in enumerate(bits))  # type: ignore[assignment]
    return np.searchsorted(BLOB_MASKS, masks) if with_corners else masks
