"""The pictures on the cards of `showdown games`: `uv run tests/benchmarks/game_pictures.py`."""

import os
import tempfile

from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader

data = tempfile.TemporaryDirectory()  # A new league, so that the fight is always the same one.
os.environ["SHOWDOWN_DATA_DIR"] = data.name
scene = SceneLoader(bundled_folder())

# The scene, its settings, the tick, and the 4:3 part of the screen.
SHOTS = {
    "mog": ("mog/duel", ["/root/State:mog_level=5", "/root/State:catches=25"], 226, (40, 140, 500, 485)),
    "seasons": ("seasons/levels/lunch", [], 500, (200, 150, 680, 510)),
    "botfights": ("botfights/live", [], 700, (280, 60, 680, 360)),
}

for name, (path, assignments, ticks, part) in SHOTS.items():
    game = scene(path, autoplay=True, set=assignments)
    game.step(ticks)
    picture = game.screenshot(scale=2).crop([2 * edge for edge in part]).convert("RGB").resize((512, 384))
    picture.quantize(256).save(bundled_folder() / "assets" / "games" / f"{name}.png", optimize=True)
