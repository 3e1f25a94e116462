"""What each window system needs that pyglet leaves to its own event loop, or gets wrong."""

from __future__ import annotations

import ctypes
import locale
import os
import plistlib
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from showdown.resources.translation import check_locale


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


class X11Text(str):
    """pyglet gives X11 the `len` of copied text as its size in bytes, which would cut off all but ASCII."""

    def __len__(self) -> int:
        return len(self.encode())


def system_locale() -> str:
    """The language that the player's system is set to, or nothing."""
    names = [os.environ.get(name, "").partition(":")[0] for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    elif sys.platform == "darwin":  # A program opened from the Finder has no LANG.
        with suppress(OSError, ValueError, LookupError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            names.append(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    with suppress(ValueError):
        return check_locale(next(filter(None, names), ""))
    return ""
