"""The state of the input actions."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from showdown.errors import ShowdownError, did_you_mean
from showdown.input.events import InputEvent, check_control, control_of, cut_off_by
from showdown.math.vector import Vector2

UI_ACTIONS = {
    "ui_accept": ["enter", "space", "pad_a"],
    "ui_cancel": ["escape", "pad_b"],
    "ui_focus_next": ["tab"],
    **{
        f"ui_{direction}": [direction, f"pad_dpad_{direction}", f"pad_left_stick_{direction}"]
        for direction in ("left", "right", "up", "down")
    },
}


class InputState:
    """Which controls are held, and the events that wait for the next tick."""

    def __init__(self, actions: Callable[[], Mapping[str, Sequence[str]]]) -> None:
        self.mouse_position = Vector2.ZERO
        self.queue: list[InputEvent] = []
        self.held: dict[tuple[str, str, int], InputEvent] = {}
        self.just_pressed: set[str] = set()
        self.just_released: set[str] = set()
        self._actions = actions
        self._bound: object = None
        self.follow_actions()

    def follow_actions(self) -> None:
        """Take up any change that a script or a reload has made to the settings."""
        if (actions := self._actions()) == self._bound:
            return
        self._bound = copy.deepcopy(actions)
        try:
            self.bindings = {name: list(map(check_control, keys)) for name, keys in {**UI_ACTIONS, **actions}.items()}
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
            if event.position is not None:
                self.mouse_position = event.position
            if event.kind in ("focus", "pad_removed", "mouse_motion"):
                for held in cut_off_by(event, self.held.values()):
                    yield self._apply(replace(held, strength=0.0, position=None))
                yield event
            elif event.strength != self.held.get(control_of(event), _IDLE).strength:
                yield self._apply(event)

    def _drives(self, event: InputEvent, action: str) -> bool:
        return event.name == action if event.kind == "action" else event.name in self.bindings[action]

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


class Input:
    """Events wait in a queue until the next tick begins, so a whole tick sees the same state."""

    def __init__(self, actions: Callable[[], Mapping[str, Sequence[str]]]) -> None:
        self.__state__ = InputState(actions)
        self._bot_holds: dict[str, float] = {}

    @property
    def mouse_position(self) -> Vector2:
        """In screen units."""
        return self.__state__.mouse_position

    @mouse_position.setter
    def mouse_position(self, position: Vector2) -> None:
        self.__state__.mouse_position = position

    def has_action(self, action: str) -> bool:
        """Whether game.yaml, or the engine's `ui_` defaults, define this action."""
        self.__state__.follow_actions()
        return action in self.__state__.bindings

    def get_action_strength(self, action: str) -> float:
        """From 0 to 1. A tap that ended within this tick still counts as 1 for the tick."""
        if action not in self.__state__.bindings and not self.has_action(action):
            raise ShowdownError(
                f"'{action}' is not one of the actions in game.yaml{did_you_mean(action, self.__state__.bindings)}"
            )
        return self.__state__.strengths[action] or float(action in self.__state__.just_pressed)

    def is_action_pressed(self, action: str) -> bool:
        """Whether anything bound to the action is held."""
        return self.get_action_strength(action) > 0

    def is_action_just_pressed(self, action: str) -> bool:
        """True for the one tick in which the action went down."""
        return self.is_action_pressed(action) and action in self.__state__.just_pressed

    def is_action_just_released(self, action: str) -> bool:
        """True for the one tick in which the action came up."""
        self.get_action_strength(action)
        return action in self.__state__.just_released

    def get_axis(self, negative: str, positive: str) -> float:
        """From -1 to 1."""
        return self.get_action_strength(positive) - self.get_action_strength(negative)

    def get_vector(self, left: str, right: str, up: str, down: str) -> Vector2:
        """A direction no longer than 1, so that diagonals are no faster."""
        direction = Vector2(self.get_axis(left, right), self.get_axis(up, down))
        return direction.normalized() if direction.length() > 1 else direction

    def action_press(self, action: str, strength: float = 1.0) -> None:
        """Hold an action from the next tick on, as a player would. For bots."""
        self.get_action_strength(action)
        self.parse_input_event(InputEvent("action", action, strength))

    def action_release(self, action: str) -> None:
        """Undo `action_press` from the next tick on."""
        self.action_press(action, 0.0)

    def action_tap(self, action: str) -> None:
        """Press and release an action. The next tick sees it as just pressed."""
        self.action_press(action)
        self.action_release(action)

    def hold_actions(self, strengths: Mapping[str, float]) -> None:
        """Hold these actions from the next tick on, and release any other that the last call held."""
        for action in self._bot_holds | dict(strengths):
            if self._bot_holds.get(action, 0.0) != strengths.get(action, 0.0):
                self.action_press(action, strengths.get(action, 0.0))
        self._bot_holds = dict(strengths)

    def parse_input_event(self, event: InputEvent) -> None:
        """Queue an event for the next tick."""
        self.__state__.queue.append(event)


_IDLE = InputEvent("action")
