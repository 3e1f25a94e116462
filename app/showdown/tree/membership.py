"""Who is in a tree: entering and leaving in Godot's order, groups, and the roster of each pass."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING

from showdown.tree.node import PASSES, Node
from showdown.tree.roster import Roster

if TYPE_CHECKING:
    from showdown.tree.tree import SceneTree

tree_order: Callable[[Node], tuple[int, ...]] = attrgetter("_tree_order")

_PASS_ORDER: dict[str, Callable[[Node], object]] = {
    "_process": attrgetter("process_priority", "_tree_order"),
    "_physics_process": attrgetter("process_physics_priority", "_tree_order"),
}


class Membership:
    """A node's `_tree_order` is its parent's plus a rising number, so tuples sort in tree order."""

    def __init__(self, tree: SceneTree) -> None:
        self._tree = tree
        self._numbers = itertools.count()
        self.groups: defaultdict[str, dict[Node, None]] = defaultdict(dict)
        self.rosters = {name: Roster[Node](_PASS_ORDER.get(name, tree_order)) for name in PASSES}

    def enter(self, node: Node) -> None:
        node._tree = self._tree
        node._awaiting_ready = True
        self._place_last(node)
        self._inherit_mode(node)
        self.enlist(node)
        for group in node._groups:
            self.groups[group][node] = None
        if node._early_calls:
            for handler, arguments in node._early_calls:
                node.call_deferred(handler, *arguments)
            del node._early_calls
        node._attach(self._tree)
        node._notify("_enter_tree", "tree_entered")
        for child in list(node._children.values()) if node._children else ():
            if child._tree is not None:
                # A callback added it, so it entered ahead of its older siblings.
                self.reorder([child])
            elif child._parent is node and node._tree is not None:
                self.enter(child)

    def make_ready(self, node: Node) -> None:
        if not node._awaiting_ready:
            return
        node._awaiting_ready = False
        for child in list(node._children.values()) if node._children else ():
            self.make_ready(child)
        if not node._was_ready and node._tree is not None:
            node._was_ready = True
            if "_start" in node._overridden_hooks:
                node._invoke(node._start)
            node._notify("_ready", "ready")

    def exit(self, node: Node) -> list[Node]:
        """Take a branch out, and return its nodes in the order that they left."""
        if node._tree is None or node._leaving:
            return []
        node._leaving = True
        exited = []
        for child in list(reversed(node._children.values())) if node._children else ():
            exited += self.exit(child)
        node._notify("_exit_tree", "tree_exiting")
        node._detach(self._tree)
        self.delist(node)
        for group in node._groups:
            self.groups[group].pop(node, None)
        node._tree = None
        node._can_process = node._leaving = node._awaiting_ready = False
        exited.append(node)
        return exited

    def reorder(self, siblings: list[Node]) -> None:
        """Put these siblings, in this order, after all their others."""
        for sibling in siblings:
            for node in sibling.walk():
                if node._tree is not None:
                    self.delist(node)
                    self._place_last(node)
                    self.enlist(node)
                    node._reordered(self._tree)

    def refresh(self, top: Node) -> None:
        """Follow a change of pause, process mode, priority or script."""
        for node in top.walk():
            if node._tree is not None:
                self._inherit_mode(node)
        self.delist(top)
        self.enlist(top)

    def enlist(self, node: Node) -> None:
        for name in node._overridden_passes:
            if name in node._disabled_passes:
                self.rosters[name].discard(node)
            else:
                self.rosters[name].add(node)

    def delist(self, node: Node) -> None:
        for name in node._overridden_passes:
            self.rosters[name].discard(node)

    def _place_last(self, node: Node) -> None:
        node._tree_order = (node._parent._tree_order if node._parent else ()) + (next(self._numbers),)

    def _inherit_mode(self, node: Node) -> None:
        mode = node.process_mode
        if mode == "inherit":
            mode = node._parent._effective_mode if node._parent else "pausable"
        node._effective_mode = mode
        node._can_process = mode in ("always", "when_paused" if self._tree._paused else "pausable")
