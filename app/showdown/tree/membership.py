"""What a tree knows of its nodes: entering and leaving in Godot's order, groups, and the roster of each pass.

A script owns every name with one underscore on its node, so all that the engine keeps there has two.
"""

from __future__ import annotations

import copy
import inspect
import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any, ClassVar, Literal
from weakref import WeakValueDictionary

from showdown.core.dispatch import in_turn
from showdown.errors import ShowdownError, blame
from showdown.input.events import InputEvent
from showdown.tree.faults import Fault, contained, report
from showdown.tree.observed import Traits, checked, collect_defaults, observed, yield_added_names
from showdown.tree.properties import own_copy, set_properties
from showdown.tree.roster import Roster
from showdown.tree.siblings import Rank, index_in, rank_between
from showdown.tree.signal import Arguments, Handler, Participant, Signal, Ties, invoke, is_freed
from showdown.tree.stopwatch import Stopwatch, timed

MAX_DEFERRED_CALLS = 1_000_000

ProcessMode = Literal["inherit", "pausable", "when_paused", "always", "disabled"]


PASSES = ("_physics_process", "_process", "__advance__", "_input", "_unhandled_key_input", "_unhandled_input")


CALLBACKS = (
    "_enter_tree", "_ready", "_exit_tree", "_physics_process", "_process", "_input", "_unhandled_key_input",
    "_unhandled_input",
)  # fmt: skip


_HOOKS = ("_enter_tree", "__start__", "_ready", "_exit_tree")


class Census:
    """Under `--watch`, every node of this run that still exists, so that a reload can find those outside the tree."""

    nodes: ClassVar[WeakValueDictionary[int, Any] | None] = None


class _NodeType(type):
    def __call__(cls, *arguments: Any, **properties: Any) -> Any:
        node = type.__call__(cls, *arguments)
        if not hasattr(node, "__state__"):
            raise ShowdownError(f"{cls.__name__}.__init__ must call super().__init__()")
        # Setters may need what any __init__ in the chain sets up, so they run after all of them.
        if assigned := node.__traits__.assigned:
            properties = {name: own_copy(value) for name, value in assigned.items()} | properties
        if properties:
            set_properties(node, properties)
        if Census.nodes is not None:
            Census.nodes[id(node)] = node
        return node


class NodeState(Ties):
    """A node's place in the tree. `order` is its parent's plus its own `rank`, so that tuples sort in tree order."""

    __slots__ = (
        "awaiting_ready", "being_freed", "can_process", "children", "disabled_passes", "early_calls", "groups",
        "leaving", "membership", "mode", "name", "name_counters", "next_rank", "order", "parent", "provenance",
        "queued_for_deletion", "rank", "sequence", "tree", "unique_nodes", "was_ready",
    )  # fmt: skip

    def __init__(self, name: str) -> None:
        self.connections, self.tasks = {}, {}
        self.name = name
        self.parent: Any = None
        self.children: dict[str, Any] = {}
        self.sequence: list[Any] | None = None  # The children in order, once that may differ from the dict's.
        self.unique_nodes: dict[str, Any] | None = None  # What each `%Name` last led to.
        self.rank: Rank = 0
        self.next_rank = 0
        self.groups: dict[str, None] = {}
        self.tree: Any = None
        self.membership: Membership | None = None
        self.order: tuple[Rank, ...] = ()
        self.mode: ProcessMode = "pausable"
        self.freed = self.can_process = self.awaiting_ready = self.was_ready = False
        self.leaving = self.queued_for_deletion = self.being_freed = False
        self.name_counters: dict[str, int] | None = None
        self.disabled_passes: frozenset[str] = _NO_PASSES
        self.early_calls: tuple[tuple[Handler, Arguments], ...] = ()
        self.provenance: Any = None  # The scene loader's record of where the node came from.

    def in_order(self) -> list[Any]:
        """The children, in a new list."""
        return list(self.children.values() if self.sequence is None else self.sequence)

    def indexed(self) -> list[Any]:
        """The children, in a list that is kept up to date from now on."""
        if self.sequence is None:
            self.sequence = self.in_order()
        return self.sequence

    def unused_name(self, name: str) -> str:
        """The name, or the next like it that no child has."""
        if name not in self.children:
            return name
        if self.name_counters is None:
            self.name_counters = {}
        stem = name.rstrip("0123456789")
        number = self.name_counters.get(stem, 2)
        while (name := f"{stem}{number}") in self.children:
            number += 1
        self.name_counters[stem] = number + 1
        return name


_NO_PASSES = frozenset[str]()


class Member(Participant, metaclass=_NodeType):
    """The part of a node that its tree calls on. Node builds on both, so the tree need not import it."""

    # With thousands of nodes, a tick is mostly cache misses. Slots, and defaults that stay on the class, keep a node
    # small, and leave Python's 30 compact attributes to its script. For the same reason, nothing calls vars(node).
    __slots__ = ("owner",)
    __state__: NodeState
    __traits__: ClassVar[Traits] = Traits({}, {})
    __places_children__: ClassVar[bool] = False
    __node_paths__: ClassVar[tuple[str, ...]] = ()  # Its properties that are NodePaths.
    __is_2d__: ClassVar[bool] = False  # The metaclass makes isinstance slow, so the hot paths ask this instead.

    ready = Signal()
    """The node and all its children are in the tree, and its `_ready` has just been called."""
    tree_entered = Signal()
    """The node has entered the tree, and its `_enter_tree` has just been called."""
    tree_exiting = Signal()
    """The node is about to leave the tree, and its `_exit_tree` has just been called."""
    tree_exited = Signal()
    """The node has left the tree."""

    process_mode: ProcessMode = observed("inherit", "__refresh")
    """This decides whether the node runs while `tree.paused` is set.

    `pausable` runs only when it is not, `when_paused` only when it is, `always` in both cases and `disabled` in
    neither. `inherit` follows the parent.
    """
    process_priority: int = observed(0, "__refresh")
    """A node with a lower number has its `_process` called earlier in the tick."""
    process_physics_priority: int = observed(0, "__refresh")
    """A node with a lower number has its `_physics_process` called earlier in the tick."""
    unique_name_in_owner: bool = checked(False)
    """If true, any node of the same scene can find this one with `get_node("%Name")`."""

    def __init_subclass__(cls) -> None:
        yield_added_names(cls)
        cls.__traits__ = traits = collect_defaults(cls)
        overridden = frozenset(name for name in (*_HOOKS, *PASSES) if getattr(cls, name) is not getattr(Member, name))
        traits.passes, traits.hooks = overridden.intersection(PASSES), overridden.intersection(_HOOKS)
        for name in sorted(overridden):
            if inspect.isgeneratorfunction(getattr(cls, name)):
                raise ShowdownError(f"{cls.__name__}.{name} would never run: to wait, use `async def` and `await`")
        for name in ("_process", "_physics_process"):
            if inspect.iscoroutinefunction(getattr(cls, name)):
                raise ShowdownError(f"{cls.__name__}.{name} runs every tick, so it cannot be async")

    def __init__(self, **properties: Any) -> None:
        self.__state__ = NodeState(type(self).__name__)
        self.owner: Any = None
        for name, value in self.__traits__.copied.items():
            setattr(self, name, copy.deepcopy(value))

    def __describe__(self) -> str:
        names = [node.__state__.name for node in lineage(self)]
        return ("/" if self.__state__.tree else "") + "/".join(reversed(names))

    def __undoer__(self, is_setup: bool) -> Callable[[], None]:
        state, values = self.__state__, vars(self).copy()
        # Only a node that is being set up is rid of new children and connections. Later, others may rely on them.
        made = (set(state.children), set(state.connections), set(state.tasks)) if is_setup else None

        def undo() -> None:
            for name, value in list(vars(self).items()):
                if "__" not in name and not isinstance(value, Signal):
                    vars(self).update({name: values[name]}) if name in values else delattr(self, name)
            if made is not None:
                for child in [child for name, child in state.children.items() if name not in made[0]]:
                    child.free()
                for connection in [each for each in state.connections if each not in made[1]]:
                    connection.end()
                for task in [each for each in state.tasks if each not in made[2]]:
                    task.cancel()

        return undo

    def __refresh(self) -> None:
        if (membership := self.__state__.membership) is not None:
            membership.refresh(self)

    # Callbacks for scripts to override.

    def _enter_tree(self) -> Any:
        """Called on entering the tree, parents first."""

    def _ready(self) -> Any:
        """Called once, when this node and all its children are in the tree."""

    def _exit_tree(self) -> Any:
        """Called on leaving the tree, children first."""

    def _physics_process(self, delta: float) -> None:
        """Called every tick, before the physics step. `delta` is the tick's length in seconds of game time."""

    def _process(self, delta: float) -> None:
        """Called every tick, after the physics step. `delta` is the tick's length in seconds of game time."""

    def _input(self, event: InputEvent) -> Any:
        """Called for each input event, from the last node in the tree to the first."""

    def _unhandled_key_input(self, event: InputEvent) -> Any:
        """Called for each key event that `_input` and the widgets left unhandled."""

    def _unhandled_input(self, event: InputEvent) -> Any:
        """Called for each event that nothing else has handled."""

    # Hooks for node types. They are apart from the callbacks so that a script never has to call super().

    def __attach__(self, tree: Any) -> None:
        """Override this in a new node type to act when the node has entered `tree`."""

    def __detach__(self, tree: Any) -> None:
        """Override this in a new node type to act when the node is leaving `tree`."""

    def __reordered__(self, tree: Any) -> None:
        """The node's place in tree order has changed."""

    def __children_changed__(self) -> None:
        """For a type that `__places_children__`: one has come, gone or moved."""

    def __start__(self) -> None:
        """Override this in a new node type to act just before `_ready`."""

    def __advance__(self, delta: float) -> None:
        """Override this in a new node type to act every tick, after every script's `_process`."""

    def __edited__(self, properties: set[str]) -> None:
        """Override this in a new node type to act when a hot reload has set the named properties."""

    def __relink__(self) -> None:
        """A hot reload has replaced some nodes with new ones at the same paths."""

    def __copy_to__(self, twin: Any) -> None:
        """Give a duplicate any state that its properties do not hold."""

    def __makes__(self, child: Any) -> bool:
        """Whether its type made this child, and will make one for a duplicate too."""
        return False

    def __dispose__(self) -> None:
        """The node is about to be freed, and is still in the tree."""


def lineage(node: Member) -> Iterator[Any]:
    """A node, its parent, and so on up."""
    while node is not None:
        yield node
        node = node.__state__.parent


def walk(top: Member) -> Iterator[Any]:
    """A node and everything below it, in tree order."""
    pending = [top]
    while pending:
        yield (node := pending.pop())
        pending.extend(reversed(node.__state__.in_order()))


def branch(top: Member) -> list[Any]:
    return list(walk(top)) if top.__state__.children else [top]


def enable_pass(node: Member, name: str, enabled: bool) -> None:
    if (name in (state := node.__state__).disabled_passes) == enabled:
        state.disabled_passes ^= {name}
        if state.membership is not None:
            state.membership.enlist(node)


def set_advancing(node: Member, enabled: bool) -> None:
    """Turn a node's `__advance__` on or off. While it is off, the node costs nothing in a tick."""
    enable_pass(node, "__advance__", enabled)


def is_advancing(node: Member) -> bool:
    return "__advance__" not in node.__state__.disabled_passes


def move_child(parent: Member, child: Member, index: int) -> None:
    state, its, siblings = parent.__state__, child.__state__, parent.__state__.indexed()
    if siblings[index] is child:
        return
    del siblings[index_in(siblings, child)]
    if index == len(siblings):
        its.rank, state.next_rank = state.next_rank, state.next_rank + 1
    else:
        after = siblings[index].__state__.rank
        its.rank = rank_between(siblings[index - 1].__state__.rank, after) if index else math.floor(after) - 1
    siblings.insert(index, child)
    if state.membership is not None:
        state.membership.reorder(child)


def retire(top: Member) -> None:
    """Leave the tree for good."""
    nodes = branch(top)
    for node in nodes:
        node.__state__.queued_for_deletion = True
    for node in nodes:
        node.__dispose__()
    if (parent := top.__state__.parent) is not None:
        parent.remove_child(top)


def _notify(node: Member, callback: str, signal: str) -> None:
    # Most nodes have neither the callback nor a listener, and need not pay for a call or a Signal object.
    if callback in node.__traits__.hooks:
        invoke(node, getattr(node, callback))
    if node.__state__.connections:
        getattr(node, signal).emit()


tree_order: Callable[[Member], tuple[Rank, ...]] = attrgetter("__state__.order")

_PASS_ORDER: dict[str, Callable[[Member], object]] = {
    "_process": attrgetter("process_priority", "__state__.order"),
    "_physics_process": attrgetter("process_physics_priority", "__state__.order"),
}


class Membership:
    """The nodes that are in one tree, and the calls and frees that they have put off."""

    def __init__(self, tree: object) -> None:
        self._tree = tree
        self._stopped: dict[Member, None] = {}  # Those in the tree that cannot process.
        self._unchecked: list[Member] = []
        self._cut_short: list[Member] = []
        self.paused = False
        self.groups: defaultdict[str, dict[Any, None]] = defaultdict(dict)
        self.rosters = {name: Roster[Member](_PASS_ORDER.get(name, tree_order)) for name in PASSES}
        self.deferred: deque[tuple[Member, Handler, Arguments]] = deque()
        self.free_queue: deque[Any] = deque()
        self.before_leaving: Callable[[Member], None] | None = None  # Gets a branch's top, while it is still whole.

    def enter(self, node: Member) -> None:
        state = node.__state__
        state.tree, state.membership, state.awaiting_ready = self._tree, self, True
        self._place(state)
        self._inherit_mode(node)
        self.enlist(node)
        for group in state.groups:
            self.groups[group][node] = None
        if state.early_calls:
            self.deferred.extend((node, *call) for call in state.early_calls)
            state.early_calls = ()
        node.__attach__(self._tree)
        _notify(node, "_enter_tree", "tree_entered")
        for child in state.in_order() if state.children else ():
            # One that a callback added has entered already.
            if child.__state__.tree is None and child.__state__.parent is node and state.tree is not None:
                self.enter(child)

    def make_ready(self, node: Member) -> None:
        if not (state := node.__state__).awaiting_ready:
            return
        state.awaiting_ready = False
        for child in state.in_order() if state.children else ():
            self.make_ready(child)
        if not state.was_ready and state.tree is not None:
            state.was_ready = True
            if "__start__" in node.__traits__.hooks:
                invoke(node, node.__start__)
            _notify(node, "_ready", "ready")

    def exit(self, node: Member) -> list[Member]:
        """Take a branch out, and return its nodes in the order that they left."""
        if (state := node.__state__).tree is None or state.leaving:
            return []
        state.leaving = True
        if self.before_leaving and not (state.parent and state.parent.__state__.leaving):
            self.before_leaving(node)
        exited = []
        for child in reversed(state.in_order()) if state.children else ():
            exited += self.exit(child)
        _notify(node, "_exit_tree", "tree_exiting")
        node.__detach__(self._tree)
        self.delist(node)
        for group in state.groups:
            self.groups[group].pop(node, None)
        if not state.can_process:
            del self._stopped[node]
        elif self._unchecked:
            self._check_from_here()
        state.tree = state.membership = None
        state.can_process = state.leaving = state.awaiting_ready = False
        exited.append(node)
        return exited

    def reorder(self, top: Member) -> None:
        """Follow a change of rank."""
        nodes = [node for node in walk(top) if node.__state__.tree is not None]
        for node in nodes:
            self.delist(node)
            self._place(node.__state__)
            self.enlist(node)
            node.__reordered__(self._tree)

    def refresh(self, top: Member) -> None:
        """Follow a change of pause, process mode, priority or script."""
        for node in walk(top):
            if node.__state__.tree is not None:
                self._inherit_mode(node)
        self.delist(top)
        self.enlist(top)

    def enlist(self, node: Member) -> None:
        for name in node.__traits__.passes:
            if name in node.__state__.disabled_passes:
                self.rosters[name].discard(node)
            else:
                self.rosters[name].add(node)

    def delist(self, node: Member) -> None:
        for name in node.__traits__.passes:
            self.rosters[name].discard(node)

    def run_pass(self, name: str, delta: float) -> None:
        """Call `_physics_process`, `_process` or `__advance__` on each node that has it and can run."""
        if not (nodes := self.rosters[name].snapshot()):
            return
        if (is_timed := Stopwatch.seconds is not None) or contained() is not None:
            for node in nodes:
                try:
                    if node.__state__.can_process:
                        timed(getattr(node, name), delta) if is_timed else getattr(node, name)(delta)
                except Exception as error:
                    report(Fault(blame(node.__describe__(), error)))
            return
        node = nodes[0]
        try:
            if name == "__advance__":
                for node in nodes:
                    if node.__state__.can_process:
                        node.__advance__(delta)
                return
            if not self._stopped:
                # The hottest loops in the engine, so nothing is asked of a node until one may have stopped.
                self._unchecked = nodes
                if name == "_process":
                    for node in in_turn(nodes):
                        node._process(delta)
                else:
                    for node in in_turn(nodes):
                        node._physics_process(delta)
                nodes, self._cut_short = self._cut_short, []
                del nodes[: nodes.index(node) + 1 if nodes else 0]
            for node in nodes:
                if node.__state__.can_process:
                    node._process(delta) if name == "_process" else node._physics_process(delta)
        except Exception as error:
            raise blame(node.__describe__(), error)  # noqa: B904 - blame sets the cause
        finally:
            self._unchecked, self._cut_short = [], []

    def _check_from_here(self) -> None:
        """End the loop that asks nothing of its nodes, and leave the rest of them to the one that does."""
        self._cut_short = self._unchecked.copy()
        self._unchecked.clear()
        for roster in self.rosters.values():
            roster.forget_snapshot()

    def flush(self) -> None:
        """Deferred calls, then queued frees, until neither is left."""
        calls = 0
        while self.deferred or self.free_queue:
            if not self.deferred:
                self.free_queue.popleft().free()
                continue
            node, handler, arguments = self.deferred.popleft()
            if not node.__state__.freed and not is_freed(getattr(handler, "__self__", None)):
                invoke(node, handler, *arguments)
            calls += 1
            if calls > MAX_DEFERRED_CALLS:
                self.deferred.clear()
                raise ShowdownError(f"{node.__describe__()}: deferred calls keep deferring more, without end")

    def _place(self, state: NodeState) -> None:
        state.order = (state.parent.__state__.order if state.parent else ()) + (state.rank,)

    def _inherit_mode(self, node: Member) -> None:
        state, mode = node.__state__, node.process_mode
        if mode == "inherit":
            mode = state.parent.__state__.mode if state.parent else "pausable"
        state.mode = mode
        state.can_process = mode in ("always", "when_paused" if self.paused else "pausable")
        if not state.can_process:
            self._stopped[node] = None
            if self._unchecked:
                self._check_from_here()
        elif self._stopped:
            self._stopped.pop(node, None)
