"""Reads the tags of rich text. What is not a good tag stays in the text, where its writer will see it."""

from __future__ import annotations

import re
from itertools import groupby
from typing import NamedTuple

from showdown.errors import did_you_mean
from showdown.math.color import Color

PICTURE = "\ufffc"

_TAG = re.compile(r"\[img(?:=(\d{1,4})(?:x(\d{1,4}))?)?\]([^\[\]]+)\[/img\]|\[(/?)([a-z_]+)(?:=([^\[\]]*))?\]")
_LITERALS = {"lb": "[", "rb": "]", "br": "\n"}
_SWITCHES = {"b": "is_bold", "i": "is_italic", "u": "is_underlined"}
_TAGS = (*_SWITCHES, "color", "font_size", "img")


class Piece(NamedTuple):
    """Text in one style, or a `picture`, whose sides are 0 where the tag gives none."""

    text: str = ""
    is_bold: bool = False
    is_italic: bool = False
    is_underlined: bool = False
    color: Color | None = None
    font_size: float | None = None
    picture: str = ""
    picture_size: tuple[int, int] = (0, 0)


def escape(text: str) -> str:
    return text.replace("[", "[lb]")


def _setting(name: str, value: str | None) -> tuple[str, object]:
    if name in _SWITCHES and value is None:
        return _SWITCHES[name], True
    if name == "color":
        value = (value or "").strip("\"' ")
        return name, Color.from_string(f"#{value}" if re.fullmatch("[0-9a-fA-F]{6}", value) else value)
    if name == "font_size" and re.fullmatch(r"\d{1,4}(\.\d+)?", value or "") and 1 <= float(value or 0) <= 1000:
        return name, float(value or 0)
    forms = {
        "font_size": "[font_size=24], with a size from 1 to 1000",
        "img": "[img]path[/img] or [img=24x24]path[/img]",
    }
    raise ValueError(f"write it as {forms.get(name, f'[{name}]')}")


def parse(text: str) -> tuple[list[Piece], list[tuple[int, str]]]:
    """The pieces, and the index and cause of each mistake. A tag that is never closed lasts to the end."""
    pieces, mistakes, style, read_to = list[Piece](), list[tuple[int, str]](), Piece(), 0
    opened: dict[str, list[tuple[str, object]]] = {name: [] for name in _TAGS}
    for tag in _TAG.finditer(text):
        width, height, picture, closes, name, value = tag.groups()
        before, extra = style._replace(text=text[read_to : tag.start()]), Piece()
        if picture:
            extra = style._replace(
                text=PICTURE, picture=picture.strip(), picture_size=(int(width or 0), int(height or 0))
            )
        elif name in _LITERALS and not closes:
            extra = style._replace(text=_LITERALS[name])
        elif name not in _TAGS:
            if closes or value:  # "[sic]" is only text.
                mistakes.append((tag.start(), f"there is no tag '{name}'{did_you_mean(name, _TAGS)}"))
            continue
        elif closes and not opened[name]:
            mistakes.append((tag.start(), f"{tag[0]} closes nothing"))
            continue
        else:
            try:
                field, setting = opened[name].pop() if closes else _setting(name, value)
            except ValueError as error:
                mistakes.append((tag.start(), f"{tag[0]}: {error}"))
                continue
            opened[name] += [] if closes else [(field, getattr(style, field))]
            style = style._replace(**{field: setting})  # type: ignore[arg-type]
        pieces += before, extra
        read_to = tag.end()
    pieces.append(style._replace(text=text[read_to:]))
    return _merged(pieces), mistakes


def _merged(pieces: list[Piece]) -> list[Piece]:
    merged = []
    for style, alike in groupby((each for each in pieces if each.text), lambda each: each._replace(text="")):
        text = "".join(each.text for each in alike)
        merged += [style._replace(text=each) for each in (text if style.picture else [text])]
    return merged or [Piece()]
