"""The package, installed as a user would install it, runs the bundled game and makes new ones in other folders."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

import pytest

from support import REPOSITORY, require

pytestmark = pytest.mark.slow


def run(*command, cwd, **variables):
    environment = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "SHOWDOWN_PURE")}
    return subprocess.run(command, cwd=cwd, env=environment | variables, check=True, stdout=subprocess.PIPE).stdout


class Install(NamedTuple):
    programs: Path
    core: str


@pytest.fixture(scope="module", params=["wheel", "git"])
def install(request, tmp_path_factory):
    """From a git URL, it is installed as if there were no C compiler."""
    require("uv", "git", "cc")
    home = tmp_path_factory.mktemp(request.param)
    source, variables, core = f"git+{REPOSITORY.as_uri()}", {"CC": str(home / "no-compiler")}, "install a C compiler"
    if request.param == "wheel":
        run("uv", "build", "--quiet", "--out-dir", home, cwd=REPOSITORY)
        (wheel,) = home.glob("*.whl")
        top_level = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
        assert {name for name in top_level if not name.endswith(".dist-info")} == {"showdown"}
        source, variables, core = wheel.as_uri(), {}, "compiled core"
    run("uv", "venv", "--quiet", "--python", sys.executable, "env", cwd=home)
    packages = [f"mog-showdown[export] @ {source}", "pytest"]
    run("uv", "pip", "install", "--quiet", "--python", "env", *packages, cwd=home, **variables)
    return Install(home / "env/bin", core)


def test_it_runs_the_game_with_or_without_a_compiler(install, tmp_path, opengl):
    showdown = install.programs / "showdown"
    assert install.core in run(showdown, "--version", cwd=tmp_path).decode()
    play = ["--scene", "mog/arena", "--headless", "--autoplay", "--frames", "600"]
    dump = json.loads(run(showdown, *play, "--dump", "-", "--screenshot", "s.png", cwd=tmp_path))
    assert dump["nodes"]["/root/State"]["score"] > 0
    assert (tmp_path / "s.png").stat().st_size > 50_000


@pytest.mark.parametrize("template", ["platformer", "top-down", "cards"])
def test_a_template_checks_plays_passes_its_tests_and_exports(install, tmp_path, opengl, template):
    showdown, game = install.programs / "showdown", tmp_path / "my game"
    run(showdown, "new", game, "--template", template, cwd=tmp_path)
    run(showdown, "examples", "--copy", "world/dungeon", cwd=game)
    for command in ([showdown, "check"], [install.programs / "pytest"], [showdown, "export"]):
        run(*command, cwd=game)
    (program,) = (file for file in game.glob("dist/*/*") if file.is_file() and os.access(file, os.X_OK))
    play = ["--headless", "--autoplay", "--frames", "900", "--dump", "-", "--screenshot"]
    dump = run(program, *play, "built.png", cwd=tmp_path, PATH="/nowhere")
    assert dump == run(showdown, *play, "source.png", cwd=game) and json.loads(dump)["scene"] != "title"
    assert (tmp_path / "built.png").read_bytes() == (game / "source.png").read_bytes()
