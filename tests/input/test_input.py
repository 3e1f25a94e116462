from types import SimpleNamespace

import pytest

from showdown import GameSettings, InputEvent, SceneTree, ShowdownError
from showdown.backends.pyglet.gamepads import Gamepads
from showdown.testing import Game


@pytest.fixture
def game():
    return Game(SceneTree(GameSettings(actions={"west": ["left", "A", "pad_left_stick_left"], "east": ["d"]})))


def west(game):
    state = game.tree.input
    return (
        state.is_action_just_pressed("west"),
        state.is_action_pressed("west"),
        state.is_action_just_released("west"),
    )


def test_just_pressed_and_just_released_last_one_tick(game):
    game.press("a")
    assert west(game) == (False, False, False)
    seen = [game.step() or west(game) for _ in range(2)]
    game.release("a")
    seen += [game.step() or west(game) for _ in range(2)]
    assert seen == [(True, True, False), (False, True, False), (False, False, True), (False, False, False)]


def test_a_tap_shorter_than_a_tick_is_seen_once(game):
    game.tap("a")
    assert west(game) == (True, True, True)
    game.step()
    assert west(game) == (False, False, False)


def test_an_action_is_held_while_any_of_its_keys_is(game):
    game.press("a")
    game.press("left")
    game.step()
    game.release("a")
    game.step()
    assert west(game) == (False, True, False)


def test_losing_focus_releases_keys_but_not_what_a_bot_holds(game):
    lost = game.watch(game.tree.focus_lost)
    game.press("a")
    game.press("east")
    game.step()
    assert game.tree.input.get_axis("west", "east") == 0
    game.set_focus(False)
    game.step()
    assert (game.tree.input.get_axis("west", "east"), len(lost)) == (1, 1)


def test_a_gamepad_gives_analogue_strength_and_releases_when_unplugged(game):
    class Controller:
        open = push_handlers = lambda *arguments: None

    pads, controller = Gamepads(game.tree.input.parse_input_event), Controller()
    pads.on_connect(controller)
    pads.on_stick_motion(controller, "leftstick", SimpleNamespace(x=-0.625, y=0.1))
    pads.on_button_press(controller, "a")
    game.step()
    assert game.tree.input.get_vector("west", "east", "ui_up", "ui_down") == (-0.5, 0)
    assert game.tree.input.is_action_pressed("ui_accept")
    pads.on_disconnect(controller)
    game.step()
    assert west(game) == (False, False, True)


def test_a_repeated_press_is_not_a_new_press(game):
    for _ in range(2):
        game.tree.input.parse_input_event(InputEvent("key", "a", 1))
        game.step()
    assert west(game) == (False, True, False)


def test_an_unknown_action_is_an_error(game):
    with pytest.raises(ShowdownError, match="did you mean 'west'"):
        game.tree.input.is_action_pressed("wets")


def test_a_bots_tap_lasts_one_tick(game):
    game.tree.input.action_tap("west")
    assert [game.step() or west(game) for _ in range(2)] == [(True, True, True), (False, False, False)]


def test_held_actions_replace_the_last_ones_and_leave_other_presses_alone(game):
    state = game.tree.input
    state.action_press("ui_up")
    seen = []
    for wanted in ({"west": 1}, {"west": 1}, {"east": 0.5}, {}):
        state.hold_actions(wanted)
        game.step()
        seen.append((state.get_axis("west", "east"), state.is_action_just_pressed("west")))
    assert seen == [(-1, True), (-1, False), (0.5, False), (0, False)]
    assert state.is_action_pressed("ui_up")
