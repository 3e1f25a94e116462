"""Screenshots along Seasons' levels and rooms, to look at.

`uv run tests/benchmarks/seasons_sheets.py DIR [levels/lunch rooms/cola ...]` writes one sheet for each.
"""

import sys
from pathlib import Path

import PIL.Image

from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader

ACROSS, SCALE, APART = 3, 0.66, 760
SCENES = bundled_folder() / "scenes" / "seasons"


def shots(game):
    """The player is put down at stops of the route, about a screen apart."""
    from scripts.seasons.bot.route import stops_of

    player, last = game.node("Play/Player"), None
    for stop in stops_of(game.root, exploring=True):
        if stop.thing is None and (last is None or abs(stop.point.x - last.x) + 2 * abs(stop.point.y - last.y) > APART):
            last = stop.point
            game.node("/root/State").state = "playing"
            player.teleport(stop.point)
            game.step(20)
            yield game.screenshot(scale=SCALE)


folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
everything = [f"{part}/{file.stem}" for part in ("levels", "rooms") for file in sorted((SCENES / part).iterdir())]
for name in sys.argv[2:] or everything:
    scene = SceneLoader(bundled_folder())
    frames = list(shots(scene(f"seasons/{name}")))
    scene.close()
    width, height = frames[0].size
    sheet = PIL.Image.new("RGB", (width * min(ACROSS, len(frames)), height * -(-len(frames) // ACROSS)))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % ACROSS * width, index // ACROSS * height))
    sheet.save(folder / f"{Path(name).name}.png")
