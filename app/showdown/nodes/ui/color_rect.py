"""A filled box."""

from __future__ import annotations

from functools import partial

from showdown.canvas.draw_list import DrawList
from showdown.math.color import Color
from showdown.nodes.ui.control import Control
from showdown.nodes.ui.painting import draw_box
from showdown.nodes.ui.skin import Look
from showdown.resources.rules import NonNegative
from showdown.tree.observed import observed


class ColorRect(Control):
    """A ColorRect is a filled rectangle, which may have a gradient, round corners, a border and a glow.

    ```yaml
    - {name: Paddle, type: ColorRect, size: [120, 20], color: tomato, corner_radius: 10}
    ```
    """

    color: Color = observed(Color.WHITE, "queue_redraw")
    """The rectangle is filled with this colour."""
    gradient_color: Color | None = observed(None, "queue_redraw")
    """If this is set, the fill shades from `color` at the top to this colour at the bottom."""
    corner_radius: NonNegative = observed(0.0, "queue_redraw")
    """The corners are rounded by this many units, and a large radius turns a square into a disc."""
    border_width: NonNegative = observed(0.0, "queue_redraw")
    """A border this many units thick is drawn inside the box. At 0 there is none."""
    border_color: Color = observed(Color.WHITE, "queue_redraw")
    """The border has this colour, if `border_width` is above 0."""
    glow_size: NonNegative = observed(0.0, "queue_redraw")
    """A soft glow spreads about this many units round the rectangle, and at 0 there is none."""
    glow_color: Color = observed(Color.WHITE, "queue_redraw")
    """The glow has this colour, if `glow_size` is above 0."""

    def __opacity__(self) -> float:
        color = self.__look__().color
        return min(color.a, (self.gradient_color or color).a) * (self.blend_mode == "mix" and not self.__kept_shader__)

    def __look__(self) -> Look:
        return Look(self.color, self.gradient_color, self.border_color, self.border_width, self.corner_radius)

    def __draw__(self, pen: DrawList) -> None:
        rect, style = self.get_rect(), self.__look__()
        radius, border = style.corner_radius, style.border_width
        if self.glow_size:
            ring = 0.0 if style.color.a else border
            glow = partial(pen.draw_rect, corner_radius=radius, blur=self.glow_size, additive=True)
            glow(rect.grow(-ring / 2), self.glow_color, not ring, ring)
        if style.texture:
            draw_box(pen, style, rect)
        elif style.color.a or style.gradient_color:
            pen.draw_rect(rect, style.color, corner_radius=radius, gradient_color=style.gradient_color)
        self.__draw_inside__(pen, style)
        if border := min(border, *map(abs, rect.size)):
            pen.draw_rect(rect.grow(-border / 2), style.border_color, False, border, corner_radius=radius)

    def __draw_inside__(self, pen: DrawList, style: Look) -> None:
        """What goes between the fill and the border."""
