"""A bar that fills."""

from __future__ import annotations

from showdown.canvas.draw_list import DrawList
from showdown.math.color import Color
from showdown.math.geometry import clamp
from showdown.nodes.ui.color_rect import ColorRect
from showdown.nodes.ui.painting import inset
from showdown.nodes.ui.skin import Look, with_own_fill
from showdown.nodes.ui.styled import look
from showdown.resources.rules import NonNegative
from showdown.tree.observed import chosen_or, observed, themed


class ProgressBar(ColorRect):
    """A ProgressBar is a ColorRect that fills from the left, as `value` goes from `min_value` to `max_value`.

    ```yaml
    - {name: Health, type: ProgressBar, size: [200, 16], max_value: 5, value: 3, fill_color: crimson}
    ```
    """

    value: float = observed(0.0, "queue_redraw")
    """The bar is filled as far as this number lies between `min_value` and `max_value`."""
    min_value: float = observed(0.0, "queue_redraw")
    """The bar is empty when `value` is this or less."""
    max_value: float = observed(100.0, "queue_redraw")
    """The bar is full when `value` is this or more."""
    fill_color: Color = themed(Color(*Color.WHITE), "queue_redraw")
    """The filled part has this colour. Until it is set, the theme decides."""
    fill_gradient_color: Color | None = observed(None, "queue_redraw")
    """If this is set, the filled part shades from `fill_color` at the top to this colour at the bottom."""

    color: Color = themed(Color(0.2, 0.2, 0.2), "queue_redraw")
    """The empty part of the bar has this colour. Until it is set, the theme decides."""
    corner_radius: NonNegative = themed(float("0"), "queue_redraw")
    """The bar's corners are rounded by this many units. Until it is set, the theme decides."""

    __theme_type__ = "ProgressBar"

    @property
    def ratio(self) -> float:
        """How full the bar is, from 0 to 1."""
        span = self.max_value - self.min_value
        return clamp((self.value - self.min_value) / span, 0.0, 1.0) if span else 0.0

    def __look__(self) -> Look:
        style = with_own_fill(look(self, ()), chosen_or(self, "color", None), self.gradient_color)
        if self.border_width:
            style = style._replace(border_width=self.border_width, border_color=self.border_color)
        return style._replace(corner_radius=chosen_or(self, "corner_radius", style.corner_radius))

    def __draw_inside__(self, pen: DrawList, style: Look) -> None:
        if self.ratio:
            rect, color = inset(self.get_rect(), style.padding), chosen_or(self, "fill_color", style.accent_color)
            filled = rect._replace(width=rect.width * self.ratio)
            pen.draw_rect(filled, color, corner_radius=style.corner_radius, gradient_color=self.fill_gradient_color)
