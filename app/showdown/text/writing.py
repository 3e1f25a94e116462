"""What text needs beyond left-to-right letters: emoji, joined Arabic, and right-to-left order."""

from __future__ import annotations

import re
import unicodedata

EMOJI_WIDTH = 1.2  # In ems, on every machine, whatever font draws it.

_EMOJI = re.compile(r"[\u231a\u231b\u2328\u23e9-\u23fa\u2600-\u27bf\u2b1b\u2b1c\u2b50\u2b55\U0001f000-\U0001faff]")
_MODIFIERS = re.compile(r"[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]")
_PILED_MARKS = 2
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def is_emoji(character: str) -> bool:
    return character >= "\u231a" and _EMOJI.match(character) is not None


def drawable(paragraph: str) -> str:
    """Without control and format characters, or more than a few marks on one letter, and with Arabic joined up."""
    if paragraph.isascii() and paragraph.isprintable():
        return paragraph
    kept, marks = [], 0
    for character in _MODIFIERS.sub("", paragraph):
        category = unicodedata.category(character)
        if category not in ("Cc", "Cf", "Cs"):
            marks = marks + 1 if category in ("Mn", "Me") else 0
            kept.append(character if marks <= _PILED_MARKS else "")
    text = "".join(kept)
    if not _RIGHT_TO_LEFT.search(text):
        return text
    from arabic_reshaper import reshape  # Few games need it.

    return str(reshape(text))


def in_display_order(line: str) -> str:
    if not _RIGHT_TO_LEFT.search(line):
        return line
    from bidi.algorithm import get_display  # Unlike the package's faster version, this one mirrors brackets.

    return str(get_display(line))
