"""Where a run is played: in a window, or with none."""

from __future__ import annotations

import gc
import time
from typing import TYPE_CHECKING

import PIL.Image

from showdown.audio.speakers import Speakers
from showdown.core.canvas import Canvas
from showdown.core.events import InputEvent
from showdown.core.game import GameSettings
from showdown.live.run import Run
from showdown.render.offscreen import screenshot
from showdown.window.pacer import Pacer
from showdown.window.window import Window

if TYPE_CHECKING:
    from showdown.render.renderer import Renderer


class HeadlessStage:
    """Runs as fast as it can, and draws only when asked for a picture."""

    def play(self, run: Run) -> None:
        while not run.finished:
            run.advance()

    def capture(self, run: Run) -> PIL.Image.Image:
        return screenshot(run.tree)

    def close(self) -> None:
        """There is nothing to release."""


class WindowStage(HeadlessStage):
    """Runs in real time."""

    def __init__(self, settings: GameSettings) -> None:
        self._window = Window(settings)
        self._renderer: Renderer | None = None
        self._speakers = Speakers()

    def play(self, run: Run) -> None:
        self._renderer_for(run).warm_up(self._window.letterbox)
        self._present(run, 1.0)
        # These wait for the first frame, so that neither can delay it.
        run.tree.audio.connect_output(self._speakers.send)
        self._window.find_gamepads()
        gc.freeze()  # Or a full collection walks every library's objects, in the middle of some frame.
        pacer = Pacer(time.perf_counter(), self._window.refresh_rate)
        events: list[InputEvent] = []
        while not (run.finished or self._window.closed):
            events += self._window.poll()
            for _ in range(pacer.ticks_due(time.perf_counter())):
                if pacer.interpolates:
                    run.tree.service(Canvas).remember()
                if not run.finished:
                    run.advance(events)
                events = []
            self._present(run, pacer.progress)
            time.sleep(pacer.rest(time.perf_counter()))

    def capture(self, run: Run) -> PIL.Image.Image:
        return self._renderer_for(run).capture(density=self._window.density)

    def close(self) -> None:
        self._speakers.close()
        self._window.close()

    def _renderer_for(self, run: Run) -> Renderer:
        from showdown.render.renderer import Renderer

        if self._renderer is None:
            self._renderer = Renderer(run.tree)
        return self._renderer

    def _present(self, run: Run, progress: float) -> None:
        self._window.draw(self._renderer_for(run), progress)
        self._window.flip()
