"""Strips of frames from each of MOG's moments, to look at: `uv run tests/benchmarks/contact_sheets.py DIR [SCALE]`."""

import sys
from functools import partial
from pathlib import Path

import PIL.Image

from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader

scene = SceneLoader(bundled_folder())


def playing(drop, offset, fall=0, **state):
    """A run some seconds in, with something placed by the player."""
    game = scene("mog/arena", seed=3, set=[f"/root/State:{name}={value}" for name, value in state.items()])
    game.node("Player").monitoring = game.node("Player/NearMiss").monitoring = False
    game.run_for(5.6)
    game.node("Player").monitoring = game.node("Player/NearMiss").monitoring = True
    game.spawn(f"mog/{drop}", game.root, position=game.node("Player").position + offset, velocity=(0, fall))
    return game


def running(game):
    game.press("left")
    return game


def ending(score, *more):
    figures = [f"score={score}", "best_combo=9", "mode=duel", *more]
    saves = {"duel_top_ten": [74, 52, 40, 31, 22, 12, 4]}
    return scene("mog/game_over", saves=saves, set=[f"/root/State:{figure}" for figure in figures])


def duel(level, *more, name="mog/duel", **options):
    figures = [f"mog_level={level}", f"score={10 * level}", f"catches={5 * level}", *more]
    return scene(name, seed=level, autoplay=True, set=[f"/root/State:{figure}" for figure in figures], **options)


def posing():
    game = duel(1)
    game.node("Player/Pose").charge = 2
    game.node("Player").near_miss.emit(game.node("Player"))
    posed = game.watch(game.node("/root/Events").posed)
    game.run_until(lambda: posed)
    return game


def knock_out():
    game = duel(5, "mog_progress=4")
    game.run_until(lambda: game.node("/root/State").knocked_out)
    return game


def haunted():
    first = duel(0, name="mog/daily")
    first.run_for(20)
    first.tree.close()
    return scene("mog/daily", saves={"daily_ghost": first.tree.saves.get("daily_ghost", {})})


def menus():
    game = duel(2)
    game.run_for(3)
    game.tap("pause")
    game.tree.create_timer(0.2).timeout.connect(lambda: game.node("Pause/OptionsScreen").popup())
    return game


MOMENTS = {
    "opening": (lambda: scene("mog"), [6, 20, 34, 52, 80, 180]),
    "catch": (lambda: running(playing("shake", (0, -70), combo=3, score=3, mog_progress=3)), [1, 6, 14, 26, 36, 60]),
    "near_miss": (lambda: playing("wig", (56, 80), fall=200), [3, 7, 12, 22, 36, 50]),
    "hit": (lambda: playing("hat", (10, -70), combo=12), [1, 6, 12, 22, 36, 50]),
    "frame_mog": (lambda: playing("dumbbell", (0, -70), combo=9, catches=9, mog_progress=4), [2, 17, 30, 50, 76, 95]),
    "death": (lambda: playing("wig", (0, -70), lives=1), [1, 10, 30, 42, 52, 90]),
    "win": (lambda: ending(128, "knocked_out=true"), [3, 9, 18, 30, 50, 120]),
    "loss": (lambda: ending(7), [3, 9, 18, 30, 50, 120]),
    **{f"phase_{level + 1}": (partial(duel, level), [80, 140, 185, 215, 260, 330]) for level in range(7)},
    "pose": (posing, [2, 8, 18, 30, 50, 90]),
    "knock_out": (knock_out, [10, 50, 100, 170, 250, 330]),
    "ghost": (haunted, [200, 260, 330, 400]),
    "pause": (menus, [2, 30]),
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
