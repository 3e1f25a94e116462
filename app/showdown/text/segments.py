"""Where Unicode's rules divide a text: into graphemes, words, lines, scripts and directions.

ICU and the bidirectional algorithm are imported only for a text that needs them.
"""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from itertools import accumulate
from typing import Any

import uharfbuzz as hb

HIDDEN = "\u034f"  # Shows nothing, and belongs to the character before it. It keeps the indices of those after.

# Control characters, halves of surrogate pairs, and the overrides with which a name could turn a whole line round.
_UNWANTED = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = re.compile(
    r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_RULES = "en"  # Never the machine's locale.
_SHARED_SCRIPTS = (None, "Zyyy", "Zinh", "Zzzz")
_JAPANESE = {"Hira": "Hani", "Kana": "Hani"}


def tamed(paragraph: str) -> str:
    """The same length, with what must not be drawn hidden."""
    return _UNWANTED.sub(HIDDEN, paragraph).replace("\t", " ")


def one_line(text: str) -> str:
    """What is left of typed or pasted text in a field."""
    return _UNWANTED.sub("", " ".join(text.splitlines()).replace("\t", " "))


def _broken(breaker: str, text: str, roughly: str) -> list[str]:
    """An export whose files show no need of ICU leaves it out, but may still meet such text, as in a file's name."""
    try:
        from icu4py import breakers
    except ModuleNotFoundError:
        return re.findall(roughly, text)
    return list(getattr(breakers, breaker)(text, _RULES))


def graphemes(text: str) -> list[str]:
    """What a reader would count as characters."""
    if text.isascii():
        return list(text)
    return _broken("CharacterBreaker", text, r"(?s).[\u0300-\u036f\ufe0f]*")


def grapheme_edges(text: str) -> list[int]:
    return [0, *accumulate(map(len, graphemes(text)))]


def words(text: str) -> list[str]:
    """And what is between them."""
    return _broken("WordBreaker", text, r"(?s)\w+| +|.")


def unbreakable_pieces(paragraph: str) -> list[str]:
    """A line may end after any of these. Thai and its neighbours, which have no spaces, are cut by dictionary."""
    return _broken("LineBreaker", paragraph, r"[^ ]+ *| +")


@cache
def _script_of(character: str) -> str | None:
    (buffer := hb.Buffer()).add_str(character)
    buffer.guess_segment_properties()
    return None if buffer.script in _SHARED_SCRIPTS else _JAPANESE.get(buffer.script, buffer.script)


def scripts(paragraph: str) -> list[str]:
    """Each character's script. Spaces, digits and marks have that of what comes before them."""
    if paragraph.isascii():
        return ["Latn"] * len(paragraph)
    own = list(map(_script_of, paragraph))
    current = next(filter(None, own), "Latn")
    return [current := script or current for script in own]


def direction_levels(paragraph: str) -> tuple[int, list[int]]:
    """The level of the paragraph, and of each character. Odd ones run from right to left."""
    if paragraph.isascii() or not _RIGHT_TO_LEFT.search(paragraph):
        return 0, [0] * len(paragraph)
    from bidi import algorithm as bidi  # The package's faster half gives no levels.

    # It drops joiners, and does not know the newest characters. A mark takes the direction of what it follows.
    known = "".join(HIDDEN if unicodedata.bidirectional(each) in ("", "BN", "B") else each for each in paragraph)
    base = int(bidi.get_base_level(known))
    storage = bidi.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    bidi.get_embedding_levels(known, storage)
    bidi.explicit_embed_and_overrides(storage, False)
    bidi.resolve_weak_types(storage, False)
    _pair_brackets(storage["chars"], "LR"[base])
    bidi.resolve_neutral_types(storage, False)
    bidi.resolve_implicit_levels(storage, False)
    return base, [each["level"] for each in storage["chars"]]


def _pair_brackets(characters: list[dict[str, Any]], outer: str) -> None:
    """Rule N0 of the algorithm, which the package lacks: both brackets of a pair take one direction."""
    latest, seen = outer, {"L": -1, "R": -1}
    opened: list[tuple[int, str, str]] = []
    for index, each in enumerate(characters):
        if each["type"] in ("L", "R", "EN", "AN"):
            latest = "L" if each["type"] == "L" else "R"
            seen[latest] = index
        elif each["ch"] in "([{":
            opened.append((index, ")]}"["([{".index(each["ch"])], latest))
        elif opened and each["ch"] == opened[-1][1]:
            start, _, before = opened.pop()
            if max(seen.values()) > start:
                characters[start]["type"] = each["type"] = latest = outer if seen[outer] > start else before
