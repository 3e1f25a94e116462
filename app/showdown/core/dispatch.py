"""Hands out the nodes of a pass. With thousands of them, a tick is mostly spent waiting for memory."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from showdown.core.native import IS_COMPILED, Int, c_class, prefetch


@c_class
class _Ahead:
    """Like a list's own iterator, it ends early if the list is emptied."""

    nodes: list[Any]
    index: Int

    def __init__(self, nodes: list[Any]) -> None:
        self.nodes, self.index = nodes, 0

    def __iter__(self) -> _Ahead:
        return self

    def __next__(self) -> Any:
        if self.index >= len(self.nodes):
            raise StopIteration
        prefetch(self.nodes, self.index)
        self.index += 1
        return self.nodes[self.index - 1]


def in_turn(nodes: list[Any]) -> Iterable[Any]:
    """The nodes. Compiled, it has the processor fetch the next few while one is at work."""
    return _Ahead(nodes) if IS_COMPILED and len(nodes) >= 1000 else nodes
