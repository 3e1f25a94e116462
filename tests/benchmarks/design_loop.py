"""Reload and rewind times on a copy of MOG: `uv run tests/benchmarks/design_loop.py`. Needs Xvfb and xdotool."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from showdown.tools.design_session import DesignSession

sys.path.insert(0, str(Path(__file__).parents[1]))

from showdown.scene.files import Snapshot
from showdown.scene.launch import Launch
from showdown.scene.project import Project
from support import REPOSITORY, SHOWDOWN, running, virtual_display, wait_for, xdotool


def save_to_screen(folder):
    """From the write of arena.yaml to the changed pixel on the display, as another process sees it."""
    arena = folder / "scenes/mog/arena.yaml"
    text, times = arena.read_text(), []
    command = [*SHOWDOWN, "--scene", "mog", "--watch", "--autoplay", "--mute", "--reduced-motion"]
    with virtual_display("600x1080") as display:
        os.environ["DISPLAY"] = display
        with running(command, cwd=folder, stderr=subprocess.DEVNULL):
            xdotool(
                "windowmove",
                "--sync",
                wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "MOG Showdown")),
                0,
                0,
            )
            time.sleep(4)
            for shade in range(100, 250, 10):
                began = time.perf_counter()
                arena.write_text(
                    f"{text}  - {{name: Mark, type: ColorRect, size: [9, 9], color: 'rgb({shade}, 0, 0)'}}\n"
                )
                while ImageGrab.grab(xdisplay=display).getpixel((4, 4)) != (shade, 0, 0):
                    assert time.perf_counter() - began < 10
                    time.sleep(0.005)
                times.append(time.perf_counter() - began)
                time.sleep(0.5)
    return times


def rewind_a_minute(folder):
    project, times = Project(folder), []
    project.reset(Snapshot(project.parts))
    session = DesignSession(project, Launch("mog/arena", seed=1, autoplay=True), watch=True)
    for _ in range(5):
        while session.tree.ticks < 3600:
            session.advance([])
        began = time.perf_counter()
        session.rewind()
        times.append(time.perf_counter() - began)
    return times


with tempfile.TemporaryDirectory() as temporary:
    os.environ["SHOWDOWN_DATA_DIR"] = temporary
    for part in ("scenes", "scripts", "assets"):
        shutil.copytree(REPOSITORY / part / "mog", Path(temporary, part, "mog"))
    for measure in (save_to_screen, rewind_a_minute):
        times = measure(Path(temporary))
        print(f"{measure.__name__}: median {1000 * statistics.median(times):.0f} ms, worst {1000 * max(times):.0f} ms")
