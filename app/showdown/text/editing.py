"""A line of text with a caret and a selection. Places are indices of characters, and never inside a grapheme."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import accumulate

from showdown.text.segments import grapheme_edges, graphemes, one_line, words

LONGEST = 10_000  # Characters. Each edit lays the whole line out again.
_MOST_UNDONE = 100


class Editor:
    def __init__(self) -> None:
        self.text = ""
        self.edges = [0]
        self.caret = self.anchor = 0
        self.undone: list[tuple[str, int]] = []
        self.done: list[tuple[str, int]] = []
        self._is_typing = False

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def load(self, text: str, caret: int) -> None:
        self.text, self.edges = text, grapheme_edges(text)
        self.move(caret)

    def move(self, place: int, selects: bool = False) -> None:
        self.caret = self.edges[min(bisect_left(self.edges, place), len(self.edges) - 1)]
        self.anchor, self._is_typing = self.anchor if selects else self.caret, False

    def select(self, start: int, end: int) -> None:
        self.move(start)
        self.move(end, selects=True)

    def beside(self, way: int, by_word: bool) -> int:
        """The next place to one side of the caret."""
        stops = self._word_stops(way) if by_word else self.edges
        index = bisect_left(stops, self.caret) - 1 if way < 0 else bisect_right(stops, self.caret)
        return stops[max(0, min(index, len(stops) - 1))]

    def word_at(self, place: int) -> tuple[int, int]:
        edges = [0, *accumulate(map(len, words(self.text)))]
        index = min(bisect_right(edges, place), len(edges) - 1)
        return edges[max(0, index - 1)], edges[index]

    def _word_stops(self, way: int) -> list[int]:
        """Where words start, or going forwards where they end."""
        pieces = words(self.text)
        ends = zip(pieces, accumulate(map(len, pieces)), strict=True)
        return [0, *(end - len(piece) * (way < 0) for piece, end in ends if not piece.isspace()), len(self.text)]

    def replace(self, text: str, most: int) -> str:
        """Put text in place of the selection, within `most` graphemes, and return what did not fit."""
        (start, end), text = self.selection, one_line(text)
        before, after = self.text[:start], self.text[end:]
        room = most - len(graphemes(after)) if most else None
        fitting = max(before, clipped(before + text, room, LONGEST - len(after)), key=len)
        was_typing = self._is_typing and len(text) == 1 and not text.isspace()
        if fitting + after != self.text:
            self.done, self.undone = (
                self.done if was_typing else [*self.done[-_MOST_UNDONE:], (self.text, end)],
                [],
            )
        self.load(fitting + after, len(fitting))
        self._is_typing = len(text) == 1
        return (before + text)[len(fitting) :]

    def step_back(self, redo: bool) -> None:
        source, target = (self.undone, self.done) if redo else (self.done, self.undone)
        if source:
            target.append((self.text, self.caret))
            self.load(*source.pop())


def clipped(text: str, count: int | None, characters: int = LONGEST) -> str:
    """As many whole graphemes as fit both limits."""
    edges = grapheme_edges(text[: characters + 1])[: None if count is None else max(0, count) + 1]
    return text[: edges[bisect_right(edges, characters) - 1]]
