"""A bar that fills."""

from __future__ import annotations

from showdown.canvas.draw_list import DrawList
from showdown.math.color import Color
from showdown.math.geometry import clamp
from showdown.nodes.ui.color_rect import ColorRect
from showdown.tree.observed import observed


class ProgressBar(ColorRect):
    """A ColorRect that `fill_color` covers from the left, as `value` goes from `min_value` to `max_value`."""

    value: float = observed(0.0, "queue_redraw")
    min_value: float = observed(0.0, "queue_redraw")
    max_value: float = observed(100.0, "queue_redraw")
    fill_color: Color = observed(Color.WHITE, "queue_redraw")
    fill_gradient_color: Color | None = observed(None, "queue_redraw")

    color = Color(0.2, 0.2, 0.2)

    @property
    def ratio(self) -> float:
        """How full the bar is, from 0 to 1."""
        span = self.max_value - self.min_value
        return clamp((self.value - self.min_value) / span, 0.0, 1.0) if span else 0.0

    def __draw_inside__(self, pen: DrawList) -> None:
        if self.ratio:
            rect = self.get_rect()
            filled = rect._replace(width=rect.width * self.ratio)
            pen.draw_rect(
                filled, self.fill_color, corner_radius=self.corner_radius, gradient_color=self.fill_gradient_color
            )
