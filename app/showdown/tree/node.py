"""Node and SceneTree, as scripts see them. Each names the other, so they share a file."""

from __future__ import annotations

import builtins
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any, ClassVar, Self, TypeVar, overload

from showdown.errors import ShowdownError
from showdown.tree.copying import duplicate
from showdown.tree.membership import Member, branch, enable_pass, lineage, move_child, retire, tree_order, walk
from showdown.tree.paths import resolve
from showdown.tree.properties import set_properties
from showdown.tree.siblings import index_in
from showdown.tree.signal import Handler, is_freed
from showdown.tree.tree import Tree
from showdown.tree.tween import Tween

N = TypeVar("N", bound="Node")

ILLEGAL_IN_NAMES = re.compile(r'[./:@%"]')


class Node(Member):
    """A Node is a member of the scene tree, and the base of every node type. Keyword arguments set its properties.

    ```python
    def _ready(self) -> None:
        self.add_child(Timer(name="Fuse", wait_time=2, autostart=True))
        self.get_node("Fuse", Timer).timeout.connect(self.queue_free)
    ```
    """

    __slots__ = ()

    owner: Node | None
    """This is the root of the scene whose file holds this node, or None if there is no such root."""
    __computed__ = ("owner",)
    __added__: ClassVar[tuple[str, ...]] = ("tr", "tr_n", "duplicate", "find_child", "find_children")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.get_path()}>"

    # Names and paths.

    @property
    def name(self) -> str:
        """A node's name is unique among its siblings, so a second `Mob` becomes `Mob2`."""
        return self.__state__.name

    @name.setter
    def name(self, name: str) -> None:
        name = ILLEGAL_IN_NAMES.sub("_", name) or type(self).__name__
        parent = self.__state__.parent
        if parent is None or name == self.__state__.name:
            self.__state__.name = name
            return
        family, name = parent.__state__, parent.__state__.unused_name(name)
        family.indexed()
        family.children[name] = family.children.pop(self.__state__.name)
        self.__state__.name = name

    def get_path(self) -> str:
        """Return this node's path, such as `/root/Arena/Player`.

        Outside the tree, the path starts with the name of the topmost ancestor.
        """
        return self.__describe__()

    @overload
    def get_node(self, path: str) -> Any: ...
    @overload
    def get_node(self, path: str, kind: type[N]) -> N: ...
    def get_node(self, path: str, kind: type[Node] | None = None) -> Any:
        """Return the node at a path such as `A/B`, `..`, `/root/A` or `%Unique`.

        It raises ShowdownError if there is no such node, or if the node is not an instance of `kind`.
        """
        found = self.__state__.children.get(path) or resolve(self, path, explain=True)
        if type(found) is str:
            raise ShowdownError(f"{self.get_path()} has no node at '{path}': {found}")
        if kind is not None and not isinstance(found, kind):
            raise ShowdownError(f"{found.get_path()} is a {type(found).__name__}, not a {kind.__name__}")
        return found

    def get_node_or_null(self, path: str) -> Any:
        """Like `get_node`, but None if there is no such node."""
        found = self.__state__.children.get(path) or resolve(self, path)
        return None if isinstance(found, str) else found

    def has_node(self, path: str) -> bool:
        """Whether `get_node` would find something."""
        return self.get_node_or_null(path) is not None

    # Family.

    def get_tree(self) -> SceneTree:
        """The tree that this node is in. Raises if it is in none."""
        tree: SceneTree | None = self.__state__.tree
        if tree is None:
            raise ShowdownError(f"{self.get_path()} {'has been freed' if is_freed(self) else 'is not inside the tree'}")
        return tree

    def is_inside_tree(self) -> bool:
        """Return whether this node is in a scene tree, so that `get_tree` would succeed."""
        return self.__state__.tree is not None

    def get_parent(self) -> Any:
        """The parent, or None."""
        return self.__state__.parent

    @overload
    def get_children(self) -> list[Node]: ...
    @overload
    def get_children(self, kind: type[N]) -> list[N]: ...
    def get_children(self, kind: type[Node] | None = None) -> list[Any]:
        """The children in order, or only those of one class."""
        children = self.__state__.in_order()
        return children if kind is None else [child for child in children if isinstance(child, kind)]

    def get_child(self, index: int) -> Any:
        """Return the child at an index. A negative index counts from the end."""
        return self.__state__.indexed()[index]

    def get_child_count(self) -> int:
        """How many children there are."""
        return len(self.__state__.children)

    def get_index(self) -> int:
        """This node's place among its siblings, or -1 if it has no parent."""
        parent: Node | None = self.__state__.parent
        return index_in(parent.__state__.indexed(), self) if parent else -1

    def is_ancestor_of(self, node: Node) -> bool:
        """Whether `node` is somewhere below this one."""
        return node is not self and self in lineage(node)

    def walk(self) -> Iterator[Node]:
        """This node and everything below it, in tree order."""
        return walk(self)

    def find_children(self, pattern: str, type: str | builtins.type = "", recursive: bool = True) -> list[Any]:
        """The nodes below whose names fit a pattern such as "Coin*", in tree order. `type` is a class or its name."""
        below = list(walk(self))[1:] if recursive else self.__state__.in_order()
        if isinstance(type, str):
            below = [node for node in below if not type or any(cls.__name__ == type for cls in node.__class__.__mro__)]
        else:
            below = [node for node in below if isinstance(node, type)]
        return [node for node in below if fnmatchcase(node.__state__.name, pattern.replace("[", "[[]") or "*")]

    def find_child(self, pattern: str, recursive: bool = True) -> Any:
        """Return the first node below this one whose name fits a pattern such as "Coin*", or None."""
        return next(iter(Node.find_children(self, pattern, recursive=recursive)), None)

    def duplicate(self) -> Self:
        """A copy, outside the tree, with this node's script, properties, groups and children.

        It has the connections of its scene file, but not those that scripts made.
        """
        twin: Self = duplicate(self)
        return twin

    def add_child(self, child: N) -> N:
        """Add a node as the last child, and return it.

        If this node is in the tree, the child enters it and is ready before the call returns.
        """
        _check_adoption(self, child)
        state, its = self.__state__, child.__state__
        if its.parent is not None:
            raise ShowdownError(f"{child.get_path()} already has a parent; use reparent() to move it")
        its.name, its.parent = state.unused_name(its.name), self
        state.children[its.name], its.rank = child, state.next_rank
        state.next_rank += 1
        if state.sequence is not None:
            state.sequence.append(child)
        if self.__places_children__:
            self.__children_changed__()
        if (membership := state.membership) is not None and not state.leaving:
            membership.enter(child)
            if not state.awaiting_ready:
                membership.make_ready(child)
        return child

    def remove_child(self, child: Node) -> None:
        """Take a child out without freeing it, so that it can be added again."""
        _check_child(self, child)
        exited = membership.exit(child) if (membership := child.__state__.membership) else []
        if child.__state__.parent is self:
            del self.__state__.children[child.__state__.name]
            if (sequence := self.__state__.sequence) is not None:
                del sequence[index_in(sequence, child)]
            child.__state__.parent = None
            if self.__places_children__:
                self.__children_changed__()
        for node in exited:
            if node.__state__.connections:
                node.tree_exited.emit()

    def move_child(self, child: Node, index: int) -> None:
        """Give a child another place among its siblings. A negative index counts from the end."""
        _check_child(self, child)
        if not -(count := self.get_child_count()) <= index < count:
            raise ShowdownError(f"{self.get_path()} has {count} children, so no index {index}")
        move_child(self, child, index % count)
        self.__children_changed__()

    def reparent(self, new_parent: Node) -> None:
        """Make this node the last child of another."""
        _check_adoption(new_parent, self)
        if self.__state__.parent is not None:
            self.__state__.parent.remove_child(self)
        new_parent.add_child(self)

    def request_ready(self) -> None:
        """Have `_ready` run again the next time this node enters the tree."""
        self.__state__.was_ready = False

    def is_node_ready(self) -> bool:
        """Whether `_ready` has been called."""
        return self.__state__.was_ready

    # Freeing.

    def queue_free(self) -> None:
        """Free this node and its children once the current step of the tick is over.

        A step is, for example, all the `_process` calls. A node outside the tree is freed at once.
        """
        if (membership := self.__state__.membership) is None:
            self.free()
        elif not self.__state__.queued_for_deletion:
            self.__state__.queued_for_deletion = True
            membership.free_queue.append(self)

    def is_queued_for_deletion(self) -> bool:
        """Return whether `queue_free` has been called on this node itself, or the node is being freed."""
        return self.__state__.queued_for_deletion

    def free(self) -> None:
        """Free this node and its children now, ending their connections, tasks and tweens."""
        if self.__state__.being_freed:
            return
        self.__state__.being_freed = True
        retire(self)
        for node in reversed(branch(self)):
            node.__state__.being_freed = True
            node.__state__.sever()

    # Groups.

    def add_to_group(self, group: str) -> None:
        """Join a group. The node stays a member outside the tree, but the tree lists only the members inside it."""
        self.__state__.groups[group] = None
        if (membership := self.__state__.membership) is not None:
            membership.groups[group][self] = None

    def remove_from_group(self, group: str) -> None:
        """Leave a group, if in it."""
        self.__state__.groups.pop(group, None)
        if (membership := self.__state__.membership) is not None:
            membership.groups[group].pop(self, None)

    def is_in_group(self, group: str) -> bool:
        """Whether this node has joined a group."""
        return group in self.__state__.groups

    def get_groups(self) -> list[str]:
        """The groups joined, oldest first."""
        return list(self.__state__.groups)

    # Time.

    def can_process(self) -> bool:
        """Whether this node runs now, given `tree.paused` and the nearest explicit `process_mode`."""
        return self.__state__.can_process

    def set_process(self, enabled: bool) -> None:
        """Turn this node's `_process` on or off."""
        enable_pass(self, "_process", enabled)

    def set_physics_process(self, enabled: bool) -> None:
        """Turn this node's `_physics_process` on or off."""
        enable_pass(self, "_physics_process", enabled)

    def call_deferred(self, method: str | Handler, *arguments: object) -> None:
        """Call a method once the current step of the tick, such as all the `_process` calls, is over.

        `method` is a function, or the name of one of this node's. It is not called if this node is freed first.
        """
        handler = getattr(self, method) if isinstance(method, str) else method
        if (membership := self.__state__.membership) is None:
            self.__state__.early_calls += ((handler, arguments),)
        else:
            membership.deferred.append((self, handler, arguments))

    def set_deferred(self, name: str, value: object) -> None:
        """Set a property once the current step of the tick, such as all the `_process` calls, is over."""
        self.call_deferred(set_properties, self, {name: value})

    def create_tween(self) -> Tween:
        """A tween that pauses with this node and ends when it is freed."""
        return self.get_tree().create_tween().bind_node(self)

    # Language.

    def tr(self, message: str, context: str = "") -> str:
        """Return a text in the player's language, or unchanged if it has no translation."""
        return self.get_tree().tr(message, context)

    def tr_n(self, message: str, plural_message: str, n: int, context: str = "") -> str:
        """Return the singular or plural form of a text that suits the count `n`, in the player's language."""
        return self.get_tree().tr_n(message, plural_message, n, context)


class SceneTree(Tree):
    """A SceneTree is a running game, with its nodes, time, input and saves. A node reaches it with `get_tree()`.

    ```python
    async def _ready(self) -> None:
        tree = self.get_tree()
        tree.saves.set("runs", tree.saves.get("runs", 0) + 1)
        await tree.create_timer(1.5)
        self.x = tree.rng("spawns").uniform(0, tree.size.x)
    ```

    The tree itself opens no window and makes no sound. The engine draws and plays it between ticks.
    """

    __root_type__ = Node

    root: Node
    """This is the topmost node, `/root`, whose children are the autoloads and the current scene."""
    current_scene: Node | None
    """This is the root node of the scene that is running, or None during a change of scene."""

    @overload
    def get_nodes_in_group(self, group: str) -> list[Node]: ...
    @overload
    def get_nodes_in_group(self, group: str, kind: type[N]) -> list[N]: ...
    def get_nodes_in_group(self, group: str, kind: type[Node] = Node) -> list[Any]:
        """Return the nodes of a group in tree order, or only those that are instances of `kind`."""
        members = self.__state__.groups.get(group, ())
        return sorted((node for node in members if isinstance(node, kind)), key=tree_order)


def is_instance_valid(node: Node | None) -> bool:
    """Return whether a node can still be used, which is false for None and for a node that has been freed."""
    return node is not None and not node.__state__.freed


def _check_adoption(parent: Node, child: Node) -> None:
    if not isinstance(child, Node):
        raise ShowdownError(f"a child must be a node, got {child!r}; a scene needs .instantiate()")
    if parent.__state__.freed or child.__state__.freed:
        raise ShowdownError(f"{(parent if parent.__state__.freed else child).get_path()} has been freed")
    if child is parent or (child.__state__.children and child.is_ancestor_of(parent)):
        raise ShowdownError(f"{child.get_path()} cannot go below itself")


def _check_child(parent: Node, child: Node) -> None:
    if child.__state__.parent is not parent:
        raise ShowdownError(f"{child.get_path()} is not a child of {parent.get_path()}")
