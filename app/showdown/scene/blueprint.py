"""A checked node with its instances and overrides applied, and how real nodes are made from it."""

from __future__ import annotations

import inspect
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from showdown.errors import Location, Problem, ProjectError, blame, did_you_mean, warn
from showdown.scene.source import Mapping, Scalar, Source
from showdown.tree.node import Node
from showdown.tree.properties import own_copy, set_properties
from showdown.tree.signal import Arguments, Connection, Signal, signals_of


class Link(NamedTuple):
    """One connection. Both paths are relative to the node that declares it."""

    emitter: str
    signal: str
    receiver: str
    method: str
    arguments: Arguments | None
    signal_at: Location
    method_at: Location

    @property
    def ends(self) -> tuple[object, ...]:
        """What is connected, wherever it was written."""
        return self.emitter, self.signal, self.receiver, self.method, self.arguments

    def problems(self, emitter: type[Node] | None, receiver: type[Node] | None) -> list[Problem]:
        """What is wrong with the link, between nodes of these classes. None is a class not known yet."""
        problems = []
        if emitter and not isinstance(getattr(emitter, self.signal, None), Signal):
            hint = did_you_mean(self.signal, signals_of(emitter))
            problems.append(Problem(self.signal_at, f"{emitter.__name__} has no signal '{self.signal}'{hint}"))
        if receiver and (fault := missing_method(receiver, self.method, self.arguments)):
            problems.append(Problem(self.method_at, fault))
        return problems


def missing_method(cls: type[Node], name: str, arguments: Arguments | None = None) -> str:
    """Why a class cannot be called by this name, and with these arguments if they are known. Empty if it can."""
    if callable(method := getattr(cls, name, None)):
        try:
            if arguments is not None and inspect.isfunction(inspect.getattr_static(cls, name)):
                inspect.signature(method).bind(None, *arguments)
        except TypeError as error:
            return f"{cls.__name__}.{name}: {error}"
        return ""
    methods = [other for other in dir(cls) if not other.startswith("__") and callable(getattr(cls, other))]
    return f"{cls.__name__} has no method '{name}'{did_you_mean(name, methods)}"


@dataclass(slots=True, eq=False)
class Blueprint:
    """Shared between every scene that instances it, so it is copied before it is changed.

    `cls` is None where an error left the class unknown. `placed_by` is the scene whose file put the
    node here, and `root_of` lists the scenes that it is the root of, outermost first.
    """

    name: str
    cls: type[Node] | None
    source: Source
    placed_by: str
    root_of: tuple[str, ...] = ()
    properties: dict[str, Any] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    groups: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    children: dict[str, Blueprint] = field(default_factory=dict)
    last_applied: Mapping | None = None  # Its own mapping, or the outermost override of it.
    chosen: dict[str, Any] | None = None  # For a level: the values that its layers were made from.
    layer_overrides: tuple[tuple[list[str], Scalar, Source], ...] = ()  # Each has its path from the level first.
    is_from_level: bool = False
    size: int = 1
    height: int = 1

    def fork(self) -> Blueprint:
        return replace(self, properties=dict(self.properties), sources=dict(self.sources), children=dict(self.children))

    def measure(self) -> None:
        self.size = 1 + sum(child.size for child in self.children.values())
        self.height = 1 + max((child.height for child in self.children.values()), default=0)


@dataclass(slots=True)
class Provenance:
    """What a node's file gave it, for hot reload. `scene_file` is set on the root of an instance that code made."""

    blueprint: Blueprint | None = None
    scene_file: Path | None = None
    children: dict[str, Node] = field(default_factory=dict)
    links: dict[object, Connection] = field(default_factory=dict)
    awaited: frozenset[object] = frozenset()  # Links to be made on entering the tree.

    def copy_for(self, node: Node, twins: dict[Node, Node]) -> None:
        """Give a node's duplicate the same origin, and so its file's connections. A whole instance follows reloads."""
        children = {name: twins[child] for name, child in self.children.items() if child in twins}
        twins[node].__state__.provenance = Provenance(self.blueprint, self.scene_file, children)
        for link in self.blueprint.links if self.blueprint else ():
            connect_when_possible(twins[node], link, quietly=True)


def provenance(node: Node) -> Provenance:
    """It is empty, and not kept, for a node that a script made."""
    return node.__state__.provenance or Provenance()


def blueprint_of(node: Node) -> Blueprint:
    """The blueprint of a node that is known to come from a file."""
    found: Blueprint = node.__state__.provenance.blueprint
    return found


def build(
    blueprint: Blueprint, properties: dict[str, Any], owners: dict[str, Node] | None = None, connect: bool = True
) -> Node:
    """New nodes from a blueprint, connected as far as they can be outside the tree."""
    links: list[tuple[Node, Link]] = []
    root = _build_branch(blueprint, owners or {}, links)
    set_properties(root, properties)
    for node, link in links if connect else ():
        connect_when_possible(node, link)
    return root


def make_node(blueprint: Blueprint) -> Node:
    """One node with its properties, and no children or connections."""
    assert blueprint.cls is not None
    try:
        node: Node = blueprint.cls()
        observed = node.__traits__.observed
        for name, value in blueprint.properties.items():
            if name in observed:
                observed[name].assign(node, own_copy(value))  # Reading the file has checked it.
            else:
                setattr(node, name, own_copy(value))
    except Exception as error:
        raise blame(f"{blueprint.name} ({blueprint.source.location})", error)  # noqa: B904 - blame sets the cause
    return node


def _build_branch(blueprint: Blueprint, owners: dict[str, Node], links: list[tuple[Node, Link]]) -> Node:
    node = make_node(blueprint)
    node.__state__.name = blueprint.name
    node.__state__.provenance = Provenance(blueprint)
    node.owner = owners.get(blueprint.placed_by)
    for group in blueprint.groups:
        node.add_to_group(group)
    for link in blueprint.links:
        links.append((node, link))
    if blueprint.children:
        owners = owners | dict.fromkeys(blueprint.root_of, node) if blueprint.root_of else owners
        children = blueprint.children.items()
        provenance(node).children = {
            name: node.add_child(_build_branch(child, owners, links)) for name, child in children
        }
    return node


def connect_when_possible(node: Node, link: Link, quietly: bool = False) -> None:
    """Connect now, or on entering the tree if the link reaches outside what has been built."""
    if node.is_inside_tree() or (node.has_node(link.emitter) and node.has_node(link.receiver)):
        _connect(node, link, quietly)
    elif link.ends not in provenance(node).awaited:
        provenance(node).awaited |= {link.ends}
        node.tree_entered.connect(partial(_connect_on_entry, node, link, quietly), one_shot=True)


def _connect_on_entry(node: Node, link: Link, quietly: bool) -> None:
    provenance(node).awaited -= {link.ends}
    if any(each.ends == link.ends for each in blueprint_of(node).links):  # A reload may have taken it away.
        _connect(node, link, quietly)


def _connect(node: Node, link: Link, quietly: bool) -> None:
    emitter, receiver = node.get_node_or_null(link.emitter), node.get_node_or_null(link.receiver)
    if emitter is None or receiver is None or (node.is_inside_tree() and node.get_tree().root in (emitter, receiver)):
        # Any scene must be able to run alone, without the parent that it normally reports to.
        absent = link.emitter if link.receiver == "." else link.receiver
        if not quietly:
            warn(f"{link.method_at}: '{absent}' is not in this run, so '{link.signal}' is not connected")
        return
    if problems := link.problems(type(emitter), type(receiver)):
        raise ProjectError(*problems)
    signal, handler = getattr(emitter, link.signal), getattr(receiver, link.method)
    if not signal.is_connected(handler, link.arguments):
        provenance(node).links[link.ends] = Connection(signal, handler, one_shot=False, arguments=link.arguments)
