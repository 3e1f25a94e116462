from unittest.mock import Mock

import pytest

from showdown import InputEvent
from showdown.backends.pyglet.gamepads import Gamepads

ACTIONS = "actions: {up: [physical_w, pad_dpad_up], undo: [z], one: [pad0_a], two: [pad1_a]}"


@pytest.fixture
def game(load):
    return load("type: Node", {"scenes/game.yaml": ACTIONS})


def pressed(game, event):
    game.tree.input.parse_input_event(event)
    game.step()
    return [each for each in ("up", "undo", "one", "two") if game.tree.input.is_action_just_pressed(each)]


def test_a_physical_binding_goes_by_place_and_is_named_by_the_layout(game):
    assert pressed(game, InputEvent("key", "w", 1, physical="z")) == []
    assert pressed(game, InputEvent("key", "z", 1, physical="w")) == ["up", "undo"]
    assert game.tree.input.get_action_prompt("up") == "Z"
    game.tap("pad_b")
    assert game.tree.input.get_action_prompt("up") == "D-pad Up"


def test_each_player_has_a_gamepad(game):
    connections = game.watch(game.tree.joy_connection_changed)
    assert [pressed(game, InputEvent("pad", "pad_a", 1, device=device)) for device in (1, 0)] == [["two"], ["one"]]
    pressed(game, InputEvent("pad_removed", device=1))
    assert game.tree.input.get_connected_joypads() == [0] and connections == [(1, False)]
    assert not game.tree.input.is_action_pressed("two")


def test_the_next_binding_is_a_firm_press_that_nothing_else_sees(game):
    picked = game.watch(game.tree.next_binding())
    assert pressed(game, InputEvent("pad", "pad_left_stick_up", 0.2)) == []
    assert pressed(game, InputEvent("key", "z", 1, physical="w")) == [] and picked == [("physical_w",)]
    timed_out = game.watch(game.tree.next_binding(0.5))
    game.run_for(0.6)
    assert timed_out == [("",)]


def test_a_bad_binding_is_refused_and_bad_saved_ones_give_way_to_the_games(game, load, capsys):
    with pytest.raises(ValueError, match="did you mean 'space'"):
        game.tree.input.rebind("up", "spce")
    assert game.tree.input.get_bindings("up") == ["physical_w", "pad_dpad_up"]
    saves = {"showdown/bindings": {"up": ["nonsense"], "undo": ["u"], "gone": ["a"]}}
    again = load("type: Node", saves=saves).tree.input
    assert (again.get_bindings("up")[0], again.get_bindings("undo")) == ("physical_w", ["u"])
    assert "saved bindings of 'up'" in capsys.readouterr().err


def test_the_dead_zone_and_rumble_reach_the_right_gamepad(game):
    events, first, second = [], Mock(), Mock()
    pads = Gamepads(events.append)
    pads.dead_zone = 0.5
    for pad in (first, second):
        pads.on_connect(pad)
    for tilt in (0.4, 0.75):
        pads.on_trigger_motion(second, "lefttrigger", tilt)
    assert events[2:] == [InputEvent("pad", "pad_left_trigger", 0.5, device=1)]
    game.tree.input.start_joy_vibration(1, 0.0, 0.8, 2)
    pads.vibrate(game.tree.input.__state__.vibrations.pop())
    second.rumble_play_strong.assert_called_once_with(0.8, 2)
    first.rumble_play_strong.assert_not_called()
