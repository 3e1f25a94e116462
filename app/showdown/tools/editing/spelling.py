"""Values as a person would write them in a scene file."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Mapping
from typing import Any

import yaml

from showdown.math.color import Color
from showdown.scene.dump import to_plain


def for_file(value: Any) -> Any:
    """Numbers, text, lists and dicts. A named tuple stays one, since a file may write it either way."""
    if isinstance(value, Color) and all(0 <= part <= 1 for part in value):
        return "#" + "".join(f"{round(part * 255):02X}" for part in value[: 3 if value.a == 1 else 4])
    if isinstance(value, Mapping):
        return {str(to_plain(key)): for_file(item) for key, item in value.items()}
    if dataclasses.is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in dataclasses.fields(value) if field.init)
        return {field.name: for_file(item) for field, item in given if item != _default_of(field)}
    if isinstance(value, list | tuple):
        is_numbers = hasattr(value, "_fields") and all(isinstance(item, int | float) for item in value)
        return value if is_numbers else [for_file(item) for item in value]
    return to_plain(value)


def _default_of(field: dataclasses.Field[Any]) -> Any:
    return field.default if field.default_factory is dataclasses.MISSING else field.default_factory()


def in_one_line(value: Any, quote: str = "", in_flow: bool = False) -> str:
    """Text is given this `quote`, or double ones if it needs some."""
    match value:
        case dict():
            pairs = (f"{in_one_line(key, '', True)}: {in_one_line(item, '', True)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        case list() | tuple():
            return f"[{', '.join(in_one_line(item, '', True) for item in value)}]"
        case None:
            return "null"
        case bool() | int():
            return f"{quote}{str(value).lower()}{quote}"
        case float():
            return f"{quote}{value + 0:.10g}{quote}"
    style = quote if value.isprintable() else '"'
    written = yaml.safe_dump(
        [value], default_flow_style=in_flow, default_style=style, allow_unicode=True, width=math.inf
    )
    written = written[1:-2] if in_flow else written[2:-1]
    needs_quotes = written.startswith("'") or (not style and _is_number(value))
    return in_one_line(value, '"') if needs_quotes and not quote else written


def _is_number(text: str) -> bool:
    try:
        return math.isfinite(float(text))
    except ValueError:
        return False


def in_lines(value: Any, indent: int) -> str:
    """What follows a key's colon in a block, where the key is so far in."""
    margin = "\n" + " " * (indent + 2)
    if isinstance(value, str) and fits_a_literal(value):
        lines = (margin + line if line else "\n" for line in value.splitlines())
        return " |" + "-" * (not value.endswith("\n")) + "".join(lines)
    if isinstance(value, dict) and value and all(isinstance(item, dict) for item in value.values()):
        return "".join(f"{margin}{in_one_line(key)}: {in_one_line(item)}" for key, item in value.items())
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        return "".join(margin + as_item(item, indent + 2) for item in value)
    return " " + in_one_line(value)


def as_item(value: Any, indent: int) -> str:
    """An item of a block list, from its dash on."""
    if not (isinstance(value, dict) and value):
        return f"- {in_one_line(value)}"
    entries = (f"{in_one_line(key)}:{in_lines(item, indent + 2)}" for key, item in value.items())
    return "- " + ("\n" + " " * (indent + 2)).join(entries)


def fits_a_literal(text: str) -> bool:
    is_tidy = not text[:1].isspace() and text.removesuffix("\n") == text.rstrip()
    return "\n" in text and is_tidy and text.replace("\n", "").isprintable()
