"""The three-way merge of an old scene file, a new one and the live tree."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any
from weakref import WeakKeyDictionary

from showdown.errors import ShowdownError, warn
from showdown.nodes.tiles.levels import Level
from showdown.nodes.types import node_type_of
from showdown.resources.levels.level import LayerContent
from showdown.resources.texture import Texture
from showdown.scene.blueprint import Blueprint, Link, blueprint_of, build, connect_when_possible, make_node, provenance
from showdown.scene.dump import to_plain
from showdown.scene.levels import choices_of
from showdown.scene.project import Project
from showdown.tree.faults import Fault, report
from showdown.tree.membership import Census
from showdown.tree.node import Node, SceneTree
from showdown.tree.service import Service
from showdown.tree.signal import invoke, is_freed
from showdown.tree.tween import let_go_of

Owners = dict[str, Node]


def _script_of(cls: type[Node] | None) -> object:
    """What must stay the same for a node to be kept rather than rebuilt."""
    assert cls is not None
    return node_type_of(cls), cls.__module__


def _same(old: Any, new: Any) -> bool:
    if isinstance(old, Texture | LayerContent):
        return bool(old == new)
    # A script that ran again has new enum and record classes, whose values are unequal to the old ones.
    return old is new or old == new or (type(old).__name__ == type(new).__name__ and to_plain(old) == to_plain(new))


def _links_of(node: Node) -> tuple[Link, ...]:
    return blueprint_of(node).links if provenance(node).blueprint else ()


def live_nodes(tree: SceneTree) -> list[Node]:
    """Those in the tree, and then those that scripts keep outside it, as in a pool."""
    known = list((Census.nodes or {}).values())
    tops = [node for node in known if node.get_parent() is None and not node.is_inside_tree() and not is_freed(node)]
    return [node for top in (tree.root, *tops) for node in top.walk()]


class Discarded(Service):
    """The paths that nodes had when reloads removed them, for as long as a script still holds them."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.paths: WeakKeyDictionary[Node, str] = WeakKeyDictionary()


class Merge:
    """`plan` does all that can fail and touches no live node. `apply` then carries the plan out."""

    def __init__(self, tree: SceneTree, project: Project) -> None:
        self._project = project
        self.renamed_classes: dict[type, type] = {}
        self._tree = tree
        self._steps: list[Callable[[], object]] = []
        self._replaced: dict[Node, str] = {}  # Each with the path that it had.

    def plan(self, node: Node, new: Blueprint, owners: Owners | None = None, home: Node | None = None) -> None:
        """`home` is the node whose blueprint lists this one as a child; a scene's root has none."""
        old = blueprint_of(node)
        owners = owners or {}
        if isinstance(node, Level) and _script_of(old.cls) == _script_of(new.cls):
            new = self._with_scripts_choices(node, old, new)
        if old is new or is_freed(node):
            return
        if _script_of(old.cls) != _script_of(new.cls):
            if node.get_parent() is None:
                return  # Whatever holds it could not be given the new one.
            self._steps.append(partial(self._replace, node, build(new, {}, owners, connect=False), home))
            return
        assert old.cls is not None and new.cls is not None
        if old.cls is not new.cls:
            self.renamed_classes[old.cls] = new.cls
        self._steps.append(partial(self._update, node, new, self._edits(old, new), owners.get(new.placed_by)))
        owners = owners | dict.fromkeys(new.root_of, node)
        for name, child in provenance(node).children.items():
            if name in new.children:
                self.plan(child, new.children[name], owners, node)
        if list(old.children) != list(new.children):
            added = {n: build(bp, {}, owners, connect=False) for n, bp in new.children.items() if n not in old.children}
            self._steps.append(partial(self._rearrange, node, list(new.children), added))

    def _with_scripts_choices(self, level: Level, old: Blueprint, new: Blueprint) -> Blueprint:
        """A script's choice of file or level stands, unless the scene's has changed."""
        before, after = choices_of(old), choices_of(new)
        chosen = {
            name: value if before[name] == after[name] else after[name] for name, value in level.__chosen__().items()
        }
        return new if chosen == after else self._project.level_as_chosen(level, new, chosen)

    def add(self, parent: Node, node: Node, index: int) -> None:
        self._steps += [partial(parent.add_child, node), partial(parent.move_child, node, index)]

    def remove(self, node: Node) -> None:
        self._steps.append(node.free)

    def apply(self) -> None:
        for step in [*self._steps, self._mend_links, self._mend_references]:
            try:
                step()
            except ShowdownError as error:
                report(Fault(error))

    @staticmethod
    def _edits(old: Blueprint, new: Blueprint) -> dict[str, Any]:
        """The properties to set. Values come from a node made afresh, so that `x` and `position` agree."""
        before, after = old.properties, new.properties
        names = [n for n in {**before, **after} if n not in before or n not in after or not _same(before[n], after[n])]
        reordered = [name for name in before if name in after] != [name for name in after if name in before]
        if not (names or reordered):
            return {}
        fresh = make_node(new)
        if reordered:
            stale = make_node(old)
            names += [n for n in after if n not in names and not _same(getattr(stale, n), getattr(fresh, n))]
        return {name: getattr(fresh, name) for name in names if hasattr(fresh, name)}

    def _update(self, node: Node, new: Blueprint, edits: dict[str, Any], owner: Node | None) -> None:
        old = blueprint_of(node)
        provenance(node).blueprint, node.owner = new, owner
        if node.name == old.name != new.name:
            node.name = new.name
        for group in old.groups:
            if group not in new.groups:
                node.remove_from_group(group)
        for group in new.groups:
            if group not in old.groups:
                node.add_to_group(group)
        if isinstance(node, Level):
            node.__choose__({name: edits.pop(name) for name in node.__choices__ if name in edits})
        for name, value in edits.items():
            for tween in self._tree.get_processed_tweens():
                let_go_of(tween, node, name)
            invoke(node, setattr, node, name, value)
        if edits and node.is_inside_tree():
            invoke(node, node.__edited__, set(edits))

    def _replace(self, node: Node, fresh: Node, home: Node | None) -> None:
        parent, index = node.get_parent(), node.get_index()
        if home is None:
            fresh.name, provenance(fresh).scene_file = node.name, provenance(node).scene_file
        else:
            provenance(home).children[fresh.name] = fresh
        if self._tree.current_scene is node:
            self._tree.current_scene = fresh
        self._discard(node)
        if parent is not None:
            self._adopt(parent, fresh)
            parent.move_child(fresh, index)

    def _discard(self, node: Node) -> None:
        self._replaced.update((each, each.get_path()) for each in node.walk() if each.is_inside_tree())
        node.free()

    def _mend_references(self) -> None:
        """A script that kept a node from `get_node` gets the one that now stands in its place."""
        paths = self._tree.service(Discarded).paths
        paths.update(self._replaced)
        for node in live_nodes(self._tree) if paths else ():
            if self._replaced:
                node.__relink__()
            for name, held in list(vars(node).items()):
                if isinstance(held, Node) and held in paths:
                    if successor := node.get_node_or_null(paths[held]):
                        setattr(node, name, successor)
                    elif held in self._replaced:
                        warn(f"{node.get_path()} still holds {self._replaced[held]} as `{name}`, and that is gone")

    def _rearrange(self, node: Node, names: list[str], added: dict[str, Node]) -> None:
        for name, child in provenance(node).children.items():
            if name not in names:
                self._discard(child)
        known = {**provenance(node).children, **added}
        provenance(node).children = {name: known[name] for name in names}
        try:
            for child in added.values():
                self._adopt(node, child)
        finally:
            # The file's children take the file's order. A spawned one stays after all that it followed.
            ranks = {child: rank for rank, child in enumerate(provenance(node).children.values())}
            highest = accumulate((ranks.get(child, -1) for child in node.get_children()), max)
            places = {
                child: ranks.get(child, reached) for child, reached in zip(node.get_children(), highest, strict=True)
            }
            for index, child in enumerate(sorted(places, key=lambda child: (places[child], child not in ranks))):
                node.move_child(child, index)

    @staticmethod
    def _adopt(parent: Node, child: Node) -> None:
        """Add a branch. Its links are made first where they can be, as on a fresh load, ready for `_ready`."""
        for node in child.walk():
            for link in _links_of(node):
                connect_when_possible(node, link, quietly=True)
        parent.add_child(child)

    def _mend_links(self) -> None:
        for node in live_nodes(self._tree):
            wanted = {link.ends: link for link in _links_of(node)}
            for ends, connection in list(provenance(node).links.items()):
                if ends not in wanted or not self._replaced.keys().isdisjoint(
                    (connection.receiver, connection.emitter)
                ):
                    del provenance(node).links[ends]
                    connection.end()
            for ends, link in wanted.items():
                if ends not in provenance(node).links:
                    connect_when_possible(node, link, quietly=True)
