"""Fonts and text layout. Pillow measures, so layout is the same with or without drawing."""

from __future__ import annotations

import io
import re
import unicodedata
from functools import cache, lru_cache
from itertools import accumulate, chain
from pathlib import Path
from typing import Annotated, NamedTuple

from PIL import ImageFont

from showdown.math.geometry import total
from showdown.resources.asset import Asset, AssetPath
from showdown.resources.fonts import DEFAULT_FONT, fallback_fonts
from showdown.text.writing import EMOJI_WIDTH, drawable, in_display_order, is_emoji

_FALLBACK_WEIGHT = "Medium"
_IN_NO_FONT = "\U0010ffff"

# Measuring once at a large size keeps hinting out of the layout.
_MEASURING_SIZE = 1000


class Line(NamedTuple):
    """Each character that leaves a mark, with its distance from the left."""

    width: float
    letters: list[tuple[str, float]]


class Font(Asset):
    """A TTF or OTF file. Lengths are in ems: multiply them by the font size."""

    suffixes = (".ttf", ".otf")

    def __init__(self, file: Path, content: bytes, weight: str = "") -> None:
        super().__init__(file, content)
        self._weight = weight
        self._faces: dict[str, Font] = {}
        self._content = content
        try:
            self._ruler = self.at_size(_MEASURING_SIZE)
        except OSError as error:
            raise ValueError(f"not a readable font ({error})") from None
        ascent, descent = self._ruler.getmetrics()
        self.ascent = ascent / _MEASURING_SIZE
        self.line_height = (ascent + descent) / _MEASURING_SIZE
        self._advances: dict[str, float] = {}
        self.layout = lru_cache(maxsize=128)(self._layout)

    def at_size(self, pixels: float) -> ImageFont.FreeTypeFont:
        face = ImageFont.truetype(io.BytesIO(self._content), pixels, layout_engine=ImageFont.Layout.BASIC)
        if self._weight:
            face.set_variation_by_name(self._weight)
        return face

    def face_for(self, character: str) -> Font:
        """This font, or the first fallback that has a character which this one lacks."""
        if character.isascii():
            return self
        if character not in self._faces:
            candidates = chain([self], map(_fallback, fallback_fonts()))
            self._faces[character] = next((font for font in candidates if font._has(character)), self)
        return self._faces[character]

    def _has(self, character: str) -> bool:
        return self._ruler.getbbox(character) != self._ruler.getbbox(_IN_NO_FONT)

    def _measure(self, pair: str) -> float:
        if is_emoji(pair[0]):
            return EMOJI_WIDTH
        ruler = self.face_for(pair[0])._ruler
        return (ruler.getlength(pair) - ruler.getlength(pair[1:])) / _MEASURING_SIZE

    def advances(self, line: str) -> list[float]:
        """How far the pen moves after each character, kerned against the next."""
        pairs = [line[index : index + 2] for index in range(len(line))]
        for pair in pairs:
            if pair not in self._advances:
                self._advances[pair] = self._measure(pair)
        return [self._advances[pair] for pair in pairs]

    def width(self, line: str) -> float:
        return total(self.advances(line))

    def lines(self, text: str, wrap_at: float | None = None) -> list[str]:
        """Split at line breaks and, given a width, between words, or inside one that is too long."""
        paragraphs = map(drawable, unicodedata.normalize("NFC", text).expandtabs(4).splitlines() or [""])
        paragraphs = map(self._with_stand_ins, paragraphs)
        return list(paragraphs) if wrap_at is None else [line for p in paragraphs for line in self._wrap(p, wrap_at)]

    def _layout(self, text: str) -> list[Line]:
        """Each line of a text, as it is shown."""
        laid_out = []
        for line in map(in_display_order, self.lines(text)):
            offsets = [0.0, *accumulate(self.advances(line))]
            letters = [pair for pair in zip(line, offsets, strict=False) if not pair[0].isspace()]
            laid_out.append(Line(offsets[-1], letters))
        return laid_out

    def _with_stand_ins(self, text: str) -> str:
        """A character that no font has would otherwise vanish without a trace."""
        if text.isascii():
            return text
        missing = (c for c in set(text) if not (c.isspace() or is_emoji(c) or self.face_for(c)._has(c)))
        return text.translate(dict.fromkeys(map(ord, missing), "?"))

    def _wrap(self, paragraph: str, limit: float) -> list[str]:
        lines, used = [""], 0.0
        for word in re.findall(r"\S+\s*|\s+", paragraph):
            for piece in [word] if self.width(word.rstrip()) <= limit else word:
                if used and piece.strip() and used + self.width(piece.rstrip()) > limit:
                    lines.append("")
                    used = 0.0
                lines[-1] += piece
                used += self.width(piece)
        return [line.rstrip() for line in lines]


@cache
def _fallback(file: Path) -> Font:
    return Font(file, file.read_bytes(), _FALLBACK_WEIGHT)


@cache
def default_font() -> Font:
    """Fredoka One, which ships as a package so that text is the same on every machine."""
    return Font(DEFAULT_FONT, DEFAULT_FONT.read_bytes())


FontPath = Annotated[str, AssetPath(Font)]
