"""The game loop, in a window or with none: take input, run the ticks that are due, and draw."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable
from typing import Protocol

import PIL.Image

from showdown.backends.pyglet.context import use_offscreen_context
from showdown.backends.pyglet.window import ToolsRoom, Window
from showdown.backends.pyo.speakers import Speakers
from showdown.canvas.canvas import Canvas
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.input.events import InputEvent
from showdown.math.geometry import Rect2
from showdown.nodes.audio.playback import Players
from showdown.render.letterbox import NO_LENS, Lens, Letterbox
from showdown.render.renderer import Renderer
from showdown.runtime.offscreen import make_renderer
from showdown.runtime.pacer import Pacer
from showdown.runtime.session import Session
from showdown.runtime.window_link import WindowLink
from showdown.tree.node import SceneTree


class Companion(Protocol):
    """Tools that run beside a game. Their `tree` is drawn over the whole window, whenever they are `visible`."""

    tree: SceneTree

    @property
    def visible(self) -> bool: ...

    @property
    def room(self) -> ToolsRoom: ...

    @property
    def lens(self) -> Lens: ...

    def begin(self) -> None: ...

    def take_own(self, events: list[InputEvent]) -> list[InputEvent]:
        """Start a frame: act on what is meant for the tools, and return the rest of the events for the game."""

    def update(self, size: Vector2, game: Rect2) -> None:
        """Get ready to be drawn, given the window's size and the game's place in it."""

    def end_frame(self, ticking: float, drawing: float, spare: float) -> None:
        """Given the seconds that a window's frame took, and those that are left."""

    def allow_closing(self) -> bool: ...

    def close(self) -> None: ...


class NoTools:
    """The companion of an exported game."""

    visible, room, lens = False, ToolsRoom(), NO_LENS
    tree: SceneTree

    def begin(self) -> None:
        pass

    def take_own(self, events: list[InputEvent]) -> list[InputEvent]:
        return events

    def update(self, size: Vector2, game: Rect2) -> None:
        pass

    def end_frame(self, ticking: float, drawing: float, spare: float) -> None:
        pass

    def allow_closing(self) -> bool:
        return True

    def close(self) -> None:
        pass


class Loop:
    """No window and no sound. It runs as fast as it can, or in real time while files are watched."""

    def __init__(self, session: Session, tools: Companion) -> None:
        self.session = session
        self.tools = tools
        self._renderers: dict[str, Renderer] = {}

    def play(self) -> None:
        self.tools.begin()
        pacer = Pacer(time.perf_counter())
        while not self.session.finished:
            self.tools.take_own([])
            for _ in range(pacer.ticks_due(time.perf_counter()) if self.session.watching else 1):
                self._advance([])
            if self.session.watching:
                time.sleep(pacer.rest(time.perf_counter()))

    def capture(self, with_tools: bool = True) -> PIL.Image.Image:
        """The frame at the game's own size, with any error or inspector that would be over it."""
        self._make_context_current()
        renderer = self._renderer("game", self.session.tree)
        game = Letterbox(0, 0, *(max(1, round(side)) for side in self.session.tree.size))
        (right, below), least = self.tools.room if with_tools else ToolsRoom()
        whole = Letterbox(0, 0, round(max(game.width + right, least.x)), round(max(game.height + below, least.y)))
        game = game._replace(bottom=whole.height - game.height)
        renderer.frame.look_through(self.tools.lens if with_tools else NO_LENS)

        def draw() -> None:
            renderer.draw(game, density=self._density())
            if with_tools:
                self._draw_tools(whole, game, pixel_ratio=1)

        return renderer.backend.capture(whole, draw)

    def close(self) -> None:
        self.tools.close()

    def on_lost_display(self, last_words: Callable[[], None]) -> None:
        """Have a function called if the process is about to be ended for want of a display."""

    def _make_context_current(self) -> None:
        use_offscreen_context()

    def _density(self) -> float:
        return 1.0

    def _advance(self, events: list[InputEvent]) -> None:
        if not self.session.finished:
            self.session.advance(events)

    def _renderer(self, name: str, tree: SceneTree) -> Renderer:
        if name not in self._renderers:
            self._renderers[name] = make_renderer(tree)
        self._renderers[name].show(tree)
        return self._renderers[name]

    def _draw_tools(self, whole: Letterbox, game: Letterbox, pixel_ratio: float) -> None:
        top = whole.height - game.bottom - game.height
        place = Rect2(*(length / pixel_ratio for length in (game.left, top, game.width, game.height)))
        self.tools.update(Vector2(whole.width, whole.height) / pixel_ratio, place)
        if self.tools.visible:
            self._renderer("tools", self.tools.tree).draw(whole, density=pixel_ratio, clear=False)


class WindowLoop(Loop):
    """A window and speakers, in real time."""

    def __init__(self, session: Session, tools: Companion, silent: bool = False) -> None:
        self._silent = silent
        self._window = Window(session.tree.settings, session.tree.window.size)
        self._link = WindowLink(self._window)
        self._speakers = Speakers()
        self._heard: SceneTree | None = None
        super().__init__(session, tools)

    def on_lost_display(self, last_words: Callable[[], None]) -> None:
        self._window.on_lost_display(last_words)

    def play(self) -> None:
        window = self._window
        self._present(1.0)
        self._renderer("game", self.session.tree).warm_up(window.letterbox)
        self.tools.begin()
        window.find_gamepads()
        gc.freeze()  # Or a full collection walks every library's objects, in the middle of some frame.
        pacer = Pacer(time.perf_counter(), window.refresh_rate)
        events: list[InputEvent] = []
        while not (self.session.finished or (window.closed and self.tools.allow_closing())):
            window.closed = False
            events += self.tools.take_own(window.poll())
            self._link.note_input(events)
            self._listen()  # Only once a frame is on the screen, so that sound can never delay the first.
            began = time.perf_counter()
            for _ in range(pacer.ticks_due(began)):
                if pacer.interpolates:
                    self.session.tree.service(Canvas).remember()
                self._advance(events)
                events = []
            ticked = time.perf_counter()
            self._present(1.0 if self.session.is_held else pacer.progress)
            drawn = time.perf_counter()
            self.tools.end_frame(ticked - began, drawn - ticked, pacer.rest(drawn))
            time.sleep(pacer.rest(time.perf_counter()))

    def close(self) -> None:
        super().close()
        self._speakers.close()
        self._window.close()

    def _make_context_current(self) -> None:
        """The window's already is."""

    def _density(self) -> float:
        return self._window.density

    def _present(self, progress: float) -> None:
        window, tree = self._window, self.session.tree
        run = self.session.run
        try:
            self._link.follow(tree, self.tools.room, bool(run and not run.is_replaying and not self.session.is_held))
            if self.tools.visible:
                self._link.follow_tools(self.tools.tree)
            (renderer := self._renderer("game", tree)).frame.look_through(self.tools.lens)
            window.draw(renderer, progress)
            if cursor := self._link.cursor_tree:
                self._renderer("cursor", cursor).draw(window.letterbox, density=window.density, clear=False)
        except ShowdownError as error:
            self.session.fail(error)
        self._draw_tools(Letterbox(0, 0, *window.pixels), window.letterbox, window.pixel_ratio)
        window.flip()

    def _listen(self) -> None:
        if self._heard is not (tree := self.session.tree) and not self._silent:
            self._heard = tree
            tree.service(Players).announce()  # After a rewind, each song is somewhere in its middle.
            tree.audio.__state__.connect(self._speakers.send, is_start=tree.ticks == 0)
