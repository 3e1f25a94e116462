"""The bar that shows a run, and the buttons that move about in it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from showdown.core.vector import Vector2
from showdown.input.events import InputEvent
from showdown.math.geometry import clamp
from showdown.nodes import ColorRect, Control, Label
from showdown.tools.design_session import DesignSession, Wish
from showdown.tools.look import (
    ACCENT,
    BLUE,
    BUTTON,
    DIM,
    FIELD,
    GAP,
    GREEN,
    PANEL,
    PINK,
    RED,
    ROW,
    TEXT,
    button,
    in_a_row,
)
from showdown.tree.clock import TICKS_PER_SECOND

HEIGHT = 64.0

_MARK_COLORS = {"reload": GREEN, "error": RED, "scene": BLUE}
_LEAST_SHOWN = 10 * TICKS_PER_SECOND
_EDGE = 10.0


class Track(Control):
    """Drag it to seek. The wheel steps."""

    def __init__(self, session: DesignSession) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self._is_dragged = False
        self.mouse_filter = "stop"

    def x_of(self, tick: int) -> float:
        return self.size.x * tick / self._span()

    def _span(self) -> int:
        return max(_LEAST_SHOWN, self._session.history.length if self._session.run else 0)

    def _gui_input(self, event: InputEvent) -> None:
        if event.name == "mouse_left":
            self._is_dragged = event.pressed
        if self._is_dragged and event.position:
            share = clamp(self.to_local(event.position).x / self.size.x, 0.0, 1.0)
            self._session.seek(Wish(round(share * self._span())))
        elif event.pressed and (way := {"mouse_wheel_up": -1, "mouse_wheel_down": 1}.get(event.name)):
            self._session.step_by(way)

    def refresh(self) -> None:
        session = self._session
        seeking = session.seeking and (session.seeking.target, session.seeking.progress)
        shown = (
            session.tree.ticks,
            self._span(),
            seeking,
            session.loop_start,
            session.loop_end,
            session.edits,
            session.script_error,
        )
        if shown != self._shown:
            self._shown = shown
            self.queue_redraw()

    def _draw(self) -> None:
        session, (width, height) = self._session, self.size
        self.draw_rect((0, 7, width, height - 14), FIELD, corner_radius=3)
        if session.run is None:
            return
        now, seek = self.x_of(session.tree.ticks), session.seeking
        self.draw_rect((0, 7, self.x_of(session.history.length), height - 14), BUTTON, corner_radius=3)
        if seek is not None and not session.is_looping:
            now = self.x_of(seek.target)
            self.draw_rect((0, 7, self.x_of(seek.take.tick if seek.take else 0), height - 14), DIM, corner_radius=3)
        if session.loop_start is not None:
            ends = sorted((self.x_of(session.loop_start), self.x_of(session.loop_end) if session.loop_end else now))
            self.draw_rect((ends[0], 3, ends[1] - ends[0], height - 6), PINK.with_alpha(0.45), corner_radius=2)
        for x, kind in {round(self.x_of(tick)): kind for tick, kind in session.history.marks().items()}.items():
            self.draw_rect((x - 1, 0, 2, height), _MARK_COLORS[kind])
        self.draw_rect((now - 3, 2, 6, height - 4), ACCENT, corner_radius=3)


class Bar(ColorRect):
    def __init__(self, session: DesignSession, guarded: Callable[..., None], save_as_test: Callable[[], None]) -> None:
        super().__init__()
        self.color, self.mouse_filter = PANEL, "stop"
        self._session = session
        self.track = self.add_child(Track(session))
        self.track.position, self.track.tooltip_text = (
            (_EDGE, GAP),
            "Green marks are edits, red errors, and blue changes of scene",
        )
        self._play = button("Pause", 52, session.toggle_pause, "F7")
        self._loop = button("", 98, session.mark_loop, "F9")
        self._take_over = button(
            "Take over", 72, partial(guarded, session.take_over), "F4: play from here, and forget the rest"
        )
        self._words = Label(size=(0, ROW), vertical_alignment="center", shrink_to_fit=True, color=TEXT)
        in_a_row(
            self, (_EDGE, HEIGHT - ROW - 7),
            button("Restart", 56, session.restart, "F5"),
            button("Back 5 s", 62, session.rewind, "F6: play them again, with your edits"),
            button("<", 24, partial(session.step_by, -1), "Shift-F8"),
            self._play,
            button(">", 24, session.step_once, "F8"),
            self._loop,
            self._take_over,
            button("Save as test", 86, partial(guarded, save_as_test), "Assert the selected node's values here"),
            self._words,
        )  # fmt: skip

    def refresh(self, window: Vector2) -> None:
        session = self._session
        if (size := Vector2(window.x, HEIGHT)) != self.size:
            self.size, self.track.size = size, Vector2(window.x - 2 * _EDGE, 26)
            self._words.size = Vector2(max(1.0, window.x - self._words.x - _EDGE), ROW)
        self.y = window.y - HEIGHT
        self.track.refresh()
        self._play.text = "Play" if session.paused else "Pause"
        end = "from" if session.loop_start is None else "to"
        self._loop.text = "End the loop" if session.is_looping else f"Loop {end} here"
        self._take_over.disabled = not (session.run and session.run.is_replaying)
        self._words.text = session.describe()
