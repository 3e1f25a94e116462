"""A list of nodes that stays in tree order as nodes come and go."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from typing import Any, Generic, TypeVar

N = TypeVar("N")


class Roster(Generic[N]):
    """Only nodes with work to do are listed, which is why idle nodes cost nothing per tick."""

    def __init__(self, sort_key: Callable[[N], Any]) -> None:
        self._sort_key = sort_key
        self._key_of: dict[N, Any] = {}
        self._keys: list[Any] = []
        self._nodes: list[N] = []

    def __contains__(self, node: N) -> bool:
        return node in self._key_of

    def add(self, node: N) -> None:
        if node not in self._key_of:
            key = self._key_of[node] = self._sort_key(node)
            index = bisect_left(self._keys, key)
            self._keys.insert(index, key)
            self._nodes.insert(index, node)

    def discard(self, node: N) -> None:
        if node in self._key_of:
            index = bisect_left(self._keys, self._key_of.pop(node))
            del self._keys[index], self._nodes[index]

    def snapshot(self) -> list[N]:
        """A copy, so that callbacks may add and remove nodes during a pass."""
        return self._nodes.copy()
