"""A tree's state as JSON-ready data, with nothing in it that varies between identical runs."""

from __future__ import annotations

import dataclasses
import enum
import json
import math
from collections import deque
from collections.abc import Mapping
from typing import Any

from showdown.errors import blame
from showdown.tree.node import Node
from showdown.tree.properties import properties_of
from showdown.tree.resources import PackedScene
from showdown.tree.tree import SceneTree


def to_plain(value: Any) -> Any:
    """A property's value as JSON can hold it. An object with no such form gives its class's name."""
    match value:
        case enum.Enum():
            return value.name.lower()
        case float() if not math.isfinite(value):
            return str(value)
        case None | bool() | int() | float() | str():
            return value
        case Node():
            return None if value._freed else value.get_path()
        case PackedScene():
            return value.path
        case Mapping():
            return {str(to_plain(key)): to_plain(item) for key, item in value.items()}
        case set() | frozenset():
            return sorted(map(to_plain, value), key=json.dumps)
        case list() | tuple() | deque():
            return [to_plain(item) for item in value]
        case _ if dataclasses.is_dataclass(value):
            fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
            return {name: to_plain(item) for name, item in fields.items() if item is not None}
        case _ if hasattr(value, "tolist"):
            return to_plain(value.tolist())
    return f"<{type(value).__name__}>"


def engine_type(cls: type[Node]) -> type[Node]:
    """The built-in node type that a script's class extends."""
    return next(base for base in cls.__mro__ if base.__module__.startswith("showdown."))


def dump_node(node: Node) -> dict[str, Any]:
    """One node's type, script, groups and properties."""
    cls = type(node)
    dumped: dict[str, Any] = {"type": engine_type(cls).__name__}
    if cls.__module__.startswith("scripts."):
        dumped["script"] = cls.__module__.removeprefix("scripts.").replace(".", "/") + ".py"
    dumped["groups"] = sorted(node.get_groups())
    try:
        return dumped | {name: to_plain(getattr(node, name, None)) for name in properties_of(cls)}
    except Exception as error:
        raise blame(node.get_path(), error)  # noqa: B904 - blame sets the cause


def dump_tree(tree: SceneTree) -> dict[str, Any]:
    """What `--dump` writes."""
    nodes = {node.get_path(): dump_node(node) for node in tree.root.walk() if node is not tree.root}
    return {"tick": tree.ticks, "scene": tree.current_scene_path, "nodes": nodes}
