"""The finished games that `showdown new --template` makes."""

import json

import pytest

# What shows that the bot has won, and the seconds that it may take.
ENDINGS = {
    "platformer": (lambda game: game.tree.current_scene_path == "ending", 50),
    "top-down": (lambda game: getattr(game.root, "seconds", 0) >= 120, 140),
    "cards": (lambda game: game.tree.current_scene_path == "victory", 70),
}


@pytest.fixture(params=ENDINGS)
def made(request, cli, pytester):
    assert cli("new", pytester.path, "--template", request.param).status == 0
    return request.param, pytester.path


def test_it_is_short_checks_cleanly_and_its_bot_gets_past_the_title(cli, made):
    _, folder = made
    assert sum(len(file.read_bytes().splitlines()) for file in folder.glob("scripts/**/*.py")) < 400
    assert (folder / ".gitignore").exists() and cli("check").status == 0
    outcome = cli("--headless", "--autoplay", "--frames", 150, "--dump", "-")
    assert not outcome.err and json.loads(outcome.out)["scene"] != "title"
    assert "OptionsScreen" in {node["type"] for node in outcome.nodes.values()}


@pytest.mark.sampled(3)
def test_it_passes_its_own_tests(made, pytester):
    outcomes = pytester.runpytest_subprocess("-p", "no:hypothesispytest").parseoutcomes()
    assert outcomes.keys() == {"passed"} and outcomes["passed"] >= 9


@pytest.mark.slow
def test_its_bot_wins(scene, made):
    has_won, seconds = ENDINGS[made[0]]
    game = scene("title", project=made[1], autoplay=True, seed=1)
    assert game.run_until(lambda: game.root and has_won(game), seconds) > 30


def test_a_misspelt_template_is_refused_with_the_choices(cli, tmp_path):
    outcome = cli("new", tmp_path / "game", "--template", "topdown")
    assert outcome.status == 2 and "top-down" in outcome.err and not (tmp_path / "game").exists()
