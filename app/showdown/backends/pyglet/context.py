"""Gets an OpenGL context. pyglet picks its back end on first import, so nothing imports it before this."""

from __future__ import annotations

import sys
from functools import cache
from typing import Any

from showdown.errors import ShowdownError

GL_PACKAGES = "on Debian or Ubuntu: apt install libgl1 libegl1 libfontconfig1"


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
        return pyglet.window.Window(1, 1, visible=False)
    except Exception as error:
        raise ShowdownError(f"cannot draw without OpenGL 3.3 ({error}); {GL_PACKAGES}") from error


def use_offscreen_context() -> None:
    """Make current a context that shows nothing. It lasts as long as the process."""
    _hidden_window().switch_to()
