"""Finds the art and text of scenes that may be spawned later, so that their first frame has no work to do."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from showdown.canvas.canvas_node import CanvasNode
from showdown.errors import ShowdownError
from showdown.scene.blueprint import Blueprint
from showdown.scene.dump import engine_type
from showdown.scene.project import SceneFile
from showdown.tree.node import Node
from showdown.tree.properties import properties_of

_MOST_NODES = 2000


def _scenes_in(value: Any) -> Iterator[SceneFile]:
    if isinstance(value, SceneFile):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _scenes_in(item)


def _stand_in(blueprint: Blueprint) -> Node:
    """Built-in nodes that look like a scene's, made without running any of its scripts."""
    assert blueprint.cls is not None
    cls = engine_type(blueprint.cls)
    node: Node = cls(**{name: value for name, value in blueprint.properties.items() if name in properties_of(cls)})
    for child in blueprint.children.values():
        node.add_child(_stand_in(child))
    return node


def coming_nodes(root: Node, done: set[str]) -> Iterator[CanvasNode]:
    """Stand-ins for each scene that a `PackedScene` property below `root` was given, unless it is in `done`."""
    blueprints = dict.fromkeys(node._blueprint for node in root.walk() if node._blueprint is not None)
    values = (value for blueprint in blueprints for value in blueprint.properties.values())
    for scene in dict.fromkeys(scene for value in values for scene in _scenes_in(value)):
        if scene.path in done:
            continue
        done.add(scene.path)
        with suppress(ShowdownError):
            if (blueprint := scene.project.blueprint(scene.file)).size <= _MOST_NODES:
                yield from (node for node in _stand_in(blueprint).walk() if isinstance(node, CanvasNode))
