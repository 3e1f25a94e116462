"""Contact sheets of the show's content, to look at.

`uv run tests/benchmarks/botfights_sheets.py DIR archetypes|arenas|moves [FILE...]`, where a FILE is one such as `food`.
"""

import sys
from pathlib import Path

from PIL import Image, ImageDraw

from showdown.scene.project import Project, bundled_folder
from showdown.testing import SceneLoader

PROJECT = Project(bundled_folder())

from scripts.botfights.content import archetype  # noqa: E402
from scripts.botfights.content.catalogue import Entry  # noqa: E402
from scripts.botfights.content.formats import Arenas, MoveFile  # noqa: E402

FRAMES, ROWS = 8, 15


def sheet(cells, across):
    width, height = cells[0][1].size
    page = Image.new("RGB", (width * across, height * -(-len(cells) // across)), "#6E7390")
    for index, (name, cell) in enumerate(cells):
        corner = index % across * width, index // across * height
        page.paste(cell, corner, cell if cell.mode == "RGBA" else None)
        ImageDraw.Draw(page).text(
            (corner[0] + 3, corner[1]), name, "white", font_size=15, stroke_width=2, stroke_fill="black"
        )
    return page


def archetypes(path):
    cells = []
    for name, look in PROJECT.load_asset(archetype.Archetypes, path).archetypes.items():
        cell = Image.new("RGBA", (64 * 4, 64))
        for column, (pose, tier) in enumerate([("idle", 0), ("attack", 2), ("win", 5), ("ko", 0)]):
            left = archetype.POSES.index(pose) * 64
            frames = archetype.sheet_of(look, archetype.palette_for(f"{name}{tier}", tier), tier)
            cell.paste(frames.crop((left, 0, left + 64, 64)), (column * 64, 0))
        cells.append((name, cell.resize((768, 192), Image.Resampling.NEAREST)))
    return [sheet(cells, 2)]


def open_ring(arena):
    game = SceneLoader(bundled_folder())("botfights/parts/ring")
    ring = game.root
    ring.arena.show_arena(arena)
    for fighter, name, tier in (
        (ring.judge, "judge", 0),
        (ring.fighter(0), "standard", 1),
        (ring.fighter(1), "penguin", 2),
    ):
        known = PROJECT.load_asset(archetype.Archetypes, "botfights/archetypes/regulars.yaml").archetypes
        fighter.wear(known[name], archetype.palette_for(name, tier), tier)
    ring.reset()
    return game, ring


def arenas(path):
    cells = []
    for name, arena in PROJECT.load_asset(Arenas, path).arenas.items():
        game, ring = open_ring(arena)
        ring.arena.excitement = 0.6
        game.step(15)
        cells.append((name, game.screenshot(scale=2 / 3).crop((0, 0, 640, 244))))
    return [sheet(cells, 3)]


def moves(path):
    family = PROJECT.load_asset(MoveFile, path)
    game, ring = open_ring(PROJECT.load_asset(Arenas, "botfights/arenas/wild_places.yaml").arenas["volcano"])
    ring.arena.hide()
    ring.get_node("Effects").impact_freeze = 0
    game.tree.settings = type(game.tree.settings)(**{**vars(game.tree.settings), "background": (0.43, 0.45, 0.56, 1)})
    cells = []
    for name, move in family.moves.items():
        entry = Entry(name, "", move, family)
        ring.perform(entry, 0)
        for frame in range(FRAMES):
            game.tree.time_scale = (entry.timeline().length - 0.3) / FRAMES * 60 / 4
            game.step(4)
            cells.append((name * (frame == 0), game.screenshot(scale=1 / 3).crop((45, 0, 285, 122))))
    return [sheet(cells[start : start + FRAMES * ROWS], FRAMES) for start in range(0, len(cells), FRAMES * ROWS)]


folder, kind = Path(sys.argv[1]), sys.argv[2]
folder.mkdir(parents=True, exist_ok=True)
for path in PROJECT.list_assets(f"botfights/{kind}"):
    if not sys.argv[3:] or Path(path).stem in sys.argv[3:]:
        for number, page in enumerate({"archetypes": archetypes, "arenas": arenas, "moves": moves}[kind](path), 1):
            page.save(folder / f"{kind}-{Path(path).stem}-{number}.png")
