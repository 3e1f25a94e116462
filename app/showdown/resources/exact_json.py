"""Saved values as JSON, with a record beside them of what JSON forgets: tuples, vectors, and keys that are not text."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2

_KINDS: dict[str, Any] = {"Vector2": Vector2, "Color": Color, "Rect2": Rect2, "tuple": tuple, "list": list}


def _tagged(value: Any) -> Any:
    if isinstance(value, dict):
        return ["dict", [[_tagged(key), _tagged(item)] for key, item in value.items()]]
    kind = next((name for name, cls in _KINDS.items() if isinstance(value, cls)), None)
    return [kind, list(map(_tagged, value))] if kind else value


def _untagged(data: Any) -> Any:
    if not isinstance(data, list):
        return data
    kind, items = data
    if kind == "dict":
        return {_untagged(key): _untagged(item) for key, item in items}
    return getattr(_KINDS[kind], "_make", _KINDS[kind])(map(_untagged, items))


def as_saved(value: object) -> Any:
    """A copy, as a later run would read it. Raises TypeError or ValueError for what JSON cannot hold."""
    json.dumps(value)
    return _untagged(json.loads(json.dumps(_tagged(value))))


def is_same(first: object, second: object) -> bool:
    """Unlike `==`, it tells 1 from True and from 1.0."""
    return json.dumps(_tagged(first)) == json.dumps(_tagged(second))


def exact_forms(values: dict[str, Any]) -> dict[str, Any]:
    """A tagged copy of each value that would not come back from JSON as it is."""
    return {key: _tagged(value) for key, value in values.items() if not is_same(value, json.loads(json.dumps(value)))}


def restored(values: dict[str, Any], exact: object) -> dict[str, Any]:
    """Values from JSON, in their exact forms. One that has been edited since is taken as it stands."""
    values = dict(values)
    for key, form in exact.items() if isinstance(exact, dict) else ():
        with suppress(KeyError, TypeError, ValueError):
            if json.dumps(json.loads(json.dumps(value := _untagged(form)))) == json.dumps(values[key]):
                values[key] = value
    return values
