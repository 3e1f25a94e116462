"""Reaching the nodes that game.yaml puts under /root."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from showdown.tree.node import Node

N = TypeVar("N", bound=Node)


def autoload(kind: type[N], name: str = "") -> Callable[[Node], N]:
    """Return a function that finds an autoload from any node, with its type known to the editor.

    After `state = autoload(State)`, `state(self)` gives the node `/root/State`. Give `name` if the node's name is not
    that of its class.
    """
    path = f"/root/{name or kind.__name__}"
    return lambda node: node.get_node(path, kind)
