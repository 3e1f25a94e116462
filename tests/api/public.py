"""What `showdown` and `showdown.testing` export, member by member, for the reference and for the test that pins it."""

import dataclasses
import inspect
import json
import types
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import griffe

import showdown
import showdown.testing
from showdown import Color, Node
from showdown.nodes.ui.responder import WIDGET_CALLBACKS
from showdown.resources.asset import AssetPath
from showdown.resources.rules import Checked, LayerNames
from showdown.scene.dump import to_plain
from showdown.tree.membership import CALLBACKS
from showdown.tree.properties import properties_of

# A node's constructor is the same for all, and the engine alone makes the other classes.
_CONSTRUCTED = {"AStarGrid2D", "SceneTree", "Texture", "TextError", "Asset", "Service"}
_HOOKS = {
    "Node": (*CALLBACKS, "__attach__", "__detach__", "__start__", "__advance__", "__edited__"),
    "Node2D": ("_draw", "__draw__"),
    "Control": WIDGET_CALLBACKS,
}
_OPERATORS = {"__call__", "__await__", "__mul__"}


@dataclass
class Member:
    """`kind` is property (which a scene can set), field (of a record), attribute, signal, method or function."""

    name: str
    kind: str
    about: str
    type: str = ""
    default: str = ""
    parameters: str = ""  # Without types, which may be widened without a break.
    signature: str = ""


@dataclass
class Class:
    name: str
    base: str
    about: str
    is_node: bool
    members: list[Member] = field(default_factory=list)


def type_text(annotation):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner, *notes = arguments
        if LayerNames in notes or isinstance(notes[0], AssetPath):
            return "layers" if LayerNames in notes else "path"
        return " ".join([type_text(inner), *(note.rule for note in notes if isinstance(note, Checked) and note.rule)])
    if origin is Literal:
        return f"{', '.join(arguments[:-1])} or {arguments[-1]}"
    if origin in (Union, types.UnionType):
        return " or ".join(map(type_text, arguments))
    if origin and origin is not Callable:
        return f"{origin.__name__}[{', '.join(map(type_text, arguments))}]"
    return {...: "...", type(None): "null"}.get(annotation) or annotation.__name__


def value_text(value):
    if isinstance(value, Color):
        return '"#' + "".join(f"{round(channel * 255):02X}" for channel in value).removesuffix("FF") + '"'
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(value_text, value))}]"
    return f"{value:.8g}" if isinstance(value, float) else json.dumps(to_plain(value))


def _about(source):
    return source.docstring.value if source.docstring else ""


def _inherited_about(cls, name):
    """A member that only gives a base class's member another default has that member's meaning."""
    declared = (_class_source(each).members.get(name) for each in cls.__mro__ if _is_engines(each))
    return next((about for source in declared if source is not None and (about := _about(source))), "")


def _parameters(function, typed):
    parts, kinds = [], griffe.ParameterKind
    listed = [each for each in function.parameters if each.name not in ("self", "cls")]
    for each, following in zip(listed, [*listed[1:], None], strict=False):
        if each.kind is kinds.keyword_only and not any(part.startswith("*") for part in parts):
            parts.append("*")
        stars = {kinds.var_positional: "*", kinds.var_keyword: "**"}.get(each.kind, "")
        default = "" if stars or each.default is None else f"{' = ' if typed else '='}{each.default}"
        parts.append(f"{stars}{each.name}{f': {each.annotation}' if typed else ''}{default}")
        if each.kind is kinds.positional_only and (following is None or following.kind is not each.kind):
            parts.append("/")
    return f"({', '.join(parts)})"


def _function(source, kind):
    returns = "" if str(source.returns) == "None" else f" -> {source.returns}"
    signature = _parameters(source, typed=True) + returns
    return Member(source.name, kind, _about(source), parameters=_parameters(source, False), signature=signature)


def _member(source, cls):
    name = source.name
    if source.is_function:
        return _function(source, "function" if "staticmethod" in source.labels else "method")
    about = _inherited_about(cls, name)
    if isinstance(inspect.getattr_static(cls, name, None), showdown.Signal):
        return Member(name, "signal", about)
    if issubclass(cls, Node) and name in properties_of(cls):
        default = "" if name == "name" else value_text(getattr(cls(), name))
        return Member(name, "property", about, type_text(properties_of(cls)[name]), default)
    if dataclasses.is_dataclass(cls) and name in (fields := {each.name: each for each in dataclasses.fields(cls)}):
        make, default = fields[name].default_factory, fields[name].default
        default = default if make is dataclasses.MISSING else make()
        shown = "" if default is dataclasses.MISSING else value_text(default)
        return Member(name, "field", about, type_text(get_type_hints(cls, include_extras=True)[name]), shown)
    return Member(name, "attribute", about, str(source.annotation or ""))


def _class(cls, exported):
    """A base that is not exported gives its members to the classes that extend it."""
    base = next((each for each in cls.__mro__[1:] if each in exported), None)
    sources = [
        _class_source(each) for each in cls.__mro__ if _is_engines(each) and not (base and issubclass(base, each))
    ]
    members = {
        name: _member(member, cls)
        for source in reversed(sources)
        for name, member in source.members.items()
        if not name.startswith("_")
        or name in _OPERATORS
        or name in _HOOKS.get(cls.__name__, ())
        or (name == "__init__" and cls.__name__ in _CONSTRUCTED)
    }
    return Class(
        cls.__name__, base.__name__ if base else "", _about(sources[0]), issubclass(cls, Node), [*members.values()]
    )


def _is_engines(cls):
    return cls.__module__.startswith("showdown.")


def _class_source(cls):
    return _source()[f"{cls.__module__.removeprefix('showdown.')}.{cls.__name__}"]


@cache
def _source():
    return griffe.load("showdown", search_paths=[Path(showdown.__file__).parents[1]])


@cache
def public_api():
    """The classes, and the other exports."""
    exports = {name: getattr(module, name) for module in (showdown, showdown.testing) for name in module.__all__}
    classes = [value for value in exports.values() if isinstance(value, type)]
    others = [_source()[name].final_target for name, value in exports.items() if not isinstance(value, type)]
    return [_class(cls, classes) for cls in classes], [
        _function(each, "function") if each.is_function else Member(each.name, "attribute", _about(each))
        for each in others
    ]
