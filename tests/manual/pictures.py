"""Makes the manual's pictures: `uv run tests/manual/pictures.py [NAME...]`. With no name, it makes them all."""

import os
import subprocess
import sys
import tempfile
from contextlib import chdir, closing, contextmanager
from functools import partial
from pathlib import Path

import PIL.Image

sys.path.insert(0, str(Path(__file__).parents[1]))

from manual import window_pictures
from manual.blocks import DOCS, follow
from showdown import ColorRect, GameSettings, SceneTree, Vector2
from showdown.nodes.tiles.autotile import BLOB_MASKS
from showdown.runtime.apology import apology_tree
from showdown.testing import Game, SceneLoader
from support import REPOSITORY, SHOWDOWN

TEMPLATES = REPOSITORY / "app/showdown/cli/templates"
WIDEST, FILM_WIDTH = 960, 400


@contextmanager
def playing(name, *steps, project=REPOSITORY, **options):
    """A step is a number of ticks, a key to tap, or `+key` or `-key` to hold or let go."""
    with closing(SceneLoader(project)) as scene:
        game = scene(name, **options)
        for step in steps or [30]:
            act(game, step)
        yield game


def act(game, step):
    if isinstance(step, int):
        game.step(step)
    else:
        {"+": game.press, "-": game.release}.get(step[0], game.tap)(step.lstrip("+-"))


def still(name, *steps, scale=1, crop=None, **options):
    def shot():
        with playing(name, *steps, **options) as game:
            return game.screenshot(scale=scale).crop(crop)

    return shot


def film(name, ticks, steps=None, start=1, width=FILM_WIDTH, **options):
    """At 15 frames a second. `steps` has what to do at some of the ticks."""

    def frames():
        shots = []
        with playing(name, start, **options) as game:
            for tick in range(ticks):
                act(game, (steps or {}).get(tick, 0))
                game.step()
                if tick % 4 == 0:
                    shots.append(game.screenshot(scale=width / game.tree.size.x).convert("RGB"))
        return shots

    return frames


def sheet(*stills, columns=2):
    def together():
        shots = [each() for each in stills]
        width, height = shots[0].width + 4, shots[0].height + 4
        whole = PIL.Image.new("RGB", (width * columns - 4, height * -(-len(shots) // columns) - 4))
        for index, shot in enumerate(shots):
            whole.paste(shot, (index % columns * width, index // columns * height))
        return whole

    return together


def after(page, shoot, until="## Test it"):
    """Follows a page, and then calls `shoot` with the project that it led to."""

    def shot():
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            steps = (DOCS / page).read_text("utf-8").partition(until)[0]
            follow(steps, lambda *words: subprocess.run([*SHOWDOWN, *words], check=True, capture_output=True), os.chdir)
            return shoot(Path.cwd())

    return shot


def shot_of(name, *steps, scale=0.6):
    return lambda project: still(name, *steps, scale=scale, project=project)()


def autotile_shapes():
    tree = SceneTree(GameSettings(size=Vector2(768, 150)))
    tree.root.add_child(ColorRect(size=tree.size, color="#1B1834"))
    cells = [(1, 0), (2, 1), (1, 2), (0, 1), (2, 0), (2, 2), (0, 2), (0, 0)]
    for index, mask in enumerate(BLOB_MASKS):
        corner = Vector2(index % 16, index // 16) * 48 + (6, 9)
        for cell, color in [
            ((1, 1), "gold"),
            *zip(cells, ("#6BCB58" if mask >> bit & 1 else "#2E2A50" for bit in range(8)), strict=True),
        ]:
            tree.root.add_child(ColorRect(position=corner + Vector2(*cell) * 12, size=(11, 11), color=color))
    tree.tick()
    return Game(tree).screenshot()


def apology():
    words = "Sorry, Star Catcher 1.0 has stopped.\n\nscripts/main.py:14: /root/Main: KeyError: 'sword'"
    advice = "\n\nTo help its author, send them crash.log and crash.replay from this folder:\nshowdown/crashes"
    tree = apology_tree("Star Catcher 1.0", words + advice, REPOSITORY)
    tree.tick()
    return Game(tree).screenshot(scale=0.75)


def example(name, *steps, **options):
    return still(f"examples/{name}", *steps, **options)


def template(name, ticks, scale):
    return still("title", ticks, scale=scale, project=TEMPLATES / name, autoplay=True, seed=1)


def duel_round(level):
    rounds = [f"/root/State:mog_level={level}", f"/root/State:catches={5 * level}"]
    return still("mog/duel", 226, scale=0.4, autoplay=True, set=rounds)


PICTURES = {
    "animation.gif": film("examples/animation", 120),
    "apology.png": apology,
    "autotile.png": autotile_shapes,
    "cards.png": template("cards", 2320, scale=2 / 3),
    "dialogue.png": example("interface/dialogue", 150, scale=2 / 3),
    "drawing.png": example("drawing"),
    "duel.png": sheet(*map(duel_round, range(6)), columns=6),
    "examples.png": still("gallery/gallery", 60, showing="world/dungeon"),
    "fight.png": still("botfights/live", 700, scale=2 / 3, autoplay=True),
    "gallery.png": example("interface/gallery"),
    "guide-level-in-tiled.png": after("guides/level-in-tiled.md", shot_of("levels/one", scale=3)),
    "guide-pause-menu.png": after("guides/pause-menu.md", shot_of("main", "escape", 5)),
    "guide-slow-script.png": after("guides/slow-script.md", window_pictures.costs, until="## Which script"),
    "guide-spawn-enemies.png": after("guides/spawn-enemies.md", shot_of("main", "+right", 40, "-right", 300)),
    "inspector.png": window_pictures.inspector,
    "inventory.png": example("interface/inventory", 5, crop=(190, 75, 770, 465)),
    "joints.png": sheet(example("world/rope_bridge", 120), example("world/ragdoll", 50)),
    "labels.png": example("labels", crop=(60, 50, 580, 310)),
    "layout.png": example("layout"),
    "league.png": window_pictures.league,
    "low_resolution.png": example("world/low_resolution", "space", 12),
    "machines.gif": film("examples/world/machines", 180),
    "mog.gif": film("mog/duel", 400, start=1080, width=216, autoplay=True, seed=3),
    "options.png": example("interface/gallery", "escape", 5, crop=(190, 20, 770, 520)),
    "painted.png": example("world/painted", 60),
    "parallax.gif": film("examples/parallax", 90, {0: "+right"}, width=360),
    "particles.gif": film("examples/particles", 60, start=60),
    "paths.png": sheet(example("world/guards", 60), example("world/crowd", 420)),
    "platformer.png": template("platformer", 1060, scale=2),
    "screen_effect.png": example("screen_effect"),
    "seasons_boss.png": still("seasons/levels/clouds_s2", 330, scale=0.7, autoplay=True, set=["Play:start=Sunset"]),
    "sensors.gif": film("examples/sensors", 250, {20: "+left", 80: "-left", 150: "+right", 210: "-right"}),
    "shaders.png": example("shaders"),
    "swarm.png": example("swarm", scale=0.75),
    "tile_layouts.png": example("tile_layouts", crop=(0, 60, 640, 320)),
    "tile_map.gif": film("examples/tile_map", 220, {0: "+right", 50: "space"}),
    "top-down.png": template("top_down", 7000, scale=2 / 3),
    "tutorial.png": after("tutorial.md", shot_of("main", 230)),
    "views.png": sheet(example("world/dungeon"), example("world/split_screen")),
    "writing.png": example("writing/page"),
    "y_sort.png": example("y_sort"),
    "your-files.png": sheet(*(example(f"files/{name}", scale=3) for name in ("tiled", "ldtk", "pictures", "tiles"))),
}


def save(made, file):
    if isinstance(made, list):
        samples = made[:: len(made) // 8]
        strip = PIL.Image.new("RGB", (made[0].width, made[0].height * len(samples)))
        for index, frame in enumerate(samples):
            strip.paste(frame, (0, index * frame.height))
        palette = strip.quantize(96, PIL.Image.Quantize.FASTOCTREE)
        first, *rest = (frame.quantize(palette=palette, dither=PIL.Image.Dither.NONE) for frame in made)
        first.save(file, save_all=True, append_images=rest, duration=70, loop=0, optimize=True)
    else:
        picture = made.convert("RGB")
        if picture.width > WIDEST * 1.1:
            picture.thumbnail((WIDEST, WIDEST), PIL.Image.Resampling.LANCZOS)
        picture.quantize(256, kmeans=2).save(file, optimize=True)


MAKERS = {name: partial(lambda make, file: save(make(), file), make) for name, make in PICTURES.items()}
MAKERS["jump.gif"] = window_pictures.jump

if __name__ == "__main__":
    for name, make in MAKERS.items():
        if Path(name).stem in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as data:
                os.environ["SHOWDOWN_DATA_DIR"] = data
                make(file := DOCS / "pictures" / name)
            print(f"{name:28}{file.stat().st_size // 1000:5} KB")
