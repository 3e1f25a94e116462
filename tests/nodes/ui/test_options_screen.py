import pytest

from showdown import Button, Saves
from showdown.scene.check import check_files
from showdown.scene.launch import Launch, start
from showdown.scene.project import Project
from showdown.testing import Game

FILES = {
    "scenes/game.yaml": """
        translations: [de.po]
        actions: {jump: [space, up, pad_a], duck: [s], p2_jump: [pad1_a]}
    """,
    "assets/de.po": 'msgid "Jump"\nmsgstr "Springen"',
    "scenes/main.yaml": "{type: Node, children: [{name: Options, type: OptionsScreen}]}",
}
ROWS = "Options/Pages/Controls/List/Rows/"


@pytest.fixture
def launch(project):
    trees, saves = [], Saves()

    def again():
        trees.append(start(Project(project(FILES)), Launch("main"), saves))
        return Game(trees[-1])

    yield again
    for tree in trees:
        tree.close()


def taps(game, names):
    for name in names.split():
        game.tap(name)


def test_a_gamepad_alone_changes_everything_and_the_next_launch_has_it(launch):
    game = launch()
    taps(game, "pad_start pad_dpad_left pad_dpad_down pad_dpad_left pad_dpad_left")
    taps(game, "pad_dpad_down pad_a pad_dpad_down pad_a pad_dpad_down pad_a pad_dpad_down pad_a")
    taps(game, "pad_right_shoulder pad_dpad_down pad_dpad_right pad_a pad_y")
    assert game.tree.paused and game.node(ROWS + "jump_pad").text.strip() == "Pad Y"
    taps(game, "pad_b")
    assert not game.tree.paused and not game.node("Options").visible
    tree = launch().tree
    assert (tree.audio.music_volume, tree.audio.effects_volume) == (0.95, 0.9)
    assert (tree.window.fullscreen, tree.reduced_motion, tree.locale) == (True, True, "de")
    assert tree.input.get_bindings("jump") == ["pad_y", "space", "up"]


def test_rebinding_warns_of_a_shared_key_keeps_a_players_pad_and_can_be_cancelled_and_reset(launch):
    game = launch()
    taps(game, "escape pad_right_shoulder")
    for button, control in (("p2_jump_pad", "pad_x"), ("jump_key", "escape"), ("duck_key", "space")):
        game.click(ROWS + button)
        game.tap(control)
    assert game.node("Options/Pages/Controls/Foot/Hint").text == "Also used for: Jump"
    bindings = game.tree.input.get_bindings
    assert [bindings(each)[0] for each in ("jump", "duck", "p2_jump")] == ["space", "space", "pad1_x"]
    game.click("Options/Pages/Controls/Foot/Reset")
    assert bindings("duck") == ["s"] and game.node("Options").visible


def test_it_leaves_a_pause_that_was_there_and_ends_its_own_with_its_scene(launch):
    game = launch()
    game.tree.paused = True
    taps(game, "escape escape")
    assert game.tree.paused
    game.tree.paused = False
    taps(game, "escape pad_right_shoulder")
    game.click(ROWS + "jump_key")
    game.tree.reload_current_scene()
    game.step()
    game.tap("space")
    assert not game.tree.paused and game.tree.input.is_action_just_pressed("jump")


@pytest.mark.parametrize("size", [(160, 90), (540, 960), (1920, 1080)])
def test_it_fits_any_screen(load, size):
    game = load(FILES["scenes/main.yaml"], {"scenes/game.yaml": f"{{size: {list(size)}, actions: {{jump: [space]}}}}"})
    game.tap("escape")
    shown = game.node("Options").get_screen_transform() * game.node("Options").get_rect()
    assert min(shown.position) >= 0 and 0.7 < max(shown.size / size) <= 1


def test_it_gives_the_focus_back(launch):
    game = launch()
    button = game.root.add_child(Button(autofocus=True))
    taps(game, "escape escape")
    assert button.has_focus()


def test_a_column_takes_only_its_own_kind_of_control_and_a_click_elsewhere_gives_up(launch):
    game = launch()
    taps(game, "escape pad_right_shoulder")
    for button, control in (("duck_pad", "q"), ("duck_key", "pad_x")):
        game.click(ROWS + button)
        game.tap(control)
    game.click(ROWS + "duck_key")
    game.click(game.node("Options").get_ok_button())
    assert game.tree.input.get_bindings("duck") == ["s"]
    game.click(ROWS + "duck_key")
    game.click(ROWS + "duck_key")
    assert game.tree.input.get_bindings("duck") == ["mouse_left"]


def test_check_knows_its_actions(project):
    found = Project(project({**FILES, "scenes/main.yaml": "{type: OptionsScreen, actions: [jmup]}"}))
    [problem] = check_files(found, [found.scenes / "main.yaml"])
    assert "no action 'jmup'; did you mean 'jump'?" in str(problem)
