import json
import os
import subprocess
import sys
from pathlib import Path

import PIL.Image
import pytest

from support import SHOWDOWN, require, running, wait_for, write_files

FILES = {
    "scenes/game.yaml": "{main: main, size: [20, 40]}",
    "scenes/main.yaml": """
        type: Hills
        heights: a.heights
        color: red
        children: [{name: Mine, script: mine.py, heights: a.heights, x: 50}]
    """,
    "scripts/mine.py": "from showdown_hills import Hills\nclass Mine(Hills): pass",
    "assets/a.heights": "10 30",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    require("uv")
    target, package = tmp_path_factory.mktemp("site"), Path(__file__).with_name("hills_package")
    subprocess.run(["uv", "pip", "install", "-q", "--python", sys.executable, "--target", target, package], check=True)
    return target


@pytest.fixture
def showdown(site, project, monkeypatch):
    project(FILES)
    monkeypatch.setenv("PYTHONPATH", str(site))
    return lambda *arguments: subprocess.run([*SHOWDOWN, *arguments], capture_output=True, text=True)


def test_an_installed_type_is_drawn_and_dumped(showdown, opengl):
    done = showdown("--headless", "--frames", "5", "--dump", "-", "--screenshot", "a.png")
    nodes = json.loads(done.stdout)["nodes"]
    assert [(node["type"], node["wetness"]) for node in nodes.values()] == [("Hills", 4)] * 2
    with PIL.Image.open("a.png") as image:
        assert [image.getpixel((x, 20)) for x in (5, 15)] == [(0, 0, 0), (255, 0, 0)]


def test_check_and_the_schema_know_an_installed_type_and_its_assets(showdown, project):
    assert "Hills" in json.loads(showdown("schema").stdout)["definitions"]["node"]["properties"]["type"]["enum"]
    project(
        {"assets/unused.heights": "ten", "scenes/a.yaml": "type: Hils", "scenes/b.yaml": "{type: Hills, colr: red}"}
    )
    problems = showdown("check").stderr
    for expected in ("unused.heights:1:1: could not convert", "did you mean 'Hills'", "did you mean 'color'"):
        assert expected in problems


def test_an_installed_types_asset_is_reloaded(showdown, project, opengl):
    with (
        Path("log").open("w") as log,
        running([*SHOWDOWN, "--headless", "--watch", "--screenshot", "a.png"], stderr=log),
    ):
        wait_for(lambda: "watching" in Path("log").read_text())
        project({"assets/a.heights": "30 10"})
        wait_for(lambda: "reloaded" in Path("log").read_text())
    with PIL.Image.open("a.png") as image:
        assert [image.getpixel((x, 20)) for x in (5, 15)] == [(255, 0, 0), (0, 0, 0)]


def test_a_broken_package_is_named_and_the_rest_still_work(showdown, site, tmp_path, monkeypatch):
    metadata = {"METADATA": "Name: broken\nVersion: 1", "entry_points.txt": "[showdown.types]\nGone = nowhere:Gone"}
    write_files(tmp_path / "more/broken-1.dist-info", metadata)
    monkeypatch.setenv("PYTHONPATH", f"{site}{os.pathsep}{tmp_path / 'more'}")
    done = showdown("check")
    assert done.returncode == 0 and "Gone (nowhere:Gone) cannot be used" in done.stderr
