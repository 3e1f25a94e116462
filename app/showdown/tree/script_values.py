"""Holds a value that a script gives to a built-in property to the rules that one from a file must meet."""

from __future__ import annotations

import dataclasses
import math
import types
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, partial
from numbers import Real
from operator import is_
from typing import Annotated, Any, Literal, Union, cast, get_args, get_origin, get_type_hints

import numpy as np

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.resources.asset import AssetPath
from showdown.resources.rules import Checked, ScriptRange

Fitter = Callable[[Any], Any]  # Gives the value in the declared type, or raises TypeError or ValueError.


class AnyText:
    """`Annotated` metadata: a script may give any value, which is shown as its text."""


def number(value: Any) -> Any:
    if type(value) is float and value - value == 0:
        return value
    if type(value) is not int and not isinstance(value, Real | np.bool_):
        raise TypeError(f"takes a number, not {value!r}")
    if not math.isfinite(value):
        raise ValueError(f"takes a finite number, not {value!r}")
    return value


def _numbers(kind: Any, value: Any) -> Any:
    if isinstance(value, str | bytes | dict) or not hasattr(value, "__len__") or len(value) != len(kind._fields):
        raise TypeError(f"takes a {kind.__name__}, not {value!r}")
    for each in value:
        number(each)
    return value if type(value) is kind else kind(*value)


def vector(value: Any) -> Any:
    if type(value) is Vector2 and type(both := value[0] + value[1]) is float and both - both == 0:
        return value
    return _numbers(Vector2, value)


def _color(value: Any) -> Color:
    if not isinstance(value, str | tuple | list) or not (isinstance(value, str) or 3 <= len(value) <= 4):
        raise TypeError(f"takes a Color, not {value!r}")
    if type(value) is not Color:
        value = Color.of(value if isinstance(value, str) else tuple(map(number, value)))
    return cast(Color, _numbers(Color, value))


def _instance(kind: Any, noun: str, value: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"takes {noun}, not {value!r}")
    return value


def _choice(choices: tuple[object, ...], value: Any) -> Any:
    if value not in choices:
        raise ValueError(f"is one of {', '.join(map(repr, choices))}, not {value!r}")
    return value


def _one_of(options: list[Fitter], optional: bool, value: Any) -> Any:
    if value is None and optional:
        return None
    for option in options[1:]:
        with suppress(TypeError):
            return option(value)
    return options[0](value)


def _annotated(inner: Fitter, notes: tuple[object, ...], value: Any) -> Any:
    for note in notes:
        if isinstance(note, ScriptRange) and isinstance(value, int | float) and note.low <= value <= note.high:
            return value
    value = inner(value)
    for note in notes:
        if isinstance(note, Checked):
            note.check(value)
    return value


def _items(kind: type, fitters: list[Fitter] | Fitter, value: Any) -> Any:
    if isinstance(value, str | bytes | dict) or not isinstance(value, Iterable):
        raise TypeError(f"takes a {kind.__name__}, not {value!r}")
    given = list(value)
    if isinstance(fitters, list) and len(given) != len(fitters):
        raise ValueError(f"takes {len(fitters)} values, not {value!r}")
    each = fitters if isinstance(fitters, list) else [fitters] * len(given)
    fitted = [fit(item) for fit, item in zip(each, given, strict=True)]
    return value if kind is list and type(value) is list else kind(fitted)  # A script may go on changing its list.


def _mapping(fit_key: Fitter, fit_item: Fitter, value: Any) -> Any:
    fitted = {fit_key(key): fit_item(item) for key, item in _instance(Mapping, "a dict", value).items()}
    return value if type(value) is dict and all(map(is_, fitted.values(), value.values())) else fitted


def _record(kind: Any, value: Any) -> Any:
    is_tuple = issubclass(kind, tuple)
    if isinstance(value, dict) or (is_tuple and type(value) in (tuple, list)):
        value = kind(**value) if isinstance(value, dict) else kind(*value)
    _instance(kind, f"a {kind.__name__}", value)
    for name, fit in _field_fitters(kind).items():
        fitting(f"has a {name} that", fit, getattr(value, name))
    return value


@cache
def _field_fitters(kind: type) -> dict[str, Fitter]:
    return {name: fitter_for(hint) for name, hint in get_type_hints(kind, include_extras=True).items()}


_SIMPLE: dict[Any, Fitter] = {
    float: number,
    int: lambda value: int(number(value)),
    bool: bool,
    str: partial(_instance, str, "text"),
    Color: _color,
    Vector2: vector,
    Rect2: partial(_numbers, Rect2),
    Any: lambda value: value,
}


def fitter_for(declared: Any) -> Fitter:
    origin, arguments = get_origin(declared) or declared, get_args(declared)
    if origin is Annotated and AnyText in arguments:
        return fitter_for(Any)
    if origin is Annotated and isinstance(arguments[1], AssetPath) and len(arguments) == 2:
        return partial(_instance, arguments[0] | None, "the path of an asset")
    if origin is Annotated:
        return partial(_annotated, fitter_for(arguments[0]), arguments[1:])
    if origin in (Union, types.UnionType):
        options = [fitter_for(each) for each in arguments if each is not type(None)]
        return partial(_one_of, options, type(None) in arguments)
    if origin is Literal:
        return partial(_choice, arguments)
    if origin is tuple and arguments[-1] is not ...:
        return partial(_items, tuple, list(map(fitter_for, arguments)))
    if origin in (tuple, list):
        return partial(_items, origin, fitter_for(arguments[0]))
    if origin is dict:
        return partial(_mapping, *map(fitter_for, arguments))
    if origin not in _SIMPLE and (dataclasses.is_dataclass(origin) or hasattr(origin, "_fields")):
        return partial(_record, origin)
    return _SIMPLE.get(origin) or partial(_instance, origin, f"a {origin.__name__}")


def fitting(name: str, fit: Fitter, value: Any) -> Any:
    """What a fitter gives, with the property's name in any error."""
    try:
        return fit(value)
    except (TypeError, ValueError, OverflowError) as error:
        joint = " " if str(error).startswith(("takes ", "is one of", "has a ")) else ": "
        raise (TypeError if isinstance(error, TypeError) else ValueError)(f"{name}{joint}{error}") from None
