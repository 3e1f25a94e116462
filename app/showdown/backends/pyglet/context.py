"""Gets an OpenGL context. pyglet picks its back end on first import, so nothing imports it before this."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from showdown.errors import ShowdownError


def gl_advice() -> str:
    if sys.platform == "linux":
        return "on Debian or Ubuntu: apt install libgl1 libegl1 libfontconfig1"
    return "a newer graphics driver may help"


@contextmanager
def keeping_signal_handlers() -> Iterator[None]:
    """On macOS, pyglet's first window makes Ctrl-C and SIGTERM exit without unwinding."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            if signal.getsignal(number) is not handler:
                signal.signal(number, handler)


def import_pyglet(*, offscreen: bool) -> Any:
    """pyglet, set up for a window, or on Linux for EGL with no display at all."""
    import pyglet

    if "pyglet.gl" not in sys.modules:
        pyglet.options.headless = offscreen and sys.platform == "linux"
        pyglet.options.shadow_window = False
        pyglet.options.debug_gl = False
        pyglet.options.dpi_scaling = "scaled"
    return pyglet


@cache
def _hidden_window() -> Any:
    pyglet = import_pyglet(offscreen=True)
    try:
        with keeping_signal_handlers():
            return pyglet.window.Window(1, 1, visible=False)
    except Exception as error:
        raise ShowdownError(f"cannot draw without OpenGL 3.3 ({error}); {gl_advice()}") from error


def use_offscreen_context() -> None:
    """Make current a context that shows nothing. It lasts as long as the process."""
    _hidden_window().switch_to()
