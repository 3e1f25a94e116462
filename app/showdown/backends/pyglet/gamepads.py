"""Turns pyglet's controller callbacks into input events."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from showdown.input.events import PAD_CONTROLS, InputEvent
from showdown.input.state import Vibration
from showdown.resources.settings import GameSettings


class Gamepads:
    """The `on_` methods are pyglet's handlers, for its controller manager and for each controller."""

    def __init__(self, send: Callable[[InputEvent], None]) -> None:
        self._send = send
        self.dead_zone = GameSettings().dead_zone
        self._devices: dict[Any, int] = {}
        self._strengths: dict[tuple[int, str], float] = {}

    def on_connect(self, controller: Any) -> None:
        try:
            controller.open()
        except Exception:  # pyglet raises a different type on each platform when it lacks permission.
            return
        self._devices[controller] = next(number for number in itertools.count() if number not in self._devices.values())
        self._send(InputEvent("pad_added", device=self._devices[controller]))
        controller.push_handlers(self)

    def on_disconnect(self, controller: Any) -> None:
        if controller in self._devices:
            self._send(InputEvent("pad_removed", device=(gone := self._devices.pop(controller))))
            self._strengths = {key: strength for key, strength in self._strengths.items() if key[0] != gone}

    def vibrate(self, vibration: Vibration) -> None:
        for controller in [each for each, device in self._devices.items() if device == vibration.device]:
            for motor, strength in (("weak", vibration.weak), ("strong", vibration.strong)):
                with suppress(OSError):  # It has no motors.
                    if strength and vibration.seconds:
                        getattr(controller, f"rumble_play_{motor}")(strength, vibration.seconds)
                    else:
                        getattr(controller, f"rumble_stop_{motor}")()

    def on_button_press(self, controller: Any, button: str) -> None:
        self._report(controller, button, 1.0)

    def on_button_release(self, controller: Any, button: str) -> None:
        self._report(controller, button, 0.0)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._report(controller, trigger, value)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self.on_stick_motion(controller, "dpad", vector)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        for direction, tilt in (
            ("left", -vector.x),
            ("right", vector.x),
            ("up", vector.y),
            ("down", -vector.y),
        ):
            self._report(controller, f"{stick}_{direction}", tilt)

    def _report(self, controller: Any, control: str, value: float) -> None:
        for side in ("left", "right"):
            if control.startswith(side):
                control = f"{side}_{control.removeprefix(side)}"
        name, device = f"pad_{control}", self._devices.get(controller)
        strength = round(min(1.0, max(0.0, value - self.dead_zone) / (1 - self.dead_zone)), 2)
        if device is not None and name in PAD_CONTROLS and self._strengths.get((device, name), 0) != strength:
            self._strengths[device, name] = strength
            self._send(InputEvent("pad", name, strength, device=device))
