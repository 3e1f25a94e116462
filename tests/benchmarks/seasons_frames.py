"""Seasons' frame times at 960×540 in software, under Xvfb: `uv run tests/benchmarks/seasons_frames.py [LEVEL...]`.

The bot plays each level and visits its room. Every tenth tick is timed with its draw and flip, leaving out the
bot's own thinking. The runs are identical, so a frame's median over them leaves out the machine's hiccups.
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

RUNS, EVERY, BUDGET = 3, 10, 1000 / 60
LEVELS = sorted(file.stem for file in (bundled_folder() / "scenes/seasons/levels").iterdir())


def one_run(level):
    game = SceneLoader(bundled_folder())(f"seasons/levels/{level}", autoplay=True, set=["/root/Autoplay:explores=true"])
    window = Window(game.tree.settings)
    from pyglet import gl

    renderer, frames = make_renderer(game.tree), []
    renderer.warm_up(window.letterbox)
    state, bot, play = map(game.node, ("/root/State", "/root/Autoplay", "Play"))
    bot.set_process(False)
    gc.freeze()  # As a real run does.
    while state.state != "won":
        bot._process(1 / 60)
        began = time.perf_counter()
        window.poll()
        game.step()
        if game.tree.ticks % EVERY:
            if (game.tree.ticks + 1) % EVERY == 0:
                renderer.prepare(1)  # So that the timed frame has only its own tick's changes to prepare.
            continue
        window.draw(renderer, 1)
        window.flip()
        gl.glFinish()
        place = "wipes" if state.state == "transition" else level if play.place is game.root else play.place.title
        frames.append((place, 1000 * (time.perf_counter() - began)))
    print(json.dumps(frames))


def report(levels):
    times = {}
    with virtual_display() as display:
        environment = {**os.environ, "LIBGL_ALWAYS_SOFTWARE": "1", "DISPLAY": display}
        for level in levels:
            command = [sys.executable, __file__, "one run", level]
            runs = [json.loads(subprocess.check_output(command, env=environment)) for _ in range(RUNS)]
            for same_frame in zip(*runs, strict=True):
                times.setdefault(same_frame[0][0], []).append(np.median([ms for _, ms in same_frame]))
    print(f"{'ms':18} {'median':>7} {'99%':>7} {'worst':>7}  over {BUDGET:.1f}")
    for place, each in times.items():
        median, most, worst = np.percentile(each, [50, 99, 100])
        print(f"{place:18} {median:7.1f} {most:7.1f} {worst:7.1f}  {sum(ms > BUDGET for ms in each)} of {len(each)}")


if __name__ == "__main__":
    one_run(sys.argv[2]) if sys.argv[1:2] == ["one run"] else report(sys.argv[1:] or LEVELS)
