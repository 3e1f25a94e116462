"""Node paths: `A/B`, `..`, `/root/A` and `%Unique`."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from showdown.errors import did_you_mean
from showdown.tree.membership import Member, walk


@lru_cache(maxsize=4096)
def path_steps(path: str) -> tuple[str, ...]:
    """The names and `..`s in a path."""
    return tuple(step for step in path.split("/") if step not in ("", "."))


def resolve(node: Member, path: str, explain: bool = False) -> Any:
    """The node at a path from another, or else text: the reason that there is none, if asked to `explain`."""
    steps = path_steps(path)
    if path[:1] == "/":
        if node.__state__.tree is None:
            return "absolute paths work only inside the tree"
        if steps[:1] != ("root",):
            return "absolute paths start with /root"
        node, steps = node.__state__.tree.root, steps[1:]
    for step in steps:
        found = node.__state__.parent if step == ".." else node.__state__.children.get(step) or _unique(node, step)
        if found is None:
            if not explain:
                return ""
            lacks = "parent" if step == ".." else f"child '{step}'{did_you_mean(step, node.__state__.children)}"
            return f"{node.__describe__()} has no {lacks}"
        node = found
    return node


def _unique(start: Member, step: str) -> Any:
    for owner in (start, start.owner) if step.startswith("%") else ():
        for node in walk(owner) if owner else ():
            if node.unique_name_in_owner and node.owner is owner and node.__state__.name == step[1:]:
                return node
    return None
