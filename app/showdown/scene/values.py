"""Reads YAML by the type that is declared for it, never by how it looks."""

from __future__ import annotations

import dataclasses
import enum
import math
import types
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from showdown.errors import Problem, ProjectError, ShowdownError, TextError, did_you_mean
from showdown.math.color import Color
from showdown.resources.asset import AssetPath
from showdown.resources.image import TexturePath
from showdown.resources.rules import Checked, LayerNames, Parsed
from showdown.scene.source import MAX_NODES, QUOTE_BRACKETS, Mapping, Scalar, Sequence, Source
from showdown.tree.resources import PackedScene


@dataclass(frozen=True)
class Context:
    """What a value may refer to."""

    layers: list[str]
    find_scene: Callable[[str], PackedScene]
    load_asset: Callable[[type, str], object]


Reader = Callable[[Source, Context], Any]

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_value(source: Source, annotation: Any, context: Context) -> Any:
    """The value that `source` stands for. Raises ProjectError with everything that is wrong in it."""
    if source.weight > MAX_NODES:
        raise ProjectError(source.problem(f"a value may hold at most {MAX_NODES:,} items, aliases included"))
    return _read(source, annotation, context)


def _read(source: Source, annotation: Any, context: Context) -> Any:
    try:
        if type(source) is Scalar and not source.text and (comment := source.swallowed_text()):
            raise ValueError(f'# starts a comment, so this value is empty; quote it: "{comment}"')
        return _reader_for(annotation)(source, context)
    except ProjectError:
        raise
    except TextError as error:
        assert isinstance(source, Scalar)
        raise ProjectError(Problem(source.location_of(error.offset), str(error))) from None
    except (ValueError, ShowdownError) as error:
        raise ProjectError(source.problem(str(error))) from None


def _read_all(parts: list[tuple[Source, Any]], context: Context, problems: list[Problem]) -> list[Any]:
    """Carry on after a bad part, so that every fault is listed."""
    values = []
    for source, annotation in parts:
        try:
            values.append(_read(source, annotation, context))
        except ProjectError as error:
            problems += error.problems
    if problems:
        raise ProjectError(*problems)
    return values


@lru_cache(maxsize=1024)
def _reader_for(annotation: Any) -> Reader:
    origin, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if annotation in _SIMPLE:
        return _SIMPLE[annotation]
    if origin is Annotated:
        return partial(_annotated, arguments[0], arguments[1:])
    if origin in (Union, types.UnionType):
        return partial(_one_of, arguments)
    if origin is Literal:
        return partial(_choice, {str(choice): choice for choice in arguments})
    if origin is tuple and arguments and arguments[-1] is not ...:
        return partial(_fixed_tuple, arguments)
    if origin in (list, set, frozenset, tuple):
        return partial(_collection, origin, arguments[0] if arguments else Any)
    if origin is dict:
        return partial(_dictionary, *(arguments or (str, Any)))
    if isinstance(origin, type) and issubclass(origin, enum.Enum):
        return partial(_choice, {member.name.lower(): member for member in origin})
    if dataclasses.is_dataclass(origin) or hasattr(origin, "_fields"):
        return partial(_record, origin, *record_fields(origin))
    raise ValueError(f"a property of type {getattr(origin, '__name__', origin)} cannot be set from a file")


def record_fields(cls: Any) -> tuple[dict[str, Any], list[str]]:
    """A dataclass's or named tuple's fields with their types, and the names of those with no default."""
    hints = get_type_hints(cls, include_extras=True)
    if dataclasses.is_dataclass(cls):
        fields = [field for field in dataclasses.fields(cls) if field.init]
        required = [f.name for f in fields if f.default is f.default_factory is dataclasses.MISSING]
        return {field.name: hints[field.name] for field in fields}, required
    # Vector2 and Rect2 have defaults for scripts, but a file that leaves out a number has a mistake.
    all_needed = all(hints[name] is float for name in cls._fields)
    required = [name for name in cls._fields if all_needed or name not in cls._field_defaults]
    return {name: hints[name] for name in cls._fields}, required


def _shown(source: Source) -> str:
    if isinstance(source, Scalar):
        return repr(source.text[:60]) if source.text else "nothing"
    return f"a list of {len(source.items)}" if isinstance(source, Sequence) else "a mapping"


def _scalar_text(source: Source, expected: str) -> str:
    if not isinstance(source, Scalar):
        raise ValueError(f"expected {expected}, got {_shown(source)}")
    return source.text


def _text(source: Source, context: Context | None = None) -> str:
    if not isinstance(source, Scalar):
        raise ValueError(f"expected text, got {_shown(source)}; {QUOTE_BRACKETS}")
    return source.text


def _number(source: Source, context: Context | None = None) -> float:
    try:
        number = float(_scalar_text(source, "a number"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"expected a number, got {_shown(source)}")
    return number


def _integer(source: Source, context: Context | None = None) -> int:
    text = _scalar_text(source, "a whole number").strip()
    try:
        return int(text, 0 if text[:2].lower() in ("0x", "0b", "0o") else 10)
    except ValueError:
        if not (number := _number(source)).is_integer():
            raise ValueError(f"expected a whole number, got {_shown(source)}") from None
        return int(number)


def _boolean(source: Source, context: Context) -> bool:
    text = _scalar_text(source, "true or false").lower()
    if text not in _BOOLEANS:
        raise ValueError(f"expected true or false, got {_shown(source)}")
    return _BOOLEANS[text]


def _color(source: Source, context: Context) -> Color:
    if isinstance(source, Sequence) and len(source.items) in (3, 4):
        return Color.of(tuple(map(_number, source.items)))
    return Color.from_string(_scalar_text(source, 'a colour such as "#FFD700"'))


def _untyped(source: Source, context: Context) -> Any:
    """With no type to go by: true, false, null, numbers, and otherwise text."""
    if not isinstance(source, Scalar):
        return _read(source, list if isinstance(source, Sequence) else dict, context)
    if source.is_null():
        return None
    if source.plain and source.text.lower() in ("true", "false"):
        return _boolean(source, context)
    try:
        whole = source.text.lstrip("+-").isdecimal()
        return (_integer if whole else _number)(source) if source.plain else source.text
    except ValueError:
        return source.text


def _choice(choices: dict[str, Any], source: Source, context: Context) -> Any:
    text = _scalar_text(source, f"one of {', '.join(choices)}")
    for spelling in (text, text.lower()):
        if spelling in choices:
            return choices[spelling]
    raise ValueError(f"expected one of {', '.join(choices)}, got {_shown(source)}{did_you_mean(text, choices)}")


def _one_of(options: tuple[Any, ...], source: Source, context: Context) -> Any:
    if type(None) in options and source.is_null():
        return None
    failures = []
    # Any scalar reads as text and any whole number as a float, so those come last.
    for option in sorted(options, key=lambda option: (option is str, option is float)):
        try:
            if option is not type(None):
                return _read(source, option, context)
        except ProjectError as error:
            failures.append(error)
    is_path = isinstance(source, Scalar) and any(map(str.isalpha, source.text))
    raise failures[-1 if is_path and TexturePath in options else 0]


def _layer_bits(source: Source, context: Context) -> int:
    if isinstance(source, Scalar) and source.text[:1] in tuple("0123456789+-."):
        return _integer(source)
    bits = {name: 1 << index for index, name in enumerate(context.layers)}
    names: list[str] = _collection(list, str, source, context)
    for name in names:
        if name not in bits:
            raise ValueError(f"game.yaml has no layer '{name}'{did_you_mean(name, bits)}")
    return sum({bits[name] for name in names})


def _annotated(inner: Any, notes: tuple[Any, ...], source: Source, context: Context) -> Any:
    if isinstance(notes[0], Parsed):
        return notes[0].parse(_text(source))
    if isinstance(notes[0], AssetPath):
        inner = str  # Only a script can give anything but a path.
    value = _layer_bits(source, context) if LayerNames in notes else _read(source, inner, context)
    for note in notes:
        if isinstance(note, Checked):
            note.check(value)
        elif isinstance(note, AssetPath) and value:
            context.load_asset(note.kind_for(str(value)), str(value))
    return value


def _collection(kind: type, item_type: Any, source: Source, context: Context) -> Any:
    if isinstance(source, Mapping):
        raise ValueError("expected a list, got a mapping; start each item with -")
    items = source.items if isinstance(source, Sequence) else [] if source.is_null() else [source]
    return kind(_read_all([(item, item_type) for item in items], context, []))


def _fixed_tuple(item_types: tuple[Any, ...], source: Source, context: Context) -> tuple[Any, ...]:
    if not isinstance(source, Sequence) or len(source.items) != len(item_types):
        raise ValueError(f"expected a list of {len(item_types)}, got {_shown(source)}")
    return tuple(_read_all(list(zip(source.items, item_types, strict=True)), context, []))


def _dictionary(key_type: Any, item_type: Any, source: Source, context: Context) -> dict[Any, Any]:
    if source.is_null():
        return {}
    if not isinstance(source, Mapping):
        raise ValueError(f"expected a mapping, got {_shown(source)}")
    parts = [part for key, item in source.entries.values() for part in ((key, key_type), (item, item_type))]
    values = _read_all(parts, context, [])
    return dict(zip(values[::2], values[1::2], strict=True))


def _record(cls: Any, fields: dict[str, Any], required: list[str], source: Source, context: Context) -> Any:
    is_tuple = issubclass(cls, tuple)
    if is_tuple and isinstance(source, Sequence) and len(required) <= len(source.items) <= len(fields):
        return cls(*_read_all(list(zip(source.items, fields.values(), strict=False)), context, []))
    if not isinstance(source, Mapping):
        form = f"[{', '.join(fields)}]" if is_tuple else f"a mapping with {', '.join(fields)}"
        hint = "; write square brackets, not round ones" * _shown(source).startswith("'(")
        raise ValueError(f"expected {form}, got {_shown(source)}{hint}")
    problems = [
        key.problem(f"unknown key '{name}'{did_you_mean(name, fields) or '; expected ' + ', '.join(fields)}")
        for name, (key, _) in source.entries.items()
        if name not in fields
    ]
    if not problems:
        problems += [source.problem(f"'{name}' is missing") for name in required if name not in source.entries]
    given = {name: (item, fields[name]) for name, (_, item) in source.entries.items() if name in fields}
    return cls(**dict(zip(given, _read_all(list(given.values()), context, problems), strict=True)))


_SIMPLE: dict[Any, Reader] = {
    str: _text,
    float: _number,
    int: _integer,
    bool: _boolean,
    Color: _color,
    Any: _untyped,
    PackedScene: lambda source, context: context.find_scene(_text(source)),
}
