"""Strips of frames from each of MOG's moments, to look at: `uv run tests/benchmarks/contact_sheets.py DIR [SCALE]`."""

import sys
from pathlib import Path

import PIL.Image

from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader

scene = SceneLoader(bundled_folder())


def playing(drop, offset, fall=0, **state):
    """A run some seconds in, with something placed by the player."""
    game = scene("mog", seed=3, set=[f"/root/State:{name}={value}" for name, value in state.items()])
    game.node("Player").monitoring = game.node("Player/NearMiss").monitoring = False
    game.run_for(5.6)
    game.node("Player").monitoring = game.node("Player/NearMiss").monitoring = True
    game.spawn(f"mog/{drop}", game.root, position=game.node("Player").position + offset, velocity=(0, fall))
    return game


def running(game):
    game.press("left")
    return game


def ending(score):
    return scene("mog/game_over", set=[f"/root/State:score={score}", "/root/State:best_combo=9"])


MOMENTS = {
    "opening": (lambda: scene("mog"), [6, 20, 34, 52, 80, 180]),
    "catch": (lambda: running(playing("shake", (0, -70), combo=3, score=3, mog_progress=3)), [1, 6, 14, 26, 36, 60]),
    "near_miss": (lambda: playing("wig", (56, 80), fall=200), [3, 7, 12, 22, 36, 50]),
    "hit": (lambda: playing("hat", (10, -70), combo=12), [1, 6, 12, 22, 36, 50]),
    "frame_mog": (lambda: playing("dumbbell", (0, -70), combo=9, catches=9, mog_progress=4), [2, 17, 30, 50, 76, 95]),
    "death": (lambda: playing("wig", (0, -70), lives=1), [1, 10, 30, 42, 52, 90]),
    "win": (lambda: ending(128), [3, 9, 18, 30, 50, 120]),
    "loss": (lambda: ending(7), [3, 9, 18, 30, 50, 120]),
}

folder, scale = Path(sys.argv[1]), float(sys.argv[2]) if sys.argv[2:] else 1.0
folder.mkdir(parents=True, exist_ok=True)
for name, (begin, ticks) in MOMENTS.items():
    game, frames = begin(), []
    for wait in (later - earlier for earlier, later in zip([0, *ticks], ticks, strict=False)):
        game.step(wait)
        frames.append(game.screenshot(scale=scale))
    sheet = PIL.Image.new("RGB", (frames[0].width * len(frames), frames[0].height))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index * frame.width, 0))
    sheet.save(folder / f"{name}.png")
