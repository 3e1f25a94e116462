import json
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown.core.vector import Vector2
from showdown.resources.saves import Saves, open_saves, saved_values, stop_writing
from showdown.runtime.replay import Replay
from showdown.scene.launch import Launch


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_values_are_saved_at_once_with_a_version(file):
    open_saves(file).set("best", {"zoë": 3})
    assert json.loads(file.read_text()) == {"version": 1, "values": {"best": {"zoë": 3}}}
    assert open_saves(file).get("best", {}) == {"zoë": 3}
    assert {each.name for each in file.parent.iterdir()} <= {file.name, f".{file.name}.lock"}


def test_a_file_saved_with_a_bom_still_opens(file):
    file.write_text('{"version": 1, "values": {"best": 4}}', "utf-8-sig")
    assert open_saves(file).get("best", 0) == 4


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"version": 1, "val',
        b"\xff\x00\xfe",
        b"[1]",
        b"[" * 10**5,
    ],
    ids=["empty", "truncated", "binary", "another shape", "deep"],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(file, content, capsys):
    for _ in range(2):
        file.write_bytes(content)
        saves = open_saves(file)
        assert saves.get("best", 0) == 0
        saves.set("best", 1)
    assert [kept.read_bytes() for kept in file.parent.glob("*.damaged-*")] == [content, content]
    assert open_saves(file).get("best", 0) == 1
    assert capsys.readouterr().err.count("warning") == 2


def test_a_newer_file_is_left_untouched(file, capsys):
    file.write_text(content := '{"version": 2, "future": true}')
    open_saves(file).set("best", 1)
    assert file.read_text() == content
    assert "newer version" in capsys.readouterr().err


def test_a_disk_that_cannot_be_written_warns_once_and_play_goes_on(file, capsys):
    saves = open_saves(file / "inside.json")
    file.write_text("a file where the folder should be")
    saves.set("best", 1)
    saves.set("best", 2)
    assert saves.get("best", 0) == 2
    assert capsys.readouterr().err.count("will not be saved") == 1


def test_a_read_only_store_changes_nothing_even_when_the_file_is_damaged(file):
    file.write_text("{")
    open_saves(file, writable=False).set("best", 1)
    assert [each.read_text() for each in file.parent.iterdir()] == ["{"]


def test_a_value_of_another_type_gives_the_default_and_is_kept_when_it_is_replaced(file, capsys):
    file.write_text(content := '{"version": 1, "values": {"best": "x", "name": "Ada"}}')
    saves = open_saves(file)
    assert (saves.get("best", 0), file.read_text()) == (0, content) and "not of type int" in capsys.readouterr().err
    saves.set("best", 1)
    assert [kept.read_text() for kept in file.parent.glob("*.damaged-*")] == [content]
    assert json.loads(file.read_text())["values"] == {"best": 1, "name": "Ada"}


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)
values = st.recursive(
    scalars | st.builds(Vector2, st.floats(), st.integers()),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.dictionaries(st.integers() | st.text(max_size=2), inner, max_size=3)
    ),
    max_leaves=8,
)


@given(values, values)
def test_whatever_set_accepts_comes_back_in_the_next_run_and_in_a_replay(file, first, second):
    saves = open_saves(file)
    saves.set("a", first)
    saves.set("a", second)
    Replay(Launch("main"), saved_values(saves)).write(file.with_suffix(".replay"))
    for later in (open_saves(file), Saves(Replay.read(file.with_suffix(".replay")).saves)):
        assert repr(later.get("a", None)) == repr(second)


@pytest.mark.parametrize(
    ("saved", "default", "expected"),
    [
        (12.5, 0, 12.5),
        (None, "fists", None),
        ([3, 4], (0, 0), (3, 4)),
        ((3, 4), [], [3, 4]),
        ([3, 4], Vector2(), Vector2(3, 4)),
    ],
)
def test_a_default_of_a_like_type_finds_the_value(file, saved, default, expected):
    open_saves(file).set("a", saved)
    assert repr(open_saves(file).get("a", default)) == repr(expected)


def test_running_copies_keep_each_others_keys(file):
    code = "import sys, pathlib; from showdown.resources.saves import open_saves\n"
    code += "saves = open_saves(pathlib.Path(sys.argv[1])); print(flush=True); input()\n"
    code += "for count in range(25): saves.set(f'{sys.argv[2]}{count}', count)"
    copies = [subprocess.Popen([sys.executable, "-c", code, file, name], stdin=-1, stdout=-1) for name in "abc"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    assert [copy.communicate() and copy.returncode for copy in copies] == [0] * 3
    assert len(json.loads(file.read_text())["values"]) == 75


def test_setting_a_value_again_wins_over_another_copys_change(file):
    first, second = open_saves(file), open_saves(file)
    for saves, value in ((first, 1), (second, 22), (first, 1)):
        saves.set("a", value)
    assert open_saves(file).get("a", 0) == 1


def test_a_file_that_is_busy_for_a_while_is_written_afterwards(file, monkeypatch):
    saves = open_saves(file)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", Mock(side_effect=PermissionError(13, "in use")))
        saves.set("best", 1)
    stop_writing(saves)
    assert open_saves(file).get("best", 0) == 1
