"""Text."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate
from typing import Annotated, Literal

from showdown.canvas.commands import Glyphs, Paint
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2
from showdown.nodes.ui.control import Control
from showdown.text.font import Font, FontPath, default_font
from showdown.tree.properties import observed, within
from showdown.tree.resources import Resources

_SHARE_BEFORE = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}


class Label(Control):
    """Plain text, aligned in its box. With no `size` the box is a point, and text aligns around that.

    `preload_text` lists characters that it will show later, to be rasterised up front.
    """

    text: str = observed("", "queue_redraw")
    font: FontPath = observed("", "queue_redraw")
    """A TTF or OTF file. By default Fredoka One."""
    font_size: Annotated[float, within(1, 1000)] = observed(16.0, "queue_redraw")
    color: Color = observed(Color.WHITE, "queue_redraw")
    horizontal_alignment: Literal["left", "center", "right"] = observed("left", "queue_redraw")
    vertical_alignment: Literal["top", "center", "bottom"] = observed("top", "queue_redraw")
    outline_size: Annotated[float, within(0, 100)] = observed(0.0, "queue_redraw")
    outline_color: Color = observed(Color.BLACK, "queue_redraw")
    glow_size: Annotated[float, within(0, 100)] = observed(0.0, "queue_redraw")
    glow_color: Color = observed(Color.WHITE, "queue_redraw")
    autowrap: bool = observed(False, "queue_redraw")
    """Break lines at the box's width."""
    shrink_to_fit: bool = observed(False, "queue_redraw")
    """Make the text smaller until it fits the box."""
    preload_text: str = ""

    _paints = True

    def get_text_rect(self) -> Rect2:
        """What the text covers once wrapped and shrunk, outline included, in this node's coordinates."""
        font = self._font(self.get_tree().resources) if self.font else default_font()
        lines, zoom = self._fit(font)
        size = self._extent(font, lines) * zoom
        box = self.get_rect()
        return Rect2(*(box.position + (box.size - size) * self._alignment()), *size)

    def _footprint(self) -> Rect2:
        return self.get_rect() if all(self.size) else self.get_text_rect()

    def _font(self, resources: Resources) -> Font:
        return resources.load_asset(Font, self.font) if self.font else default_font()

    def _alignment(self) -> Vector2:
        return Vector2(_SHARE_BEFORE[self.horizontal_alignment], _SHARE_BEFORE[self.vertical_alignment])

    def _extent(self, font: Font, lines: list[str]) -> Vector2:
        ems = Vector2(max(map(font.width, lines)), len(lines) * font.line_height)
        return ems * self.font_size + Vector2.ONE * (2 * self.outline_size)

    def _fit(self, font: Font) -> tuple[list[str], float]:
        """The lines, and the scale at which they fit. A side of the box that is 0 sets no limit."""
        zoom = 1.0
        while True:
            wraps = self.autowrap and self.size.x > 0
            room = (self.size.x / zoom - 2 * self.outline_size) / self.font_size
            lines = font.lines(str(self.text), room if wraps else None)
            sides = zip(self.size, self._extent(font, lines), strict=True)
            fitting = min((limit / used for limit, used in sides if limit > 0 and used > 0), default=1.0)
            if not self.shrink_to_fit or fitting >= zoom:
                return lines, zoom
            if not wraps:
                return lines, fitting
            # Smaller text needs fewer lines, so height falls with the square of the scale.
            zoom *= min(0.95, (fitting / zoom) ** 0.5)

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        font = self._font(resources)
        lines, zoom = self._fit(font)
        em, box, share = (
            self.font_size * zoom,
            self.get_rect().grow(-self.outline_size * zoom),
            self._alignment(),
        )
        top = box.y + (box.height - len(lines) * font.line_height * em) * share.y
        placed = []
        for number, line in enumerate(lines):
            offsets = [0.0, *accumulate(font.advances(line))]
            left = box.x + (box.width - offsets[-1] * em) * share.x
            baseline = top + (number * font.line_height + font.ascent) * em
            placed += [
                (character, left + offset * em, baseline)
                for character, offset in zip(line, offsets, strict=False)
                if not character.isspace()
            ]
        fill = Glyphs(font, self.font_size, zoom, placed, self.color, spare=self.preload_text)
        if self.glow_size:
            yield fill._replace(color=self.glow_color, outline=self.outline_size, blur=self.glow_size, additive=True)
        if self.outline_size:
            yield fill._replace(color=self.outline_color, outline=self.outline_size)
        if self.color.a:
            yield fill
