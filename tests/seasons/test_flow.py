import pytest


def press_on(game, key="enter"):
    game.tap(key)
    game.run_for(0.7)


def test_title_then_chooser_then_the_first_level(seasons):
    game = seasons()
    assert game.state.state == "title"
    press_on(game, "pad_a")
    assert game.state.state == "chooser"
    game.tap("pad_dpad_right")
    press_on(game, "pad_a")
    assert (game.state.state, game.state.player_name, game.tree.current_scene_path) == (
        "playing",
        "BEAN",
        "seasons/levels/lunch",
    )


def test_a_name_can_be_typed_and_keeps_only_its_best_score(seasons):
    game = seasons(state="chooser", saves={"best_scores": {"ADA": 99999, "ZED MAX": 5, "ODD": "text"}})
    game.step()
    assert game.node("Names/First").text == "ADA  99999"
    game.type_text("zex")
    game.tap("backspace")
    game.type_text("d  max")
    press_on(game)
    game.beat_the_boss()
    won_with = game.state.score
    game.state.score = 7
    game.node("/root/Campaign").quit_to_title()
    game.run_for(0.7)
    assert game.tree.saves.get("best_scores", {}) == {"ADA": 99999, "ZED MAX": won_with, "ODD": "text"}
    assert game.node("Scores/Names").text == "1  ADA\n2  ZED MAX" and won_with > 1000


@pytest.mark.parametrize(
    ("state", "opens", "becomes"),
    [
        ({"state": "playing", "season": 2, "level": 4}, "levels/minigolf_s2", "playing"),
        ({"state": "won", "level": 2}, "levels/soccer", "won"),
        ({"state": "dancing", "season": 2, "level": 3}, "levels/tanzstunde_s2", "dancing"),
        ({"state": "game_complete"}, "season_end", "game_complete"),
        ({"state": "game_complete", "season": 2}, "ending", "game_complete"),
    ],
)
def test_set_can_start_anywhere(seasons, state, opens, becomes):
    game = seasons(**state)
    game.run_for(1.3)
    assert (game.tree.current_scene_path, game.state.state) == (f"seasons/{opens}", becomes)


def test_season_1_ends_at_a_checkpoint_into_season_2(seasons):
    game = seasons(state="won", level=5, levels_won=4, equipment="[knight]")
    game.run_for(1.2)
    press_on(game)
    assert (game.root.name, game.state.state, game.state.levels_won) == ("SeasonEnd", "game_complete", 5)
    assert not game.tree.saves.get("attract_unlocked", False)
    press_on(game)
    assert (game.tree.current_scene_path, game.state.equipment) == ("seasons/levels/lunch_s2", ["knight"])


def test_quitting_from_the_pause_menu_resets_everything(seasons):
    fresh = seasons().dump()["nodes"]["/root/State"]
    game = seasons(
        "levels/clouds_s2", score=5, equipment="[knight]", teach_completed=True, chests_found=2, speed_tier=2
    )
    game.tap("escape")
    time_left = game.play.time_left
    game.run_for(0.5)
    assert game.play.time_left == time_left
    game.click("Play/Pause/Quit")
    game.run_for(0.7)
    assert game.dump()["nodes"]["/root/State"] == fresh and not game.tree.paused


def test_the_true_ending_unlocks_a_demo_that_any_key_ends(seasons):
    assert seasons().node("Idle").is_stopped()
    game = seasons(state="game_complete", season=2, score=10)
    game.step(2)
    press_on(game)
    assert game.tree.saves.get("attract_unlocked", False) and game.node("Demo").visible
    game.run_until(lambda: game.play, 16)
    game.run_for(3)
    assert game.player.x > 500
    press_on(game, "x")
    assert game.state.state == "title" and game.state.score == 0 and not game.tree.input.is_action_pressed("run")
    assert game.tree.saves.get("best_scores", {}) == {"PIP": 10}


def test_the_montage_cross_fades_through_every_levels_backdrop(seasons):
    game, shown = seasons("backdrops", set=[".:hold=0.1", ".:fade=0.2"]), {}
    for _ in range(190):
        game.step()
        lit = sorted((each for each in game.root.get_children() if each.alpha), key=lambda each: each.z_index)
        assert len(lit) <= 2 and lit[0].alpha == 1
        shown.setdefault(lit[-1].get_node("Far/Picture").texture, set()).add(lit[-1].alpha)
    assert len(shown) == 10 and all(len(alphas) > 5 for alphas in shown.values())


@pytest.mark.parametrize(("level", "volume"), [("minigolf", 0), ("minigolf_s2", 1)])
def test_season_2_adds_layers_to_the_same_tune(seasons, level, volume):
    music = seasons(f"levels/{level}").root.music
    assert music.song == "seasons/music/minigolf.yaml" and music.layer_volumes == {"drive": volume, "counter": volume}


def test_every_scene_runs_alone(seasons, resources):
    project = resources
    names = [name for file in project.scene_files() if (name := project.scene_path(file)).startswith("seasons/")]
    for name in names:
        game = seasons(name.removeprefix("seasons/"))
        game.step(3)
        assert game.tree.current_scene_path == name
        if "/levels/" in name:
            for layer in game.root.extra_layers:
                game.root.music.fade_layer(layer, 1)
    assert len(names) > 60
