import pytest

SLOTS, HANDS = "Window/Sides/Pack/Slots/Slot", "Window/Sides/Hands/"


@pytest.fixture
def inventory(scene):
    return scene("examples/interface/inventory")


def things(game, *paths):
    return [game.node(path).thing for path in paths]


def test_a_drag_swaps_only_what_fits(inventory):
    finished = inventory.watch(inventory.node(SLOTS + "1").drop_finished)
    for target in (HANDS + "Left", (5, 5), HANDS + "Right"):
        inventory.drag(SLOTS + "1", target)
    inventory.drag(SLOTS + "2", SLOTS + "3")
    assert things(inventory, HANDS + "Right", SLOTS + "1", SLOTS + "2", SLOTS + "3") == ["sword", "", "gem", "potion"]
    assert finished == [(False,), (False,), (True,)]


@pytest.mark.parametrize("controls", ["enter down escape enter up enter left enter", "pad_a pad_dpad_left pad_a"])
def test_keys_and_gamepads_carry_things_too(inventory, controls):
    for control in controls.split():
        inventory.tap(control)
    assert things(inventory, HANDS + "Right", SLOTS + "1") == ["sword", ""] and not inventory.node("Options").visible


@pytest.mark.parametrize("ending", ["free", "hide", "blur"])
def test_a_drag_ends_with_its_source_or_the_windows_focus(inventory, ending):
    inventory.move_mouse(SLOTS + "1")
    inventory.press("mouse_left")
    inventory.move_mouse(SLOTS + "4")
    inventory.step()
    assert inventory.root.get_drag_data() is inventory.node(SLOTS + "1")
    inventory.set_focus(False) if ending == "blur" else getattr(inventory.node(SLOTS + "1"), ending)()
    inventory.step()
    assert inventory.root.get_drag_data() is None and things(inventory, SLOTS + "4") == [""]


def test_the_dialogue_is_played_to_its_end(scene):
    game = scene("examples/interface/dialogue")
    line = game.node("%Line")
    game.run_for(0.3)
    assert 0 < line.visible_ratio < 0.5
    game.click("Box")
    game.step(2)
    game.tap("enter")
    game.run_until(game.node("%Name").has_focus)
    game.type_text("[b]Al\n")
    game.run_until(game.node("%Choices").get_children)
    assert line.get_parsed_text() == "Well, [b]Al, can you climb?"
    game.tap("enter")
    game.run_for(2)
    game.click("Gem")
    assert line.get_parsed_text().startswith("Thank you")


def test_the_gallery_speaks_german(scene):
    game = scene("examples/interface/gallery")
    game.type_text("Zoë")
    game.tree.locale = "de"
    assert game.node("Sides/Plain/Hero/Story").get_parsed_text().startswith("Zoë, Waldläufer von Beruf, zieht mit 3 ")
