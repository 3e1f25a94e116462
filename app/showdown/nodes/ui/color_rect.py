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
    """A rectangle with an optional gradient, round corners, border and glow. A large radius makes a disc."""

    color: Color = observed(Color.WHITE, "queue_redraw")
    gradient_color: Color | None = observed(None, "queue_redraw")
    """The colour at the bottom."""
    corner_radius: NonNegative = observed(0.0, "queue_redraw")
    border_width: NonNegative = observed(0.0, "queue_redraw")
    """Drawn inside the box."""
    border_color: Color = observed(Color.WHITE, "queue_redraw")
    glow_size: NonNegative = observed(0.0, "queue_redraw")
    glow_color: Color = observed(Color.WHITE, "queue_redraw")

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
