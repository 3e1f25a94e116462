"""Gives each key one name, whatever the modifiers and the layout, and knows which keys are really down.

pyglet names a key by the character that it types, so a `1` that is released under Shift would never come up. A key
here has the name of its plain character, or if a game could not bind that, of the key in its place on a US keyboard.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, ClassVar

from showdown.backends.pyglet.systems import x11_display
from showdown.input.bindings import MARKS
from showdown.input.events import KEYS, InputEvent

_ALIASES = {
    "return": "enter", "num_enter": "enter", "quoteleft": "grave", "quoteright": "apostrophe",
    "loption": "alt", "roption": "alt", **{side + key: "meta" for side in "lr" for key in ("command", "windows")},
    **{side + key: key for side in "lr" for key in ("shift", "ctrl", "alt")},
    **{f"num_{key}": key for key in (*"0123456789", "left", "right", "up", "down")},
}  # fmt: skip
_CODE_SHIFT = 32  # pyglet keeps the symbols from here up for keys that it has no name for.


def _us_layout(runs: dict[int, str]) -> dict[int, str]:
    return {code: MARKS.get(each, each) for first, run in runs.items() for code, each in enumerate(run, first)}


_X11_PLACES = _us_layout({10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: "\\zxcvbnm,./"})
_MAC_PLACES = _us_layout(
    {1: "asdfhgzxcv", 12: "bqweryt123465=97-80]ou[ip", 38: "lj'k;\\,/nm.", 51: "`"}
)  # Codes plus one.
_SCAN_CODES = {code - 8: name for code, name in _X11_PLACES.items()}  # Windows' numbers for the same places.
_WINDOWS_PLACES = _us_layout({0xBA: ";=,-./`", 0xDB: "[\\]'"})


def _moved(characters: Iterable[tuple[str, int]]) -> dict[str, str]:
    names = {place: MARKS.get(character := chr(code).lower(), character) for place, code in characters if code < 128}
    return {place: name for place, name in names.items() if name != place and name in KEYS}


class Keyboard:
    """Turns pyglet's symbols into events. As it stands, it is for Windows, whose symbols no modifier changes."""

    _places: ClassVar[dict[int, str]] = _WINDOWS_PLACES

    def __init__(self, key_module: Any, native: Any, send: Callable[[InputEvent], None]) -> None:
        self._key = key_module
        self._native = native
        self._send = send
        self._held: dict[int, InputEvent] = {}
        self._half_pair = ""

    def press(self, symbol: int | None) -> None:
        if symbol is None or symbol in self._held:
            return
        own_name, place = self.name_of(symbol), self._place_of(symbol)
        if (name := _ALIASES.get(own_name, own_name)) not in KEYS:
            name = (self._places.get(symbol >> _CODE_SHIFT, "") if symbol >> _CODE_SHIFT else "") or place
        if name and name != "f11":
            # The two Shift keys share a name, but releasing one must not release the other.
            is_twin = own_name in ("rshift", "rctrl", "ralt", "roption", "rcommand", "rwindows") or own_name.startswith(
                "num_"
            )
            self._held[symbol] = InputEvent("key", name, 1.0, device=int(is_twin), physical=place * (place != name))
            self._send(self._held[symbol])

    def release(self, symbol: int | None) -> None:
        if symbol in self._held:
            self._send(replace(self._held.pop(symbol), strength=0.0))

    def typed(self, text: str) -> None:
        """Windows gives a character beyond U+FFFF in two halves."""
        text, self._half_pair = self._half_pair + text, ""
        if "\ud800" <= text[-1:] <= "\udbff":
            self._half_pair = text
        elif whole := text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore").replace("\r", ""):
            self._send(InputEvent("text", text=whole))

    @staticmethod
    def layout(pyglet: Any) -> dict[str, str]:
        """What is in the place of each US key, as far as the system can say before a key is pressed."""
        from pyglet.libs.win32 import _user32 as user32

        typed = (user32.MapVirtualKeyW(user32.MapVirtualKeyW(code, 1), 2) & 0xFFFF for code in _SCAN_CODES)
        return _moved(zip(_SCAN_CODES.values(), typed, strict=True))

    def _place_of(self, symbol: int) -> str:
        from pyglet.libs.win32 import _user32 as user32
        from pyglet.libs.win32.winkey import chmap, keymap

        def symbol_at(scan_code: int) -> int:
            code = user32.MapVirtualKeyW(scan_code, 1)
            return int(keymap.get(code) or chmap.get(user32.MapVirtualKeyW(code, 2)) or code << _CODE_SHIFT)

        return next((name for scan_code, name in _SCAN_CODES.items() if symbol_at(scan_code) == symbol), "")

    def catch_up(self, has_focus: bool) -> None:
        """Keys go down and come up unseen while another window has the focus."""
        down = self._symbols_down() if has_focus else set()
        for symbol in sorted(self._held.keys() - down):
            self.release(symbol)
        for symbol in sorted(down):
            self.press(symbol)

    def name_of(self, symbol: int | None) -> str:
        """pyglet's name for what the key types with no modifier."""
        plain = symbol and self._plain(symbol)
        return str(self._key.symbol_string(plain)).lower().removeprefix("_") if plain else ""

    def _plain(self, symbol: int) -> int | None:
        return symbol

    def _symbols_down(self) -> set[int]:
        from pyglet.libs.win32 import _user32 as user32
        from pyglet.libs.win32.winkey import chmap, keymap

        symbols = {code: keymap.get(code) or chmap.get(user32.MapVirtualKeyW(code, 2)) for code in range(8, 0xFF)}
        del (
            symbols[0x10],
            symbols[0x11],
            symbols[0x12],
        )  # Either Shift, Ctrl or Alt, which also have a code for each side.
        symbols |= dict(
            enumerate((getattr(self._key, side + key) for key in ("SHIFT", "CTRL", "ALT") for side in "LR"), 0xA0)
        )
        return {
            symbol or code << _CODE_SHIFT for code, symbol in symbols.items() if user32.GetAsyncKeyState(code) & 0x8000
        }


class X11Keyboard(Keyboard):
    """Has pyglet give each key's code as its symbol."""

    _places = _X11_PLACES

    def __init__(self, key_module: Any, native: Any, send: Callable[[InputEvent], None]) -> None:
        super().__init__(key_module, native, send)
        self._state = 0
        translate = getattr(native, "_event_text_symbol")  # noqa: B009 - pyglet has no public way to a key's code

        def by_code(event: Any) -> tuple[str | None, int]:
            self._state = event.xkey.state
            try:
                text = translate(event)[0]
            except TypeError:  # pyglet trips over a dead key that composes to two characters.
                text = None
            return text, event.xkey.keycode << _CODE_SHIFT

        setattr(native, "_event_text_symbol", by_code)  # noqa: B010

    def catch_up(self, has_focus: bool) -> None:
        getattr(self._native, "pressed_keys", set()).clear()  # Or pyglet takes the next press for a repeat.
        super().catch_up(has_focus)

    @staticmethod
    def layout(pyglet: Any) -> dict[str, str]:
        from pyglet.libs.x11 import xlib

        display = getattr(pyglet.display.get_display(), "_display")  # noqa: B009
        return _moved((name, xlib.XKeycodeToKeysym(display, code, 0)) for code, name in _X11_PLACES.items())

    def _place_of(self, symbol: int) -> str:
        return self._places.get(symbol >> _CODE_SHIFT, "")

    def _plain(self, symbol: int) -> int | None:
        from pyglet.libs.x11 import xlib

        event, found = xlib.XKeyEvent(), xlib.KeySym()
        event.display, event.keycode = x11_display(self._native), symbol >> _CODE_SHIFT
        event.state = self._state & (xlib.Mod2Mask | 3 << 13)  # Only Num Lock, and which of the layouts is in use.
        xlib.XLookupString(event, None, 0, ctypes.byref(found), None)
        return int(found.value)

    def _symbols_down(self) -> set[int]:
        from pyglet.libs.x11 import xlib

        xlib.XQueryKeymap(x11_display(self._native), bits := (ctypes.c_char * 32)())
        return {code << _CODE_SHIFT for code in range(256) if bits.raw[code // 8] >> code % 8 & 1}


class MacKeyboard(Keyboard):
    """Has pyglet give the code of each key that types something as its symbol."""

    _places = _MAC_PLACES

    def __init__(self, key_module: Any, native: Any, send: Callable[[InputEvent], None]) -> None:
        from pyglet.window.cocoa import pyglet_view

        super().__init__(key_module, native, send)
        self._typed: dict[int, int | None] = {}
        self._fixed: dict[int, int] = pyglet_view.keymap
        translate = pyglet_view.getSymbol

        def by_code(event: Any) -> int | None:
            symbol = self._symbol_for(event.keyCode())
            self._typed[symbol] = translate(event)
            return symbol

        pyglet_view.getSymbol = by_code

    def release(self, symbol: int | None) -> None:
        super().release(symbol)
        if symbol in (self._key.LCOMMAND, self._key.RCOMMAND):  # macOS sends no releases while Command is down.
            self.catch_up(has_focus=True)

    @staticmethod
    def layout(pyglet: Any) -> dict[str, str]:
        return {}

    def _place_of(self, symbol: int) -> str:
        return self._places.get(symbol >> _CODE_SHIFT, "")

    def _symbol_for(self, code: int) -> int:
        return self._fixed.get(code) or (code + 1) << _CODE_SHIFT

    def _plain(self, symbol: int) -> int | None:
        return self._typed.get(symbol) if symbol >> _CODE_SHIFT else symbol

    def _symbols_down(self) -> set[int]:
        from pyglet.libs.darwin.cocoapy import quartz

        is_down = quartz.CGEventSourceKeyState
        is_down.restype, is_down.argtypes = ctypes.c_bool, [ctypes.c_int32, ctypes.c_uint16]
        return {self._symbol_for(code) for code in range(128) if is_down(0, code)}


def keyboard_for(platform: str) -> type[Keyboard]:
    return {"win32": Keyboard, "darwin": MacKeyboard}.get(platform, X11Keyboard)
