import copy
import json
import subprocess

import pytest

from showdown.resources.saves import saved_values
from support import SHOWDOWN, focus_window, running, wait_for, xdotool


@pytest.fixture
def reopened(seasons):
    """The title, as it would be had the game been killed this moment."""
    return lambda game: seasons(saves=copy.deepcopy(saved_values(game.tree.saves)))


def press_on(game, button=None):
    game.click(button) if button else game.tap("enter")
    game.run_for(0.7)


def story(seasons, **state):
    game = seasons(state="playing", **state)
    game.step(3)
    return game


def test_continue_starts_at_the_last_flag_and_pays_for_nothing_twice(seasons, reopened):
    game = story(seasons, player_name="AL B", equipment="[knight]")
    for path in ("Entrance/Snack", "ColdStore/Chest", "Stockroom/Checkpoint", "Stockroom/Clock"):
        game.stand_by(path)
    game = reopened(game)
    assert game.node("Continue").has_focus() and game.node("Continue/Where").text == "AL B\n1-1"
    press_on(game)
    assert game.player.position.distance_to(game.node("Stockroom/Checkpoint").global_position) < 2
    assert (game.state.score, game.state.chests_found, game.state.equipment) == (1200, 1, ["knight"])
    assert [game.root.has_node(path) for path in ("Entrance/Snack", "Stockroom/Clock")] == [False, True]
    assert game.node("ColdStore/Chest").opened and game.play.tally.result()[1:] == (1, 1)


@pytest.mark.parametrize(("season", "level", "onward"), [(1, 2, "tanzstunde"), (1, 5, "lunch_s2"), (2, 5, None)])
@pytest.mark.sampled(3)
def test_a_win_is_saved_before_its_results_are_read(seasons, reopened, season, level, onward):
    (game := story(seasons, season=season, level=level)).beat_the_boss()
    game = reopened(game)
    assert (game.node("Continue").visible, game.node("Demo").visible) == (bool(onward), not onward)
    if onward:
        press_on(game)
        assert (game.tree.current_scene_path, game.state.bosses_beaten) == (f"seasons/levels/{onward}", 1)


def test_a_new_game_resets_everything_but_the_bests(seasons, reopened):
    (game := story(seasons, level=3, equipment="[knight]")).beat_the_boss()
    press_on(game := reopened(game), "Play")
    press_on(game)
    press_on(game := reopened(game))
    assert (game.state.level, game.state.score, game.state.equipment, game.state.bosses_beaten) == (1, 0, [], 0)
    assert game.tree.saves.get("best_scores", {})["PIP"] > 2000


def test_a_level_that_is_won_can_be_played_again_for_its_bests(seasons, reopened):
    game = story(seasons, level=2)
    game.stand_by("WarmUp/Snack")
    game.run_for(2)
    game.beat_the_boss()
    progress = game.tree.saves.get("progress", {})
    press_on(game := reopened(game), "Levels")
    assert [card.name for card in game.node("Cards").get_children() if not card.disabled] == ["Soccer"]
    press_on(game)
    game.beat_the_boss()
    now, best, news = (game.node(f"Play/Hud/Results/{column}").text.split("\n") for column in ("Now", "Best", "News"))
    assert (now[0], now[1][:4], best[1][:4], now[2], news) == (best[0], "0 / ", "1 / ", "0 / 2", ["NEW!", "", ""])
    game.run_for(1.1)
    press_on(game)
    assert (game.root.name, game.tree.saves.get("progress", {})) == ("Select", progress)


@pytest.mark.parametrize(
    "progress",
    [{"state": {"level": 9}}, {"state": {"equipment": ["sword"]}}, {"state": {"season": 0}}, {}],
)
def test_progress_that_no_game_could_reach_is_not_offered(seasons, progress):
    assert not seasons(saves={"progress": progress}).node("Continue").visible


def test_a_flag_that_has_since_been_taken_out_leads_to_the_start_of_its_level(seasons):
    press_on(
        game := seasons(
            saves={"progress": {"state": {"level": 2, "score": "x"}, "flag": "/root/Soccer/Gone", "done": 3}}
        )
    )
    assert (game.root.name, game.state.score, game.player.x < 200) == ("Soccer", 0, True)


@pytest.mark.slow
def test_a_real_kill_loses_only_the_way_since_the_last_flag(display, data_folder, cli):
    flags = ["--set", "/root/State:state=playing", "--set", "/root/State:level=2", "--mute"]
    with running([*SHOWDOWN, "--scene", "seasons", *flags], stderr=subprocess.DEVNULL) as process:
        focus_window("Seasons")
        xdotool("keydown", "Right")

        def flag():
            xdotool("key", "--delay", 300, "space")
            file = data_folder / "seasons.json"
            return file.exists() and json.loads(file.read_bytes())["values"].get("progress", {}).get("flag")

        assert wait_for(flag, 60) == "/root/Soccer/Turnstile/Checkpoint"
        process.kill()
    assert cli("--scene", "seasons", "--headless", "--frames", 2, "--dump", "-").nodes["/root/Title/Continue"][
        "visible"
    ]


def test_prompts_name_the_key_or_the_button_that_is_in_use(seasons):
    game = seasons("levels/lunch")
    game.step(3)
    hint = game.node("Entrance/JumpHint/Text")
    assert hint.text.startswith("Space jumps")
    game.tap("pad_x")
    assert hint.text.startswith("Pad A jumps")
    game.beat_the_boss()
    assert game.node("Play/Hud/Results/Prompt").text == "Press Pad A"


def test_the_options_open_over_the_pause_screen_and_m_mutes(seasons):
    game = seasons("levels/lunch")
    game.tap("m")
    game.tap("escape")
    game.click("Play/Pause/Options")
    assert game.tree.audio.muted and game.node("/root/Menu/Options").visible
    game.tap("escape")
    assert game.tree.paused and game.node("Play/Pause").visible and not game.node("/root/Menu/Options").visible


@pytest.mark.parametrize("fade", ["between scenes", "into a room"])
def test_losing_the_focus_during_a_fade_pauses_when_it_ends(seasons, fade):
    game = seasons(state="chooser") if fade == "between scenes" else seasons("levels/soccer")
    game.step(2)
    game.tap("enter") if fade == "between scenes" else game.play.start_task(
        game.play.enter_room(game.node("Stands/Toadstool"))
    )
    assert game.state.state == "transition"
    game.set_focus(False)
    game.run_for(1.5)
    assert game.tree.paused and game.play.get_node("Pause").visible and game.state.state == "playing"


def test_a_dance_can_be_left_and_the_lesson_taken_again(seasons):
    game = seasons("rooms/backstage")
    for _ in range(2):
        game.stand_by("Wings/Floor", -4)
        game.stand_by("Wings/Floor")
        game.run_until(lambda: game.state.state == "dancing", 1)
        game.tap("backspace")
        game.run_for(0.3)
        assert (game.state.state, game.state.teach_completed, game.root.music.is_playing()) == ("playing", False, True)
