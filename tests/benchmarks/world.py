"""A* beside tcod's, and what lights add to a frame: `uv run --with tcod tests/benchmarks/world.py`.

The two sides of each ratio take turns, and each time is a median.
"""

import random
import statistics
import time
from pathlib import Path

import numpy as np
import tcod.path

from showdown import AStarGrid2D, Camera2D, CanvasModulate, PointLight2D
from showdown.render.letterbox import Letterbox
from showdown.runtime.offscreen import Offscreen
from showdown.testing import SceneLoader

SIDE = 512


def race(contenders, rounds):
    times = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, work in contenders.items():
            began = time.perf_counter()
            work()
            times[name].append(1000 * (time.perf_counter() - began))
    for name, each in times.items():
        print(f"  {name:24}{statistics.median(each):8.2f} ms")
    return {name: statistics.median(each) for name, each in times.items()}


def maze():
    """Corridors one cell wide, with one way between any two places."""
    rng, is_open, trail = random.Random(1), np.zeros((SIDE, SIDE), np.int8), [(0, 0)]
    is_open[0, 0] = 1
    while trail:
        x, y = trail[-1]
        ways = [(x + i, y + j) for i, j in ((2, 0), (-2, 0), (0, 2), (0, -2))]
        if ways := [way for way in ways if min(way) >= 0 and max(way) < SIDE and not is_open[way]]:
            trail.append(way := rng.choice(ways))
            is_open[way] = is_open[(x + way[0]) // 2, (y + way[1]) // 2] = 1
        else:
            trail.pop()
    return is_open


def paths():
    is_open, goal = maze(), (SIDE - 2, SIDE - 2)
    ours, theirs = AStarGrid2D((SIDE, SIDE)), tcod.path.AStar(is_open, diagonal=0)
    for cell in np.argwhere(is_open == 0).tolist():
        ours.set_point_solid(cell)

    def pathfinder():
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=is_open, cardinal=1, diagonal=0))
        finder.add_root((0, 0))
        return finder.path_to(goal).tolist()

    path = ours.get_id_path((0, 0), goal)
    assert path[1:] == theirs.get_path(0, 0, *goal)
    print(f"A path of {len(path):,} cells across a {SIDE} × {SIDE} maze")
    contenders = {"tcod AStar": lambda: theirs.get_path(0, 0, *goal), "tcod Pathfinder": pathfinder}
    times = race({"showdown": lambda: ours.get_id_path((0, 0), goal), **contenders}, 15)
    print(f"  cost against tcod's quicker way: {times.pop('showdown') / min(times.values()):.2f}, target at most 1")


def lights(loader):
    def frames(count):
        game = loader("examples/world/halls")
        game.root.add_child(Camera2D(position=(480, 224), zoom=(0.8, 0.8)))
        cells = [(x, y) for x in range(3, 27) for y in range(14) if not game.root.get_tile((x, y))]
        lamps = [
            game.root.add_child(PointLight2D(position=game.root.map_to_local(cell), radius=170, shadow_enabled=True))
            for cell in random.Random(1).sample(cells, count)
        ]
        if count:
            game.root.add_child(CanvasModulate(color="#222222"))

        def frame():
            for mover in (game.root.get_children(Camera2D)[0], *lamps):
                mover.x += 0.01
            game.step()
            renderer.draw(box, fills=True)
            gl.glFinish()

        renderer = game.tree.service(Offscreen).renderer
        return frame

    contenders, box = {"unlit": frames(0), "16 moving lights": frames(16)}, Letterbox(0, 0, 960, 540)
    from pyglet import gl  # It needs the context that the renderers have made.

    from showdown.backends.gl.target import Target

    print("A scrolling tile map at 960 × 540: a tick and its drawing")
    with Target().drawing(960, 540, (0, 0, 0, 1)):
        times = race(contenders, 200)
    print(f"  cost against unlit: {times['16 moving lights'] / times['unlit']:.2f}, target at most 2")


if __name__ == "__main__":
    paths()
    lights(SceneLoader(Path(__file__).parents[2]))
