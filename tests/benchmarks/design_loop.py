"""Reload and rewind times on a copy of MOG: `uv run tests/benchmarks/design_loop.py`. Needs Xvfb and xdotool."""

import copy
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

from PIL import ImageGrab

from showdown.tools.design_session import DesignSession

sys.path.insert(0, str(Path(__file__).parents[1]))

from showdown.scene.files import Snapshot
from showdown.scene.launch import Launch
from showdown.scene.project import Project
from support import REPOSITORY, SHOWDOWN, running, virtual_display, wait_for, write_files, xdotool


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


def watched(folder, scene):
    (project := Project(folder)).reset(Snapshot(project.parts))
    return DesignSession(project, Launch(scene, seed=1, autoplay=True), watch=True)


def play(session, ticks, spare):
    """The seconds for each tick, with what the trailing copies take."""
    began = time.perf_counter()
    for _ in range(ticks):
        session.advance([])
        session.use_spare_time(spare)
    return (time.perf_counter() - began) / ticks


def rewind(session):
    """Until the earlier tick is live, and the longest that the window went without a frame."""
    began, longest = time.perf_counter(), 0.0
    session.rewind()
    while session.seeking:
        frame = time.perf_counter()
        session.use_spare_time(0)
        longest = max(longest, time.perf_counter() - frame)
    return f"{1000 * (time.perf_counter() - began):.0f} ms, in steps of at most {1000 * longest:.0f} ms"


def rewinds(folder, scene, ticks):
    session = watched(folder, scene)
    alone = min(timeit.repeat(lambda: session.advance([]), number=60, repeat=5)) / 60
    trailed = play(session, ticks - 300, 0)
    print(f"{scene}, {ticks} ticks: {1000 * alone:.2f} ms a tick alone, and {1000 * trailed:.2f} ms with copies")
    for press in range(1, 4):
        print(f"  F6, press {press}: {rewind(session)}")
    began = time.perf_counter()
    try:
        copy.deepcopy(session.tree)
        print(f"  a checkpoint by deepcopy: {1000 * (time.perf_counter() - began):.0f} ms")
    except Exception as error:
        print(f"  a checkpoint by deepcopy fails: {error}")
    session.close()


COSTLY = {
    "scenes/costly.yaml": "script: costly.py",
    "scripts/costly.py": "import time\nfrom showdown import Node\nclass Costly(Node):\n"
    " def _process(self, delta): time.sleep(0.012)",
}

with tempfile.TemporaryDirectory() as temporary:
    os.environ["SHOWDOWN_DATA_DIR"] = temporary
    for part in ("scenes", "scripts", "assets"):
        shutil.copytree(REPOSITORY / part / "mog", Path(temporary, part, "mog"))
    write_files(folder := Path(temporary), COSTLY)
    rewinds(folder, "mog/arena", 20 * 3600)
    rewinds(folder, "costly", 1800)
    times = save_to_screen(folder)
    print(f"save to screen: median {1000 * statistics.median(times):.0f} ms, worst {1000 * max(times):.0f} ms")
