"""The base of every node: its place in the tree, its groups and its callbacks."""

from __future__ import annotations

import copy
import inspect
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar, overload

from showdown.errors import ShowdownError
from showdown.tree.paths import resolve
from showdown.tree.properties import Defaults, collect_defaults, observed, own_copy, set_properties
from showdown.tree.signal import Connection, Handler, Participant, Signal

if TYPE_CHECKING:
    from showdown.input.events import InputEvent
    from showdown.tree.tree import SceneTree
    from showdown.tree.tween import Tween

N = TypeVar("N", bound="Node")
ProcessMode = Literal["inherit", "pausable", "when_paused", "always", "disabled"]

ILLEGAL_IN_NAMES = re.compile(r'[./:@%"]')
PASSES = (
    "_physics_process", "_process", "_advance", "_input", "_gui_input", "_unhandled_key_input",
    "_unhandled_input",
)  # fmt: skip
CALLBACKS = (
    "_enter_tree", "_ready", "_exit_tree", "_physics_process", "_process", "_input", "_unhandled_key_input",
    "_unhandled_input",
)  # fmt: skip
_HOOKS = ("_enter_tree", "_start", "_ready", "_exit_tree")


class _NodeType(type):
    def __call__(cls, *arguments: Any, **properties: Any) -> Any:
        node = type.__call__(cls, *arguments)
        if not hasattr(node, "_children"):
            raise ShowdownError(f"{cls.__name__}.__init__ must call super().__init__()")
        # Setters may need what any __init__ in the chain sets up, so they run after all of them.
        if assigned := node._class_defaults.assigned:
            properties = {name: own_copy(value) for name, value in assigned.items()} | properties
        if properties:
            set_properties(node, properties)
        return node


class Node(Participant, metaclass=_NodeType):
    """A member of the scene tree. Keyword arguments set properties: `Timer(name="Fuse", wait_time=2)`."""

    # With thousands of nodes, a tick is mostly cache misses. Slots, and defaults that stay on the class, keep a node
    # small, and leave Python's 30 compact attributes to its script. For the same reason, nothing calls vars(node).
    __slots__ = (
        "_awaiting_ready", "_being_freed", "_blueprint", "_can_process", "_children", "_effective_mode", "_groups",
        "_leaving", "_name", "_parent", "_queued_for_deletion", "_tree", "_tree_order", "_was_ready", "owner",
    )  # fmt: skip

    ready = Signal()
    """After `_ready`."""
    tree_entered = Signal()
    tree_exiting = Signal()
    """After `_exit_tree`, while it is still in the tree."""
    tree_exited = Signal()

    process_mode: ProcessMode = observed("inherit", "_refresh_branch")
    """Whether it runs while the tree is paused, and while it is not."""
    process_priority: int = observed(0, "_refresh_branch")
    """A lower number has its `_process` called earlier."""
    process_physics_priority: int = observed(0, "_refresh_branch")
    """The same for `_physics_process`."""
    unique_name_in_owner: bool = False
    """Lets its scene find it as `%Name`."""

    _name_counters: dict[str, int] | None = None
    _disabled_passes: frozenset[str] = frozenset()
    _early_calls: tuple[tuple[Handler, tuple[object, ...]], ...] = ()

    # Set by the scene loader, as `_blueprint` is, for hot reload: the scene file if the node is the root of an
    # instance made by code, and the children and connections that its file gave it.
    _scene_file: Path | None = None
    _from_file: Mapping[str, Node] = MappingProxyType({})
    _links: Mapping[object, Connection] = MappingProxyType({})

    # The metaclass makes isinstance slow, so the hot paths ask this instead.
    _is_2d: ClassVar[bool] = False
    _class_defaults: ClassVar[Defaults]
    _overridden_passes: ClassVar[frozenset[str]] = frozenset()
    _overridden_hooks: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        cls._class_defaults = collect_defaults(cls)
        overridden = frozenset(name for name in (*_HOOKS, *PASSES) if getattr(cls, name) is not getattr(Node, name))
        cls._overridden_passes, cls._overridden_hooks = overridden.intersection(PASSES), overridden.intersection(_HOOKS)
        for name in sorted(overridden):
            if inspect.isgeneratorfunction(getattr(cls, name)):
                raise ShowdownError(f"{cls.__name__}.{name} would never run: to wait, use `async def` and `await`")
        for name in ("_process", "_physics_process"):
            if inspect.iscoroutinefunction(getattr(cls, name)):
                raise ShowdownError(f"{cls.__name__}.{name} runs every tick, so it cannot be async")

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._name = type(self).__name__
        self._parent: Node | None = None
        self._children: dict[str, Node] = {}
        self._groups: dict[str, None] = {}
        self._tree: SceneTree | None = None
        self._tree_order: tuple[int, ...] = ()
        self._effective_mode: ProcessMode = "pausable"
        self._can_process = self._awaiting_ready = self._was_ready = False
        self._leaving = self._queued_for_deletion = self._being_freed = False
        self._blueprint: Any = None
        self.owner: Node | None = None
        """The root of the scene whose file holds this node."""
        for name, value in self._class_defaults.copied.items():
            setattr(self, name, copy.deepcopy(value))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.get_path()}>"

    def _describe(self) -> str:
        return self.get_path()

    # Callbacks for scripts to override.

    def _enter_tree(self) -> Any:
        """Called on entering the tree, parents first."""

    def _ready(self) -> Any:
        """Called once, when this node and all its children are in the tree."""

    def _exit_tree(self) -> Any:
        """Called on leaving the tree, children first."""

    def _physics_process(self, delta: float) -> None:
        """Called every tick, before the physics step."""

    def _process(self, delta: float) -> None:
        """Called every tick, after the physics step."""

    def _input(self, event: InputEvent) -> Any:
        """Called for each input event, from the last node in the tree to the first."""

    def _unhandled_key_input(self, event: InputEvent) -> Any:
        """Called for each key event that `_input` and the buttons left unhandled."""

    def _unhandled_input(self, event: InputEvent) -> Any:
        """Called for each event that nothing else has handled."""

    # Hooks for node types. They are apart from the callbacks so that a script never has to call super().

    def _attach(self, tree: SceneTree) -> None:
        """The node has joined `tree`."""

    def _detach(self, tree: SceneTree) -> None:
        """The node is leaving `tree`."""

    def _reordered(self, tree: SceneTree) -> None:
        """The node's place in tree order has changed."""

    def _start(self) -> None:
        """Runs just before `_ready`."""

    def _advance(self, delta: float) -> None:
        """Runs every tick, after every script's `_process`."""

    def _gui_input(self, event: InputEvent) -> None:
        """Runs for each event, between `_input` and `_unhandled_input`."""

    def _edited(self, properties: set[str]) -> None:
        """A hot reload has set these properties."""

    def _dispose(self) -> None:
        """The node is about to be freed, and is still in the tree."""

    # Names and paths.

    @property
    def name(self) -> str:
        """Unique among siblings: a second `Mob` becomes `Mob2`."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        name = ILLEGAL_IN_NAMES.sub("_", name) or type(self).__name__
        parent = self._parent
        if parent is None or name == self._name:
            self._name = name
            return
        self._name = parent._unused_name(name)
        parent._children = {child._name: child for child in parent._children.values()}

    def _unused_name(self, name: str) -> str:
        if name not in self._children:
            return name
        if self._name_counters is None:
            self._name_counters = {}
        stem = name.rstrip("0123456789")
        number = self._name_counters.get(stem, 2)
        while (name := f"{stem}{number}") in self._children:
            number += 1
        self._name_counters[stem] = number + 1
        return name

    def get_path(self) -> str:
        """Such as `/root/Arena/Player`. Outside the tree it starts at the topmost ancestor's name."""
        names = [node._name for node in self._lineage()]
        return ("/" if self._tree else "") + "/".join(reversed(names))

    def _lineage(self) -> Iterator[Node]:
        node: Node | None = self
        while node is not None:
            yield node
            node = node._parent

    @overload
    def get_node(self, path: str) -> Any: ...
    @overload
    def get_node(self, path: str, kind: type[N]) -> N: ...
    def get_node(self, path: str, kind: type[Node] | None = None) -> Any:
        """The node at `A/B`, `..`, `/root/A` or `%Unique`. Raises if it is missing or not a `kind`."""
        found = self._children.get(path) or resolve(self, path, explain=True)
        if isinstance(found, str):
            raise ShowdownError(f"{self.get_path()} has no node at '{path}': {found}")
        if kind is not None and not isinstance(found, kind):
            raise ShowdownError(f"{found.get_path()} is a {type(found).__name__}, not a {kind.__name__}")
        return found

    def get_node_or_null(self, path: str) -> Any:
        """Like `get_node`, but None if there is no such node."""
        found = self._children.get(path) or resolve(self, path)
        return None if isinstance(found, str) else found

    def has_node(self, path: str) -> bool:
        """Whether `get_node` would find something."""
        return self.get_node_or_null(path) is not None

    # Family.

    def get_tree(self) -> SceneTree:
        """The tree that this node is in. Raises if it is in none."""
        if self._tree is None:
            state = "has been freed" if self._freed else "is not inside the tree"
            raise ShowdownError(f"{self.get_path()} {state}")
        return self._tree

    def is_inside_tree(self) -> bool:
        """Whether `get_tree` would succeed."""
        return self._tree is not None

    def get_parent(self) -> Any:
        """The parent, or None."""
        return self._parent

    @overload
    def get_children(self) -> list[Node]: ...
    @overload
    def get_children(self, kind: type[N]) -> list[N]: ...
    def get_children(self, kind: type[Node] | None = None) -> list[Any]:
        """The children in order, or only those of one class."""
        children = self._children.values()
        return list(children) if kind is None else [child for child in children if isinstance(child, kind)]

    def get_child(self, index: int) -> Any:
        """One child. A negative index counts from the end."""
        return self.get_children()[index]

    def get_child_count(self) -> int:
        """How many children there are."""
        return len(self._children)

    def get_index(self) -> int:
        """This node's place among its siblings, or -1 if it has no parent."""
        return self._parent.get_children().index(self) if self._parent else -1

    def is_ancestor_of(self, node: Node) -> bool:
        """Whether `node` is somewhere below this one."""
        return node is not self and self in node._lineage()

    def walk(self) -> Iterator[Node]:
        """This node and everything below it, in tree order."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node._children.values()))

    def _branch(self) -> list[Node]:
        return list(self.walk()) if self._children else [self]

    def add_child(self, child: N) -> N:
        """Add a last child, and return it. Inside the tree, it enters and is ready before this returns."""
        self._check_adoption(child)
        if child._parent is not None:
            raise ShowdownError(f"{child.get_path()} already has a parent; use reparent() to move it")
        child._name = self._unused_name(child._name)
        child._parent = self
        self._children[child._name] = child
        if (tree := self._tree) is not None and not self._leaving:
            tree._membership.enter(child)
            if not self._awaiting_ready:
                tree._membership.make_ready(child)
        return child

    def _check_adoption(self, child: Node) -> None:
        if not isinstance(child, Node):
            raise ShowdownError(f"a child must be a node, got {child!r}; a scene needs .instantiate()")
        if self._freed or child._freed:
            raise ShowdownError(f"{(self if self._freed else child).get_path()} has been freed")
        if child is self or (child._children and child.is_ancestor_of(self)):
            raise ShowdownError(f"{child.get_path()} cannot go below itself")

    def _check_child(self, child: Node) -> None:
        if child._parent is not self:
            raise ShowdownError(f"{child.get_path()} is not a child of {self.get_path()}")

    def remove_child(self, child: Node) -> None:
        """Take a child out without freeing it, so that it can be added again."""
        self._check_child(child)
        exited = child._tree._membership.exit(child) if child._tree else []
        if child._parent is self:
            del self._children[child._name]
            child._parent = None
        for node in exited:
            if node._connections:
                node.tree_exited.emit()

    def move_child(self, child: Node, index: int) -> None:
        """Give a child another place among its siblings. A negative index counts from the end."""
        self._check_child(child)
        siblings = self.get_children()
        if not -len(siblings) <= index < len(siblings):
            raise ShowdownError(f"{self.get_path()} has {len(siblings)} children, so no index {index}")
        index %= len(siblings)
        siblings.remove(child)
        siblings.insert(index, child)
        self._reorder(siblings)

    def _reorder(self, children: list[Node]) -> None:
        pairs = zip(children, self._children.values(), strict=True)
        first_moved = next((index for index, (new, old) in enumerate(pairs) if new is not old), len(children))
        self._children = {child._name: child for child in children}
        if self._tree is not None:
            self._tree._membership.reorder(children[first_moved:])

    def reparent(self, new_parent: Node) -> None:
        """Move to the end of another node's children."""
        new_parent._check_adoption(self)
        if self._parent is not None:
            self._parent.remove_child(self)
        new_parent.add_child(self)

    def _notify(self, callback: str, signal: str) -> None:
        # Most nodes have neither the callback nor a listener, and need not pay for a call or a Signal object.
        if callback in self._overridden_hooks:
            self._invoke(getattr(self, callback))
        if self._connections:
            getattr(self, signal).emit()

    def request_ready(self) -> None:
        """Have `_ready` run again the next time this node enters the tree."""
        self._was_ready = False

    def is_node_ready(self) -> bool:
        """Whether `_ready` has been called."""
        return self._was_ready

    # Freeing.

    def queue_free(self) -> None:
        """Free this node and its children after the current pass. Outside the tree, free them now."""
        if self._tree is None:
            self.free()
        elif not self._queued_for_deletion:
            self._queued_for_deletion = True
            self._tree._free_queue.append(self)

    def is_queued_for_deletion(self) -> bool:
        """True after `queue_free` on this very node, and while it is being freed."""
        return self._queued_for_deletion

    def free(self) -> None:
        """Free this node and its children now, ending their connections, tasks and tweens."""
        if self._being_freed:
            return
        self._being_freed = True
        self._retire()
        for node in reversed(self._branch()):
            node._being_freed = True
            node._sever()

    def _retire(self) -> None:
        """Leave the tree for good."""
        branch = self._branch()
        for node in branch:
            node._queued_for_deletion = True
        for node in branch:
            node._dispose()
        if self._parent is not None:
            self._parent.remove_child(self)

    # Groups.

    def add_to_group(self, group: str) -> None:
        """Join a group. Membership lasts outside the tree, but the tree lists only nodes inside it."""
        self._groups[group] = None
        if self._tree is not None:
            self._tree._membership.groups[group][self] = None

    def remove_from_group(self, group: str) -> None:
        """Leave a group, if in it."""
        self._groups.pop(group, None)
        if self._tree is not None:
            self._tree._membership.groups[group].pop(self, None)

    def is_in_group(self, group: str) -> bool:
        """Whether this node has joined a group."""
        return group in self._groups

    def get_groups(self) -> list[str]:
        """The groups joined, oldest first."""
        return list(self._groups)

    # Time.

    def can_process(self) -> bool:
        """Whether this node runs now, given `tree.paused` and the nearest explicit `process_mode`."""
        return self._can_process

    def set_process(self, enabled: bool) -> None:
        """Turn this node's `_process` on or off."""
        self._enable_pass("_process", enabled)

    def set_physics_process(self, enabled: bool) -> None:
        """Turn this node's `_physics_process` on or off."""
        self._enable_pass("_physics_process", enabled)

    def _enable_pass(self, name: str, enabled: bool) -> None:
        if (name in self._disabled_passes) == enabled:
            self._disabled_passes ^= {name}
            if self._tree is not None:
                self._tree._membership.enlist(self)

    def _refresh_branch(self) -> None:
        if self._tree is not None:
            self._tree._membership.refresh(self)

    def call_deferred(self, method: str | Handler, *arguments: object) -> None:
        """Call a method, or one of this node's by name, after the current pass, unless freed by then."""
        handler = getattr(self, method) if isinstance(method, str) else method
        if self._tree is None:
            self._early_calls += ((handler, arguments),)
        else:
            self._tree._deferred.append((self, handler, arguments))

    def set_deferred(self, name: str, value: object) -> None:
        """Set a property after the current pass."""
        self.call_deferred(set_properties, self, {name: value})

    def create_tween(self) -> Tween:
        """A tween that pauses with this node and ends when it is freed."""
        return self.get_tree().create_tween().bind_node(self)


Node._class_defaults = collect_defaults(Node)


def is_instance_valid(node: Node | None) -> bool:
    """False for None and for a node that has been freed."""
    return node is not None and not node._freed
