"""The parts that the tools are drawn with. They are ordinary nodes, in a tree of their own."""

from __future__ import annotations

from typing import Any, NamedTuple

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes import ColorRect, Label, Node2D
from showdown.text.layout import plain_lines
from showdown.text.typeface import typeface_in

TEXT, DIM, ACCENT = Color.of("#E8E6F5"), Color.of("#9A96B8"), Color.of("#FFD700")
FONT_SIZE, ROW_HEIGHT, MARGIN = 13, 18, 10

_SHADOW = Color.of("#15122B")


def shortened(text: str, width: float) -> str:
    """One line, cut to fit."""
    text, room = " ".join(text[:200].split("\n")), width / FONT_SIZE
    beyond = [glyph.at for glyph in plain_lines(typeface_in(None), text)[0].glyphs if glyph.pen + glyph.advance > room]
    return text[: max(0, min(beyond) - 2)] + "..." if beyond else text


class Row(NamedTuple):
    """A line of a table: text on the left, and perhaps more in the second column."""

    left: str
    right: str = ""
    indent: float = 0.0
    color: Color = TEXT


class Table(ColorRect):
    """Rows that scroll. Only those in view have labels."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.first = 0
        self.split = 0.5
        self._shown: list[tuple[Row, float]] = []
        self._thumb = self.add_child(ColorRect(color=DIM, corner_radius=2, visible=False))

    @property
    def capacity(self) -> int:
        return max(1, int(self.size.y // ROW_HEIGHT))

    def row_at(self, point: Vector2) -> int | None:
        """The index of the row at a point of the tools' screen."""
        inside = Rect2(*self.position, *self.size).has_point(point)
        return self.first + int((point.y - self.y) // ROW_HEIGHT) if inside else None

    def reveal(self, index: int) -> None:
        if not self.first <= index < self.first + self.capacity:
            self.first = index - self.capacity // 2

    def window(self, count: int) -> slice:
        """Which of so many rows are in view."""
        self.first = max(0, min(self.first, count - self.capacity))
        width, height = self.size
        self._thumb.visible, rows = count > self.capacity, max(count, 1)
        self._thumb.position = width - 6, height * self.first / rows
        self._thumb.size = Vector2(4, max(8, height * self.capacity / rows))
        return slice(self.first, self.first + self.capacity)

    def show_rows(self, rows: list[Row]) -> None:
        while self.get_child_count() <= 2 * len(rows):
            self.add_child(Label(font_size=FONT_SIZE))
        labels, column = self.get_children(Label), self.size.x * self.split
        for index, (left, right) in enumerate(zip(labels[::2], labels[1::2], strict=True)):
            row = rows[index] if index < len(rows) else Row("")
            if self._shown[index : index + 1] == [(row, self.size.x)]:
                continue
            self._shown[index : index + 1] = [(row, self.size.x)]
            left.position, right.position = (MARGIN + row.indent, index * ROW_HEIGHT), (column, index * ROW_HEIGHT)
            left.text = shortened(row.left, (column if row.right else self.size.x) - left.x - 4)
            right.text = shortened(row.right, self.size.x - column - 4)
            left.color, right.color = row.color, DIM if row.color != DIM else TEXT


class Outlines(Node2D):
    """Closed lines."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._loops: list[tuple[list[Vector2], Color]] = []

    def show_loops(self, loops: list[tuple[list[Vector2], Color]]) -> None:
        if loops != self._loops:
            self._loops = loops
            self.queue_redraw()

    def _draw(self) -> None:
        # A dark line below each, so that it shows on any colour.
        for corners, color in self._loops:
            for shade, width in ((_SHADOW, 3.5), (color, 1.5)):
                for index, end in enumerate(corners):
                    self.draw_line(corners[index - 1], end, shade, width)


class Notice(ColorRect):
    """Wrapped text on a band of colour, as tall as it needs to be."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._label = self.add_child(Label(font_size=15, autowrap=True, position=(MARGIN, MARGIN)))

    def show_text(self, text: str, width: float) -> None:
        self.visible = bool(text)
        if (text, width) != (self._label.text, self.size.x):
            self._label.text, self._label.size = text, Vector2(width - 2 * MARGIN, 0)
            self.size = Vector2(width, self._label.get_text_rect().height + 2 * MARGIN)
