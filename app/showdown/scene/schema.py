"""A JSON Schema of scene files, for completion in editors. `showdown check` is stricter."""

from __future__ import annotations

import ast
import dataclasses
import enum
import inspect
import types
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from showdown.errors import ShowdownError
from showdown.math.color import Color
from showdown.nodes.types import node_type_of, node_types
from showdown.resources.rules import LayerNames, Parsed
from showdown.scene.compiler import STRUCTURE_KEYS
from showdown.scene.project import Project
from showdown.scene.values import record_fields
from showdown.tree.node import Node
from showdown.tree.properties import properties_of
from showdown.tree.resources import PackedScene

Schema = dict[str, Any]

# An editor reads `text: 007` as a number and `text: No` as false, where the engine reads both as text.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_NUMBER: Schema = {"anyOf": [{"type": "number"}, {"type": "string", "pattern": r"^[-+.\d][-+.\w]*$"}]}
_BOOLEAN: Schema = {
    "anyOf": [{"type": "boolean"}, {"type": "string", "pattern": "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff|true|false)$"}]
}
_COLOR: Schema = {"anyOf": [{"type": "string", "format": "color"}, {"type": "array", "minItems": 3, "maxItems": 4}]}
_SIMPLE: dict[Any, Schema] = {
    str: _TEXT, float: _NUMBER, int: _NUMBER, bool: _BOOLEAN, Color: _COLOR, type(None): {"type": "null"},
    PackedScene: {"$ref": "#/definitions/scene_path"},
}  # fmt: skip


def _list_of(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item, {"type": "null"}]}


def _path_among(paths: list[str]) -> Schema:
    """Any text is allowed, since extensions are optional, but these are offered."""
    return {"anyOf": [{"enum": paths}, {"type": "string"}]} if paths else {"type": "string"}


def value_schema(annotation: Any, within: tuple[type, ...] = ()) -> Schema:
    """What a file may give for a property of this type."""
    origin, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if origin is Annotated:
        if isinstance(arguments[1], Parsed):
            return _TEXT
        inner = value_schema(arguments[0], within)
        return {"anyOf": [inner, _list_of(_TEXT)]} if LayerNames in arguments else inner
    if origin in (Union, types.UnionType):
        return {"anyOf": [value_schema(option, within) for option in arguments]}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple and arguments and arguments[-1] is not ...:
        items = [value_schema(item, within) for item in arguments]
        return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
    if origin in (list, set, frozenset, tuple):
        return _list_of(value_schema(arguments[0], within) if arguments else {})
    if origin is dict:
        return {
            "type": ["object", "null"],
            "additionalProperties": value_schema(arguments[1], within) if arguments else {},
        }
    if origin in _SIMPLE or origin in within:
        return _SIMPLE.get(origin, {})
    if isinstance(origin, type) and issubclass(origin, enum.Enum):
        return {"enum": [member.name.lower() for member in origin]}
    if dataclasses.is_dataclass(origin) or hasattr(origin, "_fields"):
        kinds, required = record_fields(origin)
        fields = {name: value_schema(kind, (*within, origin)) for name, kind in kinds.items()}
        mapping = {"type": "object", "properties": fields, "required": required, "additionalProperties": False}
        listed = {"type": "array", "items": list(fields.values()), "minItems": len(required), "maxItems": len(fields)}
        return {"anyOf": [listed, mapping]} if issubclass(origin, tuple) else mapping
    return {}


@lru_cache(maxsize=256)
def _docstrings_in(cls: type) -> dict[str, str]:
    """Python throws away the text below an attribute, so they are read from the source."""
    try:
        return _docstrings_by_class(Path(inspect.getfile(cls)).read_bytes()).get(cls.__name__, {})
    except (OSError, TypeError, SyntaxError, ValueError):  # It is built in, or compiled.
        return {}


@lru_cache(maxsize=256)
def _docstrings_by_class(source: bytes) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for cls in (each for each in ast.parse(source).body if isinstance(each, ast.ClassDef)):
        own = found[cls.name] = {}
        for member, below in zip_longest(cls.body, cls.body[1:]):
            match member, below:
                case (
                    ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]),
                    ast.Expr(value=ast.Constant(value=str(text))),
                ):
                    own[name] = inspect.cleandoc(text)
                case ast.FunctionDef(name=name) as function, _ if docstring := ast.get_docstring(function):
                    own[name] = docstring
    return found


def _class_schema(cls: type[Node]) -> Schema:
    properties: Schema = {key: {} for key in STRUCTURE_KEYS}
    docstrings = {name: text for base in reversed(cls.__mro__) for name, text in _docstrings_in(base).items()}
    for name, annotation in properties_of(cls).items():
        properties[name] = value_schema(annotation) | ({"description": docstrings[name]} if name in docstrings else {})
    about_class = inspect.getdoc(cls) or node_type_of(cls).__name__
    return {"description": about_class, "properties": properties, "additionalProperties": False}


def scene_schema(project: Project) -> Schema:
    """The schema for one project. A script or scene that does not load is left out of it."""
    scripts: dict[str, type[Node]] = {}
    scenes: dict[str, type[Node]] = {}
    for file in project.files.listing(project.scripts):
        with suppress(ShowdownError):
            path = file.relative_to(project.scripts).as_posix()
            scripts[path] = project.script_class(path)
    for file in project.scene_files():
        with suppress(ShowdownError):
            scenes[file.relative_to(project.scenes).as_posix()] = project.blueprint(file).cls or Node
    numbers = {
        cls: n for n, cls in enumerate(dict.fromkeys([*node_types().values(), *scripts.values(), *scenes.values()]))
    }

    def rules(key: str, classes: dict[str, type[Node]], unless: list[str]) -> list[Schema]:
        outranked = {"not": {"anyOf": [{"required": [other]} for other in unless]}} if unless else {}
        return [
            {
                "if": {
                    "required": [key],
                    "properties": {key: {"enum": sorted({name, name.rpartition(".")[0] or name})}},
                    **outranked,
                },
                "then": {"$ref": f"#/definitions/class{numbers[cls]}"},
            }
            for name, cls in classes.items()
        ]

    node = {
        "type": "object",
        "properties": {
            "name": _TEXT,
            "type": {"enum": list(node_types())},
            "script": _path_among(list(scripts)),
            "scene": _SIMPLE[PackedScene],
            "groups": _list_of(_TEXT),
            "connect": value_schema(dict[str, list[str]]),
            "overrides": {"type": ["object", "null"], "additionalProperties": {"type": "object"}},
            "children": {
                "type": ["array", "null"],
                "items": {"allOf": [{"$ref": "#/definitions/node"}], "required": ["name"]},
            },
        },
        "anyOf": [{"required": [key]} for key in ("type", "script", "scene")],
        "allOf": rules("script", scripts, [])
        + rules("scene", scenes, ["script"])
        + rules("type", node_types(), ["script", "scene"]),
    }
    definitions = {f"class{number}": _class_schema(cls) for cls, number in numbers.items()}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Showdown scene",
        "allOf": [{"$ref": "#/definitions/node"}],
        "definitions": {"node": node, "scene_path": _path_among(list(scenes)), **definitions},
    }
