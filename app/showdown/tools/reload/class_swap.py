"""Moves live objects over to the classes of scripts that have been run again."""

from __future__ import annotations

import copy
import dataclasses
import enum
import sys
import types
from collections import deque
from contextlib import suppress
from functools import reduce
from typing import Any

from showdown.errors import ShowdownError, blame, warn
from showdown.nodes.types import is_script_class, node_type_of
from showdown.scene.blueprint import provenance
from showdown.scene.dump import to_plain
from showdown.scene.scripts import loaded_scripts
from showdown.tree.node import Node
from showdown.tree.observed import Traits
from showdown.tree.properties import coerce, properties_of
from showdown.tree.signal import Signal, invoke, locals_of


class ClassSwap:
    """Making one finds everything that could go wrong, and changes nothing. `apply` then cannot fail."""

    def __init__(self, nodes: list[Node], modules: list[str], renamed: dict[type, type]) -> None:
        self._nodes = nodes
        self._modules = set(modules)
        self._successors: dict[type, type] = dict(renamed)
        self._blanks: dict[type, Node] = {}
        self._visited: dict[int, tuple[object, object]] = {}
        for node in nodes if modules else ():
            self._successor(type(node))

    def _successor(self, old: type) -> type:
        """The class that stands where `old` stood. It is `old` itself if there is none that fits."""
        if old.__module__ not in self._modules:
            return old
        if old not in self._successors:
            module = sys.modules.get(old.__module__)
            found = reduce(lambda owner, name: getattr(owner, name, None), old.__qualname__.split("."), module)
            self._successors[old] = found if isinstance(found, type) else old
        new = self._successors[old]
        if not issubclass(old, Node):
            return new
        if not issubclass(new, Node) or node_type_of(new) is not node_type_of(old):
            return old
        if new is not old and new not in self._blanks:
            if _slots(old) != _slots(new):
                raise ShowdownError(f"{old.__name__} has changed its __slots__, which needs a restart")
            try:
                self._blanks[new] = new()
            except TypeError:
                # Its constructor takes arguments, so only the class's own defaults are known.
                self._blanks[new] = blank = object.__new__(new)
                node_type_of(new).__init__(blank)
            except Exception as error:
                raise blame(new.__name__, error)  # noqa: B904 - blame sets the cause
        return new

    def apply(self) -> None:
        for old, new in self._successors.items():
            if new in self._blanks and _behaviour(old, "_ready") != _behaviour(new, "_ready"):
                warn(f"{new.__name__}._ready has changed, but does not run again for nodes in the game; F5 restarts")
        if self._modules:
            for node in self._nodes:
                self._carry_over(node)
                for task in node.__state__.tasks:
                    self._carry_over(locals_of(task))
            for name, module in loaded_scripts().items():
                if name not in self._modules:
                    vars(module).update(
                        {key: self._carry_over(item) for key, item in vars(module).items() if "__" not in key}
                    )
            for old, new in self._successors.items():
                if self._successor(old) is new:
                    _point_super_at(old, new)

    def _carry_over(self, value: Any) -> Any:
        """A value in terms of the new classes. Whatever can be is changed in place."""
        if isinstance(value, str | int | float | None) and not isinstance(value, enum.Enum):
            return value
        if id(value) not in self._visited:
            self._visited[id(value)] = value, value
            self._visited[id(value)] = value, self._convert(value)
        return self._visited[id(value)][1]

    def _convert(self, value: Any) -> Any:
        if isinstance(value, type):
            return self._successor(value)
        kind = self._successor(type(value))
        if isinstance(value, enum.Enum):
            return getattr(kind, "__members__", {}).get(value.name, value)
        if isinstance(value, types.MethodType):
            return getattr(self._carry_over(value.__self__), value.__name__, value)
        if isinstance(value, tuple):
            items = [self._carry_over(item) for item in value]
            if kind is type(value) and all(new is old for new, old in zip(items, value, strict=True)):
                return value
            known = getattr(kind, "_field_defaults", {}) | dict(zip(getattr(value, "_fields", ()), items, strict=False))
            fields = getattr(kind, "_fields", ())
            if fields and known.keys() >= set(fields):
                return tuple.__new__(kind, [known[name] for name in fields])
            return tuple.__new__(kind if len(fields or items) == len(items) else type(value), items)
        if isinstance(value, dict):
            entries = [(self._carry_over(key), self._carry_over(item)) for key, item in value.items()]
            value.clear()
            for key, item in entries:
                value[key] = item
        elif isinstance(value, list | deque | set):
            items = [self._carry_over(item) for item in value]
            value.clear()
            value.update(items) if isinstance(value, set) else value.extend(items)
        elif isinstance(value, Node):
            self._swap_node(value, kind)
        elif is_script_class(type(value)):
            return self._swap_record(value, kind)
        return value

    def _swap_record(self, record: object, kind: Any) -> object:
        fields, is_new_class = _fields_of(record), kind is not type(record)
        if is_new_class and _behaviour(kind, "__init__") != _behaviour(type(record), "__init__"):
            fields = _new_fields(kind) | fields
        try:
            object.__setattr__(record, "__class__", kind)
        except TypeError:  # Its slots have changed, so another object must take its place.
            self._visited[id(record)] = record, (record := object.__new__(kind))
        for name, item in fields.items():
            with suppress(AttributeError):
                object.__setattr__(record, name, self._carry_over(item))
        return record

    def _swap_node(self, node: Node, cls: type) -> None:
        if cls is not type(node):
            if (membership := node.__state__.membership) is not None:
                membership.delist(node)
            old, node.__class__ = node.__traits__, cls
            _follow_defaults(node, old)
            self._add_new_fields(node)
            if (membership := node.__state__.membership) is not None:
                membership.enlist(node)
            for connection in list(node.__state__.connections):
                if (
                    connection.receiver is node
                    and isinstance(connection.target, str)
                    and not hasattr(node, connection.target)
                ):
                    connection.end()
        if not node.__traits__.is_node_type:
            built_in = self._built_in_fields(node_type_of(type(node)))
            vars(node).update(
                {
                    name: self._carry_over(item)
                    for name, item in vars(node).items()
                    if name not in built_in and not hasattr(Node, name)
                }
            )

    def _add_new_fields(self, node: Node) -> None:
        blank = self._blanks[type(node)]
        if missing := [
            name for name in vars(blank) if name not in vars(node) and not isinstance(vars(blank)[name], Signal)
        ]:
            # The blank stands in for the node, in case a new field refers to `self`.
            vars(node).update(copy.deepcopy({name: vars(blank)[name] for name in missing}, {id(blank): node}))

    def _built_in_fields(self, cls: type[Node]) -> dict[str, Any]:
        if cls not in self._blanks:
            self._blanks[cls] = cls()
        return vars(self._blanks[cls])


def _follow_defaults(node: Node, old: Traits) -> None:
    """A default that each node was given a copy of follows an edit, unless the game or a scene changed it."""
    from_file = getattr(provenance(node).blueprint, "properties", {})
    before, after = old.copied | old.assigned, node.__traits__.copied | node.__traits__.assigned
    for name in (before.keys() & after.keys()) - from_file.keys():
        was, now = (to_plain(coerce(each[name], properties_of(type(node)).get(name))) for each in (before, after))
        if was != now and to_plain(getattr(node, name, None)) == was:
            invoke(node, setattr, node, name, copy.deepcopy(after[name]))


def _point_super_at(old: type, new: type) -> None:
    """Old code that is still running, as in the middle of an `await`, must find its `super()` in the new class."""
    for member in vars(old).values():
        if isinstance(member, types.FunctionType) and "__class__" in (names := member.__code__.co_freevars):
            (member.__closure__ or ())[names.index("__class__")].cell_contents = new


def _new_fields(kind: type) -> dict[str, Any]:
    """What a new object of a plain class would hold, as far as that can be known with no arguments."""
    if dataclasses.is_dataclass(kind):
        makers = {each.name: each.default_factory for each in dataclasses.fields(kind)}
        given = {
            each.name: each.default for each in dataclasses.fields(kind) if each.default is not dataclasses.MISSING
        }
        return given | {name: make() for name, make in makers.items() if callable(make)}
    try:
        return _fields_of(kind())
    except Exception:
        return {}


def _fields_of(thing: object) -> dict[str, Any]:
    slotted = {name: getattr(thing, name) for name in _slots(type(thing)) if "__" not in name and hasattr(thing, name)}
    return slotted | getattr(thing, "__dict__", {})


def _behaviour(cls: type, method: str) -> object:
    """What a class's own method does, whichever lines it is on."""
    code = getattr(vars(cls).get(method), "__code__", None)
    return code and (code.co_code, code.co_names, [c for c in code.co_consts if not isinstance(c, types.CodeType)])


def _slots(cls: type) -> list[str]:
    return [slot for owner in cls.__mro__ for slot in vars(owner).get("__slots__", ())]
