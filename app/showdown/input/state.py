"""The state of the input actions, as events change it."""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from showdown.core.vector import Vector2
from showdown.errors import ShowdownError
from showdown.input.bindings import MOVABLE_KEYS, binding_for, bindings_of, check_binding
from showdown.input.events import InputEvent, control_of, cut_off_by

UI_ACTIONS = {
    "ui_accept": ["enter", "space", "pad_a"],
    "ui_cancel": ["escape", "pad_b"],
    "ui_focus_next": ["tab"],
    "ui_options": ["escape", "pad_start"],
    **{
        f"ui_{direction}": [direction, f"pad_dpad_{direction}", f"pad_left_stick_{direction}"]
        for direction in ("left", "right", "up", "down")
    },
}


_PICKING_STRENGTH = 0.5  # A stick that is brushed is not a choice.


class Vibration(NamedTuple):
    device: int
    weak: float
    strong: float
    seconds: float


class InputState:
    """Which controls are held, and the events that wait for the next tick."""

    def __init__(self, actions: Callable[[], Mapping[str, Sequence[str]]]) -> None:
        self.mouse_position = Vector2.ZERO
        self.queue: list[InputEvent] = []
        self.held: dict[tuple[str, str, int], InputEvent] = {}
        self.just_pressed: set[str] = set()
        self.just_released: set[str] = set()
        self.chosen: dict[str, list[str]] = {}  # The player's bindings, in place of the game's.
        self.on_rebind: Callable[[], None] = lambda: None
        self.picker: Callable[[str], None] | None = None  # Takes the next press, which nothing else sees.
        self.layout: dict[str, str] = {}  # The keys that are not where a US keyboard has them, by place.
        self.pads: set[int] = set()
        self.uses_pad = False
        self.is_typing = False  # A text field has the focus.
        self.vibrations: deque[Vibration] = deque(maxlen=32)  # For the back end to take.
        self._picked: set[tuple[str, str, int]] = set()
        self._pointer: Vector2 | None = None
        self._actions = actions
        self._bound: object = None
        self.follow_actions()

    def follow_actions(self) -> None:
        """Take up any change that a script or a reload has made to the settings."""
        if (actions := self._actions()) == self._bound:
            return
        self._bound = copy.deepcopy(actions)
        self.rebuild()

    def rebuild(self) -> None:
        try:
            declared = {**UI_ACTIONS, **self._actions()}
            self.bindings = {
                name: list(map(check_binding, self.chosen.get(name, keys))) for name, keys in declared.items()
            }
        except (ValueError, TypeError, AttributeError) as error:
            raise ShowdownError(f"settings.actions holds lists of keys and buttons: {error}") from None
        self.strengths = {name: self._measure(name) for name in self.bindings}

    def drain(self) -> Iterator[InputEvent]:
        """Begin a tick: apply each queued event, and yield it for the nodes to see."""
        self.follow_actions()
        self.just_pressed.clear()
        self.just_released.clear()
        queue, self.queue = self.queue, []
        for event in queue:
            if event.kind != "action":
                event = self._follow_device(event)
            if event.kind not in ("action", "key", "mouse_button", "pad"):
                for held in cut_off_by(event, self.held.values()):
                    yield self._apply(replace(held, strength=0.0, position=None))
                yield event
            elif (self.picker or self._picked) and self._is_picked(event):
                continue
            elif event.strength != self.held.get(control_of(event), _IDLE).strength:
                yield self._apply(event)

    def _follow_device(self, event: InputEvent) -> InputEvent:
        if event.kind in ("key", "mouse_button", "pad") and event.strength >= _PICKING_STRENGTH:
            self.uses_pad = event.kind == "pad"
        if event.kind == "key" and event.pressed and (place := event.physical or event.name) in MOVABLE_KEYS:
            self.layout[place] = event.name
        elif event.kind in ("pad", "pad_added"):
            self.pads.add(event.device)
        elif event.kind in ("pad_removed", "focus"):
            self._picked.clear()
            self.pads -= {event.device} if event.kind == "pad_removed" else set()
        if (position := event.position) is not None and event.kind != "window":
            if event.kind == "mouse_motion" and self._pointer is not None:
                event = replace(event, relative=Vector2(*position) - self._pointer)
            self.mouse_position = self._pointer = position
        return event

    def _is_picked(self, event: InputEvent) -> bool:
        if (control := control_of(event)) in self._picked:
            self._picked -= set() if event.pressed else {control}
            return True
        if self.picker is None or event.kind == "action" or control in self.held:
            return False
        if event.strength >= _PICKING_STRENGTH:
            self._picked.add(control)
            self.picker("" if event.name == "escape" else binding_for(event))
        return True

    def _drives(self, event: InputEvent, action: str) -> bool:
        if event.kind == "action":
            return event.name == action
        return any(map(self.bindings[action].__contains__, bindings_of(event)))

    def _measure(self, action: str) -> float:
        return max((held.strength for held in self.held.values() if self._drives(held, action)), default=0.0)

    def _apply(self, event: InputEvent) -> InputEvent:
        was_held = self.held.pop(control_of(event), None) is not None
        if event.pressed:
            self.held[control_of(event)] = event
        actions = tuple(action for action in self.bindings if self._drives(event, action))
        for action in actions:
            before, self.strengths[action] = self.strengths[action], self._measure(action)
            if bool(before) != bool(self.strengths[action]):
                (self.just_released if before else self.just_pressed).add(action)
        if not event.pressed:
            return replace(event, _released_actions=actions)
        return event if was_held else replace(event, _pressed_actions=actions)


_IDLE = InputEvent("action")
