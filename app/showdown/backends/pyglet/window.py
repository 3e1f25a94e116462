"""The pyglet window."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import PIL.Image

from showdown.backends.pyglet.context import gl_advice, import_pyglet, keeping_signal_handlers
from showdown.backends.pyglet.gamepads import Gamepads
from showdown.backends.pyglet.keyboard import keyboard_for
from showdown.backends.pyglet.systems import (
    X11Text,
    handle_events_at_once,
    make_mac_quit_close_the_window,
    on_lost_x11_display,
    set_x11_title,
)
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.input.events import EventKind, InputEvent
from showdown.render.letterbox import Letterbox
from showdown.render.renderer import Renderer
from showdown.resources.settings import GameSettings

_HEADLESS_ADVICE = "to run without a window, add --headless"
_SHARE_OF_SCREEN = 0.9
# Rasterising all the art again for each pixel of a drag would make resizing crawl.
_RESIZE_SETTLES_AFTER = 0.2

_LONGEST_PASTE = 100_000
_MOUSE_BUTTONS = {1: "mouse_left", 2: "mouse_middle", 4: "mouse_right"}


def keyboard_layout() -> dict[str, str]:
    """See `InputState.layout`. With no display it is empty, and opening the window will say why."""
    try:
        return keyboard_for(sys.platform).layout(import_pyglet(offscreen=False))
    except Exception:
        return {}


class ToolsRoom(NamedTuple):
    """What the tools need: `margins` to the right of the game and below it, and a window of some size."""

    margins: Vector2 = Vector2.ZERO
    least_window: Vector2 = Vector2.ZERO


class Window:
    """The `on_` methods are pyglet's handlers. F11 toggles fullscreen, and so does Ctrl-Cmd-F on macOS."""

    def __init__(self, settings: GameSettings, asked: Vector2 | None = None) -> None:
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            raise ShowdownError(f"there is no display; {_HEADLESS_ADVICE}")
        self._pyglet = pyglet = import_pyglet(offscreen=False)
        try:
            with keeping_signal_handlers():
                screen = pyglet.display.get_display().get_default_screen()
                # macOS measures its screens in points already.
                self._screen_size = Vector2(screen.width, screen.height) / (
                    1 if sys.platform == "darwin" else screen.get_scale()
                )
                size = self._fitted(settings, asked)
                self._native = pyglet.window.Window(
                    round(size.x), round(size.y), settings.title, resizable=True,
                    config=pyglet.gl.Config(double_buffer=True, major_version=3, minor_version=3),
                )  # fmt: skip
                pyglet.app.platform_event_loop.start()
        except Exception as error:
            raise ShowdownError(f"cannot open a window ({error}); {gl_advice()}; {_HEADLESS_ADVICE}") from error
        self.refresh_rate: float = getattr(screen.get_mode(), "rate", None) or 60
        self.game_size, self._pixel_perfect = settings.size, settings.pixel_perfect or settings.pixel_art
        self._asked: tuple[Vector2, Vector2 | None] = settings.size, asked
        self.closed = False
        self.is_typing = False  # Only then is the clipboard read, since what is read goes into a replay.
        self.pointer: Vector2 | None = None  # In the game's units, while it is over the window.
        self._expanded: Vector2 | None = None
        self._is_captured = False
        self._mouse = size / 2
        self._icon: object = None
        self._paste_at: int | None = None  # The place among the events of a key that pastes.
        self._tools_room, self._grown_by = ToolsRoom(), Vector2.ZERO
        self._has_focus = self._reported_focus = True
        self._events: list[InputEvent] = []
        self.density = 0.0
        self._resized_at = 0.0
        self._wants_fullscreen = False
        self._native.set_minimum_size(120, 120)
        self._native.push_handlers(self)
        self.gamepads = Gamepads(self._events.append)
        self._controllers: Any = None
        self._keyboard = keyboard_for(sys.platform)(pyglet.window.key, self._native, self._events.append)
        self._focus_has_moved = False
        self._windowed_size = size
        self._is_x11 = sys.platform not in ("win32", "darwin")
        self._lost_display_handler: object = None
        self.set_title(settings.title)
        self._native.dispatch_events()
        handle_events_at_once(self._native)
        if sys.platform == "darwin":
            make_mac_quit_close_the_window(pyglet.app.platform_event_loop.NSApp)

    def on_lost_display(self, last_words: Callable[[], None]) -> None:
        if self._is_x11:
            self._lost_display_handler = on_lost_x11_display(last_words)

    def find_gamepads(self) -> None:
        """Start listening to gamepads. This is slow enough to leave until after the first frame."""
        try:
            self._controllers = self._pyglet.input.ControllerManager()
        except (OSError, AttributeError):  # A container may have no /dev/input, and Wine's XInput lacks a function.
            return
        self._controllers.push_handlers(self.gamepads)
        for controller in self._controllers.get_controllers():
            self.gamepads.on_connect(controller)

    def close(self) -> None:
        self._pyglet.app.platform_event_loop.stop()
        self._native.close()

    def poll(self) -> list[InputEvent]:
        """What the player has done since the last call."""
        self._pyglet.app.platform_event_loop.step(0)
        self._native.dispatch_events()
        if self._paste_at is not None:
            self._read_clipboard()
        # Only the net change counts: a window that opens under the pointer loses and regains the focus at once.
        if self._has_focus != self._reported_focus:
            self._reported_focus = self._has_focus
            self._events.append(InputEvent("focus", strength=float(self._has_focus)))
        if self._wants_fullscreen != self._native.fullscreen:
            self._switch_mode()
        if self._focus_has_moved:
            self._focus_has_moved = False
            self._keyboard.catch_up(self._has_focus)
        events = self._events.copy()
        self._events.clear()
        return events

    @property
    def letterbox(self) -> Letterbox:
        """Where the game is drawn."""
        box = Letterbox.fit(self.game_size, room := self._room, self._pixel_perfect)
        box = Letterbox(0, 0, *room) if self.game_size == self._expanded and not self._pixel_perfect else box
        return box._replace(bottom=box.bottom + self.pixels[1] - room[1])

    @property
    def _room(self) -> tuple[int, int]:
        width, height = Vector2(*self.pixels) - self._tools_room.margins * self.pixel_ratio
        return max(1, round(width)), max(1, round(height))

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = self._native.get_framebuffer_size()
        return width, height

    @property
    def pixel_ratio(self) -> float:
        """2 on a HiDPI display."""
        return float(self._native.scale)

    def follow(self, settings: GameSettings, screen: Vector2, asked: Vector2 | None, tools: ToolsRoom) -> None:
        """Take up a game's sizes, and keep room for the tools, enlarging the window for them."""
        wish = settings.size, asked
        if (wish, tools) != (self._asked, self._tools_room) and not self._native.fullscreen:
            size = Vector2(*self.pixels) / self.pixel_ratio - self._grown_by
            size = size if wish == self._asked else self._fitted(settings, asked)
            limits = zip(size, size + tools.margins, tools.least_window, self._screen_size, strict=True)
            grown = Vector2(*(max(own, min(max(wanted, least), most)) for own, wanted, least, most in limits))
            self._grown_by = grown - size
            ratio = self.pixel_ratio if self._is_x11 else 1  # Only X11 takes pixels here.
            self._native.set_size(*(round(max(120, side) * ratio) for side in grown))
            self._asked = wish
        self.game_size, self._tools_room = screen, tools
        self._pixel_perfect, self.gamepads.dead_zone = settings.pixel_perfect or settings.pixel_art, settings.dead_zone
        if settings.stretch == "expand":
            expanded = Letterbox.expanded(settings.size, self._room, self._pixel_perfect)
            if expanded != self._expanded:
                self._expanded = expanded
                self._events.append(InputEvent("window", "size", position=expanded))

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._wants_fullscreen = fullscreen

    def set_icon(self, icon: PIL.Image.Image) -> None:
        self._icon = self._pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width)
        self._native.set_icon(self._icon)

    def set_mouse(self, is_shown: bool, is_captured: bool) -> None:
        self._is_captured = is_captured
        self._native.set_exclusive_mouse(is_captured)
        self._native.set_mouse_visible(is_shown and not is_captured)

    def copy(self, text: str) -> None:
        text = text.encode(errors="ignore").decode()
        self._native.set_clipboard_text(X11Text(text) if self._is_x11 else text)

    def _toggle_fullscreen(self) -> None:
        self._wants_fullscreen = not self._wants_fullscreen
        self._events.append(InputEvent("window", "fullscreen", float(self._wants_fullscreen)))

    def _read_clipboard(self) -> None:
        """Between events, since on X11 it waits for one of its own."""
        index, self._paste_at = self._paste_at, None
        with suppress(UnicodeDecodeError):
            text = self._native.get_clipboard_text()[:_LONGEST_PASTE]
            self._events.insert(index or 0, InputEvent("window", "clipboard", text=str(text)))

    def set_title(self, title: str) -> None:
        self._native.set_caption(title)
        if self._is_x11:
            set_x11_title(self._native, title)

    def _switch_mode(self) -> None:
        size: dict[str, int] = {}
        if self._wants_fullscreen:
            self._windowed_size = Vector2(*self.pixels) / self.pixel_ratio
        elif sys.platform == "darwin":  # pyglet would give Cocoa, which takes points, the size in pixels.
            size = dict(zip(("width", "height"), map(round, self._windowed_size), strict=True))
        self._native.set_fullscreen(self._wants_fullscreen, **size)
        self.set_title(self._native.caption)
        if self._icon:  # X11 makes a new window.
            self._native.set_icon(self._icon)
        self._focus_has_moved = True

    def _fitted(self, settings: GameSettings, asked: Vector2 | None) -> Vector2:
        if asked:
            return asked * min(1.0, *(self._screen_size / asked))
        room = min(self._screen_size * _SHARE_OF_SCREEN / settings.size)
        return settings.size * min(room, max(1, int(room)) if settings.pixel_art else 1)

    def draw(self, renderer: Renderer, progress: float) -> None:
        box = self.letterbox
        if not self.density or time.monotonic() - self._resized_at > _RESIZE_SETTLES_AFTER:
            self.density = box.width / self.game_size.x
        renderer.draw(box, progress, density=self.density, fills=box[2:] == self.pixels)

    def flip(self) -> None:
        self._native.flip()

    def on_resize(self, width: int, height: int) -> bool:
        self._resized_at = time.monotonic()
        return True

    def on_close(self) -> bool:
        self.closed = True
        return True

    def on_activate(self) -> None:
        self._has_focus = self._focus_has_moved = True

    def on_deactivate(self) -> None:
        self._has_focus, self._focus_has_moved = False, True

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        key = self._pyglet.window.key
        both = key.MOD_CTRL | key.MOD_COMMAND
        if sys.platform == "darwin" and modifiers & both == both and self._keyboard.name_of(symbol) == "f":
            self._toggle_fullscreen()  # There, F11 shows the desktop.
        else:
            first = len(self._events)
            self._keyboard.press(symbol)
            name = self._events[-1].name if self._events[first:] else ""
            if self._paste_at is None and modifiers & {"v": both, "insert": key.MOD_SHIFT}.get(name, 0):
                self._paste_at = first if self.is_typing else None
        return True  # Or pyglet would close the window on Escape.

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        # Not on the press, which could be seen again by the window that is made for the new mode.
        if self._keyboard.name_of(symbol) == "f11":
            self._toggle_fullscreen()
        self._keyboard.release(symbol)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _MOUSE_BUTTONS:
            self._pointer("mouse_button", x, y, _MOUSE_BUTTONS[button], 1.0)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _MOUSE_BUTTONS:
            self._pointer("mouse_button", x, y, _MOUSE_BUTTONS[button], 0.0)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        for strength in (1.0, 0.0) if scroll_y else ():
            self._pointer("mouse_button", x, y, "mouse_wheel_up" if scroll_y > 0 else "mouse_wheel_down", strength)

    def on_mouse_motion(self, x: float, y: float, dx: float = 0, dy: float = 0, *rest: object) -> None:
        if self._events and self._events[-1].kind == "mouse_motion":
            self._events.pop()
        self._mouse = self._mouse + (dx, dy) if self._is_captured else Vector2(x, y)
        self._pointer("mouse_motion", x, y)

    def on_mouse_leave(self, x: float, y: float) -> None:
        self.pointer = None

    def on_text(self, text: str) -> None:
        self._keyboard.typed(text)

    on_mouse_drag = on_mouse_motion

    def _pointer(self, kind: EventKind, x: float, y: float, name: str = "", strength: float = 0.0) -> None:
        self.pointer = self.letterbox.to_game(*(self._mouse if self._is_captured else (x, y)), self.game_size)
        self._events.append(InputEvent(kind, name, strength, self.pointer))
