"""MOG in a process of its own, with this one as the editor."""

import json
import os
import time

from support import SHOWDOWN, running, wait_for


def by_rename(file, text):
    (partial := file.with_name(file.name + ".tmp")).write_text(text)
    partial.replace(file)


def by_delete_and_create(file, text):
    file.unlink()
    time.sleep(0.1)
    file.write_text(text)


def by_truncate_and_write(file, text):
    with file.open("w") as stream:
        time.sleep(0.1)
        stream.write(text)


def keeping_the_timestamp(file, text):
    before = file.stat()
    file.write_text(text)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_every_save_lands_and_the_game_keeps_its_state(mog_copy, tmp_path):
    log, dump = tmp_path / "log", tmp_path / "end.json"
    staged = ["/root/State:score=17", "/root/State:lives=2", "Attacks:scenes=[mog/wig]", "Attacks:fall_speed=[3, 3]"]
    staged += ["Attacks:drift=0", "Attacks:waited=9", "PowerUps:scenes=[]"]
    command = [
        *SHOWDOWN,
        "--scene",
        "mog/arena",
        "--headless",
        "--watch",
        "--dump",
        dump,
        *(f"--set={each}" for each in staged),
    ]

    def save(way, name, old, new):
        file, lines = mog_copy / name, log.read_text().splitlines()
        way(file, file.read_text().replace(old, new))
        assert wait_for(lambda: log.read_text().splitlines()[len(lines) :]) == [f"reloaded {name}"]

    with log.open("w") as stderr, running(command, stderr=stderr) as game:
        wait_for(log.read_text)
        save(by_rename, "scenes/mog/player.yaml", "speed: 350", "speed: 351")
        save(by_delete_and_create, "scenes/mog/wig.yaml", "spin_period: 1.2", "spin_period: 7")
        save(by_truncate_and_write, "scenes/mog/arena.yaml", "catch_points: 1", "catch_points: 2")
        save(keeping_the_timestamp, "scripts/mog/bot.py", "margin: float = 7.0", "margin: float = 8.0")
        save(keeping_the_timestamp, "scripts/mog/bot.py", "margin: float = 8.0", "margin: float = 9.0")
        game.terminate()
        assert game.wait(20) == 0

    nodes = json.loads(dump.read_text())["nodes"]
    landed = {"/Player": "speed", "/Attacks/Wig": "spin_period", "": "catch_points", "/Bot": "safety_margin"}
    assert [nodes[f"/root/Arena{path}"][name] for path, name in landed.items()] == [351, 7, 2, 9]
    assert (nodes["/root/State"]["score"], nodes["/root/State"]["lives"]) == (17, 2)
    wig = nodes["/root/Arena/Attacks/Wig"]
    assert wig["velocity"] == [0, 3] and wig["age"] > (json.loads(dump.read_text())["tick"] - 3) / 60
