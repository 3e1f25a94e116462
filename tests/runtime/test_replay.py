import json
import shlex
import subprocess
from pathlib import Path

import pytest

from showdown import InputEvent
from support import SHOWDOWN, focus_window, running, wait_for, xdotool

PLAY = ["--headless", "--autoplay", "--seed", 2, "--set", "PowerUps:interval=1", "--frames", 400]


def key(name, down=True):
    return InputEvent("key", name, float(down))


def test_a_replay_gives_the_same_dump_and_writes_no_save(cli, tmp_path, data_folder):
    data_folder.mkdir()
    (save := data_folder / "mog.json").write_text('{"version": 1, "values": {"duel_best_score": 77}}')
    recorded = cli(*PLAY, "--record", tmp_path / "a.replay", "--dump", "-")
    save.unlink()
    replayed = cli("--replay", tmp_path / "a.replay", "--headless", "--dump", "-")
    assert (replayed.out, replayed.err) == (recorded.out, "")
    assert recorded.nodes["/root/State"]["best_score"] == 77 and not save.exists()


@pytest.mark.slow
def test_a_replay_recorded_in_a_window_gives_the_same_dump_headless(cli, display, tmp_path):
    replay, dump = tmp_path / "a.replay", tmp_path / "a.json"
    with running([*SHOWDOWN, "--mute", "--record", replay, "--dump", dump, "--frames", "300"]) as game:
        window = focus_window("MOG Showdown")
        xdotool("keydown", "Left", "sleep", 2, "keyup", "Left", "mousemove", "--window", window, 400, 500)
        xdotool("mousedown", 1, "sleep", 0.4, "keydown", "a", "sleep", 0.1)
        root = xdotool("search", "--maxdepth", 0, "--name", "")
        xdotool("windowfocus", root, "sleep", 0.2, "keyup", "a", "mouseup", 1)
        assert game.wait(60) == 0
    events = json.loads(replay.read_text())["input"]
    assert {"key", "text", "mouse_button", "mouse_motion", "focus"} == {event[1] for event in events}
    assert cli("--replay", replay, "--headless", "--dump", "-").out == dump.read_text()


def test_the_fixture_plays_a_version_1_replay(scene, capsys):
    file = Path(__file__).with_name("version_1.replay")
    game = scene.replay(file, ticks=20)
    assert game.node("Player").x == pytest.approx(100 + 11 * 5)
    game.replay(file)
    assert (game.tree.ticks, game.tree.paused, game.node("/root/State").best_score) == (60, True, 12)
    assert game.node("Player").x == pytest.approx(100 + 20 * 5 - 10 * 5)
    assert "scenes/mog/gone.yaml" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:200], "truncated or damaged"),
        (lambda text: "", "truncated or damaged"),
        (lambda text: "[1]", "is not a replay"),
        (lambda text: text.replace('"version": 1', '"version": 3'), "from a newer Showdown"),
        (lambda text: text.replace('"seed": 5', '"seed": "5"'), "has the wrong type"),
        (lambda text: text.replace('"key"', '"sneeze"'), "is not an input event"),
    ],
)
def test_a_bad_replay_gets_a_clear_message(cli, tmp_path, damage, message):
    (tmp_path / "a").write_text(damage(Path(__file__).with_name("version_1.replay").read_text()))
    outcome = cli("--replay", tmp_path / "a", "--headless")
    assert outcome.status == 1 and message in outcome.err


def test_only_files_whose_content_changed_get_a_warning(cli, mog_copy):
    cli("--scene", "mog/arena", "--headless", "--frames", 1, "--record", "a.replay")
    for name, old, new in (("scenes/mog/arena.yaml", b"\n", b"\r\n"), ("scripts/mog/bot.py", b"7.0", b"8.0")):
        (mog_copy / name).write_bytes((mog_copy / name).read_bytes().replace(old, new))
    assert cli("--replay", "a.replay", "--headless").err.endswith("differently: scripts/mog/bot.py\n")


def test_an_exception_saves_the_replay_that_leads_to_it_and_prints_the_command(project, cli, tmp_path, monkeypatch):
    project({"scenes/a.yaml": "script: a.py", "scripts/a.py": """
        from showdown import Node
        class A(Node):
            def _process(self, delta):
                assert self.get_tree().rng("luck").random() > 0.01, self.get_tree().ticks
    """})  # fmt: skip
    error, advice = cli("--headless", "--seed", 8).err.splitlines()
    monkeypatch.chdir(tmp_path)
    again = cli(*shlex.split(advice.partition("showdown ")[2]), "--headless")
    assert again.status == 1 and again.err.strip().endswith(error)


def play_a_little(live):
    live.step(100, [key("left")])
    live.step(100, [key("left", False), key("right")])
    live.step(60, [key("right", False)])


def test_a_rewind_with_no_new_edit_arrives_at_the_same_dump(mog, data_folder):
    live = mog(seed=4, assignments=["/root/State:best_score=9"])
    live.step(20)
    live.edit("scenes/mog/player.yaml", "speed: 350", "speed: 90")
    live.step(20, [key("left")])
    live.edit("scripts/mog/opponent.py", "self.sway_speed * delta", "2 * delta")
    play_a_little(live)
    live.step(90)
    before, heard = live.dump(), []
    live.tree.audio.__state__.connect(heard.append)
    live.rewind()
    assert live.tree.ticks == before["tick"] - 300 and not data_folder.exists()
    live.step(300, [key("left")])
    assert live.dump() == before
    assert heard[-1].song is None


def test_after_the_replayed_seconds_the_players_own_keys_take_over(mog):
    live = mog()
    live.step(30, [key("left")])
    live.rewind()
    live.step(30, [key("left", False), key("right")])
    x = live.node("Player").x
    live.step(6)
    assert (x, live.node("Player").x) == pytest.approx((270 - 175, 270 - 140))


def test_after_an_edit_that_shrinks_the_hitbox_the_fatal_hit_becomes_a_near_miss(mog):
    staged = ["Attacks:source=.", "Attacks:area=[316, 300, 0, 0]", "Attacks:drift=0", "Attacks:interval=4"]
    live = mog(assignments=["/root/State:lives=1", *staged])
    while live.tree.current_scene_path != "mog/game_over":
        live.step()
    live.step(90)
    live.edit("scenes/mog/player.yaml", "[60.8, 115.6]", "[40, 115.6]")
    live.rewind()
    near_misses = []
    live.node("/root/Events").near_miss.connect(near_misses.append)
    live.step(300)
    assert (live.tree.current_scene_path, live.node("/root/State").lives, len(near_misses)) == ("mog/arena", 1, 1)


def test_restart_begins_again_with_the_same_seed_and_the_latest_files(mog):
    live = mog(seed=4)
    play_a_little(live)
    live.edit("scenes/mog/state.yaml", "starting_lives: 3", "starting_lives: 2")
    live.session.restart()
    assert (live.tree.ticks, live.tree.seed, live.node("/root/State").lives) == (0, 4, 2)


def test_a_restart_keeps_the_error_of_a_bad_save_and_survives_a_set_that_no_longer_fits(mog):
    live = mog(assignments=["Bot:think_every=3"])
    live.edit("scenes/mog/hat.yaml", "name: Hat", "nam: Hat", good=False)
    live.session.restart()
    assert live.root is not None and "hat.yaml" in live.session.file_error
    live.edit("scenes/mog/hat.yaml", "nam: Hat", "name: Hat")
    live.edit("scenes/mog/arena.yaml", "name: Bot", "name: Robot")
    live.session.restart()
    assert live.session.file_error.startswith("--set Bot:think_every=3")


def test_reduced_motion_applies_to_a_replay_too(cli):
    replay = ["--replay", Path(__file__).with_name("version_1.replay"), "--headless", "--dump", "-"]
    assert cli(*replay, "--reduced-motion").nodes["/root/Arena/Pause/Motion"]["text"].endswith("ON")


def test_a_terminated_run_still_writes_its_recording(tmp_path, mog_copy):
    command = [*SHOWDOWN, "--scene", "mog/state", "--headless", "--watch", "--record", "a.replay"]
    with (tmp_path / "log").open("w") as log, running(command, stderr=log, stdout=subprocess.DEVNULL) as game:
        wait_for(lambda: "watching" in (tmp_path / "log").read_text())
        game.terminate()
        assert game.wait(20) == 0
    assert json.loads((mog_copy / "a.replay").read_text())["scene"] == "mog/state"
