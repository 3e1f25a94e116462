"""MOG, played by its bot through deaths and restarts: `mog.py speed|memory MINUTES`."""

import itertools
import sys
from pathlib import Path

from turns import COUNT, serve

from showdown.cli.playing import settle_collector
from showdown.runtime.offscreen import Offscreen
from showdown.runtime.session import Session
from showdown.scene.launch import Launch
from showdown.scene.project import Project, bundled_folder

TICKS_A_MINUTE = 3600
DRAW_EVERY = 60

settle_collector()
project, seeds = Project(bundled_folder()), itertools.count()


def play():
    session = Session(project, Launch("mog/arena", seed=next(seeds), autoplay=True))
    for _ in range(COUNT * TICKS_A_MINUTE):
        session.advance([])
    session.close()


def megabytes():
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def watch_memory():
    session, restarts, readings = Session(project, Launch("mog/arena", autoplay=True)), [], []
    session.tree.root.get_node("Events").game_restarted.connect(lambda: restarts.append(None))
    renderer = session.tree.service(Offscreen).renderer
    for tick in range(1, COUNT * TICKS_A_MINUTE + 1):
        if tick % TICKS_A_MINUTE == 0 and session.tree.current_scene_path == "mog/arena":
            arena = session.tree.current_scene  # The bot is too good to lose this often.
            arena.start_task(arena.end_run())
        session.advance([])
        renderer.capture() if tick % DRAW_EVERY == 0 else renderer.prepare(1)
        if tick % (COUNT * TICKS_A_MINUTE // 10) == 0:
            readings.append(f"{megabytes():.0f}")
    print(f"{', '.join(readings)} MB, with {len(restarts)} restarts")


serve(play, repeats=1) if sys.argv[1] == "speed" else watch_memory()
