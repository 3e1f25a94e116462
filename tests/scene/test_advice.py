"""What a newcomer writes first, from habits of Godot and pygame, and what the engine says to it."""

import re

import pytest

import showdown
from showdown.godot_names import MEMBERS, TYPES

MAIN = "from showdown import Node\nclass Main(Node):\n def on_goal(self): self.score = 1"


@pytest.mark.parametrize(
    ("child", "advice"),
    [
        ("type: Label, font_color: red", "did you mean 'color'?"),
        ("type: Line2D, color: red", "did you mean 'default_color'?"),
        ("type: Label, align: center", "did you mean 'horizontal_alignment'?"),
        ("type: Area2D, connect: {area_entered: '.:on_goal'}", "did you mean '..:on_goal'?"),
        ("type: Area2D, connect: {area_entered: 'Main:on_goal'}", "did you mean '..'?"),
        ("type: Area2D, connect: {area_entered: 'Other:hide'}", "did you mean '../Other'?"),
        ("type: CollisionPolygon2D", "use a `CollisionShape2D` with"),
        ("type: Sprite2D, self_modulate: red", "`modulate` tints the children too"),
        ("type: SoundPlayer, volume_db: -6", "where 1 is full"),
        ("instance: paddle.yaml", "an instance is written `scene: file.yaml`"),
        ("type: Line2D, points: [(0, 0), (1, 1)]", "write square brackets"),
        ("script: main.py, score: 3", "give it a type annotation"),
    ],
)
def test_a_scene(project, cli, child, advice):
    children = f"[{{name: A, {child}}}, {{name: Other, type: Node2D}}]"
    project({"scenes/a.yaml": f"name: Main\nscript: main.py\nchildren: {children}", "scripts/main.py": MAIN})
    assert advice in cli("check").err.splitlines()[0]


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({"scenes/a.yaml": "type: Label\ntext: 0 : 0"}, "quote text that holds a colon"),
        ({"scenes/game.yaml": "actions: {a: [arrow_down]}"}, "did you mean 'down'?"),
        ({"scenes/game.yaml": "main: main"}, "no scene 'main' in scenes\n"),
        (
            {"scenes/a.yaml": "script: a.py", "scripts/a.py": "from main import Main", "scripts/main.py": MAIN},
            "import another script as scripts.main",
        ),
    ],
)
def test_a_file(project, cli, files, advice):
    project(files)
    assert advice in cli("check").err


@pytest.fixture
def run(project, cli):
    def run(method):
        header = "import random\nfrom random import choice\nfrom showdown import *\nclass A(Node2D):"
        project({"scenes/a.yaml": "script: a.py", "scripts/a.py": f"{header}\n def {method}"})
        return cli("--headless", "--frames", 1).err

    return run


@pytest.mark.parametrize(
    ("method", "advice"),
    [
        ("_process(self): pass", "scripts/a.py:5:1: the engine calls this as _process(self, delta)"),
        ("_ready(self): Input.is_action_pressed('up')", "use `self.get_tree().input`"),
        ("_ready(self): self.emit_signal('hit')", "write `self.hit.emit()`"),
        ("_ready(self): self.get_viewport_rect()", "use `get_tree().size`"),
        ("_ready(self): self.position.angle_to_point((1, 1))", "use `direction_to(point).angle()`"),
        ("_ready(self): from showdown import GPUParticles2D", "use `Particles2D`"),
        ("_ready(self): Vector2i(1, 2)", "use a tuple of two ints"),
        ("_ready(self): self.queu_free()", "did you mean 'queue_free'?"),
        ("_ready(self): (1, 2) * 0.5", "make it a Vector2"),
        ("_ready(self): self.get_tree().input.get_axis('p1_up', 'p1_down')", "not one of the actions in game.yaml"),
        ("serve(self): random.uniform(0, 1)", "warning: scripts/a.py:5: the random module"),
        ("serve(self): choice([1])", "warning: scripts/a.py:5: the random module"),
    ],
)
def test_a_script(run, method, advice):
    assert advice in run(method)


def test_seeded_randomness_gets_no_warning(run):
    assert run("_ready(self): random.Random(1).choice([self.get_tree().rng('a').random()])") == ""


def test_checking_from_a_folder_that_is_no_project_says_which_games_it_found(project, cli, tmp_path, monkeypatch):
    games = project({"scenes/a.yaml": "type: Node"})
    monkeypatch.setattr("showdown.scene.project.bundled_folder", lambda: games)
    assert cli("check").err == ""
    monkeypatch.chdir(tmp_path)
    assert "there is no scenes/ here" in cli("check").err


def test_godots_names_are_really_missing_and_ours_really_exist():
    tables = [(showdown, TYPES), *((getattr(showdown, owner), table) for owner, table in MEMBERS.items())]
    for owner, table in tables:
        sample = owner() if owner in (showdown.SceneTree,) else owner
        for name, advice in table.items():
            ours = set(re.findall(r"(?:^|\s)`(\w+)", advice)) - {"self", "node", "shape"}
            assert not hasattr(sample, name) and all(hasattr(sample, each) for each in ours), (owner, name)
