"""A filled box."""

from __future__ import annotations

from collections.abc import Iterable

from showdown.canvas.commands import Box, Paint
from showdown.math.color import Color
from showdown.nodes.ui.control import Control
from showdown.tree.properties import NonNegative, observed
from showdown.tree.resources import Resources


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

    _paints = True

    def _paint(self, resources: Resources) -> Iterable[Paint]:
        rect, radius = self.get_rect(), self.corner_radius
        if self.glow_size:
            ring = 0.0 if self.color.a else self.border_width
            yield Box(rect, self.glow_color, radius=radius, ring=ring, feather=self.glow_size, additive=True)
        if self.color.a or self.gradient_color:
            yield Box(rect, self.color, self.gradient_color, radius=radius)
        yield from self._paint_inside()
        if self.border_width:
            yield Box(rect, self.border_color, radius=radius, ring=self.border_width)

    def _paint_inside(self) -> Iterable[Paint]:
        return ()
