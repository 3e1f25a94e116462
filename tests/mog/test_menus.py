from pathlib import Path

import pytest

MODES = ["mog/arena", "mog/duel"]


def score(game, points):
    for _ in range(points):
        game.spawn("mog/shake", game.root, position=game.node("Player").position)
        game.step()


def lose(game):
    game.node("/root/State").lives = 1
    game.spawn("mog/hat", game.root, position=game.node("Player").position)
    game.run_until(lambda: game.root and game.root.name == "GameOver")


def test_a_replay_that_the_first_release_wrote_ends_as_it_did_there(scene):
    """It pauses twice, uses the pause screen's keys, loses with 14, and plays again."""
    game = scene.replay(Path(__file__).with_name("first_release.replay"))
    state = game.node("/root/State")
    assert (game.tree.ticks, state.score, state.best_score, state.lives) == (2525, 4, 14, 1)
    assert game.node("Player").x == 59.99999999999988


@pytest.mark.parametrize("mode", MODES)
def test_the_first_seconds_show_the_keys_and_the_goal(scene, mode):
    game = scene(mode, saves={"showdown/bindings": {"left": ["j"]}})
    card = game.node("Effects/Help/Card")
    game.run_for(1)
    assert [card.get_node(name).text for name in ("Left", "Right", "Goal")] == ["J", "RIGHT", "SCORE 21 TO WIN"]
    assert card.alpha == 1 and not game.tree.paused
    assert game.run_until(lambda: card.alpha == 0) < 5


@pytest.mark.parametrize(("mode", "after"), [("mog/arena", "WON!"), ("mog/duel", "WON! 19 TO K.O.")])
def test_the_hud_counts_down_to_the_winning_score(scene, mode, after):
    game = scene(mode)
    score(game, 7)
    assert (game.node("Hud/WinBar").value, game.node("Hud/WinBar/Goal").text) == (12 / 21, "9 TO WIN")
    score(game, 4)
    assert game.node("Hud/WinBar/Goal").text == after


def test_a_power_up_arrives_from_above_the_screen(scene):
    game = scene("mog/arena")
    game.run_until(lambda: game.tree.get_nodes_in_group("power_ups"))
    picture = game.tree.get_nodes_in_group("power_ups")[0].get_node("Picture")
    assert picture.global_position.y < -29
    assert game.run_until(lambda: picture.y == 0) < 0.7


@pytest.mark.parametrize(
    ("earlier", "is_new_best", "shown", "own"),
    [([], True, [3], 0), ([3, 2], False, [3, 3, 2], 1), ([2, "x"], True, [3, 2], 0), ([9] * 10, False, [9] * 10, None)],
)
def test_game_over_shows_new_best_a_rank_and_the_top_ten(scene, earlier, is_new_best, shown, own):
    game = scene("mog/duel", saves={"duel_top_ten": earlier, "duel_best_score": (earlier or [0])[0], "best_score": 50})
    score(game, 3)
    lose(game)
    rows = game.node("Panel/TopTen").get_children()
    assert [row.text.split()[1] for row in rows] == [*map(str, shown), *"-" * (10 - len(shown))]
    assert [index for index, row in enumerate(rows) if row.color == game.root.own_place_color] == [own][
        : own is not None
    ]
    assert (game.node("Panel/NewBest").visible, game.node("Panel/Rank").text) == (is_new_best, "RANK: BENCH WARMER")
    assert (game.tree.saves.get("duel_top_ten", []), game.tree.saves.get("best_score", 0)) == (shown, 50)


@pytest.mark.parametrize("mode", ["mog/duel", "mog/daily"])
def test_one_key_plays_the_same_mode_again_but_a_late_pose_does_not(scene, mode):
    game = scene(mode)
    score(game, 2)
    lose(game)
    game.tap("space")
    game.run_for(0.7)
    assert game.root.name == "GameOver"
    game.tap("space")
    game.run_for(0.4)
    state = game.node("/root/State")
    assert (game.tree.current_scene_path, state.score, state.best_score, state.earlier_scores) == (mode, 0, 2, [2])


def test_pause_restarts_and_changes_mode_and_each_mode_has_its_own_best(scene):
    game = scene("mog/duel", saves={"best_score": 12})
    state = game.node("/root/State")
    for button, points, path, best in [
        ("Restart", 2, "mog/duel", 2), ("FirstMode", 3, "mog/arena", 12), ("SecondMode", 1, "mog/daily", 0),
        ("FirstMode", 4, "mog/duel", 3),
    ]:  # fmt: skip
        score(game, points)
        game.tap("pause")
        game.click(f"Pause/{button}")
        assert (game.tree.current_scene_path, state.score, state.best_score, game.tree.paused) == (path, 0, best, False)
    assert [game.tree.saves.get(f"{mode}top_ten", []) for mode in ("", "duel_", "daily_")] == [[12, 1], [3, 2], [4]]


def test_pause_has_options_the_other_games_and_quit(scene):
    game = scene("mog/duel")
    game.tap("pause")
    game.click("Pause/Options")
    assert game.node("Pause/OptionsScreen").visible
    game.tap("escape")
    assert game.tree.paused and game.node("Pause").visible and not game.node("Pause/OptionsScreen").visible
    game.click("Pause/Games")
    game.click("Pause/Quit")
    assert (game.tree.next_game, game.tree.exit_code) == ("games/picker", 0)


@pytest.mark.parametrize(("rights", "first_scene"), [(0, "mog/duel"), (1, "seasons/title"), (2, "botfights/menu")])
def test_the_picker_starts_each_game(scene, rights, first_scene):
    game = scene("games")
    for key in ["right"] * rights + ["enter"]:
        game.tap(key)
    assert game.tree.next_game == first_scene


def test_with_no_other_games_the_pause_screen_offers_none(scene, mog_copy):
    game = scene("mog/duel", project=mog_copy)
    game.tap("pause")
    assert game.node("Pause/Quit").visible and not game.node("Pause/Games").visible
