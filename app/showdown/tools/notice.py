"""Words over the game."""

from __future__ import annotations

from typing import Any

from showdown.core.vector import Vector2
from showdown.nodes import ColorRect, Label

_MARGIN = 10


class Notice(ColorRect):
    """Wrapped text on a band of colour, as tall as it needs to be."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.visible, self.mouse_filter, self.z_index = False, "ignore", 2
        self._label = self.add_child(Label(font_size=15, autowrap=True, position=(_MARGIN, _MARGIN)))

    def show_text(self, text: str, width: float) -> None:
        self.visible = bool(text)
        if (text, width) != (self._label.text, self.size.x):
            self._label.text, self._label.size = text, Vector2(width - 2 * _MARGIN, 0)
            self.size = Vector2(width, self._label.get_text_rect().height + 2 * _MARGIN)
