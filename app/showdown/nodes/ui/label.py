"""Text."""

from __future__ import annotations

from typing import Annotated, Literal

from showdown.canvas.commands import Glyphs
from showdown.canvas.draw_list import DrawList, placed_glyphs
from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes.ui.control import Control
from showdown.nodes.ui.placed import content, own_length
from showdown.nodes.ui.skin import Look
from showdown.nodes.ui.styled import look, translated, typeface_for
from showdown.resources.fonts import FontPath
from showdown.resources.rules import within
from showdown.resources.translation import Translatable
from showdown.text.layout import Line, extent_of, plain_lines
from showdown.text.typeface import Typeface
from showdown.tree.observed import Unchosen, chosen_or, observed, themed
from showdown.tree.script_values import AnyText

Alignment = Literal["left", "center", "right"]

SHARE_BEFORE = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}
NARROWEST_WRAP = 8.0  # In ems: what wrapped text asks of a container that will stretch it.


class Label(Control):
    """A Label shows plain text, aligned in its box.

    ```yaml
    - {name: Title, type: Label, text: Ready?, font_size: 48, position: [480, 80], horizontal_alignment: center}
    ```

    With no `size`, the box is just the point at `position`, and the text aligns around that.
    """

    text: Annotated[str, AnyText, Translatable] = observed("", "__reshape__")
    """This text is shown, in the player's language if the game has a translation of it."""
    font: FontPath = themed(Unchosen(""), "__reshape__")
    """This is the path of a TTF, OTF or BMFont file under assets/. Until it is set, the theme decides."""
    font_size: Annotated[float, within(1, 1000)] = themed(float("16"), "__reshape__")
    """This is the size of the letters, in units. Until it is set, the theme decides."""
    color: Color = themed(Color(*Color.WHITE), "queue_redraw")
    """The text has this colour. Until it is set, the theme decides."""
    horizontal_alignment: Alignment = observed("left", "__reshape__")
    """Each line of text sits at the left, in the middle or at the right of the box."""
    vertical_alignment: Literal["top", "center", "bottom"] = observed("top", "__reshape__")
    """The text sits at the top, in the middle or at the bottom of the box."""
    outline_size: Annotated[float, within(0, 100)] = observed(0.0, "__reshape__")
    """The letters have an outline this many units thick, and at 0 they have none."""
    outline_color: Color = observed(Color.BLACK, "queue_redraw")
    """The outline has this colour, if `outline_size` is above 0."""
    glow_size: Annotated[float, within(0, 100)] = observed(0.0, "queue_redraw")
    """A soft glow spreads about this many units round the letters, and at 0 there is none."""
    glow_color: Color = observed(Color.WHITE, "queue_redraw")
    """The glow has this colour, if `glow_size` is above 0."""
    autowrap: bool = observed(False, "__reshape__")
    """If true, lines break at the width of the box."""
    shrink_to_fit: bool = observed(False, "__reshape__")
    """If true, text that is too large for the box is drawn smaller, so that it fits."""
    preload_text: str = observed("", "queue_redraw")
    """These characters are prepared for drawing in advance, so that showing them later causes no stutter."""

    def get_text_rect(self) -> Rect2:
        """What the text covers once wrapped and shrunk, outline included, in this node's coordinates."""
        style = self.__look__()
        box = self.__text_box__(style)
        size = text_size(self, style, box.size)
        return Rect2(*(box.position + (box.size - size) * _alignment(self)), *size)

    def __look__(self) -> Look:
        style = look(self)
        return style._replace(
            font=chosen_or(self, "font", style.font) or "",
            font_size=chosen_or(self, "font_size", style.font_size),
            font_color=chosen_or(self, "color", style.font_color),
        )

    def __shown_text__(self) -> str:
        return translated(self, self.text)

    def __text_box__(self, style: Look) -> Rect2:
        return self.get_rect()

    def __footprint__(self) -> Rect2:
        return self.get_rect() if all(self.size) or self.__fits_content__ else Label.get_text_rect(self)

    def __measure__(self, axis: int) -> float:
        style = self.__look__()
        width = self.size.x if axis else own_length(self, 0)
        return text_size(self, style, Vector2(width, own_length(self, 1)))[axis]

    def __need__(self, axis: int, is_filled: bool) -> float:
        own = own_length(self, axis)
        if self.__fits_content__ or (own and (self.size.x if axis else is_filled or own_length(self, 1))):
            return own
        if is_filled and not axis and (self.autowrap or self.shrink_to_fit):
            return min(content(self, 0), NARROWEST_WRAP * self.__look__().font_size)
        return max(content(self, axis), own * is_filled)

    def __draw__(self, pen: DrawList) -> None:
        self.__draw_text__(pen, self.__look__())

    def __draw_text__(self, pen: DrawList, style: Look) -> None:
        typeface, box, size, outline = (
            pen.__load__(Typeface, style.font),
            self.__text_box__(style),
            style.font_size,
            self.outline_size,
        )
        lines, zoom = _fit(self, typeface, size, box.size)
        box, share = box.grow(-outline * zoom), _alignment(self)
        start = Vector2(box.x + box.width * share.x, box.y + box.height * share.y) / zoom
        start += 0.0, (lines[0].ascent - extent_of(lines).y * share.y) * size
        texts = [placed_glyphs(lines, *start, share.x, size)]
        if self.preload_text:
            texts.append(placed_glyphs(plain_lines(typeface, self.preload_text), *start, share.x, size))
        layers = [(self.glow_color, outline, self.glow_size)] * bool(self.glow_size)
        layers += [(self.outline_color, outline, 0.0)] * bool(outline) + [(style.font_color, 0.0, 0.0)] * bool(
            style.font_color.a
        )
        if zoom != 1:
            pen.draw_set_transform(Vector2.ZERO, scale=(zoom, zoom))
        for color, thickness, blur in layers:
            for placed, tint in zip(texts, (color, Color.TRANSPARENT), strict=False):
                pen.__commands__.append(Glyphs(placed, tint, thickness, blur, bool(blur)))
        if zoom != 1:
            pen.draw_set_transform(Vector2.ZERO)


def text_size(label: Label, style: Look, box: Vector2) -> Vector2:
    lines, zoom = _fit(label, typeface_for(label, style.font), style.font_size, box)
    return _extent(label, lines, style.font_size) * zoom


def _alignment(label: Label) -> Vector2:
    return Vector2(SHARE_BEFORE[label.horizontal_alignment], SHARE_BEFORE[label.vertical_alignment])


def _extent(label: Label, lines: list[Line], size: float) -> Vector2:
    return extent_of(lines) * size + Vector2.ONE * (2 * label.outline_size)


def _fit(label: Label, typeface: Typeface, size: float, box: Vector2) -> tuple[list[Line], float]:
    """The lines, and the scale at which they fit. A side of the box that is 0 sets no limit."""
    zoom, text, wraps = 1.0, label.__shown_text__(), label.autowrap and box.x > 0
    while True:
        lines = plain_lines(typeface, text, (box.x / zoom - 2 * label.outline_size) / size if wraps else None)
        if not label.shrink_to_fit:
            return lines, zoom
        sides = zip(box, _extent(label, lines, size), strict=True)
        fitting = min((limit / used for limit, used in sides if limit > 0 and used > 0), default=1.0)
        if fitting >= zoom - 1e-9:
            return lines, zoom
        if not wraps:
            return lines, fitting
        # Smaller text needs fewer lines, so height falls with the square of the scale.
        zoom *= min(0.95, (fitting / zoom) ** 0.5)
