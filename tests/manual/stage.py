"""A project with all that the manual's fragments of code take for granted."""

import shutil

from showdown.resources.packaged_fonts import DEFAULT_FONT
from support import REPOSITORY, write_files

_EXAMPLES = REPOSITORY / "assets/examples"
_STAND_INS = {
    "bat/down.png": "files/pond.png", "bat/hit.png": "files/coin.png", "bat/up.png": "files/pond.png",
    "coin.png": "files/coin.png", "fire.wav": "files/drip.flac", "frame.png": "files/hills.png",
    "hero.aseprite": "files/fox.aseprite", "maps/one.tmx": "files/meadow.tmx", "maps/hills.png": "files/hills.png",
    "maps/tiles.png": "files/tiles.png", "maps/tiles.tsx": "files/tiles.tsx", "music/theme.ogg": "files/meadow.ogg",
    "props.json": "files/props.json", "props.png": "files/props.png", "slime.svg": "slime.svg", "star.svg": "slime.svg",
    "tiles.png": "files/pond.png", "world.ldtk": "files/cave.ldtk",
}  # fmt: skip
_RENAMED = {
    "props.json": (b"tree.png", b"sign"),
    "world.ldtk": (b'"Cave"', b'"Level_0"', b'"stone"', b'"wall"'),
    "maps/one.tmx": (b'"Ground"', b'"Trees"'),
}
_FILES = {
    "scenes/coin.yaml": "script: coin.py",
    "scenes/hero.yaml": "type: CharacterBody2D",
    "scripts/coin.py": "from showdown import Area2D\nclass Coin(Area2D):\n    worth: int = 1",
    "scripts/guard.py": "from showdown import CharacterBody2D\nclass Guard(CharacterBody2D): ...",
    "scripts/host.py": "from showdown import Node2D\nclass Host(Node2D):\n    def on_gem_input(self): ...",
    "scenes/player.yaml": """
        script: player.py
        children: [{name: Body, type: Sprite2D, texture: slime.svg}, {name: Shadow, type: Sprite2D}]
    """,
    "scripts/player.py": "from showdown import Area2D, Signal\nclass Player(Area2D):\n    hit = Signal()",
    "scripts/arena.py": "from showdown import Node2D\nclass Arena(Node2D):\n    def on_player_hit(self): ...",
    "assets/hills.heights": "10 20",
}
SETTINGS = "{actions: {jump: [space], left: [a]}, layers: [attacks]}"

# A fragment of YAML goes after these children, unless it has one of the same name.
NEIGHBOURS = """
- {name: Text, type: Label, text: Hello}
- {name: Post, type: StaticBody2D}
- {name: Gate, type: RigidBody2D}
- {name: Sails, type: RigidBody2D}
- name: Walls
  type: TileMap
  tiles: {"#": {color: gray}}
  grid: "#.............................#\\n.\\n.\\n.\\n#"
  children: [{name: Floor, type: NavigationRegion2D}]
- {name: Hero, type: Node2D, position: [300, 80]}
- {name: Swarm, type: MultiSprite2D, texture: slime.svg, count: 3}
"""
# A fragment of Python is the script of a node with these children.
CHILDREN = """
- {name: Agent, type: NavigationAgent2D}
- name: Animations
  type: AnimationPlayer
  animations: {cap_on: &any {tracks: {"Gem:x": [[1, 5]]}}, cap_off: *any, hop: *any, idle: *any}
- {name: Gem, type: Node2D}
- {name: Prompt, type: Label}
- {name: Line, type: RichTextLabel}
- {name: Sure, type: ConfirmationDialog}
"""
IMPORTS = """
import math
from pathlib import Path
from typing import Annotated
from showdown import *
"""
# What a fragment that is only statements may mention.
LOCALS = """
tree, delta, name, lives, score = self.get_tree(), 1 / 60, "Ada", 2, 5
hero, walls, swarm = (self.get_node(f"../{each}") for each in ("Hero", "Walls", "Swarm"))
player, label, line = (self.get_node(each) for each in ("Animations", "Prompt", "Line"))
zombie, grid = self.add_child(CharacterBody2D()), AStarGrid2D.from_tile_map(walls)
"""


def build_stage(folder):
    write_files(folder, _FILES | {"scenes/game.yaml": SETTINGS})
    for path, source in _STAND_INS.items():
        (file := folder / "assets" / path).parent.mkdir(parents=True, exist_ok=True)
        content, names = (_EXAMPLES / source).read_bytes(), _RENAMED.get(path, ())
        for old, new in zip(names[::2], names[1::2], strict=True):
            content = content.replace(old, new)
        file.write_bytes(content)
    (fonts := folder / "assets/fonts").mkdir()
    for name in ("book", "NotoSansJP", "NotoSansThai"):
        shutil.copy(DEFAULT_FONT, fonts / f"{name}.ttf")
    return folder
