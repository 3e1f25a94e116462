"""How costs grow with the job: `uv run tests/benchmarks/growth.py`. Needs Linux. Times are the best of three."""

import gc
import os
import tempfile
import time
from pathlib import Path

import PIL.Image
import pymunk

from showdown import Node2D, SceneTree, TileMap
from showdown.testing import SceneLoader


def milliseconds(prepare, size):
    times = []
    for _ in range(3):
        work = prepare(size)
        gc.collect()
        began = time.process_time()
        work()
        times.append(1000 * (time.process_time() - began))
    return min(times)


def with_children(job):
    def prepare(count):
        root = SceneTree().root
        children = [root.add_child(Node2D()) for _ in range(count)]
        return lambda: [job(root, child, index) for index, child in enumerate(children)]

    return prepare


def checkerboard(cells):
    side = round(cells**0.5)
    grid = "\n".join(("#." * side)[row % 2 :][:side] for row in range(side))

    def load():
        tree = SceneTree()
        tiles = tree.root.add_child(TileMap(tiles={"#": {}}, grid=grid))
        tree.tick()
        assert tiles.get_world_2d().intersect_point(tiles.map_to_local((20, 20)))

    return load


def bare_boxes(cells):
    def load():
        space, side = pymunk.Space(), round(cells**0.5)
        for y in range(side):
            for x in range(y % 2, side, 2):
                space.add(pymunk.Poly(space.static_body, [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]))
        space.step(1 / 60)

    return load


def megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory_over_scenes(folder):
    for part in ("scenes", "assets"):
        (folder / part).mkdir()
    for page in range(60):
        PIL.Image.new("L", (1500, 1500), page).save(folder / f"assets/{page}.png", compress_level=1)
        (folder / f"scenes/{page}.yaml").write_text(f"{{type: Sprite2D, texture: {page}.png, size: [64, 64]}}")
    game = SceneLoader(folder)("0")
    for page in range(60):
        game.tree.change_scene_to_file(str(page))
        game.step()
        game.screenshot()
        if page % 20 == 19:
            yield f"{megabytes():.0f}"


ROWS = {
    "move each child to the front": with_children(lambda root, child, index: root.move_child(child, 0)),
    "move each child to second place": with_children(lambda root, child, index: root.move_child(child, 1)),
    "get each child by index, and its index": with_children(
        lambda root, child, index: root.get_child(index).get_index()
    ),
    "rename each child": with_children(lambda root, child, index: setattr(child, "name", f"N{index}x")),
    "load a checkerboard map of that many cells": checkerboard,
    "the same boxes in bare pymunk": bare_boxes,
}

if __name__ == "__main__":
    print(f"{'ms':44}{'3,000':>9}{'30,000':>9}{'ratio':>7}")
    for name, prepare in ROWS.items():
        small, large = milliseconds(prepare, 3000), milliseconds(prepare, 30_000)
        print(f"{name:44}{small:9.1f}{large:9.1f}{large / small:7.1f}")
    with tempfile.TemporaryDirectory() as name:
        print("MB after each 20 of 60 scenes with a 9 MB picture:", ", ".join(memory_over_scenes(Path(name))))
