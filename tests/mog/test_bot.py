import pytest


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 50))])
def test_the_bot_survives_the_first_minute_and_scores(scene, seed):
    game = scene("mog/arena", seed=seed, autoplay=True)
    deaths = game.watch(game.node("/root/Events").player_died)
    game.run_for(60)
    assert deaths == []
    assert game.node("/root/State").mog_level >= 2


def test_the_bot_plays_only_through_the_input_actions(scene):
    game = scene("mog/arena", autoplay=True)
    game.node("Player").set_physics_process(False)
    game.run_until(lambda: game.tree.input.get_axis("left", "right"))
    assert game.node("Player").x == 270


def test_without_autoplay_the_bot_does_nothing(scene):
    game = scene("mog/arena")
    game.run_for(8)
    assert game.node("Player").x == 270
