import asyncio
import json
import random
import signal
import subprocess
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace

import pytest

from scripts.botfights.league.bot import Brain
from scripts.botfights.league.database import StorageError
from scripts.botfights.league.matchmaking import pair_up
from scripts.botfights.league.scheduler import Pace, Scheduler
from support import SHOWDOWN, running, wait_for

LOOP = [*SHOWDOWN, "botfights", "loop"]


@pytest.fixture
def flat_out(monkeypatch):
    monkeypatch.setenv("FIGHT_INTERVAL_MS", "0")


def test_bots_meet_neighbours_in_rating_and_real_ones_go_first(mocks):
    bots = [replace(mocks[0], id=n, rating=1000 + 10 * n, last_fought=n) for n in range(60)]
    bots[50] = replace(bots[50], brain=Brain("webhook"))
    pairs = pair_up(bots, 8, random.Random(0))
    assert bots[50] in pairs[0] and bots[0] in pairs[1] and len({bot.id for pair in pairs for bot in pair}) == 16
    assert all(abs(first.rating - second.rating) <= 90 for first, second in pairs)


def watch(league, pace, until, fights=None):
    """The log of a scheduler that is stopped once it has been through a while in which `until` held."""
    log = []

    async def run():
        scheduler = Scheduler(league, pace, lambda line: log.append(json.loads(line)))
        scheduler.start(fights)
        while not until(scheduler):
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.3)
        await scheduler.finish()
        await league.hang_up()

    asyncio.run(run())
    return log


def test_an_interval_allows_one_batch(league, mocks):
    log = watch(league, Pace(interval_ms=3_600_000, fights_per_batch=3, max_concurrent=1), lambda it: it.completed >= 3)
    assert [line["event"] for line in log] == ["started", "fight", "fight", "fight", "stopped"]


def test_a_bot_rests_for_its_cooldown_unless_the_interval_is_0(league, mocks):
    log = watch(league, Pace(interval_ms=1, cooldown_ms=3_600_000), lambda it: it.completed >= 5)
    assert Counter(name for line in log[1:-1] for name in line["bots"]) == {bot.name: 1 for bot in mocks}
    assert (
        watch(league, Pace(interval_ms=0, cooldown_ms=3_600_000), lambda it: it.completed >= 20, 20)[-1]["completed"]
        == 20
    )


def test_no_more_than_max_concurrent_fights_run_and_no_bot_is_in_two(league, stand_in):
    servers = [stand_in(lambda request: request.server.closing.wait()) for _ in range(8)]
    for n, server in enumerate(servers):
        league.store.add_bot(f"slow{n}", Brain("webhook", url=server.url))
    league.rules, league.time_limit = replace(league.rules, round_limit=1), 2
    watch(league, Pace(interval_ms=0, max_concurrent=3), lambda it: sum(len(each.requests) for each in servers) >= 6)
    assert sorted(len(each.requests) for each in servers) == [0, 0, 1, 1, 1, 1, 1, 1]


def test_a_fight_that_cannot_be_stored_is_logged_and_the_loop_goes_on(league, mocks, monkeypatch, audit):
    query, failures = league.store.query, [StorageError("disk full")]

    def fail_once(sql, values=()):
        if sql.startswith("INSERT INTO fights") and failures:
            raise failures.pop()
        return query(sql, values)

    monkeypatch.setattr(league.store, "query", fail_once)
    log = watch(league, Pace(interval_ms=0, max_concurrent=1), lambda it: it.completed >= 2, 2)
    assert [line["event"] for line in log] == ["started", "error", "fight", "fight", "stopped"]
    assert audit(league.store.file) == 2


def test_the_loop_reads_its_settings_from_the_environment(cli, mocks, monkeypatch):
    for name, value in {"FIGHT_INTERVAL_MS": "7", "FIGHTS_PER_BATCH": "2", "MAX_CONCURRENT": "1"}.items():
        monkeypatch.setenv(name, value)
    started = json.loads(cli("botfights", "loop", "--fights", 1).out.splitlines()[0])
    assert (started["interval_ms"], started["fights_per_batch"], started["max_concurrent"]) == (7, 2, 1)
    monkeypatch.setenv("FIGHT_INTERVAL_MS", "5s")
    outcome = cli("botfights", "loop")
    assert outcome.status == 2 and "FIGHT_INTERVAL_MS" in outcome.err


def test_an_empty_league_says_how_to_fill_it(cli):
    assert "showdown botfights seed" in cli("botfights", "loop").err


@pytest.mark.parametrize("kills", [1, pytest.param(20, marks=pytest.mark.slow)])
def test_a_kill_at_any_moment_leaves_every_rating_true_to_its_history(league, mocks, audit, flat_out, kills):
    rng, fights = random.Random(0), 0
    league.store.close()
    for _ in range(kills):
        with running(LOOP, stdout=subprocess.PIPE) as loop:
            logged = [json.loads(loop.stdout.readline()) for _ in range(2)]
            time.sleep(rng.uniform(0, 0.2))
            loop.kill()
            assert loop.wait() == -signal.SIGKILL
        before, fights = fights, audit(league.store.file)
        assert before < logged[-1]["id"] <= fights


@pytest.mark.slow
def test_sigterm_finishes_the_fight_under_way_and_exits_0(league, stand_in, audit, flat_out):
    server = stand_in(lambda request: (request.server.closing.wait(), request.reply({"answer": "pass"})))
    league.store.add_bot("slow", Brain("webhook", url=server.url))
    league.store.add_bot("mock", Brain("mock", 0.9))
    with running(LOOP, stdout=subprocess.PIPE) as loop:
        wait_for(lambda: server.requests)
        loop.terminate()
        time.sleep(0.2)
        assert loop.poll() is None
        server.closing.set()
        assert [json.loads(line)["event"] for line in loop.stdout] == ["started", "fight", "stopped"]
        assert loop.wait() == 0
    assert audit(league.store.file) == 1 and len(server.requests) == len(league.store.fight(1)["rounds"]) > 1


def run_two(command):
    with ExitStack() as stack:
        processes = [stack.enter_context(running(command, stdout=subprocess.DEVNULL)) for _ in range(2)]
        assert [process.wait() for process in processes] == [0, 0]


@pytest.mark.slow
def test_two_loops_on_one_database_lose_no_update(league, mocks, audit, flat_out):
    run_two([*LOOP, "--fights", "150"])
    assert audit(league.store.file) == 300


@pytest.mark.slow
def test_two_seedings_of_one_new_file_make_one_league(tmp_path, audit):
    run_two([*SHOWDOWN, "botfights", "seed", "--db", tmp_path / "shared.db"])
    assert audit(tmp_path / "shared.db") == 500
