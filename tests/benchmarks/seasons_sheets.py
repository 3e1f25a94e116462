"""Pictures of Seasons, to look at: a strip of each whole level and room, and a contact sheet of each boss.

`uv run tests/benchmarks/seasons_sheets.py DIR [levels/lunch rooms/cola ...]`
"""

import sys
from dataclasses import replace
from pathlib import Path

import PIL.Image

from showdown import Vector2
from showdown.render.letterbox import Lens
from showdown.runtime.offscreen import Offscreen
from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader

STRIP_WIDTH, SCALE = 3840, 0.5
SCENES = bundled_folder() / "scenes" / "seasons"


def strip(game):
    place = game.root
    game.step(2)
    for section in place.sections:
        section.set_awake(True)
    game.node("Play/Player/Camera").free(), game.node("Play/Player/Figure").free(), game.node("Play/Hud").hide()
    game.node("Play/Player").set_physics_process(False)
    game.step(2)
    for hazard in game.tree.get_nodes_in_group("hazards"):
        hazard.get_node("Look").alpha = 1
    game.tree.settings = replace(game.tree.settings, size=Vector2(STRIP_WIDTH, place.bounds.height))
    frame = game.tree.service(Offscreen).renderer.frame
    for left in range(0, round(place.bounds.width), STRIP_WIDTH):
        frame.look_through(Lens(1, -Vector2(left, place.bounds.y) - place.get_screen_transform().origin))
        yield game.screenshot(scale=SCALE)


def fight(game):
    """Three moments of each phase's attack, and one of its opening."""
    boss = game.tree.get_first_node_in_group("bosses")
    for index, phase in enumerate(boss.phases):
        game.run_until(lambda index=index: boss.phases_done == index and boss.stage == "attacking")
        for seconds in (0.7, 1.5, 2.6):
            game.run_for(seconds)
            yield game.screenshot(scale=SCALE)
        game.run_until(lambda phase=phase: boss.stage == ("open" if phase.open_for else "beaten"))
        game.run_for(0.7)
        yield game.screenshot(scale=SCALE)


def save(frames, across, file):
    (width, height), rows = (frames := list(frames))[0].size, -(-len(frames) // across)
    sheet = PIL.Image.new("RGB", (width * across, height * rows))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % across * width, index // across * height))
    sheet.save(file)


folder, scene = Path(sys.argv[1]), SceneLoader(bundled_folder())
folder.mkdir(parents=True, exist_ok=True)
everything = [f"{part}/{file.stem}" for part in ("levels", "rooms") for file in sorted((SCENES / part).iterdir())]
for name in sys.argv[2:] or everything:
    arena = (game := scene(f"seasons/{name}")).root.sections[-1].name
    save(strip(game), 1, folder / f"{Path(name).name}.png")
    if name.startswith("levels/"):
        game = scene(f"seasons/{name}", autoplay=True, set=[f"Play:start={arena}"])
        save(fight(game), 4, folder / f"{Path(name).name}_boss.png")
