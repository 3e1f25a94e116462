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
from showdown.nodes.types import is_script_class, node_type_of
from showdown.tree.node import Node, SceneTree
from showdown.tree.observed import Unchosen, dumped_properties
from showdown.tree.resources import PackedScene
from showdown.tree.signal import is_freed


def to_plain(value: Any) -> Any:
    """A property's value as JSON can hold it. An object with no such form gives its class's name."""
    match value:
        case enum.Enum():
            return value.name.lower()
        case float() if not math.isfinite(value):
            return str(value)
        case Unchosen():
            return str(value)
        case None | bool() | int() | float() | str():
            return value
        case Node():
            return None if is_freed(value) else value.get_path()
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


def dump_node(node: Node) -> dict[str, Any]:
    """One node's type, script, groups and properties."""
    cls = type(node)
    dumped: dict[str, Any] = {"type": node_type_of(cls).__name__}
    if is_script_class(cls):
        dumped["script"] = cls.__module__.removeprefix("scripts.").replace(".", "/") + ".py"
    dumped["groups"] = sorted(node.get_groups())
    try:
        return dumped | {name: to_plain(value) for name, value in dumped_properties(node).items()}
    except Exception as error:
        raise blame(node.get_path(), error)  # noqa: B904 - blame sets the cause


def dump_tree(tree: SceneTree) -> dict[str, Any]:
    """What `--dump` writes."""
    nodes = {node.get_path(): dump_node(node) for node in tree.root.walk() if node is not tree.root}
    return {"tick": tree.ticks, "scene": tree.current_scene_path, "nodes": nodes}
