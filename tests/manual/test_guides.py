"""The pages that are made of steps, followed to the letter."""

import re
from pathlib import Path

import pytest

from manual import blocks
from support import REPOSITORY

PRINTS = {
    "tutorial": "= 4 passed",
    "level-in-tiled": "= 2 passed",
    "pause-menu": "= 3 passed",
    "save-a-game": "= 3 passed",
    "slow-script": r"\n +600\d\d\d .*\(get_node\)",
    "spawn-enemies": "= 2 passed",
}


@pytest.fixture
def follow(cli, monkeypatch, tmp_path, opengl):
    def showdown(*arguments):
        outcome = cli(*arguments)
        assert (outcome.status, outcome.err) == (0, ""), arguments

    monkeypatch.chdir(tmp_path)
    return lambda text: blocks.follow(text, showdown, monkeypatch.chdir)


@pytest.mark.parametrize("page", blocks.WALKTHROUGHS, ids=lambda page: page.stem)
@pytest.mark.sampled(6)
def test_its_steps_lead_where_it_says(follow, page):
    printed = follow(page.read_text(encoding="utf-8"))
    assert re.search(PRINTS[page.stem], printed), printed


def test_the_readmes_scene_and_script_work(follow, scene):
    readme = (REPOSITORY / "README.md").read_text(encoding="utf-8")
    follow(readme.partition("## Your own game")[2].partition("\n## ")[0])
    game = scene("ball", project=Path.cwd())
    game.press("ui_right")
    game.run_for(1)
    assert game.root.x == pytest.approx(600)
    game.run_for(2)
    assert game.sounds == ["chime.yaml"]
