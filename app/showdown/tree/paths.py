"""Node paths: `A/B`, `..`, `/root/A` and `%Unique`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from showdown.errors import ShowdownError, did_you_mean
from showdown.tree.membership import Member, lineage, walk
from showdown.tree.properties import properties_of


@dataclass(frozen=True)
class NodePath:
    """`Annotated` metadata: this text is empty, or the path to a node of a kind, which `noun` puts in words."""

    kind: type
    noun: str

    @staticmethod
    def of(declared: object) -> NodePath | None:
        return next((note for note in getattr(declared, "__metadata__", ()) if isinstance(note, NodePath)), None)

    def mismatch(self, name: str, found: type) -> str:
        return "" if issubclass(found, self.kind) else f"{name} must lead to {self.noun}, not to a {found.__name__}"


def node_at(node: Member, name: str) -> Any:
    """The node that a NodePath property leads to, or None if it is empty."""
    if not (path := getattr(node, name)):
        return None
    found, rule = resolve(node, path, explain=True), NodePath.of(properties_of(type(node))[name])
    fault = f"{name} leads nowhere: {found}" if type(found) is str else rule and rule.mismatch(name, type(found))
    if fault:
        raise ShowdownError(f"{node.__describe__()}: {fault}")
    return found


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
    """A search would pass every spawned node, so what it finds is kept for as long as that still fits."""
    for owner in (start, start.owner) if step.startswith("%") else ():
        if owner is None:
            break
        known = owner.__state__.unique_nodes or {}
        if (node := known.get(step)) is not None and _is_unique(node, owner, step) and owner in lineage(node):
            return node
        for node in walk(owner):
            if _is_unique(node, owner, step):
                owner.__state__.unique_nodes = known | {step: node}
                return node
    return None


def _is_unique(node: Any, owner: Member, step: str) -> bool:
    return bool(node.unique_name_in_owner and node.owner is owner and node.__state__.name == step[1:])
