"""What an action can be bound to, and what a player would call it.

A binding is a control's name. `physical_w` is the key in W's place on a US keyboard, and `pad1_a` is `pad_a` on the
second gamepad alone.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from showdown.errors import did_you_mean
from showdown.input.events import CONTROLS, KEYS, PAD_CONTROLS, InputEvent

MAX_PADS = 8
PHYSICAL = "physical_"
MARKS = {
    "-": "minus", "=": "equal", "[": "bracketleft", "]": "bracketright", ";": "semicolon", "'": "apostrophe",
    "`": "grave", "\\": "backslash", ",": "comma", ".": "period", "/": "slash",
}  # fmt: skip
MOVABLE_KEYS = frozenset([*(key for key in KEYS if len(key) == 1), *MARKS.values()])  # Those that layouts rearrange.

_ONE_PAD = re.compile(r"pad(\d)(_.*)")
_NAMES = {
    **{name: mark for mark, name in MARKS.items()},
    "escape": "Esc", "pageup": "Page Up", "pagedown": "Page Down", "mouse_left": "Left Click",
    "mouse_right": "Right Click", "mouse_middle": "Middle Click", "mouse_wheel_up": "Wheel Up",
    "mouse_wheel_down": "Wheel Down", "pad_left_shoulder": "LB", "pad_right_shoulder": "RB", "pad_left_trigger": "LT",
    "pad_right_trigger": "RT", "pad_left_stick": "Left Stick Click", "pad_right_stick": "Right Stick Click",
    **{f"pad_{button}": f"Pad {button.title()}" for button in (*"abxy", "start", "back")},
}  # fmt: skip


def check_binding(name: str) -> str:
    """Return a binding in lower case, or raise ValueError if there is none such."""
    control, device = control_in(binding := name.lower())
    if control not in (KEYS if binding.startswith(PHYSICAL) else CONTROLS) or (device or 0) >= MAX_PADS:
        raise ValueError(f"unknown key or button '{name}'{did_you_mean(name, CONTROLS)}")
    return binding


def control_in(binding: str) -> tuple[str, int | None]:
    """The plain control, and the one gamepad that it is for, if any."""
    if one := _ONE_PAD.fullmatch(binding):
        return f"pad{one[2]}", int(one[1])
    return binding.removeprefix(PHYSICAL), None


def is_for_pad(binding: str) -> bool:
    return control_in(binding)[0] in PAD_CONTROLS


def bindings_of(event: InputEvent) -> tuple[str, ...]:
    """The bindings that an event matches."""
    if event.kind == "key":
        return event.name, PHYSICAL + (event.physical or event.name)
    return (event.name, f"pad{event.device}{event.name[3:]}") if event.kind == "pad" else (event.name,)


def binding_for(event: InputEvent) -> str:
    """What to bind when a player picks a control by pressing it."""
    return bindings_of(event)[event.kind == "key" and (event.physical or event.name) in MOVABLE_KEYS]


def display_name(binding: str, layout: Mapping[str, str]) -> str:
    """`layout` gives the key that is in each US key's place."""
    control, device = control_in(binding)
    control = layout.get(control, control) if binding.startswith(PHYSICAL) else control
    name = _NAMES.get(control) or control.removeprefix("pad_").replace("_", " ").title().replace("Dpad", "D-pad")
    return name if device is None else f"Pad {device + 1} {name.removeprefix('Pad ')}"
