"""An exported game's program, run from source."""

import json
import sys

import pytest

from showdown import InputEvent
from showdown.cli import player
from showdown.runtime.apology import apology_tree

FRAGILE = {
    "scenes/main.yaml": "script: fragile.py",
    "scripts/fragile.py": """
        from showdown import Node


        class Fragile(Node):
            fails_at: int = 20

            def _physics_process(self, delta):
                1 / (self.fails_at - self.get_tree().ticks)
    """,
}


@pytest.fixture
def play(project, monkeypatch, capsys):
    def run(files, *flags):
        monkeypatch.setattr(sys, "argv", ["game", "--headless", *map(str, flags)])
        monkeypatch.setattr(player, "settle_collector", lambda: None)
        with pytest.raises(SystemExit) as ended:
            player.main(project(files), "main", "Fragile 1.2")
        return ended.value.code, *capsys.readouterr()

    return run


def test_it_takes_the_flags_that_test_a_build(play):
    status, out, _ = play(FRAGILE, "--seed", 4, "--frames", 10, "--dump", "-", "--record", "a.replay")
    assert (status, json.loads(out)["nodes"]["/root/main"]["fails_at"]) == (0, 20)
    assert play({}, "--replay", "a.replay", "--dump", "-")[1] == out


@pytest.mark.parametrize("flag", ["--watch", "--debug", "--scene", "--project", "--set"])
def test_it_has_no_design_flags(play, flag):
    status, _, err = play(FRAGILE, flag)
    assert status == 2
    assert "No such option" in err


def test_a_failure_leaves_a_plain_message_a_log_and_a_replay_that_fails_the_same_way(
    play, cli, data_folder, monkeypatch
):
    with monkeypatch.context() as elsewhere:
        elsewhere.chdir("..")
        status, _, err = play(FRAGILE)
    log, replay = sorted((data_folder / "crashes").iterdir())
    assert status == 1
    assert err.startswith("Sorry, Fragile 1.2 has stopped.\n\nscripts/fragile.py:8:")
    assert "Traceback" not in err
    assert all(str(part) in err for part in (log.name, replay.name, log.parent))
    assert all(part in log.read_text() for part in ("Fragile 1.2", "fragile.py", "ZeroDivisionError", "--replay"))
    assert "ZeroDivisionError" in cli("--headless", "--replay", replay).err


def test_a_data_folder_that_cannot_be_written_still_gives_the_message(play, data_folder):
    data_folder.write_text("in the way")
    status, _, err = play(FRAGILE)
    assert (status, "Sorry, Fragile 1.2 has stopped." in err, "send them" in err) == (1, True, False)


def test_a_key_that_was_being_pressed_does_not_close_the_apology(tmp_path):
    def tap_enter():
        for strength in (1.0, 0.0):
            tree.input.parse_input_event(InputEvent("key", "enter", strength))
            tree.tick()

    tree = apology_tree("Game", "Sorry.\n\nIt broke.", tmp_path)
    tap_enter()
    assert tree.exit_code is None
    for _ in range(70):
        tree.tick()
    tap_enter()
    assert tree.exit_code == 0
