"""What a property's type lets a designer choose from."""

from __future__ import annotations

import enum
import types
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from showdown.resources.asset import AssetPath
from showdown.scene.files import YAML_SUFFIXES
from showdown.scene.project import Project
from showdown.tree.node import Node
from showdown.tree.paths import NodePath
from showdown.tree.properties import unwrap
from showdown.tree.resources import PackedScene


def notes_of(annotation: Any) -> Iterator[Any]:
    """Its `Annotated` metadata, under any `| None`."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        yield from (*arguments[1:], *notes_of(arguments[0]))
    elif origin in (Union, types.UnionType):
        yield from (note for each in arguments for note in notes_of(each))


def fixed_choices(annotation: Any) -> list[str]:
    kind = unwrap(annotation)
    if isinstance(kind, type) and issubclass(kind, enum.Enum):
        return [member.name.lower() for member in kind]
    return [str(each) for each in get_args(kind)] if get_origin(kind) is Literal else []


def names_something(annotation: Any) -> bool:
    return unwrap(annotation) is PackedScene or any(
        isinstance(note, AssetPath | NodePath) for note in notes_of(annotation)
    )


def things_named_by(annotation: Any, node: Node, project: Project) -> list[str]:
    for note in notes_of(annotation):
        if isinstance(note, NodePath):
            return [
                path_between(node, each)
                for each in node.get_tree().root.walk()
                if isinstance(each, note.kind) and each.get_parent()
            ]
        if isinstance(note, AssetPath):
            suffixes = getattr(note.kind, "suffixes", YAML_SUFFIXES) + YAML_SUFFIXES * bool(note.yaml_kind)
            return [path for path in project.list_assets("") if path.lower().endswith(suffixes)]
    return scene_names(project)


def scene_names(project: Project) -> list[str]:
    return [file.relative_to(project.scenes).as_posix() for file in project.scene_files()]


def script_names(project: Project) -> list[str]:
    files = project.files.listing(project.scripts)
    return [file.relative_to(project.scripts).as_posix() for file in files if file.suffix == ".py"]


def path_between(start: Node, end: Node) -> str:
    up, down = (node.get_path().split("/") for node in (start, end))
    while up and down and up[0] == down[0]:
        del up[0], down[0]
    return "/".join([".."] * len(up) + down) or "."
