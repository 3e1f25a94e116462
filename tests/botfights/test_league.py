"""Seeding, storage and the commands."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
def test_seeding_plays_500_fights_and_ratings_find_the_hidden_skill(cli, league, audit, seed):
    assert "100 bots and 500 fights" in cli("botfights", "seed", "--seed", seed).out
    bots = league.store.bots()
    ratings, skills = np.array([(bot.rating, bot.brain.skill) for bot in bots]).T
    assert np.corrcoef(ratings.argsort().argsort(), skills.argsort().argsort())[0, 1] > 0.8
    assert 0.55 < np.mean(abs(ratings - ratings.mean()) < ratings.std()) < 0.8, "bell-shaped"
    stats = json.loads(cli("botfights", "stats").out)
    assert list(stats["tiers"].values()) == pytest.approx([15, 25, 25, 20, 10, 5], abs=8) and all(
        stats["tiers"].values()
    )
    assert (stats["bots"], stats["fights"], audit(league.store.file)) == (100, 500, 500)
    assert stats["content"]["challenges"] >= 10_000


def test_seeding_carries_on_where_it_stopped_and_brings_back_no_removed_bot(league, sow, audit):
    sow(league, stop_at=30)
    league.store.remove_bot("taco_tornado")
    sow(league, stop_at=70)
    assert (len(league.store.bots()), audit(league.store.file)) == (99, 70)


def test_bots_are_added_listed_and_removed_and_their_fights_stay(cli, tmp_path):
    def command(*arguments):
        return cli("botfights", "--db", tmp_path / "new folder" / "league.db", *arguments)

    assert "run `showdown botfights seed`" in command("leaderboard").out
    command("bot", "add", " Zoe\u0308 ", "--skill", 0.9)
    command("bot", "add", "other")
    assert json.loads(command("fight", "ZOË", "Other", "--arena", "volcano", "--json").out)["modifier"] == "fire_boost"
    assert command("bot", "remove", "zoë").out == "Removed Zoë\n"
    assert command("bot", "list").out == "mock     other\n"
    assert command("record", "--bot", "other").out.startswith("Fight 1: Zoë against other, arena volcano")
    assert command("bot", "add", "Zoë").out == "Added Zoë (mock) at 1200\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["fight", "mock1", "mokc2"], "there is no bot 'mokc2'; did you mean 'mock2'"),
        (["fight", "mock1", "MOCK1"], "cannot fight itself"),
        (["fight", "mock1", "mock2", "--arena", "vulcano"], "did you mean 'volcano'"),
        (["record", str(10**30)], "there is no fight"),
        (["bot", "add", "MOCK1"], "already a bot"),
        (["bot", "add", "a\x1b[2J"], "no control characters"),
        (["bot", "add", "a" * 41], "1 to 40 characters"),
        (["bot", "add", "a", "--skill", "nan"], "from 0 to 1"),
        (["bot", "add", "a", "--url", "localhost:8000"], "starts with http://"),
        (["bot", "add", "a", "--url", "http://127.0.0.1:99999"], "starts with http://"),
        (["bot", "add", "a", "--url", "http://me:hunter2@127.0.0.1"], "may not hold a password"),
        (["bot", "add", "a", "--kind", "openai", "--url", "http://127.0.0.1"], "needs a model"),
        (["bot", "add", "a", "--url", "http://127.0.0.1", "--key-env", "gsk_hunter2"], "not the key itself"),
    ],
)
def test_a_mistake_gets_a_message_and_changes_nothing(cli, league, mocks, arguments, message):
    outcome = cli("botfights", *arguments)
    assert outcome.status == 1 and message in outcome.err and "hunter2" not in outcome.err
    assert league.store.bots() == mocks and league.store.fight_count() == 0


@pytest.mark.parametrize(
    ("prepare", "message"),
    [
        ("PRAGMA user_version = 3", "newer version"),
        ("PRAGMA application_id = 0", "other program's"),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_ours_to_open_is_left_as_it_is(cli, league, prepare, message):
    league.store.close()
    if prepare:
        with closing(sqlite3.connect(league.store.file)) as db:
            db.execute(prepare)
    else:
        league.store.file.write_text("my notes\n" * 50)
    before, outcome = league.store.file.read_bytes(), cli("botfights", "seed")
    assert outcome.status == 1 and message in outcome.err and league.store.file.read_bytes() == before


def test_a_version_1_database_still_opens_and_carries_on(resources, tmp_path, cli, audit):
    file = tmp_path / "old.db"
    with closing(sqlite3.connect(file)) as db:
        db.executescript(Path(__file__).with_name("version_1.sql").read_text())
    assert cli("botfights", "fight", "left", "right", "--db", file).status == 0
    assert audit(file) == 2


def test_a_version_1_database_keeps_every_row_and_two_names_that_now_look_alike(tmp_path, cli):
    file, twin = tmp_path / "old.db", "l\N{CYRILLIC SMALL LETTER IE}ft"
    kept = ["id, name, kind, skill, url, rating, wins, losses FROM bots", "* FROM fights", "* FROM ratings"]
    with closing(sqlite3.connect(file)) as db:
        db.executescript(Path(__file__).with_name("version_1.sql").read_text())
        with db:
            db.execute("INSERT INTO bots VALUES (3, ?, ?, 'mock', 0.5, '', '', '', 1111, 0, 0, 0, 0, 0)", [twin, twin])
        before = [db.execute(f"SELECT {each}").fetchall() for each in kept]
    reports = [cli("botfights", "bot", "report", name, "--json", "--db", file).out for name in ("left", twin)]
    assert [(each["rating"], each["fights_read"]) for each in map(json.loads, reports)] == [(1232, 1), (1111, 0)]
    with closing(sqlite3.connect(file)) as db:
        assert [db.execute(f"SELECT {each}").fetchall() for each in kept] == before
        assert db.execute("PRAGMA user_version").fetchone() == (2,)


WITHOUT_EXTRAS = """
import sys
sys.modules.update(dict.fromkeys(["httpx", "fastapi", "uvicorn", "pyglet", "pyo"]))
from showdown.cli import main
main(sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["loop", "--fights", "2"], 0), (["serve"], 1), (["bot", "add", "a", "--url", "http://127.0.0.1"], 1)],
)
@pytest.mark.sampled(3)
def test_mock_bots_need_no_extra_and_the_rest_name_its_install_command(mocks, arguments, status):
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_EXTRAS, "botfights", *arguments], capture_output=True, text=True
    )
    assert done.returncode == status and ("pip install 'mog-showdown[botfights]'" in done.stderr) == bool(status)
