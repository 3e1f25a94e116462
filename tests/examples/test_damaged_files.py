"""Whatever one value or byte of an editor's file becomes, the game runs or the file is refused by name."""

import random
import re

import pytest

from showdown.errors import ProjectError
from support import REPOSITORY

FILES = {file.name: file.read_bytes() for file in (REPOSITORY / "assets/examples/files").iterdir()}
SCENES = {
    "meadow.tmx": "{type: TiledMap, file: meadow.tmx}",
    "tiles.tsx": "{type: TiledMap, file: meadow.tmx}",
    "cave.ldtk": "{type: LdtkLevel, file: cave.ldtk}",
    "coin.json": "{type: AnimatedSprite2D, texture: coin.json, autoplay: spin}",
    "fox.aseprite": "{type: AnimatedSprite2D, texture: fox.aseprite, autoplay: walk}",
    "torch.gif": "{type: AnimatedSprite2D, texture: torch.gif}",
}
VALUES = [b"null", b'""', b'"x"', b"[]", b"{}", b"0", b"-1", b"0.5", b"1e300", b"NaN", b"Infinity", b"99999999999"]


def damaged(name, chance):
    content = FILES[name]
    if name.endswith((".aseprite", ".gif")):
        at = chance.randrange(len(content))
        return content[:at] + bytes([chance.choice([0, 1, 127, 255])]) + content[at + 1 :]
    is_xml, by_key = content.startswith(b"<"), {}
    for found in re.finditer(rb'(\w+)="([^"]*)"' if is_xml else rb'"(\w+)": \[?("[^"]*"|[\w.]+)', content):
        by_key.setdefault(found[1], []).append(found)
    found, value = chance.choice(chance.choice(list(by_key.values()))), chance.choice(VALUES)
    return content[: found.start(2)] + (value.strip(b'"') if is_xml else value) + content[found.end(2) :]


@pytest.mark.parametrize("tries", [12, pytest.param(250, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", SCENES)
def test_a_damaged_file_runs_or_is_refused(load, project, opengl, name, tries):
    project({f"assets/{each}": content for each, content in FILES.items()} | {"scenes/game.yaml": "size: [64, 64]"})
    chance, refused, faults = random.Random(tries), 0, set()
    for _ in range(tries):
        try:
            game = load(SCENES[name], {f"assets/{name}": damaged(name, chance)})
            game.step(2)
            game.screenshot()
            game.tree.close()
        except ProjectError:
            refused += 1
        except Exception as error:
            faults.add(repr(error))
    assert refused and not faults, "\n".join(faults)
