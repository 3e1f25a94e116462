"""A field to type in."""

from __future__ import annotations

import string
from collections.abc import Iterable
from typing import Annotated, Any

from showdown.canvas.commands import Glyphs
from showdown.canvas.draw_list import DrawList, placed_glyphs
from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.geometry import Rect2, clamp
from showdown.nodes.ui.control import Widget, gui_of
from showdown.nodes.ui.focus import is_key_down
from showdown.nodes.ui.label import SHARE_BEFORE, Alignment
from showdown.nodes.ui.painting import draw_line_of_text, faded, inset, line_size
from showdown.nodes.ui.responder import Responder, is_click, step_of
from showdown.nodes.ui.styled import draw_field, look, translated, typeface_for
from showdown.resources.rules import within
from showdown.resources.translation import Translatable
from showdown.text.editing import Editor, clipped
from showdown.text.layout import Line, caret_places, plain_lines
from showdown.text.segments import one_line
from showdown.tree.membership import lineage, set_advancing
from showdown.tree.observed import observed
from showdown.tree.script_values import fitter_for, fitting
from showdown.tree.signal import Signal

_BLINK_TICKS = 32
_MASK = "\u2022"
_PAD_LETTERS = string.ascii_uppercase + string.ascii_lowercase + string.digits + " -_.!?"
_LEFT_TO_OTHERS = {"escape", "tab", "up", "down", "pageup", "pagedown", *(f"f{number}" for number in range(1, 13))}


class LineEdit(Widget):
    """A LineEdit is a field in which the player types one line of text.

    ```yaml
    - {name: Name, type: LineEdit, placeholder_text: Your name, max_length: 16, autofocus: true}
    ```

    While it has the focus, keys that type do not reach `_unhandled_input`. On a gamepad, `ui_accept` starts spelling:
    up and down change a letter, right adds one, and left takes one off.
    """

    text_changed = Signal()
    """The player has changed the text. The signal gives the new text."""
    text_submitted = Signal()
    """The player has pressed Enter, or finished spelling on a gamepad. The signal gives the text."""
    text_change_rejected = Signal()
    """Some new text did not fit in `max_length`. The signal gives the part that was left out."""

    placeholder_text: Annotated[str, Translatable] = observed("", "queue_redraw")
    """This hint is shown faintly while the field is empty."""
    max_length: Annotated[int, within(0)] = observed(0, "__shorten")
    """The field holds at most this many characters, as a reader would count them. With 0 the limit is 10,000."""
    secret: bool = observed(False, "queue_redraw")
    """If true, the field shows dots in place of its text, and nothing can be copied from it."""
    editable: bool = observed(True, "queue_redraw")
    """If false, the field is dimmed and the player cannot change its text."""
    alignment: Alignment = observed("left", "queue_redraw")
    """The text sits at the left, in the middle or at the right of the field."""

    size = Vector2(160, 0)
    focus_mode = "all"

    __computed__ = ("caret_column",)
    __theme_type__ = "LineEdit"
    __usual_filter__ = "stop"
    __takes_text__ = True

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__editor = Editor()
        self.__scroll = 0.0
        self.__ticks = 0
        self.__is_spelling = False
        set_advancing(self, False)

    @property
    def text(self) -> str:
        """This is the text in the field. Changing it from a script puts the caret at the end, and emits no signal."""
        return self.__editor.text

    @text.setter
    def text(self, text: str) -> None:
        text = clipped(one_line(fitting("text", fitter_for(str), text)), self.max_length or None)
        if text != self.__editor.text:
            self.__editor.load(text, len(text))
            self.__editor.done, self.__editor.undone = [], []
            self.__follow_caret()

    @property
    def caret_column(self) -> int:
        """The caret stands before the character at this index of `text`."""
        return self.__editor.caret

    @caret_column.setter
    def caret_column(self, column: int) -> None:
        self.select(column, column)

    def select(self, from_: int = 0, to: int = -1) -> None:
        """Select the text between two indexes. A negative `to` means the end of the text."""
        self.__editor.select(from_, len(self.text) if to < 0 else to)
        self.__follow_caret()

    def select_all(self) -> None:
        """Select the whole text."""
        self.select()

    def get_selected_text(self) -> str:
        """Return the selected text, which is empty if nothing is selected."""
        return self.text[slice(*self.__editor.selection)]

    def insert_text_at_caret(self, text: str) -> None:
        """Insert text as if the player had typed it, replacing any selection and emitting the same signals."""
        before, rest = self.text, self.__editor.replace(text, self.max_length)
        self.__announce(before)
        if rest:
            self.text_change_rejected.emit(rest)

    def clear(self) -> None:
        """Empty the field, and emit `text_changed` if it held any text."""
        self.select()
        self.insert_text_at_caret("")

    def __shorten(self) -> None:
        self.text = self.text

    def __announce(self, before: str) -> None:
        self.__follow_caret()
        if self.text != before:
            self.text_changed.emit(self.text)

    def __is_disabled__(self) -> bool:
        return not self.editable

    def __focus__(self, is_focused: bool) -> None:
        self.__is_spelling, self.__ticks = False, 0
        self.__editor.move(self.__editor.caret)
        set_advancing(self, is_focused)
        self.get_tree().input.__state__.is_typing = is_focused
        super().__focus__(is_focused)

    def __advance__(self, delta: float) -> None:
        self.__ticks += 1
        if self.__ticks % _BLINK_TICKS == 0:
            self.queue_redraw()

    def __measure__(self, axis: int) -> float:
        style = look(self, ())
        height = line_size(typeface_for(self, style.font), "", style.font_size).y
        return (height if axis else 2 * style.font_size) + 2 * style.padding[axis]

    # Where things are.

    def __laid_out(self) -> tuple[Line, dict[int, tuple[float, float]], Rect2, float]:
        """The line in ems; where each grapheme starts and ends, from the line's start; the room; and that start."""
        style, editor = look(self, ()), self.__editor
        shown = _MASK * (len(editor.edges) - 1) if self.secret else editor.text
        line, size = plain_lines(typeface_for(self, style.font), shown)[0], style.font_size
        spans = (sides for _, sides in sorted(caret_places(line, shown).items()))
        places = {edge: (start * size, end * size) for edge, (start, end) in zip(editor.edges, spans, strict=False)}
        last = places[editor.edges[-2]][1] if places else 0.0
        places[len(editor.text)] = last, last
        room = inset(self.get_rect(), (style.padding.x, 0))
        spare = room.width - line.width * size
        share = SHARE_BEFORE[self.alignment]
        return line, places, room, room.x + (spare * share if spare >= 0 else -min(self.__scroll, -spare))

    def __follow_caret(self) -> None:
        self.__ticks = 0
        self.queue_redraw()
        if self.__layout__ is not None:
            _, places, room, left = self.__laid_out()
            x = places[self.__editor.caret][0]
            self.__scroll = max(0.0, clamp(room.x - left, x - room.width, x))

    def __point__(self, event: InputEvent, at: Vector2 | None) -> bool:
        if at is None or not (is_click(event) or (self.__is_held__ and event.kind == "mouse_motion")):
            return False
        (_, places, _, left), editor, clicks = self.__laid_out(), self.__editor, gui_of(self).clicks
        place = min(places, key=lambda each: abs(left + places[each][0] - at.x))
        if clicks == 1:
            editor.move(place, not is_click(event) or is_key_down(self.get_tree(), "shift"))
        elif is_click(event):
            editor.select(*(editor.word_at(place) if clicks == 2 and not self.secret else (0, len(self.text))))
        self.__is_spelling = False
        self.__follow_caret()
        return True

    # Keys.

    def __key__(self, event: InputEvent) -> bool:
        if event.kind == "text":
            self.__is_spelling = False
            if typed := one_line(event.text.replace("\t", "")):
                self.insert_text_at_caret(typed)
        elif event.kind != "key":
            return self.__spell(event)
        elif event.name in _LEFT_TO_OTHERS or not event.pressed:
            return False
        elif event.name == "enter":
            self.__finish()
        else:
            before = self.text
            self.__edit(event)
            self.__announce(before)
        return True

    def __edit(self, event: InputEvent) -> None:
        """The keys of every system work on all, so that a replay plays the same anywhere."""
        tree, editor, name = self.get_tree(), self.__editor, event.name
        shift, ctrl, alt, meta = (is_key_down(tree, each) for each in ("shift", "ctrl", "alt", "meta"))
        command = name if (ctrl and not alt) or meta else ""  # Windows gives AltGr as Ctrl and Alt.
        command = {("insert", True): "v", ("delete", True): "x"}.get(
            (name, shift), "c" if command == "insert" else command
        )
        start, end = editor.selection
        if command in ("c", "x"):
            if start < end and not self.secret:
                tree.window.clipboard = self.text[start:end]
                editor.replace("", 0) if command == "x" else None
        elif command == "v":
            if rest := editor.replace(str(tree.window.clipboard).strip("\r\n"), self.max_length):
                self.text_change_rejected.emit(rest)
        elif command == "a":
            editor.select(0, len(self.text))
        elif command in ("z", "y"):
            editor.step_back(redo=shift or command == "y")
        elif way := {"left": -1, "backspace": -1, "home": -1, "right": 1, "delete": 1, "end": 1}.get(name, 0):
            gui_of(self).repeat(self, event)
            erases = name in ("backspace", "delete")
            if name in ("left", "right") and _runs_backwards(self.__laid_out()[0]):
                way = -way
            if meta or name in ("home", "end") or (self.secret and (ctrl or alt)):
                place = len(self.text) * (way > 0)
            elif start < end and not shift:
                place = end if way > 0 else start
            else:
                place = editor.beside(way, by_word=ctrl or alt)
            if not (erases and start < end):
                editor.move(place, selects=shift or erases)
            if erases:
                editor.replace("", 0)

    def __finish(self) -> None:
        self.text_submitted.emit(self.text)
        for node in list(lineage(self)):
            if isinstance(node, Responder) and node.__submit__():
                break

    def __spell(self, event: InputEvent) -> bool:
        editor, turn, move = self.__editor, step_of(event, "ui_down", "ui_up"), step_of(event, "ui_left", "ui_right")
        if event.is_action_pressed("ui_accept") and (self.__is_spelling or event.kind == "action"):
            self.__is_spelling = False
            self.select(len(self.text))
            self.__finish()
            return True
        if event.is_action_pressed("ui_accept") or (self.__is_spelling and event.is_action_pressed("ui_cancel")):
            self.__is_spelling, move = not self.__is_spelling, int(not self.text and not self.__is_spelling)
        elif not self.__is_spelling:
            return False
        before, last = self.text, editor.edges[-2:][0]
        editor.select(len(before) if move > 0 else last, len(before))
        if turn:
            gui_of(self).repeat(self, event)
            editor.replace(_PAD_LETTERS[(_PAD_LETTERS.find(before[last:] or "?") + turn) % len(_PAD_LETTERS)], 0)
        elif move:
            editor.replace("" if move < 0 else "a" if before[-1:].islower() else "A", self.max_length)
        editor.select(editor.edges[-2:][0] if self.__is_spelling else len(self.text), len(self.text))
        self.__announce(before)
        return event.pressed

    def __draw__(self, pen: DrawList) -> None:
        style = draw_field(pen, self, rect := self.get_rect())
        if self.__layout__ is None:
            return
        (line, places, room, left), size, (start, end) = self.__laid_out(), style.font_size, self.__editor.selection
        top, height = room.get_center().y - line.height * size / 2, line.height * size
        if not self.text:
            hint, share = style._replace(font_color=faded(style.font_color, 0.4)), (left - room.x) / (room.width or 1)
            draw_line_of_text(pen, hint, room, translated(self, self.placeholder_text), share)
        for low, high in _joined(sorted(sides) for edge, sides in places.items() if start <= edge < end):
            low, high = (clamp(left + x, room.x, room.end.x) for x in (low, high))
            pen.draw_rect((low, top, high - low, height), faded(style.accent_color, 0.55))
        lowest, highest = (rect.x + 1 - left) / size, (rect.end.x - 1 - left) / size
        shown = line._replace(glyphs=[each for each in line.glyphs if lowest <= each.pen <= highest - each.advance])
        pen.__commands__.append(
            Glyphs(placed_glyphs([shown], left, top + line.ascent * size, 0, size), style.font_color)
        )
        x = clamp(left + places[self.__editor.caret][0], room.x, room.end.x)
        if self.__is_spelling:
            middle = (x + left + places[start][0]) / 2
            for y, way in ((top, -1), (top + height, 1)):
                arrow = [(middle - size / 4, y + way), (middle, y + way * size / 3), (middle + size / 4, y + way)]
                pen.draw_colored_polygon(arrow, style.font_color)
        elif self.__is_focused__ and self.editable and self.__ticks // _BLINK_TICKS % 2 == 0:
            pen.draw_rect((x - size / 20, top, size / 10, height), style.font_color)


def _runs_backwards(line: Line) -> bool:
    return bool(line.glyphs) and min(line.glyphs, key=lambda glyph: glyph.at).is_backwards


def _joined(spans: Iterable[list[float]]) -> list[list[float]]:
    """A selection in text of two directions may be in several pieces."""
    pieces: list[list[float]] = []
    for low, high in sorted(spans):
        if pieces and low <= pieces[-1][1] + 1e-6:
            pieces[-1][1] = high
        else:
            pieces.append([low, high])
    return pieces
