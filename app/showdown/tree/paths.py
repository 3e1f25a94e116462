"""Node paths: `A/B`, `..`, `/root/A` and `%Unique`."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from showdown.errors import did_you_mean

if TYPE_CHECKING:
    from showdown.tree.node import Node


@lru_cache(maxsize=4096)
def path_steps(path: str) -> tuple[str, ...]:
    """The names and `..`s in a path."""
    return tuple(step for step in path.split("/") if step not in ("", "."))


def resolve(node: Node, path: str, explain: bool = False) -> Node | str:
    """The node at a path from another, or else text: the reason that there is none, if asked to `explain`."""
    steps = path_steps(path)
    if path.startswith("/"):
        if node._tree is None:
            return "absolute paths work only inside the tree"
        if steps[:1] != ("root",):
            return "absolute paths start with /root"
        node, steps = node._tree.root, steps[1:]
    for step in steps:
        found = node._parent if step == ".." else node._children.get(step) or _unique(node, step)
        if found is None:
            if not explain:
                return ""
            lacks = "parent" if step == ".." else f"child '{step}'{did_you_mean(step, node._children)}"
            return f"{node.get_path()} has no {lacks}"
        node = found
    return node


def _unique(start: Node, step: str) -> Node | None:
    for owner in (start, start.owner) if step.startswith("%") else ():
        for node in owner.walk() if owner else ():
            if node.unique_name_in_owner and node.owner is owner and node._name == step[1:]:
                return node
    return None
