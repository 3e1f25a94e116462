"""Whole exports, tried as a friend would get them. Each takes a minute to build."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import PIL.Image
import pytest
import soundfile

from listening import RATE, loudness, sound_server
from showdown import core
from support import REPOSITORY, SHOWDOWN, focus_window, require, running, wait_for, write_files, xdotool

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="it runs Linux's tools")]

STRANGERS_GAME = {
    "scenes/game.yaml": "{title: 'Très: Bien', version: '2.0', main: main}",
    "scenes/main.yaml": """
        script: main.py
        children:
          - {name: Music, type: MusicPlayer, song: tune.ogg, autoplay: true, loop: true}
          - {name: Words, type: Label, text: "Ça marche très bien", autowrap: true, size: [90, 0]}
          - {name: Floor, type: NavigationRegion2D, polygon: [[0, 0], [200, 0], [200, 200], [0, 200]]}
          - {name: Walker, type: Node2D, position: [50, 50], children: [{name: Agent, type: NavigationAgent2D}]}
    """,
    "scripts/main.py": """
        from showdown import Node2D


        class Main(Node2D):
            length: float = 0.0

            def _physics_process(self, delta):
                from jsonschema import Draft7Validator

                assert Draft7Validator({"type": "number"}).is_valid(delta)
                self.get_node("Walker/Agent").target_position = (150, 150)
                self.length = self.get_node("Walker/Agent").get_next_path_position().length()
                if self.get_tree().ticks == 5:
                    self.get_tree().saves.set("played", True)

            def _input(self, event):
                if event.is_action_pressed("ui_cancel"):
                    raise KeyError("sword")
    """,
}


@dataclass
class Build:
    source: list
    folder: Path
    archive: Path
    title: str

    @property
    def program(self):
        return next(file for file in self.folder.iterdir() if file.is_file() and os.access(file, os.X_OK))

    def start(self, *flags, **options):
        """With no Python on the PATH, and from somewhere else."""
        kept = {
            name: os.environ[name] for name in ("DISPLAY", "PULSE_SERVER", "SHOWDOWN_DATA_DIR") if name in os.environ
        }
        return running([self.program, *map(str, flags)], cwd="/", env=kept | {"PATH": "/nowhere"}, **options)

    def output(self, *flags):
        with self.start(*flags, stdout=subprocess.PIPE) as process:
            return process.communicate(timeout=120)[0].decode()


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    require("unzip")
    made = {}

    def build(name):
        if name not in made:
            made[name] = export(name, tmp_path_factory.mktemp(name))
        return made[name]

    return build


def export(name, home):
    source = ["--project", REPOSITORY, "--scene", "mog"] if name == "mog" else ["--project", home / "game"]
    if name == "starter":
        subprocess.run([*SHOWDOWN, "new", home / "game"], check=True)
    elif name == "stranger":
        (write_files(home / "game", STRANGERS_GAME) / "assets").mkdir()
        soundfile.write(home / "game/assets/tune.ogg", 0.3 * np.sin(np.arange(RATE) * 2 * np.pi * 440 / RATE), RATE)
    subprocess.run([*SHOWDOWN, "export", *source, "--out", home / "dist"], check=True, timeout=600)
    archive, friend = next((home / "dist").glob("*.zip")), home / "Téléchargements de Zoë"
    subprocess.run(["unzip", "-q", archive, "-d", friend], check=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    shutil.rmtree(archive.with_suffix(""))
    title = {"starter": "Star Catcher", "mog": "MOG Showdown", "stranger": "Bien"}[name]
    return Build(source, next(friend.iterdir()), archive, title)


def state_of(folder):
    return {file: file.stat().st_mtime_ns for file in folder.rglob("*")}


@pytest.mark.parametrize("name", ["starter", "mog", "stranger"])
def test_an_export_plays_as_its_source_does_and_writes_nothing_beside_itself(builds, cli, opengl, tmp_path, name):
    build, flags = builds(name), ["--headless", "--seed", 5, "--autoplay", "--frames", 900, "--dump", "-"]
    before = state_of(build.folder)
    dump = build.output(*flags, "--screenshot", tmp_path / "a.png", "--record", tmp_path / "a.replay")
    assert dump == cli(*build.source, *flags, "--screenshot", tmp_path / "b.png").out
    assert dump == build.output("--headless", "--replay", tmp_path / "a.replay", "--dump", "-")
    assert np.array_equal(*(np.asarray(PIL.Image.open(tmp_path / picture)) for picture in ("a.png", "b.png")))
    assert state_of(build.folder) == before


@pytest.mark.parametrize("name", ["starter", "mog", "stranger"])
def test_an_export_has_sound_in_a_real_window(builds, display, monkeypatch, name):
    require("pulseaudio", "parec")
    build = builds(name)
    with sound_server() as (address, _, microphone):
        monkeypatch.setenv("PULSE_SERVER", address)
        with build.start() as process:
            focus_window(build.title)
            xdotool("keydown", "Right")  # To the starter's first star.
            wait_for(lambda: loudness(microphone.latest(0.1)) > 0.02)
            assert process.poll() is None


def test_the_starter_is_small_and_holds_only_what_it_should(builds):
    build = builds("starter")
    files = [file for file in build.folder.rglob("*") if file.is_file()]
    assert sum(file.stat().st_size for file in files) <= 130e6
    assert build.archive.stat().st_size <= 50e6
    assert not [file for file in files if file.name.startswith((".", "test_"))]
    assert b"showdown.cli.player" in (program := build.program.read_bytes())
    assert b"showdown.tools" not in program
    assert "LESSER GENERAL PUBLIC" in (build.folder / "licences/pyo/LICENSE").read_text()
    assert build.output("--version") == f"Star Catcher 0.1, on Showdown's {core.describe()}\n"


def test_a_players_crash_reaches_the_author(builds, display, data_folder, cli):
    build = builds("stranger")
    with build.start("--mute") as process:
        focus_window(build.title)
        wait_for(lambda: list(data_folder.glob("*.json")))
        xdotool("key", "Escape")
        focus_window("Bien 2.0")
        wait_for(lambda: xdotool("key", "Return") or process.poll() is not None)
    log, replay = sorted((data_folder / "crashes").iterdir())
    assert (process.returncode, "KeyError" in log.read_text()) == (1, True)
    again = cli(*build.source, "--headless", "--replay", replay)
    assert "KeyError: 'sword'" in again.err
    assert "changed" not in again.err
