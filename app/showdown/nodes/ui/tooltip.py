"""The note that appears by a control on which the pointer or the focus rests."""

from __future__ import annotations

from showdown.canvas.canvas import Drawing
from showdown.canvas.canvas_node import item_of
from showdown.canvas.commands import Glyphs
from showdown.canvas.draw_list import DrawList, placed_glyphs
from showdown.canvas.floating import Floating
from showdown.core.vector import Vector2
from showdown.math.geometry import Rect2, Transform2D
from showdown.nodes.ui.painting import draw_box
from showdown.nodes.ui.responder import Responder
from showdown.nodes.ui.styled import look, translated, typeface_for
from showdown.resources.asset import AssetLoader
from showdown.text.layout import extent_of, plain_lines

_DELAY_TICKS = 30
_WIDTH_IN_EMS = 20.0
_GAP = 8.0


class Tooltip:
    def __init__(self) -> None:
        self.subject: tuple[Responder, str] | None = None
        self._waited = 0
        self._shown: Floating | None = None

    def follow(self, control: Responder | None, pointer: Vector2 | None) -> None:
        """Call once a tick. With no pointer it goes under the control."""
        subject = (control, translated(control, control.__kept_tooltip_text__)) if control else None
        if subject != self.subject:
            if self._shown is not None:
                self._shown.remove()
            self.subject, self._shown, self._waited = subject, None, self._waited if self._shown and subject else 0
        self._waited += 1
        if subject and self._shown is None and self._waited >= _DELAY_TICKS:
            self._shown = _show(*subject, pointer)


def _show(control: Responder, text: str, pointer: Vector2 | None) -> Floating:
    style, screen = look(control, (), "Tooltip"), control.get_tree().size
    room = min(_WIDTH_IN_EMS, (screen.x - 2 * style.padding.x) / style.font_size)
    lines = plain_lines(typeface_for(control, style.font), text, room)
    size = extent_of(lines) * style.font_size + style.padding * 2

    def drawing(load_asset: AssetLoader) -> Drawing:
        draw_box(pen := DrawList(load_asset), style, Rect2(0, 0, *size))
        x, baseline = style.padding + Vector2(0, lines[0].ascent * style.font_size)
        pen.__commands__.append(Glyphs(placed_glyphs(lines, x, baseline, 0, style.font_size), style.font_color))
        return Drawing(pen.__commands__, nearest=control.get_tree().settings.pixel_art)

    beside = Rect2(*pointer, 0, 14) if pointer is not None else control.get_screen_transform() * control.get_rect()
    y = beside.end.y + _GAP if beside.end.y + _GAP + size.y <= screen.y else beside.y - _GAP - size.y
    shown = Floating(item_of(control).canvas, drawing, control)
    shown.place(Transform2D(ox=max(0.0, min(beside.x, screen.x - size.x)), oy=max(0.0, y)))
    return shown
