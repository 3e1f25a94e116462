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
    """An InputEvent is something that the player did, as callbacks such as `_unhandled_input` receive it.

    ```python
    def _unhandled_input(self, event: InputEvent) -> None:
        if event.name == "mouse_left" and event.pressed:
            self.position = self.get_global_mouse_position()
    ```
    """

    kind: EventKind
    """This says what happened, such as `key` for a press or release of a key, or `pad` for a gamepad's control."""
    name: str = ""
    """This is the key, button or action, such as `space` or `mouse_left`, and is empty for a mouse motion."""
    strength: float = 0.0
    """The key, button or stick is pressed this hard, from 0 to 1, and 0 is a release."""
    position: Vector2 | None = None
    """A mouse event happened at this point of the screen, in the game's own units. For a key it is None."""
    device: int = 0
    """A gamepad event came from the gamepad with this number, counting from 0."""
    _pressed_actions: tuple[str, ...] = ()
    _released_actions: tuple[str, ...] = ()
    physical: str = ""
    """This names the key in the same place on a US keyboard, or is empty if that is the same key."""
    text: str = ""
    """In a `text` event, these are the characters that were typed."""
    relative: Vector2 = field(default=Vector2.ZERO, compare=False)
    """In a `mouse_motion` event, the pointer has moved this far since the last mouse event."""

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
