"""What each window system needs that pyglet leaves to its own event loop, or gets wrong."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable
from typing import Any


def x11_display(native: Any) -> Any:
    return getattr(native, "_x_display")  # noqa: B009 - pyglet has no public name for it


def handle_events_at_once(native: Any) -> None:
    """As pyglet's loop does. On Windows a queued WM_PAINT is never answered, so it is sent again without end."""
    setattr(native, "_enable_event_queue", False)  # noqa: B010


def set_x11_title(native: Any, title: str) -> None:
    """pyglet drops the letters beyond ASCII unless the locale is UTF-8."""
    from pyglet.libs.x11 import xlib

    display, text = x11_display(native), title.encode(errors="replace")
    name, kind = (xlib.XInternAtom(display, atom, False) for atom in (b"_NET_WM_NAME", b"UTF8_STRING"))
    data = (ctypes.c_ubyte * len(text))(*text)
    window = getattr(native, "_window")  # noqa: B009
    xlib.XChangeProperty(display, window, name, kind, 8, xlib.PropModeReplace, data, len(text))


def on_lost_x11_display(last_words: Callable[[], None]) -> object:
    """Xlib ends the process without unwinding. Keep what this gives, for as long as the handler may be called."""
    from pyglet.libs.x11 import xlib

    def leave(display: object) -> int:
        try:
            print("the display has gone", file=sys.stderr)
            last_words()
        finally:
            sys.stdout.flush()
            os._exit(1)

    xlib.XSetIOErrorHandler(handler := xlib.XIOErrorHandler(leave))
    return handler


def make_mac_quit_close_the_window(application: Any) -> None:
    """pyglet's Quit item sends `terminate:`, which exits without unwinding."""
    from pyglet.libs.darwin.cocoapy import get_selector

    menu = application.mainMenu().itemAtIndex_(0).submenu()
    menu.itemAtIndex_(menu.numberOfItems() - 1).setAction_(get_selector("performClose:"))
