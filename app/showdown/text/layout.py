"""Lays text out in lines. Labels, rich text, text fields and `draw_string` all come through here."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

from showdown.core.vector import Vector2
from showdown.text.faces import Face, Run, Shaped
from showdown.text.segments import direction_levels, grapheme_edges, graphemes, scripts, tamed, unbreakable_pieces
from showdown.text.typeface import Typeface

BOLD_SPREAD = 0.025  # In ems, to each side, where no bold font is given.

_SOFT_HYPHEN, _HYPHEN_ROOM = "\u00ad", 0.4
_BREAKING_SPACES = " \u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000"
_SLACK = 1e-9


class Span(NamedTuple):
    """Text of one font and size. With a `box` it is one character, which stands for a picture of that size."""

    text: str
    typeface: Typeface
    size: float = 1.0
    is_widened: bool = False
    box: tuple[float, float] | None = None


class Glyph(NamedTuple):
    """`x` and `y` are from the start of its line's baseline, and `at` is the index of its first character."""

    face: Face | None
    glyph: Any
    x: float
    y: float
    size: float
    at: int
    span: int
    pen: float
    advance: float
    is_backwards: bool


class Line(NamedTuple):
    """The characters from `start` up to `end`, with their glyphs from left to right."""

    glyphs: list[Glyph]
    width: float
    ascent: float
    height: float
    start: int
    end: int


class _Piece(NamedTuple):
    run: Run
    span: int
    face: Face | None
    size: float


class _Paragraph:
    """Cut into pieces that can each be shaped in one go."""

    def __init__(self, text: str, spans: Sequence[Span], owners: list[int], offset: int) -> None:
        self.text, self._spans, self._offset = tamed(text), spans, offset
        self._first_span = spans[owners[min(offset, len(owners) - 1)] if owners else 0]
        if len(spans) == 1 and self.text.isascii() and spans[0].typeface.has_ascii and not spans[0].box:
            self._shown = self.text
            self._pieces = [_Piece(Run(0, len(text), 0, "Latn"), 0, spans[0].typeface.main, spans[0].size)]
        else:
            self._itemize(owners[offset : offset + len(text)])
        self._starts = [piece.run.start for piece in self._pieces]

    def _itemize(self, owners: list[int]) -> None:
        levels, writing, index = direction_levels(self.text)[1], scripts(self.text), 0
        shown, kinds = list[str](), list[tuple[int, str, int, Face | None, float]]()
        for owner, own in groupby(owners):
            span = self._spans[owner]
            for grapheme in graphemes(self.text[index : index + len(list(own))]):
                face, scale, text = (None, 1.0, grapheme) if span.box else span.typeface.choose(grapheme)
                kinds += [(levels[index], writing[index], owner, face, span.size * scale)] * len(grapheme)
                shown.append(text)
                index += len(grapheme)
        self._shown, self._pieces, start = "".join(shown), [], 0
        for (level, script, *rest), same in groupby(kinds):
            self._pieces.append(_Piece(Run(start, start := start + len(list(same)), level, script), *rest))  # type: ignore[arg-type]

    def _shape(self, piece: _Piece, text: str) -> list[Shaped]:
        span = self._spans[piece.span]
        if piece.face is None:
            return [(None, piece.run.start, (span.box or (0, 0))[0] / piece.size, 0.0, 0.0)]
        shaped = piece.face.shape(text, piece.run, span.typeface.language)
        if not span.is_widened:
            return shaped
        return [(glyph, at, step and step + 2 * BOLD_SPREAD, x + BOLD_SPREAD, y) for glyph, at, step, x, y in shaped]

    def breaks(self, room: float) -> Iterator[tuple[int, int]]:
        """Each line's start and end, without the spaces at which it breaks. A word that is too long is cut."""
        advances = [0.0] * len(self.text)
        for piece in self._pieces:
            for _, index, advance, _, _ in self._shape(piece, self._shown):
                advances[index] += advance * piece.size
        reach, start, end, at = [0.0, *accumulate(advances)], 0, 0, 0
        for word in unbreakable_pieces(self.text):
            bare = word.rstrip(_BREAKING_SPACES)
            hyphen = _HYPHEN_ROOM * self._first_span.size * word.endswith(_SOFT_HYPHEN)
            is_whole = reach[at + len(bare)] - reach[at] <= room + _SLACK
            for low, high in pairwise([0, len(bare)] if is_whole else grapheme_edges(bare)) if bare else ():
                if end > start and reach[at + high] - reach[start] + hyphen > room + _SLACK:
                    yield start, end
                    start = at + low
                end = at + high
            at += len(word)
        yield start, end

    def line(self, start: int, end: int) -> Line:
        """It is shaped by itself, so that nothing is kerned or joined across a break."""
        text, pieces = self._shown[start:end], list[_Piece]()
        if text.endswith(_SOFT_HYPHEN) and end < len(self.text):
            text = text[:-1] + "-"
        for piece in self._pieces[max(0, bisect_right(self._starts, start) - 1) : bisect_right(self._starts, end - 1)]:
            low, high, level, script = piece.run
            pieces.append(_Piece(Run(max(low, start) - start, min(high, end) - start, level, script), *piece[1:]))
        glyphs, pen, first = list[Glyph](), 0.0, self._offset + start
        for piece in _from_left_to_right(pieces):
            (_, _, level, _), span, face, size = piece
            for glyph, index, advance, x, y in self._shape(piece, text):
                step = advance * size
                glyphs.append(
                    Glyph(face, glyph, pen + x * size, y * size, size, first + index, span, pen, step, level % 2 == 1)
                )
                pen += step
        extents = [_extent(self._spans[piece.span]) for piece in pieces] or [_extent(self._first_span)]
        ascent = max(above for above, _ in extents)
        height = max(whole + (ascent - above) for above, whole in extents)
        return Line(glyphs, pen, ascent, height, first, self._offset + end)


def picture_top(span: Span) -> float:
    """How far above the baseline an inline picture starts. Its middle is level with that of the line's letters."""
    main = span.typeface.main
    return (main.ascent - main.line_height / 2) * span.size + (span.box or (0, 0))[1] / 2


def _extent(span: Span) -> tuple[float, float]:
    main = span.typeface.main
    return (picture_top(span), span.box[1]) if span.box else (main.ascent * span.size, main.line_height * span.size)


def _from_left_to_right(pieces: list[_Piece]) -> list[_Piece]:
    for level in range(max((piece.run.level for piece in pieces), default=0), 0, -1):
        groups = groupby(pieces, lambda piece: piece.run.level >= level)  # noqa: B023 - used up at once
        pieces = [piece for is_turned, group in groups for piece in list(group)[:: -1 if is_turned else 1]]
    return pieces


def lay_out(spans: Sequence[Span], room: float | None = None) -> list[Line]:
    """One line for each paragraph or, given the `room`, as many as it needs. There must be a span."""
    text = "".join(span.text for span in spans)
    owners = [number for number, span in enumerate(spans) for _ in span.text]
    lines, offset = list[Line](), 0
    for whole, bare in zip(text.splitlines(keepends=True) or [""], text.splitlines() or [""], strict=True):
        paragraph = _Paragraph(bare, spans, owners, offset)
        line = paragraph.line(0, len(bare) if room is None else len(bare.rstrip(_BREAKING_SPACES)))
        if room is None or line.width <= room + _SLACK:
            lines.append(line)
        else:
            lines += [paragraph.line(start, end) for start, end in paragraph.breaks(room)]
        offset += len(whole)
    return lines


@lru_cache(maxsize=1024)
def plain_lines(typeface: Typeface, text: str, room: float | None = None) -> list[Line]:
    """In ems. The lines are shared, and must not be changed."""
    return lay_out([Span(text.expandtabs(4), typeface)], room)


def caret_places(line: Line, text: str) -> dict[int, tuple[float, float]]:
    """Where each grapheme starts and ends, by its index. Those that share a glyph, as f and i may, share its width."""
    clusters: dict[int, tuple[float, float, bool]] = {}
    for glyph in line.glyphs:
        left = clusters.get(glyph.at, (glyph.pen,))[0]
        clusters[glyph.at] = left, glyph.pen + glyph.advance, glyph.is_backwards
    starts, places = sorted(clusters), {}
    for number, group in groupby(grapheme_edges(text)[:-1], lambda edge: bisect_right(starts, edge)):
        left, right, is_backwards = clusters[starts[number - 1]] if number else (0.0, 0.0, False)
        edges, (start, end) = list(group), (right, left) if is_backwards else (left, right)
        step = (end - start) / len(edges)
        places.update({edge: (start + step * count, start + step * (count + 1)) for count, edge in enumerate(edges)})
    return places


def extent_of(lines: list[Line]) -> Vector2:
    return Vector2(max(line.width for line in lines), math.fsum(line.height for line in lines))
