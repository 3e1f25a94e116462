"""Finds the art and text of scenes that may be spawned later, so that their first frame has no work to do."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from showdown.canvas.canvas import Drawable
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.nodes.node2d import Node2D
from showdown.nodes.types import BUILT_IN_NODES
from showdown.scene.blueprint import Blueprint, provenance
from showdown.scene.project import SceneFile
from showdown.tree.node import Node
from showdown.tree.observed import hidden_properties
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
    cls = next(base for base in blueprint.cls.__mro__ if base in BUILT_IN_NODES.values())
    known = properties_of(cls).keys() - hidden_properties(blueprint.cls)
    node: Node = cls(**{name: value for name, value in blueprint.properties.items() if name in known})
    for child in blueprint.children.values():
        node.add_child(_stand_in(child))
    return node


def coming_nodes(root: Node, done: set[str]) -> Iterator[tuple[Drawable, Vector2]]:
    """Stand-ins, with their scales, for each scene not in `done` that a property below `root` was given."""
    blueprints = dict.fromkeys(filter(None, (provenance(node).blueprint for node in root.walk())))
    values = (value for blueprint in blueprints for value in blueprint.properties.values())
    for scene in dict.fromkeys(scene for value in values for scene in _scenes_in(value)):
        if scene.path in done:
            continue
        done.add(scene.path)
        with suppress(ShowdownError):
            if (blueprint := scene.project.blueprint(scene.file)).size <= _MOST_NODES:
                nodes = _stand_in(blueprint).walk()
                yield from ((node, node.global_scale) for node in nodes if isinstance(node, Node2D) and node.__paints__)
