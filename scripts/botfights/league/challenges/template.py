"""Text with `{formulas}` in it, and the slots that fill them."""

import math
import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from scripts.botfights.league.challenges.formula import Functions, compile_formula

_NUMERALS = {
    "M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5,
    "IV": 4, "I": 1,
}  # fmt: skip


def _roman(number: int) -> str:
    text = ""
    for letters, value in _NUMERALS.items():
        count, number = divmod(number, value)
        text += letters * count
    return text


def _rotate(text: str, places: int) -> str:
    return "".join(chr((ord(c) - 97 + places) % 26 + 97) if "a" <= c <= "z" else c for c in text.lower())


def _scramble(word: str) -> str:
    letters, rng = list(word), random.Random(word)
    while "".join(letters) == word and len(set(word)) > 1:
        rng.shuffle(letters)
    return "".join(letters)


FUNCTIONS: Functions = {
    "abs": abs, "min": min, "max": max, "gcd": math.gcd, "lcm": math.lcm, "roman": _roman, "rotate": _rotate,
    "scramble": _scramble,
    "len": lambda value: len(str(value)),
    "upper": str.upper,
    "cap": lambda text: text[:1].upper() + text[1:],
    "an": lambda noun: f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}",
    "reverse": lambda value: str(value)[::-1],
    "count": lambda value, part: str(value).lower().count(str(part)),
    "letter": lambda value, place: str(value)[place - 1],
    "word": lambda text, place: text.split()[place - 1],
    "pick": lambda index, *options: options[index],
    "binary": lambda number: f"{number:b}",
    "hex": lambda number: f"{number:X}",
    "commas": lambda number: f"{number:,}",
    "digit_sum": lambda number: sum(map(int, str(abs(number)))),
}  # fmt: skip


@lru_cache(maxsize=4096)
def _compile_text(text: str) -> Callable[[Mapping[str, Any]], str]:
    pieces = re.split(r"\{([^{}]*)\}", text)
    formulas = [compile_formula(piece, FUNCTIONS, allows_text=True) for piece in pieces[1::2]]
    pattern = "{}".join(piece.replace("{", "{{").replace("}", "}}") for piece in pieces[::2])
    return lambda names: pattern.format(*(formula(names) for formula in formulas))


def fill_in(text: str, names: Mapping[str, Any]) -> str:
    return _compile_text(text)(names) if "{" in text else text


def options_of(given: list[Any], lists: Mapping[str, Sequence[Any]]) -> Sequence[Any]:
    """A slot is a list, or one word: a range such as `2..9`, or the name of a list."""
    if len(given) != 1 or not isinstance(slot := given[0], str):
        return given
    if ends := re.fullmatch(r"(-?\d{1,15}) *\.\. *(-?\d{1,15})", slot):
        return range(int(ends[1]), int(ends[2]) + 1)
    if slot not in lists:
        raise ValueError(f"'{slot}' is neither a range such as 2..9 nor one of the lists: {', '.join(lists)}")
    return lists[slot]


def fillings(slots: Mapping[str, Sequence[Any]], seed: str, most: int) -> Iterator[dict[str, Any]]:
    """Up to `most` ways to fill the slots. Each slot runs through a list before it repeats, so rows are used evenly."""
    rng = random.Random(seed)
    decks: dict[str, list[Any]] = {name: [] for name in slots}
    for _ in range(most):
        names: dict[str, Any] = {}
        for name, options in slots.items():
            if isinstance(options, range):
                names[name] = rng.choice(options)
            else:
                decks[name] = decks[name] or rng.sample(options, len(options))
                names[name] = decks[name].pop()
        drawn = [(id(slots[name]), id(value)) for name, value in names.items() if not isinstance(slots[name], range)]
        if len(set(drawn)) == len(drawn):  # Two slots on one list never hold the same item.
            yield names
