"""The package, installed as a user would install it, runs the bundled game from another folder."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from support import REPOSITORY, require

pytestmark = pytest.mark.slow


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.run(command, cwd=cwd, env=environment, check=True, stdout=subprocess.PIPE).stdout


@pytest.mark.parametrize(("source", "core"), [("wheel", "compiled core"), ("git", "install a C compiler")])
def test_an_installed_copy_runs_the_game_with_or_without_a_compiler(tmp_path, monkeypatch, source, core, opengl):
    require("uv", "git", "cc")
    monkeypatch.delenv("SHOWDOWN_PURE", raising=False)
    if source == "git":
        monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    requirement = f"git+{REPOSITORY.as_uri()}"
    if source == "wheel":
        run("uv", "build", "--quiet", "--out-dir", tmp_path, cwd=REPOSITORY)
        (requirement,) = tmp_path.glob("*.whl")
        top_level = {name.split("/")[0] for name in zipfile.ZipFile(requirement).namelist()}
        assert {name for name in top_level if not name.endswith(".dist-info")} == {"showdown"}
    run("uv", "venv", "--quiet", "--python", sys.executable, "env", cwd=tmp_path)
    run("uv", "pip", "install", "--quiet", "--python", "env", requirement, cwd=tmp_path)
    assert core in run(tmp_path / "env/bin/showdown", "--version", cwd=tmp_path).decode()
    play = [
        "--scene",
        "mog/arena",
        "--headless",
        "--autoplay",
        "--frames",
        "600",
        "--dump",
        "-",
        "--screenshot",
        "s.png",
    ]
    dump = json.loads(run(tmp_path / "env/bin/showdown", *play, cwd=tmp_path))
    assert dump["nodes"]["/root/State"]["score"] > 0
    assert (tmp_path / "s.png").stat().st_size > 50_000
