import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from support import REPOSITORY

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def write(block):
    """A block's first line names its file, and may say where in it the rest goes."""
    name, where, text = re.fullmatch(r"# ([^,\n]+)(?:, (.*?))?\n(.*)", block, re.DOTALL).groups()
    lines = Path(name).read_text().splitlines(keepends=True) if where else []
    kept = {None: [], "at the end": lines, "instead of its last line": lines[:-1]}[where]
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("".join(kept) + text)


@pytest.fixture
def follow(cli, monkeypatch, tmp_path, opengl):
    """Carries out a page's blocks in order, checking the project after each. Gives what pytest printed."""
    monkeypatch.chdir(tmp_path)

    def run(page):
        printed = ""
        for language, block in BLOCK.findall(page):
            if language != "sh":
                write(block)
            for line in block.splitlines() if language == "sh" else ["showdown check"]:
                program, *arguments = shlex.split(line, comments=True)
                if program == "cd":
                    monkeypatch.chdir(arguments[0])
                elif program == "pytest":
                    printed = subprocess.run([sys.executable, "-m", "pytest"], capture_output=True, text=True).stdout
                elif program != "pip" and arguments != ["export"]:  # The slow tests make real exports.
                    if "--watch" in arguments:
                        arguments[arguments.index("--watch") :] = ["--headless", "--frames", 60]
                    outcome = cli(*arguments)
                    assert (outcome.status, outcome.err) == (0, ""), block
        return printed

    return run


def test_the_tutorial_leads_to_a_game_whose_tests_pass(follow):
    printed = follow((REPOSITORY / "docs/tutorial.md").read_text(encoding="utf-8"))
    assert re.search(r"= 4 passed in", printed), printed
    assert Path("meteor.png").stat().st_size and Path("theme.wav").stat().st_size


def test_the_readmes_scene_and_script_work(follow, scene):
    readme = (REPOSITORY / "README.md").read_text(encoding="utf-8")
    follow(readme.partition("## Your own game")[2].partition("\n## ")[0])
    game = scene("ball", project=Path.cwd())
    game.press("ui_right")
    game.run_for(1)
    assert game.root.x == pytest.approx(600)
    game.run_for(2)
    assert game.sounds == ["chime.yaml"]
