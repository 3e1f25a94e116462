"""Where a session is played: in a window, or with none."""

from __future__ import annotations

import gc
import sys
import time
from typing import TYPE_CHECKING

import PIL.Image

from showdown.backends.pyglet.context import use_offscreen_context
from showdown.backends.pyglet.window import Window
from showdown.backends.pyo.speakers import Speakers
from showdown.canvas.canvas import Canvas
from showdown.errors import ShowdownError
from showdown.input.events import InputEvent
from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2
from showdown.render.letterbox import Letterbox
from showdown.runtime.pacer import Pacer
from showdown.runtime.session import Session
from showdown.scene.files import Snapshot
from showdown.tools.overlay import Tools
from showdown.tree.tree import SceneTree

if TYPE_CHECKING:
    from showdown.render.renderer import Renderer
    from showdown.tools.reload.watcher import Watcher


class Stage:
    """No window and no sound. It runs as fast as it can, or in real time while files are watched."""

    def __init__(self, session: Session, inspecting: bool = False) -> None:
        self.session = session
        self.tools = Tools(session, inspecting)
        self._renderers: dict[str, Renderer] = {}
        self._watcher: Watcher | None = None
        if isinstance(files := session.project.files, Snapshot):
            from showdown.tools.reload.watcher import Watcher

            self._watcher = Watcher(files)

    def play(self) -> None:
        self._greet()
        pacer = Pacer(time.perf_counter())
        while not self.session.finished:
            self._take_saves()
            for _ in range(pacer.ticks_due(time.perf_counter()) if self._watcher else 1):
                self._advance([])
            if self._watcher:
                time.sleep(pacer.rest(time.perf_counter()))

    def capture(self, with_tools: bool = True) -> PIL.Image.Image:
        """The frame at the game's own size, with any error or inspector that would be over it."""
        self._make_context_current()
        from showdown.render.renderer import capture

        game = Letterbox(0, 0, *(max(1, round(side)) for side in self.session.tree.size))
        whole = game._replace(width=game.width + self.tools.sidebar * with_tools)

        def draw() -> None:
            self._renderer("game", self.session.tree).draw(game, density=self._density())
            if with_tools:
                self._draw_tools(whole, game, pixel_ratio=1)

        return capture(whole, draw)

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()

    def _greet(self) -> None:
        if self._watcher:
            keys = "F1 inspects, F5 restarts, F6 rewinds, F7 pauses, F8 steps"
            print(f"watching {self.session.project.folder}; in the window, {keys}", file=sys.stderr)

    def _make_context_current(self) -> None:
        use_offscreen_context()

    def _density(self) -> float:
        return 1.0

    def _take_saves(self) -> None:
        if self._watcher and (files := self._watcher.take()):
            self.session.offer(files)

    def _advance(self, events: list[InputEvent]) -> None:
        if not self.session.finished:
            self.session.advance(events)

    def _renderer(self, name: str, tree: SceneTree) -> Renderer:
        from showdown.render.renderer import Renderer

        if name not in self._renderers:
            self._renderers[name] = Renderer(tree)
        self._renderers[name].show(tree)
        return self._renderers[name]

    def _draw_tools(self, whole: Letterbox, game: Letterbox, pixel_ratio: float) -> None:
        top = whole.height - game.bottom - game.height
        place = Rect2(*(length / pixel_ratio for length in (game.left, top, game.width, game.height)))
        self.tools.update(Vector2(whole.width, whole.height) / pixel_ratio, place)
        if self.tools.visible:
            self._renderer("tools", self.tools.tree).draw(whole, density=pixel_ratio, clear=False)


class WindowStage(Stage):
    """A window and speakers, in real time."""

    def __init__(self, session: Session, inspecting: bool = False, silent: bool = False) -> None:
        self._silent = silent
        self._window = Window(session.tree.settings)
        self._speakers = Speakers()
        self._heard: SceneTree | None = None
        super().__init__(session, inspecting)

    def play(self) -> None:
        window = self._window
        self._present(1.0)
        self._renderer("game", self.session.tree).warm_up(window.letterbox)
        self._greet()
        window.find_gamepads()
        gc.freeze()  # Or a full collection walks every library's objects, in the middle of some frame.
        pacer = Pacer(time.perf_counter(), window.refresh_rate)
        events: list[InputEvent] = []
        while not (self.session.finished or window.closed):
            events += self.tools.take_own(window.poll())
            self._take_saves()
            began = time.perf_counter()
            for _ in range(pacer.ticks_due(began)):
                if pacer.interpolates:
                    self.session.tree._service(Canvas).remember()
                self._advance(events)
                events = []
            ticked = time.perf_counter()
            self._present(1.0 if self.session.paused else pacer.progress)
            self.tools.inspector.frame_times.append((ticked - began, time.perf_counter() - ticked))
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
        window.follow(tree.settings, self.tools.sidebar)
        try:
            window.draw(self._renderer("game", tree), progress)
        except ShowdownError as error:
            self.session.fail(error)
        self._draw_tools(Letterbox(0, 0, *window.pixels), window.letterbox, window.pixel_ratio)
        window.flip()
        if self._heard is not tree and not self._silent:
            # Only once a frame is on the screen, so that sound can never delay one.
            self._heard = tree
            tree.audio._connect_output(self._speakers.send)
