"""MOG's frame times at 540×960 in software, under Xvfb: `uv run tests/benchmarks/frame_times.py`.

A frame is one tick, the draw, and putting it on the screen. Each run is a new process, so every text and
texture is used for the first time in it. The runs are identical, so a frame's median over them separates
a hitch of our own from a moment when the machine was busy.
"""

import gc
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from showdown.runtime.offscreen import make_renderer

sys.path.insert(0, str(Path(__file__).parents[1]))

from showdown.backends.pyglet.window import Window
from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader
from support import virtual_display

RUNS = 5
BUDGET = 1000 / 60


# The tick at which each thing is dropped on the player: a near miss, five catches, two hits.
DROPS = {
    150: ("wig", 56, 75),
    **{200 + 40 * n: ("shake", 0, 0) for n in range(5)},
    520: ("hat", 0, 0),
    620: ("wig", 0, 0),
}
PHASES = {"opening": 0, "near miss, catches": 149, "Frame Mog, streak": 359, "hit, death": 519, "game over": 654}
LAST_TICK = 760


def one_run():
    quiet = ["Attacks:interval=3", "PowerUps:area=[40, 168, 0, 0]", "Attacks:source=.", "Attacks:area=[480, 300, 0, 0]"]
    game = SceneLoader(bundled_folder())("mog/arena", set=["/root/State:lives=2", *quiet])
    window = Window(game.tree.settings)
    from pyglet import gl

    renderer, times = make_renderer(game.tree), []
    renderer.warm_up(window.letterbox)
    window.draw(renderer, 1)
    window.flip()
    gl.glFinish()
    gc.freeze()  # As a real run does.
    for tick in range(LAST_TICK):
        if tick in DROPS:
            name, *offset = DROPS[tick]
            game.spawn(f"mog/{name}", game.root, position=game.node("Player").position + tuple(offset))
        began = time.perf_counter()
        window.poll()
        game.step()
        renderer.prepare(1)
        prepared = time.perf_counter()
        window.draw(renderer, 1)
        window.flip()
        gl.glFinish()
        times.append([1000 * (prepared - began), 1000 * (time.perf_counter() - began)])
    assert game.root.name == "GameOver" and game.node("/root/State").mog_level == 1
    print(json.dumps(times))


def report():
    with virtual_display() as display:
        environment = {**os.environ, "LIBGL_ALWAYS_SOFTWARE": "1", "DISPLAY": display}
        command = [sys.executable, __file__, "one run"]
        runs = np.array([json.loads(subprocess.check_output(command, env=environment)) for _ in range(RUNS)])
    python, frames = np.median(runs, axis=0).T
    print(f"{'ms':20} {'median':>7} {'worst':>7} {'of it Python':>13} {'worst in any run':>17}")
    for (name, first), last in zip(PHASES.items(), [*list(PHASES.values())[1:], LAST_TICK], strict=True):
        worst = first + frames[first:last].argmax()
        row = np.median(frames[first:last]), frames[worst], python[worst], runs[:, first:last, 1].max()
        print(f"{name:20} {row[0]:7.1f} {row[1]:7.1f} {row[2]:13.1f} {row[3]:17.1f}   (tick {worst + 1})")
    print(f"{(frames > BUDGET).sum()} of {LAST_TICK} frames are over {BUDGET:.1f} ms")


if __name__ == "__main__":
    one_run() if sys.argv[1:] else report()
