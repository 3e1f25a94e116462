"""Input events, and the names of the keys and buttons that they can carry."""

from __future__ import annotations

import string
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from showdown.core.vector import Vector2

EventKind = Literal[
    "key", "mouse_button", "mouse_motion", "pad", "pad_removed", "action", "focus", "pad_added", "text", "window"
]  # fmt: skip

KEYS = frozenset(
    [*string.ascii_lowercase, *string.digits, *(f"f{number}" for number in range(1, 13))]
    + ["left", "right", "up", "down", "space", "enter", "escape", "tab", "backspace", "delete", "insert"]
    + ["home", "end", "pageup", "pagedown", "shift", "ctrl", "alt", "minus", "equal", "comma", "period"]
    + ["slash", "backslash", "semicolon", "apostrophe", "bracketleft", "bracketright", "grave", "meta"]
)
MOUSE_BUTTONS = frozenset(["mouse_left", "mouse_right", "mouse_middle", "mouse_wheel_up", "mouse_wheel_down"])
PAD_CONTROLS = frozenset(
    [f"pad_{button}" for button in ("a", "b", "x", "y", "start", "back")]
    + [f"pad_{side}_{part}" for side in ("left", "right") for part in ("shoulder", "trigger", "stick")]
    + [
        f"pad_{part}_{direction}"
        for part in ("dpad", "left_stick", "right_stick")
        for direction in ("left", "right", "up", "down")
    ]
)
CONTROLS: dict[str, EventKind] = {
    **dict.fromkeys(sorted(KEYS), "key"),
    **dict.fromkeys(sorted(MOUSE_BUTTONS), "mouse_button"),
    **dict.fromkeys(sorted(PAD_CONTROLS), "pad"),
}


@dataclass(frozen=True)
class InputEvent:
    """Something the player did. `name` is the key, button or action; `position` is in screen units."""

    kind: EventKind
    name: str = ""
    strength: float = 0.0
    """From 0 to 1; 0 is a release."""
    position: Vector2 | None = None
    device: int = 0
    """Which gamepad."""
    _pressed_actions: tuple[str, ...] = ()
    _released_actions: tuple[str, ...] = ()
    physical: str = ""
    """The key in this one's place on a US keyboard, where that is another key."""
    text: str = ""
    """What was typed."""
    relative: Vector2 = field(default=Vector2.ZERO, compare=False)
    """How far the pointer has moved."""

    @property
    def pressed(self) -> bool:
        """True for a press, or for gaining focus."""
        return self.strength > 0

    def is_action_pressed(self, action: str) -> bool:
        """Whether this event is the press of something bound to `action`."""
        return action in self._pressed_actions

    def is_action_released(self, action: str) -> bool:
        """Whether this event is the release of something bound to `action`."""
        return action in self._released_actions


def control_of(event: InputEvent) -> tuple[str, str, int]:
    """Which key or button of which device an event is about."""
    return event.kind, event.physical or event.name, event.device


def cut_off_by(event: InputEvent, held: Iterable[InputEvent]) -> list[InputEvent]:
    """The presses that will get no release of their own, because the focus or their gamepad has gone."""
    if event.kind == "focus" and not event.pressed:
        return [press for press in held if press.kind != "action"]
    if event.kind == "pad_removed":
        return [press for press in held if (press.kind, press.device) == ("pad", event.device)]
    return []
