import pytest

from showdown.errors import ProjectError, ShowdownError
from showdown.export.contents import find_contents
from showdown.scene.project import Project

NODE = "from showdown import Node\n{}\nclass Thing(Node): ...\n"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>'


@pytest.fixture
def contents(project):
    def find(files, scene="main"):
        opened = Project(folder := project({"scenes/main.yaml": "type: Node", **files}))
        found = find_contents(opened, opened.find_scene(scene))
        found.names = {file.relative_to(folder.resolve()).as_posix() for file in found.files}
        return found

    return find


def test_tests_and_dotfiles_stay_behind_and_files_that_only_a_script_could_name_go(contents):
    behind = ["tests/test_a.py", "scripts/test_b.py", "scripts/conftest.py", "assets/.DS_Store", ".env", "README.md"]
    found = contents(dict.fromkeys([*behind, "assets/levels/3.txt", "scripts/later.py"], ""))
    assert found.names == {"scenes/main.yaml", "assets/levels/3.txt", "scripts/later.py"}


def test_imports_are_followed_from_the_scenes_through_scripts(contents):
    found = contents({
        "scenes/main.yaml": "script: thing.py",
        "scripts/thing.py": NODE.format("from .rules import dice"),
        "scripts/rules/dice.py": "import fractions\ndef roll():\n    from statistics import mean\n",
    })  # fmt: skip
    assert found.imports == ["from statistics import mean", "import fractions"]


TWO_GAMES = {
    "scenes/game.yaml": "main: red",
    "scenes/red/game.yaml": "main: red/start",
    "scenes/red/start.yaml": "{type: Sprite2D, texture: blue/shared.svg}",
    "scenes/blue/game.yaml": "main: blue/start",
    "scenes/blue/start.yaml": "script: blue/thing.py",
    "scenes/blue/extra/game.yaml": "title: Extra",
    "scripts/blue/thing.py": NODE.format("import sqlite3"),
    "assets/blue/shared.svg": SQUARE,
    "assets/blue/own.svg": SQUARE,
}


def test_other_games_are_left_out_but_for_what_this_one_names(contents):
    found = contents(TWO_GAMES, "red")
    assert found.names == {
        "scenes/main.yaml",
        "scenes/red/game.yaml",
        "scenes/red/start.yaml",
        "assets/blue/shared.svg",
    }
    assert (found.left_out, found.packages) == (["blue"], [])


def test_export_include_brings_in_a_game_or_a_package(contents):
    found = contents(TWO_GAMES | {"scenes/red/game.yaml": "{main: red/start, export_include: [blue, csv]}"}, "red")
    assert {"assets/blue/own.svg", "scenes/blue/game.yaml"} <= found.names
    assert found.packages == ["csv", "sqlite3"]


def test_a_misspelt_include_is_refused_with_a_hint(contents):
    with pytest.raises(ShowdownError, match=r"'bleu', which is neither.*blue"):
        contents(TWO_GAMES | {"scenes/red/game.yaml": "{main: red/start, export_include: [bleu]}"}, "red")


def test_a_fault_stops_it_unless_that_is_in_another_game(contents):
    assert contents(TWO_GAMES | {"scenes/blue/start.yaml": "type: Nod"}, "red").left_out == ["blue"]
    with pytest.raises(ProjectError, match=r"unused\.yaml:1"):
        contents({"scenes/red/unused.yaml": "type: Nod"}, "red")


@pytest.mark.parametrize(
    ("scene", "needed"),
    [
        ("{type: Label, text: Hello}", set()),
        ("{type: Label, text: Hello, autowrap: true}", {"icu4py"}),
        ("{type: Label, text: Élan}", {"icu4py"}),
        ("type: NavigationAgent2D", {"shapely"}),
    ],
)
def test_large_libraries_go_only_with_games_that_might_use_them(contents, scene, needed):
    assert {"icu4py", "shapely", "zstandard", "soundfile"} - set(contents({"scenes/main.yaml": scene}).unused) == needed


def test_mog_goes_alone(resources):
    project = Project(resources.folder)
    found = find_contents(project, project.find_scene("mog"))
    assert {file.relative_to(project.folder).parts[1] for file in found.files} == {"mog"}
    assert {"fastapi", "httpx", "sqlite3"}.isdisjoint(found.packages)
