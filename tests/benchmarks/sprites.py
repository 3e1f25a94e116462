"""10,000 sprites that move and spin in their own callback, beside arcade: `uv run tests/benchmarks/sprites.py`.

Each engine runs in a process of its own, since arcade pins an older pymunk. They take turns, so that
a busy machine slows all alike. The figure is CPU time for callbacks, transforms and the upload to GL.
"""

import argparse
import statistics
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

WORKERS = Path(__file__).parent / "workers"
ENGINES = {
    "showdown, x and y": [sys.executable, WORKERS / "showdown_sprites.py", "scalars"],
    "showdown, position": [sys.executable, WORKERS / "showdown_sprites.py", "vectors"],
    "arcade": ["uv", "run", "--quiet", "--python", sys.executable, "--script", WORKERS / "arcade_sprites.py"],
}


def measure(engines, count, rounds):
    """Each engine's median milliseconds a frame."""
    with ExitStack() as stack:
        workers = {
            name: stack.enter_context(subprocess.Popen([*command, str(count)], stdin=-1, stdout=-1, text=True))
            for name, command in engines.items()
        }
        for worker in workers.values():
            worker.stdout.readline()
        times = {name: [] for name in workers}
        for _ in range(rounds):
            for name, worker in workers.items():
                print(file=worker.stdin, flush=True)
                times[name].append(float(worker.stdout.readline()))
    return {name: statistics.median(samples) for name, samples in times.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=30)
    options = parser.parse_args()
    medians = measure(ENGINES, options.count, options.rounds)
    for name, median in medians.items():
        print(f"{name:20} {median:6.2f} ms a frame   {medians['arcade'] / median:4.2f}× arcade's speed")
