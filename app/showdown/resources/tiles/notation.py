"""Cells written as text: a character for each, or a number."""

from __future__ import annotations

import re
from functools import cache, lru_cache

import numpy as np

from showdown.errors import TextError
from showdown.resources.tiles.cells import CHARACTER, FLIP_H, FLIP_V, MAX_NUMBER, TRANSPOSE, check_area

EMPTY = "."
BLANKS = EMPTY + " "

_FLIPS = {"h": FLIP_H, "v": FLIP_V, "t": TRANSPOSE}
_NUMBER = re.compile(r"([0-9]{1,9})([hvt]{0,3})")


def check_character(text: str) -> None:
    if len(text) != 1 or text in BLANKS:
        raise ValueError(f"a tile is named by one character other than a dot or a space, not '{text}'")


def check_grid(grid: str) -> None:
    lines = grid.splitlines()
    check_area(max(map(len, lines), default=0), len(lines))


def unknown_tile(character: str) -> str:
    return f"the grid holds {character!r}, which is not one of the `tiles`; a dot or a space is an empty cell"


def codes_of_lines(lines: list[str]) -> np.ndarray:
    width = max(map(len, lines), default=0)
    text = "".join(line.replace(" ", EMPTY).ljust(width, EMPTY) for line in lines)
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4").reshape(len(lines), width)
    return np.where(points == ord(EMPTY), 0, points | CHARACTER)


def lines_of_codes(codes: np.ndarray, lengths: list[int]) -> str:
    points = np.where(codes & CHARACTER, codes & CHARACTER - 1, ord(EMPTY)).astype("<u4")
    rows = zip(points, lengths, strict=True)
    return "".join(row[:length].tobytes().decode("utf-32-le", "surrogatepass") + "\n" for row, length in rows)


@lru_cache(maxsize=1)  # A scene's text is checked, and then read for use.
def codes_of_numbers(text: str) -> np.ndarray:
    @cache
    def code_of(word: str) -> int:
        if word in (EMPTY, "-1"):
            return 0
        if not (parts := _NUMBER.fullmatch(word)) or int(parts[1]) > MAX_NUMBER:
            where = re.search(rf"(?<![^\s,]){re.escape(word)}(?![^\s,])", text)
            message = f"expected a tile's number, perhaps with h, v or t after it, or a dot or -1, not '{word[:20]}'"
            raise TextError(message, where.start() if where else 0)
        return int(parts[1]) + 1 | sum({_FLIPS[letter] for letter in parts[2]})

    rows = [line.replace(",", " ").split() for line in text.splitlines()]
    check_area(width := max(map(len, rows), default=0), len(rows))
    codes = np.zeros((len(rows), width), np.uint32)
    for row, words in zip(codes, rows, strict=True):
        row[: len(words)] = list(map(code_of, words))
    return codes


def check_numbers(text: str) -> None:
    codes_of_numbers(text)
