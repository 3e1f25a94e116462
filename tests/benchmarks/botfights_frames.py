"""The show's frame times and memory in software, under Xvfb: `uv run tests/benchmarks/botfights_frames.py`.

Frames are timed through three whole fights at three times their speed. Then 100 fights follow at twelve times,
with every fifth tick drawn.
"""

import gc
import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from showdown.runtime.offscreen import make_renderer

sys.path.insert(0, str(Path(__file__).parents[1]))

from showdown.backends.pyglet.window import Window
from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader
from support import virtual_display

TIMED_FIGHTS, FIGHTS, BUDGET = 3, 100, 1000 / 60


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure():
    game = SceneLoader(bundled_folder())(
        "botfights/replay", autoplay=True, set=["/root/Show:fights_before_opening=501"]
    )
    window = Window(game.tree.settings)
    from pyglet import gl

    renderer, show = make_renderer(game.tree), game.node("/root/Show")
    renderer.warm_up(window.letterbox)
    gc.freeze()  # As a real run does.
    changes, times, memory = game.watch(game.tree.scene_changed), {}, {}
    while len(changes) < TIMED_FIGHTS + FIGHTS:
        is_timed = len(changes) < TIMED_FIGHTS
        game.tree.time_scale = 3 if is_timed else 12
        began = time.perf_counter()
        game.step()
        if is_timed or game.tree.ticks % 5 == 0:
            window.draw(renderer, 1)
            window.flip()
            gl.glFinish()
        if is_timed:
            is_changing = show.get_node("Top/Cover").visible
            kind = (
                "transitions"
                if is_changing
                else "screen effects"
                if game.node("Ring/Effects").effect_left
                else "fights"
            )
            times.setdefault(kind, []).append(1000 * (time.perf_counter() - began))
        elif (done := len(changes) - TIMED_FIGHTS + 1) % 20 == 0:
            memory[done] = f"{megabytes():.0f}"
    for kind, each in times.items():
        median, most, worst = np.percentile(each, [50, 99, 100])
        over = sum(ms > BUDGET for ms in each)
        figures = f"median {median:5.1f}  99% {most:5.1f}  worst {worst:5.1f} ms"
        print(f"{kind:16} {figures}; {over} of {len(each)} over {BUDGET:.1f}")
    print("MB after each 20 fights:", ", ".join(memory.values()))


with virtual_display() as display, tempfile.TemporaryDirectory() as folder:
    os.environ.update(DISPLAY=display, LIBGL_ALWAYS_SOFTWARE="1", SHOWDOWN_DATA_DIR=folder)
    measure()
