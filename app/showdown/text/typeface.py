"""A font together with its fallbacks, and the choice between them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from showdown.math.geometry import clamp
from showdown.resources.fonts import Font, default_font
from showdown.resources.packaged_fonts import fallback_fonts
from showdown.text.emoji import EMOJI, may_be_emoji, must_be_emoji
from showdown.text.faces import Face, OutlineFace, face_of
from showdown.text.segments import HIDDEN
from showdown.tree.node import SceneTree

_MOST_MARKS = 4
_CHOICES_KEPT = 20_000


class Choice(NamedTuple):
    """The face that draws a grapheme, the scale that matches it to the main font, and the text to give it."""

    face: Face
    scale: float
    text: str


class Typeface:
    """`language` picks between the forms that a font has for different languages."""

    def __init__(self, font: Font, fallbacks: tuple[Font, ...], language: str) -> None:
        self.main, self.language = face_of(font), language
        self._own = [self.main, *map(face_of, fallbacks)]
        self.has_ascii = all(map(self.main.has, map(chr, range(32, 127))))
        self._choices: dict[str, Choice] = {}

    def choose(self, grapheme: str) -> Choice:
        """A letter and its marks come from one font. What no font has shows as a question mark."""
        if grapheme not in self._choices:
            if len(self._choices) > _CHOICES_KEPT:
                self._choices.clear()
            face, text = self._choose(grapheme)
            self._choices[grapheme] = Choice(face, self._scale_for(face), text)
        return self._choices[grapheme]

    def _choose(self, grapheme: str) -> tuple[Face, str]:
        if must_be_emoji(grapheme) or (may_be_emoji(grapheme) and not any(f.has(grapheme[0]) for f in self._own)):
            return EMOJI, grapheme
        marks = 0
        text = "".join(
            each if (marks := marks + 1 if unicodedata.category(each) in ("Mn", "Me") else 0) <= _MOST_MARKS else HIDDEN
            for each in grapheme
        )
        inked = "".join(each for each in text if not _is_invisible(each))
        spellings = inked, unicodedata.normalize("NFC", inked)
        for face in self._faces():
            if all(map(face.has, inked)):
                return face, text
            if all(map(face.has, spellings[1])):
                return face, spellings[1].ljust(len(text), HIDDEN) if len(spellings[1]) <= len(text) else text
        if text[0].isspace():  # HarfBuzz makes every kind of space from the plain one.
            return face_of(default_font()), text[0].ljust(len(text), HIDDEN)
        for face in self._faces():
            if face.has(inked[0]):
                return face, "".join(each if face.has(each) else HIDDEN for each in text)
        return self.choose("?").face, "?".ljust(len(text), HIDDEN)

    def _faces(self) -> Iterator[Face]:
        yield from self._own
        yield from map(_packaged, fallback_fonts())

    def _scale_for(self, face: Face) -> float:
        """Small letters of the same height look the same size."""
        for wanted, own in ((self.main.x_height, face.x_height), (self.main.cap_height, face.cap_height)):
            if wanted > 0 and own > 0:
                return clamp(wanted / own, 0.5, 2.0)
        return 1.0


def _is_invisible(character: str) -> bool:
    is_selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    is_format = unicodedata.category(character) == "Cf" and unicodedata.bidirectional(character) != "AN"
    return character == HIDDEN or is_selector or is_format


@cache
def _packaged(file: Path) -> Face:
    return OutlineFace(file.read_bytes(), fallback_fonts()[file])


_typeface = lru_cache(maxsize=64)(Typeface)


def typeface_in(tree: SceneTree | None, path: str = "") -> Typeface:
    """A font under assets/, or the default one, with the game's fallbacks and language."""
    if tree is None:
        return _typeface(default_font(), (), "en")
    font = tree.resources.load_asset(Font, path) if path else default_font()
    fallbacks = tuple(tree.resources.load_asset(Font, each) for each in tree.settings.fallback_fonts)
    return _typeface(font, fallbacks, tree.locale.replace("_", "-"))
