"""The pyglet window."""

from __future__ import annotations

import os
import sys
import time
from typing import Any

from showdown.backends.pyglet.context import GL_PACKAGES, import_pyglet
from showdown.backends.pyglet.gamepads import Gamepads
from showdown.errors import ShowdownError
from showdown.input.events import KEYS, EventKind, InputEvent
from showdown.math.geometry import clamp
from showdown.math.vector import Vector2
from showdown.render.letterbox import Letterbox
from showdown.render.renderer import Renderer
from showdown.resources.settings import GameSettings

_HEADLESS_ADVICE = "to run without a window, add --headless"
_SHARE_OF_SCREEN = 0.9
# Rasterising all the art again for each pixel of a drag would make resizing crawl.
_RESIZE_SETTLES_AFTER = 0.2

_MOUSE_BUTTONS = {1: "mouse_left", 2: "mouse_middle", 4: "mouse_right"}
_KEY_ALIASES = {
    "return": "enter", "num_enter": "enter", "quoteleft": "grave",
    **{side + key: key for side in "lr" for key in ("shift", "ctrl", "alt")},
    **{f"num_{key}": key for key in (*"0123456789", "left", "right", "up", "down")},
}  # fmt: skip


class Window:
    """The `on_` methods are pyglet's handlers. F11 toggles fullscreen."""

    def __init__(self, settings: GameSettings) -> None:
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            raise ShowdownError(f"there is no display; {_HEADLESS_ADVICE}")
        self._pyglet = pyglet = import_pyglet(offscreen=False)
        try:
            screen = pyglet.display.get_display().get_default_screen()
            self._screen_size = Vector2(screen.width, screen.height) / screen.get_scale()
            size = self._fitted(settings.size)
            self._native = pyglet.window.Window(
                round(size.x), round(size.y), settings.title, resizable=True,
                config=pyglet.gl.Config(double_buffer=True, major_version=3, minor_version=3),
            )  # fmt: skip
        except Exception as error:
            raise ShowdownError(f"cannot open a window ({error}); {GL_PACKAGES}; {_HEADLESS_ADVICE}") from error
        self.refresh_rate: float = getattr(screen.get_mode(), "rate", None) or 60
        self.game_size, self._pixel_perfect = settings.size, settings.pixel_perfect
        self.closed = False
        self._sidebar = self._widened_by = 0
        self._has_focus = self._reported_focus = True
        self._events: list[InputEvent] = []
        self.density = 0.0
        self._resized_at = 0.0
        self._wants_fullscreen = False
        self._native.set_minimum_size(120, 120)
        self._native.push_handlers(self)
        self._gamepads = Gamepads(self._events.append)
        self._controllers: Any = None
        pyglet.app.platform_event_loop.start()

    def find_gamepads(self) -> None:
        """Start listening to gamepads. This is slow enough to leave until after the first frame."""
        try:
            self._controllers = self._pyglet.input.ControllerManager()
        except OSError:  # A container or server may have no /dev/input at all.
            return
        self._controllers.push_handlers(self._gamepads)
        for controller in self._controllers.get_controllers():
            self._gamepads.on_connect(controller)

    def close(self) -> None:
        self._pyglet.app.platform_event_loop.stop()
        self._native.close()

    def poll(self) -> list[InputEvent]:
        """What the player has done since the last call."""
        self._pyglet.app.platform_event_loop.step(0)
        self._native.dispatch_events()
        # Only the net change counts: a window that opens under the pointer loses and regains the focus at once.
        if self._has_focus != self._reported_focus:
            self._reported_focus = self._has_focus
            self._events.append(InputEvent("focus", strength=float(self._has_focus)))
        if self._wants_fullscreen != self._native.fullscreen:
            self._native.set_fullscreen(self._wants_fullscreen)
        events = self._events.copy()
        self._events.clear()
        return events

    @property
    def letterbox(self) -> Letterbox:
        """Where the game is drawn."""
        width, height = self.pixels
        return Letterbox.fit(
            self.game_size, (max(1, width - round(self._sidebar * self.pixel_ratio)), height), self._pixel_perfect
        )

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = self._native.get_framebuffer_size()
        return width, height

    @property
    def pixel_ratio(self) -> float:
        """2 on a HiDPI display."""
        return float(self._native.scale)

    def follow(self, settings: GameSettings, sidebar: int) -> None:
        """Take up a game's title and size, and keep a strip on the right free, widening the window for it."""
        if settings.title != self._native.caption:
            self._native.set_caption(settings.title)
        if (settings.size, sidebar) != (self.game_size, self._sidebar) and not self._native.fullscreen:
            size = Vector2(*self.pixels) / self.pixel_ratio - (self._widened_by, 0)
            width, height = size if settings.size == self.game_size else self._fitted(settings.size)
            self._widened_by = round(clamp(self._screen_size.x - width, 0, sidebar))
            self._native.set_size(max(120, round(width + self._widened_by)), max(120, round(height)))
        self.game_size, self._pixel_perfect, self._sidebar = settings.size, settings.pixel_perfect, sidebar

    def _fitted(self, size: Vector2) -> Vector2:
        return size * min(1.0, *(self._screen_size * _SHARE_OF_SCREEN / size))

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
        self._has_focus = True

    def on_deactivate(self) -> None:
        self._has_focus = False

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol != self._pyglet.window.key.F11:
            self._key(symbol, 1.0)
        return True  # Or pyglet would close the window on Escape.

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol == self._pyglet.window.key.F11:
            # Not on the press: a release that came while the window was being remade would be lost, and pyglet
            # would then take the next press for a repeat.
            self._wants_fullscreen = not self._wants_fullscreen
        else:
            self._key(symbol, 0.0)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _MOUSE_BUTTONS:
            self._pointer("mouse_button", x, y, _MOUSE_BUTTONS[button], 1.0)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _MOUSE_BUTTONS:
            self._pointer("mouse_button", x, y, _MOUSE_BUTTONS[button], 0.0)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        for strength in (1.0, 0.0) if scroll_y else ():
            self._pointer("mouse_button", x, y, "mouse_wheel_up" if scroll_y > 0 else "mouse_wheel_down", strength)

    def on_mouse_motion(self, x: float, y: float, *rest: object) -> None:
        if self._events and self._events[-1].kind == "mouse_motion":
            self._events.pop()
        self._pointer("mouse_motion", x, y)

    on_mouse_drag = on_mouse_motion

    def _key(self, symbol: int, strength: float) -> None:
        own_name = self._pyglet.window.key.symbol_string(symbol).lower().removeprefix("_")
        name = _KEY_ALIASES.get(own_name, own_name)
        if name in KEYS:
            # The two Shift keys share a name, but releasing one must not release the other.
            is_twin = own_name in ("rshift", "rctrl", "ralt") or own_name.startswith("num_")
            self._events.append(InputEvent("key", name, strength, device=int(is_twin)))

    def _pointer(self, kind: EventKind, x: float, y: float, name: str = "", strength: float = 0.0) -> None:
        self._events.append(InputEvent(kind, name, strength, self.letterbox.to_game(x, y, self.game_size)))
