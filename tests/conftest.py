import ctypes.util
import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from showdown import SceneTree
from showdown.cli import main
from showdown.cli.playing import settle_collector
from showdown.scene.project import Project, bundled_folder
from showdown.scene.scripts import scripts_restored
from support import SHOWDOWN, lacking, require, virtual_display, write_files

pytest_plugins = ["pytester", "desks"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)  # fmt: skip
settings.load_profile("seeded")
settle_collector()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    seen = Counter()
    for item in items:
        if sampled := item.get_closest_marker("sampled"):
            if seen[item.function] % sampled.args[0]:
                item.add_marker(pytest.mark.slow)
            seen[item.function] += 1


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test reaches a player's saves, display or speakers, or leaves another project mounted."""
    monkeypatch.setenv("SHOWDOWN_DATA_DIR", str(tmp_path / "showdown-data"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    monkeypatch.delenv("DISPLAY", raising=False)
    with scripts_restored():
        yield tmp_path / "showdown-data"


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHOWDOWN_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def resources():
    """The bundled games as one project, so that their files are read once."""
    return Project(bundled_folder())


@pytest.fixture
def tree():
    tree = SceneTree()
    yield tree
    tree.close()


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Writes files into a project in the current folder, and returns the folder."""
    folder = tmp_path / "my prøject"
    (folder / "scenes").mkdir(parents=True)
    monkeypatch.chdir(folder)
    return lambda files: write_files(folder, files)


@pytest.fixture
def load(project, scene):
    """Runs a scene given as text, beside any other files."""

    def run(text, files=None, **options):
        scene._projects.clear()  # Or a second call would get the first one's files.
        return scene("main", project=project({"scenes/main.yaml": text, **(files or {})}), **options)

    return run


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def nodes(self):
        assert self.status == 0, self.err
        return json.loads(self.out)["nodes"]


@pytest.fixture
def cli(capsys):
    """Runs the command in this process, so that a traceback fails the test."""

    def run(*arguments):
        with pytest.raises(SystemExit) as exit_:
            main([str(argument) for argument in arguments])
        return Outcome(exit_.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def opengl():
    if sys.platform == "linux" and not (ctypes.util.find_library("EGL") and ctypes.util.find_library("GL")):
        lacking("libEGL and libGL")


@pytest.fixture
def display(opengl, monkeypatch):
    require("Xvfb", "xdotool")
    with virtual_display() as name:
        monkeypatch.setenv("DISPLAY", name)
        yield name


class Workshop:
    """A project, and the `showdown` command run on it in a process of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {**os.environ, "PYTHONUNBUFFERED": "1"}

    def write(self, files):
        return write_files(self.folder, files)

    def command(self, *arguments):
        return [*SHOWDOWN, *map(str, arguments)]

    def run(self, *arguments, **env):
        options = {"cwd": self.folder, "env": self.env | env, "capture_output": True, "timeout": 60}
        return subprocess.run(self.command(*arguments), encoding="utf-8", **options)


@pytest.fixture
def workshop(tmp_path, data_folder):
    return Workshop(tmp_path / "game")
