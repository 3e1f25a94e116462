import stat
import sys
import zipfile
from pathlib import Path

import pytest

from showdown.export import build
from showdown.export.delivery import MARKER, swap_in, write_zip
from support import write_files

GAME = {"scenes/main.yaml": "type: Node", "scenes/game.yaml": "{title: Tiny, main: main}"}


def everything_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def quick_builder(monkeypatch):
    """In place of PyInstaller, which takes a minute: its program is the game's first scene."""

    def pretend(plan, work, say):
        home = f"{plan.name}.app" if sys.platform == "darwin" else plan.name
        write_files(work, {f"built/{home}/program": next(work.rglob("main.yaml")).read_bytes(), "licences/a": ""})

    monkeypatch.setattr(build, "_run_pyinstaller", pretend)


def test_an_export_replaces_the_last_and_touches_nothing_else(cli, project, quick_builder):
    dist = project(GAME | {"dist/notes.txt": "mine"}) / "dist"
    assert cli("export").status == 0
    project({"scenes/main.yaml": "type: Node2D"})
    assert "Wrote" in cli("export").out
    assert next(dist.rglob("program")).read_text() == "type: Node2D"
    assert sorted(path.suffix for path in dist.iterdir()) == ["", ".txt", ".zip"]


@pytest.mark.parametrize("step", ["_run_pyinstaller", "write_zip"])
def test_a_failed_export_leaves_the_last_as_it_was(cli, project, quick_builder, monkeypatch, step):
    def fail(*_):
        raise OSError(28, "No space left on device")

    dist = project(GAME) / "dist"
    cli("export")
    before = everything_in(dist)
    project({"scenes/main.yaml": "type: Node2D"})
    monkeypatch.setattr(build, step, fail)
    outcome = cli("export")
    assert (outcome.status, everything_in(dist)) == (1, before)
    assert "No space left" in outcome.err


@pytest.mark.parametrize("suffix", ["/save.txt", ".zip"])
def test_what_no_export_made_is_never_replaced(cli, project, quick_builder, suffix):
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    dist = project(GAME | {f"dist/tiny-{system}{suffix}": "mine"}) / "dist"
    assert "no export made it" in cli("export").err
    assert list(everything_in(dist).values()) == [b"mine"]


def test_a_faulty_game_is_not_exported(cli, project, quick_builder):
    folder = project(GAME | {"scenes/level.yaml": "type: Sprit"})
    outcome = cli("export")
    assert outcome.status == 1
    assert "level.yaml:1" in outcome.err
    assert not (folder / "dist").exists()


def test_an_export_cannot_go_inside_the_game(cli, project):
    project(GAME)
    assert "cannot be inside" in cli("export", "--out", "assets/builds").err


def test_without_the_extra_it_says_how_to_get_it(cli, project, monkeypatch):
    project(GAME)
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    outcome = cli("export")
    assert outcome.status == 1
    assert "[export]" in outcome.err


def test_when_the_second_move_fails_the_first_is_undone(tmp_path):
    write_files(tmp_path, {"new/a": "new", "a": "old", "b": "old"})
    with pytest.raises(FileNotFoundError):
        swap_in({tmp_path / "new" / name: tmp_path / name for name in "ab"}, tmp_path / "bin")
    assert everything_in(tmp_path) == {"new/a": b"new", "a": b"old", "b": b"old"}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
def test_the_zip_keeps_permissions_and_links(tmp_path):
    folder = write_files(tmp_path / "jeu à moi", {"play": "", MARKER: ""})
    (folder / "play").chmod(0o755)
    (folder / "link").symlink_to(Path("play"))
    write_zip(folder, tmp_path / "a.zip")
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        modes = {entry.filename: stat.filemode(entry.external_attr >> 16) for entry in archive.infolist()}
    assert modes == {"jeu à moi/link": "lrwxr-xr-x", "jeu à moi/play": "-rwxr-xr-x"}


@pytest.mark.parametrize(
    ("title", "name"),
    [("Star Catcher", "Star Catcher"), ("Who/What?: II...", "Who What II"), ("CON", "Play CON"), ("???", "Game")],
)
def test_a_title_becomes_a_name_that_every_system_allows(title, name):
    assert build.program_name(title) == name
