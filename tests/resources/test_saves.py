import json

import pytest

from showdown.resources.saves import open_saves


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_values_are_saved_at_once_with_a_version(file):
    open_saves(file).set("best", {"zoë": 3})
    assert json.loads(file.read_text()) == {"version": 1, "values": {"best": {"zoë": 3}}}
    assert open_saves(file).get("best", {}) == {"zoë": 3}
    assert list(file.parent.iterdir()) == [file]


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
        b'{"version": 1, "values": {"best": "x"}}',
    ],
    ids=["empty", "truncated", "binary", "another shape", "deep", "wrong type"],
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
