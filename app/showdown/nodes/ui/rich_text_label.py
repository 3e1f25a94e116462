"""Text in several styles."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter
from typing import Annotated, Any, NamedTuple

from showdown.canvas.commands import Glyphs, Picture
from showdown.canvas.draw_list import DrawList, placed_glyphs
from showdown.errors import ShowdownError, warn
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes.ui.control import Widget
from showdown.nodes.ui.label import NARROWEST_WRAP, SHARE_BEFORE, Alignment
from showdown.nodes.ui.skin import Look
from showdown.nodes.ui.styled import look, translated, typeface_for
from showdown.resources.fonts import FontPath
from showdown.resources.image import Image
from showdown.resources.rules import within
from showdown.resources.texture import art_for
from showdown.resources.theme import FontSize
from showdown.resources.translation import Translatable
from showdown.text import bbcode
from showdown.text.bbcode import Piece
from showdown.text.layout import Line, Span, extent_of, lay_out, picture_top
from showdown.text.segments import grapheme_edges
from showdown.tree.node import SceneTree
from showdown.tree.observed import Unchosen, chosen_or, observed, themed
from showdown.tree.script_values import fitting, number


class _Read(NamedTuple):
    pieces: list[Piece]
    text: str
    edges: list[int]


class RichTextLabel(Widget):
    """A RichTextLabel shows wrapped text that is styled with tags.

    ```yaml
    - {name: Hint, type: RichTextLabel, size: [300, 0], text: "Find the [color=gold]key[/color], and [b]run[/b]."}
    ```

    The tags are `[b]`, `[i]`, `[u]`, `[color=gold]`, `[font_size=24]` and `[img]coin.png[/img]`. The label grows
    downwards to hold its text. With no width of its own or from a container, it does not wrap.
    """

    text: Annotated[str, Translatable] = observed("", "__restyle__")
    """This text is shown, styled by the tags in it."""
    bbcode_enabled: bool = observed(True, "__restyle__")
    """If false, tags are shown as plain text instead of styling it."""
    visible_characters: Annotated[int, within(-1)] = observed(-1, "queue_redraw")
    """Only this many characters show, as for a typewriter effect, or all of them at -1.

    Lines break where they will when the whole text shows.
    """
    font: FontPath = themed(Unchosen(""), "__restyle__")
    """This is the path of a font file under assets/. Until it is set, the theme decides."""
    font_size: FontSize = themed(float("16"), "__restyle__")
    """Text outside `[font_size]` tags has this size, in units. Until it is set, the theme decides."""
    color: Color = themed(Color(*Color.WHITE), "queue_redraw")
    """Text outside `[color]` tags has this colour. Until it is set, the theme decides."""
    horizontal_alignment: Alignment = observed("left", "queue_redraw")
    """Each line of text sits at the left, in the middle or at the right of the box."""
    outline_size: Annotated[float, within(0, 100)] = observed(0.0, "queue_redraw")
    """The letters have an outline this many units thick, and at 0 they have none."""
    outline_color: Color = observed(Color.BLACK, "queue_redraw")
    """The outline has this colour, if `outline_size` is above 0."""

    __computed__ = ("visible_ratio",)
    __theme_type__ = "RichTextLabel"
    __was_read: _Read | None = None

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__layouts: dict[object, tuple[list[Span], list[Line]]] = {}

    @staticmethod
    def escape(text: str) -> str:
        """Return a text, such as a player's, changed so that no part of it will be read as a tag."""
        return bbcode.escape(str(text))

    @property
    def visible_ratio(self) -> float:
        """This is `visible_characters` as a share of the whole text, from 0 to 1."""
        count = self.get_total_character_count()
        return self.visible_characters / count if 0 <= self.visible_characters < count else 1.0

    @visible_ratio.setter
    def visible_ratio(self, ratio: float) -> None:
        ratio = max(0.0, fitting("visible_ratio", number, ratio))
        self.visible_characters = -1 if ratio >= 1 else int(ratio * self.get_total_character_count() + 1e-9)

    def append_text(self, text: str) -> None:
        """Add to the end of `text`."""
        self.text += text

    def get_parsed_text(self) -> str:
        """What the player reads: translated, and without its tags."""
        return self.__read().text.replace(bbcode.PICTURE, " ")

    def get_total_character_count(self) -> int:
        """Return how many characters the text has, as a reader would count them. A picture counts as one."""
        return len(self.__read().edges) - 1

    def __restyle__(self) -> None:
        self.__was_read, self.__layouts = None, {}
        super().__restyle__()

    def __attach__(self, tree: SceneTree) -> None:
        self.__was_read, self.__layouts = None, {}
        super().__attach__(tree)

    def __read(self) -> _Read:
        if self.__was_read is None:
            text = translated(self, self.text)
            pieces = bbcode.parse(text)[0] if self.bbcode_enabled else [Piece(text)]
            plain = "".join(piece.text for piece in pieces)
            self.__was_read = _Read(pieces, plain, grapheme_edges(plain))
        return self.__was_read

    def __look(self) -> Look:
        style = look(self, ())
        if font := chosen_or(self, "font", ""):
            style = style._replace(font=font, bold_font="", italic_font="")
        size, color = chosen_or(self, "font_size", style.font_size), chosen_or(self, "color", style.font_color)
        return style._replace(font_size=size, font_color=color)

    def __lay_out(self, width: float) -> tuple[list[Span], list[Line]]:
        style = self.__look()
        if (key := (width, style.font, style.font_size)) not in self.__layouts:
            spans = [self.__span(piece, style) for piece in self.__read().pieces]
            self.__layouts = dict(list(self.__layouts.items())[-1:]) | {key: (spans, lay_out(spans, width or None))}
        return self.__layouts[key]

    def __span(self, piece: Piece, style: Look) -> Span:
        size, font = piece.font_size or style.font_size, _font_for(piece, style)
        span = Span(piece.text, typeface_for(self, font or style.font), size, piece.is_bold and not style.bold_font)
        if not piece.picture:
            return span
        try:
            own = self.get_tree().resources.load_asset(Image, piece.picture).art.size
        except ShowdownError as error:  # The text may be a player's, or a translator's, and must not end the game.
            warn(f"{self.get_path()}: {error}")
            return span._replace(text="?")
        width, height = piece.picture_size
        zoom = width / own.x or height / own.y or 1
        return span._replace(box=(width or own.x * zoom, height or own.y * zoom))

    def __measure__(self, axis: int) -> float:
        if not axis and max(self.__asked__.x, self.__kept_custom_minimum_size__.x) > 0:
            return 0.0
        return extent_of(self.__lay_out(max(0.0, self.size.x) * axis)[1])[axis]

    def __need__(self, axis: int, is_filled: bool) -> float:
        if is_filled and not axis:
            least = max(self.__asked__.x, self.__kept_custom_minimum_size__.x)
            return least or NARROWEST_WRAP * self.__look().font_size
        return super().__need__(axis, is_filled)

    def __draw__(self, pen: DrawList) -> None:
        if self.__layout__ is None:
            return
        rect, style, read = self.get_rect(), self.__look(), self.__read()
        spans, lines = self.__lay_out(max(0.0, self.size.x))
        end = read.edges[min(self.visible_characters, len(read.edges) - 1)]
        top, share = rect.y, SHARE_BEFORE[self.horizontal_alignment]
        texts = list[Glyphs]()
        for line in lines:
            left, baseline, top = rect.x + (rect.width - line.width) * share, top + line.ascent, top + line.height
            for number_of_span, group in groupby((each for each in line.glyphs if each.at < end), attrgetter("span")):
                piece, span, glyphs = read.pieces[number_of_span], spans[number_of_span], list(group)
                color, start = piece.color or style.font_color, left + glyphs[0].pen
                if span.box:
                    art = art_for(piece.picture, pen.__load__)
                    box = Rect2(start, baseline - picture_top(span), *span.box)
                    pen.__commands__.append(Picture(art, box, Rect2(0, 0, *art.size), Color.WHITE))
                    continue
                if piece.is_underlined:
                    width = left + glyphs[-1].pen + glyphs[-1].advance - start
                    pen.draw_rect((start, baseline + span.size * 0.1, width, span.size / 14), color)
                is_slanted = piece.is_italic and not (
                    style.italic_font and _font_for(piece, style) == style.italic_font
                )
                placed = placed_glyphs([line._replace(glyphs=glyphs)], left, baseline, 0, 1)
                texts.append(Glyphs(placed, color, is_bold=span.is_widened, is_slanted=is_slanted))
        if self.outline_size:
            pen.__commands__ += [each._replace(color=self.outline_color, outline=self.outline_size) for each in texts]
        pen.__commands__ += texts


def _font_for(piece: Piece, style: Look) -> str:
    """Empty if the theme has no special one, and the letters must be thickened or slanted instead."""
    return style.bold_font * piece.is_bold or style.italic_font * piece.is_italic
