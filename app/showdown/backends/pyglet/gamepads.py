"""Turns pyglet's controller callbacks into input events."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any

from showdown.input.events import PAD_CONTROLS, InputEvent

DEAD_ZONE = 0.25


class Gamepads:
    """The `on_` methods are pyglet's handlers, for its controller manager and for each controller."""

    def __init__(self, send: Callable[[InputEvent], None]) -> None:
        self._send = send
        self._numbers = itertools.count()
        self._devices: dict[Any, int] = {}
        self._strengths: dict[tuple[int, str], float] = {}

    def on_connect(self, controller: Any) -> None:
        try:
            controller.open()
        except Exception:  # pyglet raises a different type on each platform when it lacks permission.
            return
        self._devices[controller] = next(self._numbers)
        controller.push_handlers(self)

    def on_disconnect(self, controller: Any) -> None:
        if controller in self._devices:
            self._send(InputEvent("pad_removed", device=self._devices.pop(controller)))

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
        strength = round(min(1.0, max(0.0, value - DEAD_ZONE) / (1 - DEAD_ZONE)), 2)
        if device is not None and name in PAD_CONTROLS and self._strengths.get((device, name), 0) != strength:
            self._strengths[device, name] = strength
            self._send(InputEvent("pad", name, strength, device=device))
