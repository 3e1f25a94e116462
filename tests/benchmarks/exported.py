"""The starter game, exported and installed, in turns: `uv run tests/benchmarks/exported.py`. Needs Linux and Xvfb."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import PIL.ImageGrab

sys.path.insert(0, str(Path(__file__).parents[1]))

from support import SHOWDOWN, running, virtual_display, wait_for


def seconds_to_first_frame(command, environment):
    """Until the screen is no longer black."""

    def is_lit():
        return any(PIL.ImageGrab.grab(xdisplay=environment["DISPLAY"]).getpixel((100, 100)))

    wait_for(lambda: not is_lit())
    began = time.perf_counter()
    with running(command, env=environment, stderr=subprocess.DEVNULL):
        wait_for(is_lit)
        return time.perf_counter() - began


with tempfile.TemporaryDirectory() as home, virtual_display("900x700") as display:
    game = Path(home, "game")
    subprocess.run([*SHOWDOWN, "new", game], check=True)
    subprocess.run([*SHOWDOWN, "export"], cwd=game, check=True)
    commands = {"exported": list(game.glob("dist/*/Star Catcher")), "installed": [*SHOWDOWN, "--project", game]}
    environment = os.environ | {"DISPLAY": display, "SHOWDOWN_DATA_DIR": home, "SHOWDOWN_CACHE_DIR": home}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    rounds = [[seconds_to_first_frame(command, environment) for command in commands.values()] for _ in range(41)]
    for name, times in zip(commands, zip(*rounds, strict=True), strict=True):
        print(f"{name:10}{statistics.median(times):.2f} s to the first frame")
