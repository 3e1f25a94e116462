"""`showdown examples`."""

import pytest

from showdown import Node2D
from support import REPOSITORY

FOLDER = REPOSITORY / "scenes/examples"
NAMES = sorted(
    file.relative_to(FOLDER).with_suffix("").as_posix()
    for file in FOLDER.rglob("*.yaml")
    if file.name != "game.yaml" and file.read_bytes().startswith(b"# ")
)
WITH_MOST_KINDS_OF_FILE = ("files/tiled", "files/pictures", "interface/inventory", "shaders")


@pytest.fixture
def mine(cli, tmp_path, monkeypatch):
    assert cli("new", tmp_path / "mine").status == 0
    monkeypatch.chdir(tmp_path / "mine")
    return tmp_path / "mine"


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name in WITH_MOST_KINDS_OF_FILE else pytest.mark.slow) for name in NAMES]
)
def test_a_copy_checks_and_plays_as_the_example_does(cli, mine, name):
    assert cli("examples", name, "--copy").status == 0
    assert cli("check").status == 0
    run = ["--scene", f"examples/{name}", "--headless", "--frames", 20, "--dump", "-"]
    assert cli(*run).nodes == cli(*run, "--project", REPOSITORY).nodes


def test_a_copy_brings_only_what_it_needs_and_overwrites_nothing(cli, mine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (script := mine / "scripts/examples/dial.py").parent.mkdir()
    script.write_text("mine")
    assert "Kept your own scripts/examples/dial.py" in cli("examples", "--copy", "drawing", "--project", mine).out
    assert sorted(file.name for file in mine.glob("*/examples/*")) == ["dial.py", "drawing.yaml", "game.yaml"]
    assert script.read_text() == "mine"


def test_mistakes_are_named(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "did you mean 'dungeon'" in cli("examples", "dungon").err
    assert "needs an example's name" in cli("examples", "--copy").err
    outcome = cli("examples", "--copy", "dungeon")
    assert outcome.status == 1 and "showdown new" in outcome.err and not any(tmp_path.glob("*/examples"))


def test_it_lists_and_opens_from_inside_another_project(cli, mine):
    assert sorted(line.split()[0] for line in cli("examples", "--list").out.splitlines()) == NAMES
    assert cli("examples", "dungeon", "--headless", "--frames", 2).status == 0
    assert "examples" in cli("--help").out


def test_each_example_runs_beside_its_source(scene):
    game, seen = scene("gallery/gallery"), []
    for _ in NAMES:
        game.step(2)
        source = game.node("%Source").get_parsed_text()
        assert source.split() != [] and game.node("%About").text.split()[-1] in source.split()
        assert game.node("%Stage/View").find_children("*", Node2D)
        seen.append(game.root.showing)
        game.tap("pagedown")
    assert sorted(seen) == NAMES


def test_the_example_gets_the_keys_and_the_buttons_restart_and_copy_it(scene, tmp_path):
    (tmp_path / "scenes").mkdir()
    game = scene("gallery/gallery", showing="parallax", copies_to=str(tmp_path))
    game.press("right")
    game.run_for(1)
    assert game.node("%Stage/View/Country/Slime").x == pytest.approx(500, abs=5)
    game.release("right")
    game.click("Restart")
    assert game.node("%Stage/View/Country/Slime").x == 320
    game.tap("f2")
    assert "class Walker" in game.node("%Source").get_parsed_text()
    game.click("Copy")
    assert (tmp_path / "scripts/examples/walker.py").exists() and "Copied" in game.node("%Command").text
