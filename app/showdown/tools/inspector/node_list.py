"""The running game's nodes, as a tree that folds or as the results of a search."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from showdown.input.events import InputEvent
from showdown.nodes import ItemList
from showdown.nodes.types import node_type_of
from showdown.nodes.ui.rows import ListItem
from showdown.tree.membership import lineage
from showdown.tree.node import Node, SceneTree

_MOST_LISTED = 300  # Of one node's children, or of a search's results.
_INDENT = "    "
_INDENT_WIDTH = 12.5


def matches(node: Node, words: list[str]) -> bool:
    text = " ".join([node.name, type(node).__name__, node_type_of(type(node)).__name__, *node.get_groups()]).casefold()
    return all(word in text for word in words)


class NodeList(ItemList):
    """A click on a row's mark, or a double click, folds it."""

    def __init__(self, choose: Callable[[str], None], **properties: Any) -> None:
        super().__init__()
        self.search = ""
        self._paths: list[str] = []
        self._toggled: set[str] = set()
        self._chosen = ""
        self._choose = choose
        self.item_selected.connect(lambda index: choose(self._paths[index]))
        self.item_activated.connect(self._fold)

    def _gui_input(self, event: InputEvent) -> None:
        if event.name == "mouse_left" and event.pressed and event.position and not self.search:
            at = self.to_local(event.position)
            for index, path in enumerate(self._paths):
                if at.x < 22 + (path.count("/") - 2) * _INDENT_WIDTH and self.get_item_rect(index).has_point(at):
                    self._fold(index)
                    self.accept_event()

    def choose_first(self) -> None:
        for path in self._paths[:1]:
            self._choose(path)

    def _fold(self, index: int) -> None:
        self._toggled ^= {self._paths[index]}

    def refresh(self, tree: SceneTree, selected: Node | None) -> None:
        if (path := selected.get_path() if selected else "") != self._chosen:
            self._chosen = path
            for above in list(lineage(selected))[1:-1] if selected else ():
                self._toggled ^= set() if self._is_open(above) else {above.get_path()}
        rows = list(self._found(tree) if self.search.strip() else self._listed(tree.root, 0, selected))
        self._paths, items = [path for path, _ in rows], tuple(item for _, item in rows)
        if items != self.items:
            self.items = items
        self.selected = self._paths.index(path) if path and path in self._paths else -1

    def _is_open(self, node: Node) -> bool:
        return (node is node.get_tree().current_scene) != (node.get_path() in self._toggled)

    def _listed(self, node: Node, depth: int, selected: Node | None) -> Iterator[tuple[str, str | ListItem]]:
        children, margin = node.get_children(), _INDENT * min(depth, 16)
        needed = [each for each in (lineage(selected) if selected else ()) if each.get_parent() is node]
        for child in dict.fromkeys([*children[:_MOST_LISTED], *needed]):
            is_open = child.get_child_count() and self._is_open(child)
            mark = "\N{EN DASH} " if is_open else "+ " if child.get_child_count() else "   "
            kind = "" if child.name.rstrip("0123456789") == type(child).__name__ else f"   ({type(child).__name__})"
            yield child.get_path(), f"{margin}{mark}{child.name[:60]}{kind}"
            if is_open:
                yield from self._listed(child, depth + 1, selected)
        if len(children) > _MOST_LISTED:
            yield "", ListItem(f"{margin}   {len(children):,} in all: search for the rest", disabled=True)

    def _found(self, tree: SceneTree) -> Iterator[tuple[str, str | ListItem]]:
        words = self.search.casefold().split()
        found = [each for each in islice(tree.root.walk(), 1, None) if matches(each, words)]
        found.sort(key=lambda each: (each.name.casefold() != " ".join(words), words[0] not in each.name.casefold()))
        for node in found[:_MOST_LISTED]:
            yield (path := node.get_path()), path.removeprefix("/root/")[-60:]
