"""The league's speed and growth: `uv run tests/benchmarks/league.py`. It takes a few minutes, and 600 MB of disk."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fastapi.testclient import TestClient

from showdown.scene.project import Project, bundled_folder

PROJECT = Project(bundled_folder())

from scripts.botfights.league.league import League  # noqa: E402
from scripts.botfights.league.scheduler import Pace, Scheduler  # noqa: E402
from scripts.botfights.league.server import make_app  # noqa: E402

FIGHTS, SMALL, LARGE = 10_000, 1000, 100_000
PATHS = ["/api/leaderboard", "/api/fights", "/api/fights?before=600", "/api/fights?bot=taco_tornado&limit=15"]
PATHS += ["/", "/bots/taco_tornado", "/fights/600"]


def botfights(file, *arguments):
    return [sys.executable, "-m", "showdown", "botfights", "--db", str(file), *map(str, arguments)]


def megabytes(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def run_flat_out(file):
    with subprocess.Popen(
        botfights(file, "loop", "--interval-ms", 0, "--fights", FIGHTS + 50), stdout=subprocess.PIPE
    ) as loop:
        memory = []
        for count, line in enumerate(loop.stdout):
            if count == 0:
                began = time.perf_counter()
            elif count % 2000 == 0:
                assert json.loads(line)["event"] == "fight"
                memory.append(f"{megabytes(loop):.1f}")
                rate = count / (time.perf_counter() - began)
    print(f"{rate:.0f} fights a second; MB after each 2,000: {', '.join(memory)}")


def grown_to(file, fights):
    """A league whose latest records are stored again and again, which is quicker than playing more."""
    league = League(PROJECT, file)
    store, bots = league.store, {bot.name: bot for bot in league.store.bots()}
    records = [store.fight(number) for number in range(1, 501)]
    for number in range(store.fight_count(), fights):
        record = records[number % len(records)]
        store.add_fight(record, tuple(bots[fighter["name"]] for fighter in record["fighters"]))
    return TestClient(make_app(league, Scheduler(league, Pace()), "unused"), "http://127.0.0.1")


with tempfile.TemporaryDirectory() as folder:
    small, large = Path(folder, "small.db"), Path(folder, "large.db")
    for file in (small, large):
        subprocess.run(botfights(file, "seed"), check=True, capture_output=True)
    run_flat_out(large)
    with grown_to(small, SMALL) as at_small, grown_to(large, LARGE) as at_large:
        print(f"{'ms at':40} {SMALL:>8,} {LARGE:>8,}   ({large.stat().st_size / LARGE / 1000:.1f} KB a fight)")
        for path in PATHS:
            times = [], []
            for _ in range(100):
                for client, each in zip((at_small, at_large), times, strict=True):
                    began = time.perf_counter()
                    client.get(path).raise_for_status()
                    each.append(1000 * (time.perf_counter() - began))
            first, second = map(statistics.median, times)
            print(f"{path:40} {first:8.2f} {second:8.2f}   {second / first:.2f}×")
