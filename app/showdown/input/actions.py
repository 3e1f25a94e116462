"""`tree.input`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, did_you_mean
from showdown.input.bindings import check_binding, display_name, is_for_pad
from showdown.input.events import InputEvent
from showdown.input.state import InputState, Vibration


class Input:
    """This is `tree.input`, which tells a script which actions the player is pressing.

    ```python
    def _process(self, delta: float) -> None:
        keys = self.get_tree().input
        self.position += keys.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * 200 * delta
        if keys.is_action_just_pressed("ui_accept"):
            self.visible = not self.visible
    ```

    An action is a name for some keys and buttons, from `actions` in game.yaml or the engine's `ui_` defaults. Events
    wait in a queue until the next tick begins, so a whole tick sees the same state.
    """

    def __init__(self, actions: Callable[[], Mapping[str, Sequence[str]]]) -> None:
        self.__state__ = InputState(actions)
        self._bot_holds: dict[str, float] = {}
        self._vibrations: dict[int, Vector2] = {}

    @property
    def mouse_position(self) -> Vector2:
        """The pointer is at this point of the screen, in the game's own units and without regard to the camera."""
        return self.__state__.mouse_position

    @mouse_position.setter
    def mouse_position(self, position: Vector2) -> None:
        self.__state__.mouse_position = position

    def has_action(self, action: str) -> bool:
        """Whether game.yaml, or the engine's `ui_` defaults, define this action."""
        self.__state__.follow_actions()
        return action in self.__state__.bindings

    def get_action_strength(self, action: str) -> float:
        """Return how hard an action is pressed, from 0 to 1.

        A tap that ended within this tick still counts as 1 for the tick.
        """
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
        """Return the strength of the action `positive` minus that of `negative`, which is from -1 to 1."""
        return self.get_action_strength(positive) - self.get_action_strength(negative)

    def get_vector(self, left: str, right: str, up: str, down: str) -> Vector2:
        """Return the direction that four actions make, no longer than 1, so that diagonals are no faster."""
        direction = Vector2(self.get_axis(left, right), self.get_axis(up, down))
        return direction.normalized() if direction.length() > 1 else direction

    def action_press(self, action: str, strength: float = 1.0) -> None:
        """Hold an action from the next tick on, as a player would. This is how a bot plays."""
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
        """Hold each of these actions at its strength from the next tick on.

        Any other action that the last call held is released.
        """
        for action in self._bot_holds | dict(strengths):
            if self._bot_holds.get(action, 0.0) != strengths.get(action, 0.0):
                self.action_press(action, strengths.get(action, 0.0))
        self._bot_holds = dict(strengths)

    def get_actions(self) -> list[str]:
        """Every action's name, the `ui_` ones first."""
        self.__state__.follow_actions()
        return list(self.__state__.bindings)

    def get_bindings(self, action: str) -> list[str]:
        """Return the keys and buttons that an action is bound to now, as game.yaml would spell them."""
        self.__state__.follow_actions()
        self.get_action_strength(action)
        return list(self.__state__.bindings[action])

    def rebind(self, action: str, bindings: Sequence[str] | str) -> None:
        """Replace the keys and buttons of an action, and save that as the player's choice."""
        self.get_action_strength(action)
        self.__state__.chosen[action] = list(map(check_binding, [bindings] if isinstance(bindings, str) else bindings))
        self.__state__.rebuild()
        self.__state__.on_rebind()

    def reset_bindings(self, action: str | None = None) -> None:
        """Go back to the game's own bindings, for one action or for all."""
        if action is not None:
            self.get_action_strength(action)
        state = self.__state__
        state.chosen = {name: chosen for name, chosen in state.chosen.items() if action not in (None, name)}
        state.rebuild()
        state.on_rebind()

    def get_binding_name(self, binding: str) -> str:
        """Return the name to show the player for a key or button, such as "Space" or "Pad A".

        It follows the keyboard's layout, so `physical_w` is "Z" on an AZERTY keyboard.
        """
        return display_name(check_binding(binding), self.__state__.layout)

    def get_action_prompt(self, action: str) -> str:
        """Return the name of an action's first key or button, for a prompt such as "Press Space".

        It prefers the kind of device that the player used last.
        """
        bindings = sorted(self.get_bindings(action), key=lambda each: is_for_pad(each) != self.__state__.uses_pad)
        return self.get_binding_name(bindings[0]) if bindings else ""

    def is_using_joypad(self) -> bool:
        """Whether the latest press was on a gamepad."""
        return self.__state__.uses_pad

    def get_connected_joypads(self) -> list[int]:
        """Return the numbers of the connected gamepads, from 0. A new one takes the lowest free number."""
        return sorted(self.__state__.pads)

    def start_joy_vibration(
        self, device: int, weak_magnitude: float, strong_magnitude: float, duration: float = 0.25
    ) -> None:
        """Rumble a gamepad for `duration` seconds, up to 60. The strengths of its two motors are from 0 to 1."""
        if not (0 <= weak_magnitude <= 1 and 0 <= strong_magnitude <= 1 and 0 <= duration <= 60):
            raise ValueError("a vibration's magnitudes are from 0 to 1, and it lasts from 0 to 60 seconds")
        self._vibrations[device] = Vector2(weak_magnitude, strong_magnitude)
        self.__state__.vibrations.append(Vibration(device, weak_magnitude, strong_magnitude, duration))

    def stop_joy_vibration(self, device: int) -> None:
        """End a rumble early."""
        self.start_joy_vibration(device, 0.0, 0.0, 0.0)

    def get_joy_vibration_strength(self, device: int) -> Vector2:
        """Return the weak and strong magnitudes that were last asked of a gamepad, as x and y."""
        return self._vibrations.get(device, Vector2.ZERO)

    def parse_input_event(self, event: InputEvent) -> None:
        """Queue an event for the next tick."""
        self.__state__.queue.append(event)
