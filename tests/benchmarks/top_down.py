"""The top-down horde: `uv run tests/benchmarks/top_down.py`. It times 600 ticks of the bot's run on seed 1."""

import statistics
import time
from pathlib import Path

from showdown.cli.playing import settle_collector
from showdown.testing import SceneLoader

settle_collector()
scene = SceneLoader(Path(__file__).parents[2] / "app/showdown/cli/templates/top_down")
game = scene("title", autoplay=True, seed=1)
game.step(6600)
times = {game.step: [], game.screenshot: []}
for _ in range(600):
    for work, taken in times.items():
        began = time.perf_counter()
        work()
        taken.append(1000 * (time.perf_counter() - began))
print(f"{game.node('Dungeon/Horde').get_child_count()} monsters")
for work, taken in times.items():
    print(f"{work.__name__}: median {statistics.median(taken):.1f} ms, worst {max(taken):.1f} ms")
