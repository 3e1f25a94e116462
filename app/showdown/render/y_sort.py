"""The order that `y_sort_enabled` gives, as keys to sort the painting nodes by."""

from __future__ import annotations

import numpy as np

_NO_GROUP = 0  # The world's own slot, which never sorts.


class YSort:
    """A node that y-sorts heads a group, which its children join, and their children if they y-sort too.

    Any other member is drawn with all that is below it as one unit, inside which further groups may start.
    Nodes are numbered in order of depth, and `levels` are the runs of one depth.
    """

    def __init__(self, sorts: np.ndarray, parents: np.ndarray, levels: list[slice], painters: np.ndarray) -> None:
        self.is_sorted = sorts[parents]
        numbers = np.arange(len(sorts))
        head, unit, nesting = (np.zeros_like(numbers) for _ in range(3))
        for own in levels:
            above, starts_group = parents[own], sorts[own] & ~self.is_sorted[own]
            head[own] = np.where(starts_group, numbers[own], head[above])
            unit[own] = np.where(starts_group | self.is_sorted[own], numbers[own], unit[above])
            nesting[own] = nesting[above] + starts_group
        # From the innermost groups out: each painter's unit, and where its group begins in tree order.
        self._rounds: list[tuple[np.ndarray, np.ndarray]] = []
        nodes, in_tree_order = painters, np.arange(len(painters))
        for level in range(nesting[painters].max(), 0, -1):
            is_inside, begins = nesting[nodes] == level, np.full(len(sorts), len(painters))
            heads = np.where(is_inside, head[nodes], _NO_GROUP)
            np.minimum.at(begins, heads, in_tree_order)
            self._rounds.append(
                (np.where(is_inside, unit[nodes], _NO_GROUP), np.where(is_inside, begins[heads], in_tree_order))
            )
            nodes = np.where(is_inside, parents[heads], nodes)
        self._in_tree_order = in_tree_order

    def keys(self, heights: np.ndarray) -> list[np.ndarray]:
        """For np.lexsort, so the weightiest is last."""
        return [self._in_tree_order, *(key for units, begins in self._rounds for key in (heights[units], begins))]
