"""Reaching the nodes that game.yaml puts under /root."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from showdown.tree.node import Node

N = TypeVar("N", bound=Node)


def autoload(kind: type[N], name: str = "") -> Callable[[Node], N]:
    """After `state = autoload(State)`, `state(self)` gives `/root/State` with its type. `name` is for another name."""
    path = f"/root/{name or kind.__name__}"
    return lambda node: node.get_node(path, kind)
