"""Text."""

from __future__ import annotations

from typing import Annotated, Literal

from showdown.canvas.draw_list import DrawList
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2
from showdown.nodes.ui.control import Control
from showdown.resources.rules import within
from showdown.text.font import Font, FontPath, default_font
from showdown.tree.observed import observed
from showdown.tree.script_values import AnyText

_SHARE_BEFORE = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}


class Label(Control):
    """Plain text, aligned in its box. With no `size` the box is a point, and text aligns around that.

    `preload_text` lists characters that it will show later, to be rasterised up front.
    """

    text: Annotated[str, AnyText] = observed("", "queue_redraw")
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
    preload_text: str = observed("", "queue_redraw")

    def get_text_rect(self) -> Rect2:
        """What the text covers once wrapped and shrunk, outline included, in this node's coordinates."""
        font = self.get_tree().resources.load_asset(Font, self.font) if self.font else default_font()
        lines, zoom = _fit(self, font)
        size = _extent(self, font, lines) * zoom
        box = self.get_rect()
        return Rect2(*(box.position + (box.size - size) * _alignment(self)), *size)

    def __footprint__(self) -> Rect2:
        return self.get_rect() if all(self.size) else self.get_text_rect()

    def __draw__(self, pen: DrawList) -> None:
        font = pen.__load__(Font, self.font) if self.font else default_font()
        lines, zoom = _fit(self, font)
        box, size, outline = self.get_rect().grow(-self.outline_size * zoom), self.font_size, self.outline_size
        share, height = _alignment(self), len(lines) * font.line_height * size
        start = Vector2(box.x + box.width * share.x, box.y + box.height * share.y) / zoom
        start += 0.0, font.ascent * size - height * share.y
        if zoom != 1:
            pen.draw_set_transform(Vector2.ZERO, scale=(zoom, zoom))
        text, layers = "\n".join(lines), list[tuple[Color, float, float]]()
        if self.glow_size:
            layers.append((self.glow_color, outline, self.glow_size))
        if outline:
            layers.append((self.outline_color, outline, 0.0))
        if self.color.a:
            layers.append((self.color, 0.0, 0.0))
        for color, thickness, blur in layers:
            for shown, tint in ((text, color), (self.preload_text, Color.TRANSPARENT))[: 1 + bool(self.preload_text)]:
                pen.draw_string(
                    self.font, start, shown, self.horizontal_alignment, -1, size, tint,
                    outline_size=thickness, blur=blur, additive=bool(blur),
                )  # fmt: skip
        if zoom != 1:
            pen.draw_set_transform(Vector2.ZERO)


def _alignment(label: Label) -> Vector2:
    return Vector2(_SHARE_BEFORE[label.horizontal_alignment], _SHARE_BEFORE[label.vertical_alignment])


def _extent(label: Label, font: Font, lines: list[str]) -> Vector2:
    ems = Vector2(max(line.width for line in font.layout("\n".join(lines))), len(lines) * font.line_height)
    return ems * label.font_size + Vector2.ONE * (2 * label.outline_size)


def _fit(label: Label, font: Font) -> tuple[list[str], float]:
    """The lines, and the scale at which they fit. A side of the box that is 0 sets no limit."""
    zoom = 1.0
    while True:
        wraps = label.autowrap and label.size.x > 0
        room = (label.size.x / zoom - 2 * label.outline_size) / label.font_size
        lines = font.lines(str(label.text), room if wraps else None)
        sides = zip(label.size, _extent(label, font, lines), strict=True)
        fitting = min((limit / used for limit, used in sides if limit > 0 and used > 0), default=1.0)
        if not label.shrink_to_fit or fitting >= zoom:
            return lines, zoom
        if not wraps:
            return lines, fitting
        # Smaller text needs fewer lines, so height falls with the square of the scale.
        zoom *= min(0.95, (fitting / zoom) ** 0.5)
