"""Each block of code on the manual's other pages is run, in a project that has what it mentions."""

import ast
import json
import re
import textwrap
import tomllib
from dataclasses import fields
from functools import partial
from itertools import pairwise

import pytest
import yaml

import showdown
from desks import copy_game
from manual import stage
from manual.blocks import DOCS, WALKTHROUGHS, blocks_in, commands_in, file_named_by, write
from showdown import GameSettings
from support import REPOSITORY, write_files

PAGES = [page for page in sorted(DOCS.glob("*.md")) if page not in WALKTHROUGHS]
GAMES = {"mog": "mog", "seasons": "seasons", "botfights-challenges": "botfights"}
_ARGUMENTS = {"at_position": "Vector2.ZERO", "data": "self", "event": "InputEvent('mouse_button', 'mouse_left', 1)"}


def fragments(*languages):
    return [
        pytest.param(page.stem, block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, (language, block) in enumerate(blocks_in(page.read_text("utf-8")), 1)
        if language in languages
    ]


@pytest.fixture
def runs(cli, project):
    """Writes files on the stage, or beside a bundled game, and then checks them and plays `scenes/NAME.yaml`."""

    def run(page, files, scene=None, *flags):
        folder = project({})
        copy_game(GAMES[page], folder) if page in GAMES else stage.build_stage(folder)
        for _, block in blocks_in((DOCS / f"{page}.md").read_text("utf-8")):
            if (file_named_by(block) or "").startswith("assets/"):
                write(block)
        write_files(folder, files)
        assert (outcome := cli("check", *files)).status == 0, outcome.err
        if scene:
            outcome = cli("--scene", scene, "--headless", "--frames", 70, *flags)
            assert (outcome.status, outcome.err) == (0, "")
        return outcome

    return run


def among_neighbours(children):
    """As text, since YAML that was read and written again would not be what the page says."""
    names = {child["name"] for child in yaml.load(children, yaml.CSafeLoader)}
    others = [each for each in yaml.safe_load(stage.NEIGHBOURS) if each["name"] not in names]
    return "script: host.py\nchildren:\n" + "".join(f"- {json.dumps(each)}\n" for each in others) + children


@pytest.mark.parametrize(("page", "block"), fragments("yaml"))
def test_yaml(runs, page, block):
    data = yaml.load(block, yaml.CSafeLoader)
    if page == "seasons":
        level = (REPOSITORY / "scenes/seasons/levels/lunch.yaml").read_text("utf-8")
        assert data[0]["scene"].removeprefix("seasons/") in level
        runs(page, {"scenes/seasons/main.yaml": f"type: Node2D\nchildren:\n{block}"})
    elif page == "mog":
        plan = (REPOSITORY / "assets/mog/fight.yaml").read_text("utf-8")
        runs(page, {"assets/mog/fight.yaml": plan.replace("patterns:\n", block, 1)})
    elif page == "botfights-challenges":
        runs(page, {"assets/botfights/challenges/math_blitz.yaml": block})
    elif isinstance(data, list):
        runs(page, {"scenes/main.yaml": among_neighbours(block)}, "main")
    elif data.keys() & {"type", "script", "children"}:
        runs(page, {"scenes/main.yaml": block}, "main")
    elif data.keys() <= {field.name for field in fields(GameSettings)}:
        runs(page, {"scenes/game.yaml": block}, "hero")
    elif "cpm" in data:
        runs(
            page,
            {"assets/a.yaml": block, "scenes/main.yaml": "{type: MusicPlayer, song: a.yaml, autoplay: true}"},
            "main",
        )
    else:
        runs(page, {"assets/a.yaml": block, "scenes/main.yaml": "{type: Button, theme: a.yaml}"}, "main")


def as_script(block):
    """A class whose `_ready` runs the fragment's statements, or calls each of its methods that the engine will not."""
    body = ast.parse(block).body
    if isinstance(body[-1], ast.ClassDef):
        source, body, base = block, body[-1].body, body[-1].name
    else:
        kinds = {"move_and_slide": "CharacterBody2D", "get_contacts": "RigidBody2D", "": "Node2D"}
        source, base = "", next(kind for sign, kind in kinds.items() if sign in block)
        if not isinstance(body[0], ast.FunctionDef | ast.AsyncFunctionDef):
            block = "async def fragment(self):\n" + textwrap.indent(stage.LOCALS + block, "    ")
            body = ast.parse(block).body
        source = f"class Fragment({base}):\n" + textwrap.indent(block, "    ")
    calls = ["super()._ready()"]
    for method in body:
        if isinstance(method, ast.FunctionDef | ast.AsyncFunctionDef) and not re.search(
            "process|_draw|^_ready", method.name
        ):
            call = f"self.{method.name}({', '.join(_ARGUMENTS[each.arg] for each in method.args.args[1:])})"
            calls.append(f"self.start_task({call})" if isinstance(method, ast.AsyncFunctionDef) else call)
    name = re.findall(r"(?m)^class (\w+)", source)[-1]
    runner = f"class Runner({name}):\n    def _ready(self):\n" + textwrap.indent("\n".join(calls), " " * 8)
    return {
        "scripts/fragment.py": stage.IMPORTS + source,
        "scripts/runner.py": f"{stage.IMPORTS}from scripts.fragment import {name}\n{runner}",
    }


@pytest.mark.parametrize(("page", "block"), fragments("python"))
def test_python(runs, scene, cli, tmp_path, monkeypatch, opengl, page, block):
    if block.startswith("def test_"):
        exec(block, names := {})
        game = REPOSITORY if "mog/" in block else REPOSITORY / "app/showdown/cli/templates/starter"
        names[re.match(r"def (\w+)", block)[1]](partial(scene, project=game))
    elif block.startswith("import showdown"):
        monkeypatch.chdir(write_files(tmp_path, {"my-game/scenes/level_2.yaml": "type: Node"}))
        assert eval(block.splitlines()[-1][:-1] + ", headless=True, frames=1)", {"showdown": showdown}) == 0
    else:
        node = f"- name: Runner\n  script: runner.py\n{'  heights: hills.heights' * ('Heights' in block)}\n  children:"
        files = as_script(block) | {"scenes/main.yaml": among_neighbours(node + textwrap.indent(stage.CHILDREN, "  "))}
        runs(page, files, "main", "--screenshot", tmp_path / "drawn.png")


@pytest.mark.parametrize(("page", "block"), fragments("glsl"))
def test_shaders(runs, tmp_path, opengl, page, block):
    node = "type: ScreenEffect" if "vec4 effect(" in block else "type: Sprite2D, texture: slime.svg"
    files = {"assets/a.glsl": block, "scenes/main.yaml": f"{{{node}, shader: a.glsl}}"}
    runs(page, files, "main", "--screenshot", tmp_path / "drawn.png")


@pytest.mark.parametrize(("page", "block"), fragments("json", "toml"))
def test_data(page, block):
    assert (tomllib.loads if block.startswith("[") else json.loads)(block)


@pytest.mark.parametrize("page", [REPOSITORY / "README.md", *PAGES], ids=lambda page: page.stem)
def test_commands_have_only_flags_and_scenes_that_exist(cli, resources, page):
    text = page.read_text("utf-8")
    lines = [block for language, block in blocks_in(text) if language == "sh"]
    for words in commands_in("\n".join([*lines, *re.findall(r"`(showdown [^`[]*)`", text)])):
        if "showdown" in words and "..." not in words and not words[-1].isupper() and "pip" not in words[:1]:
            arguments = words[words.index("showdown") + 1 :]
            assert cli(*arguments, "--help").status == 0, words
            scenes = [name for flag, name in pairwise(arguments) if flag == "--scene" and "/" in name]
            assert all(map(resources.has_scene, scenes)), words
