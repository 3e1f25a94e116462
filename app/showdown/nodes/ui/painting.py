"""The pieces that widgets are drawn from."""

from __future__ import annotations

from itertools import pairwise, product

from showdown.canvas.commands import Glyphs, Picture
from showdown.canvas.draw_list import DrawList, placed_glyphs
from showdown.core.vector import Pair, Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2, clamp
from showdown.nodes.ui.skin import Look
from showdown.resources.bitmap import Art
from showdown.resources.texture import art_for
from showdown.text.layout import plain_lines
from showdown.text.segments import one_line
from showdown.text.typeface import Typeface

SCROLL_BAR_WIDTH = 12.0
HOVER_VEIL = Color.WHITE.with_alpha(0.18)


def inset(rect: Rect2, padding: Pair) -> Rect2:
    x, y = min(padding[0], abs(rect.width) / 2), min(padding[1], abs(rect.height) / 2)
    return Rect2(rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y)


def faded(color: Color, share: float) -> Color:
    return color.with_alpha(color.a * share)


def dimmed(look: Look) -> Look:
    """The disabled look of a widget that is not one filled box."""
    if "disabled" not in look.marks:
        return look
    names = ("color", "border_color", "font_color", "accent_color")
    return look._replace(**{name: faded(getattr(look, name), 0.45) for name in names})  # type: ignore[arg-type]


def readable_on(color: Color) -> Color:
    return Color(0.08, 0.08, 0.1) if 0.3 * color.r + 0.59 * color.g + 0.11 * color.b > 0.62 else Color.WHITE


def draw_focus(pen: DrawList, look: Look, rect: Rect2) -> None:
    if "focus" in look.marks:
        pen.draw_rect(rect.grow(4.75), look.focus_color, False, 2.5, corner_radius=look.corner_radius + 6)


def draw_box(pen: DrawList, look: Look, rect: Rect2, hover: float = 1.0) -> None:
    """`hover` is how much the pointer lightens it. A large box needs less."""
    radius = look.corner_radius
    if look.shadow_size:
        below = rect._replace(y=rect.y + look.shadow_size / 3)
        pen.draw_rect(below, Color.BLACK.with_alpha(0.45), corner_radius=radius, blur=look.shadow_size)
    if look.texture:
        art = art_for(look.texture, pen.__load__)
        draw_nine_patch(pen, art, rect, Rect2(0, 0, *art.size), (look.patch_margin,) * 4)
    else:
        pen.draw_rect(rect, look.color, corner_radius=radius, gradient_color=look.gradient_color)
    if "hover" in look.marks and "pressed" not in look.marks:
        pen.draw_rect(rect, faded(HOVER_VEIL, hover), corner_radius=radius)
    if not look.texture and (border := min(look.border_width, *map(abs, rect.size))):
        color = look.accent_color if "hover" in look.marks and hover < 1 else look.border_color
        pen.draw_rect(rect.grow(-border / 2), color, False, border, corner_radius=radius)


def draw_shade(pen: DrawList, look: Look, rect: Rect2) -> None:
    if "pressed" in look.marks or "disabled" in look.marks:
        pen.draw_rect(rect, Color.BLACK.with_alpha(0.3), corner_radius=look.corner_radius)


def draw_nine_patch(
    pen: DrawList, art: Art, rect: Rect2, region: Rect2, margins: tuple[float, ...], has_center: bool = True
) -> None:
    """`margins` are left, top, right and bottom. Corners keep their size, unless the box is too small for them."""
    cuts = []
    for axis in (0, 1):
        before, after = margins[axis], margins[axis + 2]
        edges = []
        for box in (rect, region):
            share = clamp(box.size[axis] / (before + after), 0.0, 1.0) if before + after else 0.0
            edges.append([box[axis], box[axis] + before * share, box.end[axis] - after * share, box.end[axis]])
        cuts.append(list(zip(*map(pairwise, edges), strict=True)))
    for number, ((across, from_across), (down, from_down)) in enumerate(product(*cuts)):
        part, source = (
            Rect2(x[0], y[0], x[1] - x[0], y[1] - y[0]) for x, y in ((across, down), (from_across, from_down))
        )
        if min(*part.size, *source.size) > 0 and (has_center or number != 4):
            pen.__commands__.append(Picture(art, part, source, Color.WHITE, 1.0))


def line_size(typeface: Typeface, text: str, size: float) -> Vector2:
    return Vector2(plain_lines(typeface, one_line(text))[0].width, typeface.main.line_height) * size


def draw_line_of_text(pen: DrawList, look: Look, rect: Rect2, text: str, share: float = 0.0) -> None:
    """In the middle of a box's height, with `share` of the spare width before it. What does not fit ends in dots."""
    typeface, size, text = pen.__load__(Typeface, look.font), look.font_size, one_line(text)
    line, room = plain_lines(typeface, text)[0], rect.width / size
    if line.width > room + 1e-6:
        room -= plain_lines(typeface, "...")[0].width
        for glyph in sorted(line.glyphs, key=lambda each: each.at):
            if (room := room - glyph.advance) < 0:
                line = plain_lines(typeface, text[: glyph.at].rstrip() + "...")[0]
                break
    baseline = rect.get_center().y + (line.ascent - line.height / 2) * size
    placed = placed_glyphs([line], rect.x + rect.width * share, baseline, share, size)
    pen.__commands__.append(Glyphs(placed, look.font_color))


def scroll_thumb(track: Rect2, shown: float, whole: float, scrolled: float) -> Rect2:
    """The handle of a bar at the right edge of `track`."""
    length = clamp(track.height * shown / whole, min(20.0, track.height / 2), track.height)
    return Rect2(track.end.x - 8, track.y + (track.height - length) * scrolled / (whole - shown), 6, length)


def scrolled_to(y: float, track: Rect2, shown: float, whole: float) -> float:
    """How far a list scrolls when the middle of the handle is dragged to a height."""
    length = scroll_thumb(track, shown, whole, 0).height
    return clamp((y - track.y - length / 2) / max(1e-9, track.height - length), 0.0, 1.0) * (whole - shown)


def draw_scroll_bar(pen: DrawList, look: Look, track: Rect2, shown: float, whole: float, scrolled: float) -> None:
    if whole > shown:
        thumb = scroll_thumb(track, shown, whole, scrolled)
        pen.draw_rect(thumb._replace(y=track.y, height=track.height), faded(look.font_color, 0.1), corner_radius=3)
        pen.draw_rect(thumb, faded(look.font_color, 0.5), corner_radius=3)
