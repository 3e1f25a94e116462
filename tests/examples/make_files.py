"""Makes the art, maps and sounds in assets/examples/files: `uv run tests/examples/make_files.py`."""

import json
import sys
from pathlib import Path

import numpy as np
import PIL.Image
import PIL.ImageColor
import soundfile

sys.path.insert(0, str(Path(__file__).parents[1]))

from editor_files import (
    animation_bytes,
    ase_cel,
    ase_layer,
    ase_tags,
    aseprite,
    ldtk_entity,
    ldtk_layer,
    ldtk_level,
    ldtk_project,
    packed,
    picture_bytes,
)
from support import REPOSITORY, write_files

INKS = {
    ".": "#00000000", "k": "#2A1F3D", "w": "#FFF8E8", "o": "#F2843A", "r": "#D9433B", "y": "#FFD24A", "a": "#C98F1E",
    "g": "#6BCB58", "d": "#3C8F4A", "b": "#9A6240", "n": "#74452F", "s": "#7C7FA3", "t": "#55567A", "c": "#62C6F0",
    "u": "#3B86D1",
}  # fmt: skip
FOX = ".o...o.. .oo.oo.. .ooooo.. .okoko.. .owwwo.w ..ooo.oo ..oooo.. "
STEPS = ["..k..k..", ".k....k.", "...kk..."]
COINS = [
    "..aaaa.. .ayyyya. aywyyyya aywyyyya ayyyyyya ayyyyyya .ayyyya. ..aaaa..",
    "...aa... ..ayya.. .awyyya. .awyyya. .ayyyya. .ayyyya. ..ayya.. ...aa...",
    "...aa... ...ya... ...wa... ...wa... ...ya... ...ya... ...ya... ...aa...",
]
FLAMES = [
    "...r.... ...rr... ..ror... .rooor.. .royor.. ..ryr... ...b.... ...b....",
    "....r... ...rr... ..rorr.. ..roor.. .royyor. ..ryr... ...b.... ...b....",
    "........ ..r..... ..rr.r.. .rooor.. .ryyor.. ..ryr... ...b.... ...b....",
]
TILES = {
    "#": "gggggggg gdggggdg dbdgddbd bbbdbbbb bnbbbbnb bbbbbbbb bbbbnbbb bbbbbbbb",
    "X": "bbbbbbbb bnbbbbbb bbbbbnbb bbbbbbbb bbnbbbbb bbbbbbnb bbbbbbbb nbbbnbbb",
    "=": "aaaaaaaa bbbnbbbn nnnnnnnn .n....n. ........ ........ ........ ........",
    "/": ".......g ......gg .....ggd ....ggdb ...ggdbb ..ggdbbb .ggdbnbb ggdbbbbb",
    "~": "........ wc..wc.. cccccccc uccuuccu uuuuuuuu uuuuuuuu uuucuuuu uuuuuuuu",
    "-": "........ ..wc..wc cccccccc cuuccuuc uuuuuuuu uuuuuuuu uuuuucuu uuuuuuuu",
    "S": "ssssssst sttttttt sttttttt tttttttk ssstssss ttttsttt ttttsttt tttktttt",
    "o": COINS[0],
}
TREE = (
    "...gg... ..gggg.. ..gggd.. .ggggdd. ..ggdd.. .gggggd. ggggggdd "
    ".gggddd. gggggggd gggdgddd .dddddd. ...bn... ...bn... ..bbnn.."
)
MEADOW = [
    "........................................",
    "..................o.o...................",
    ".................=====..................",
    "..........o.............................",
    ".........===..===...............o.o.....",
    "..........................===../###%....",
    "..............o......./#%...../XXXXX#%..",
    "###########%........./XXX#####XXXXXXXX##",
    "XXXXXXXXXXXX###~~~###XXXXXXXXXXXXXXXXXXX",
    "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
]
CAVE = [
    "SSSSSSSSSSSSSSSSSSSS",
    "SS.....SSS........SS",
    "S..................S",
    "S.......o..o.......S",
    "S......======....o.S",
    "S...............SSSS",
    "S..==..........SSSSS",
    "S.........S....SSSSS",
    "SSSSSSSSSSS~~~SSSSSS",
    "SSSSSSSSSSSSSSSSSSSS",
    "SSSSSSSSSSSSSSSSSSSS",
]
TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" margin="1" spacing="2" tilecount="8" columns="8">
 <image source="tiles.png" width="80" height="10"/>
 <tile id="0"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="3"><objectgroup><object id="1" x="0" y="0"><polygon points="0,8 8,0 8,8"/></object></objectgroup></tile>
 <tile id="4"><animation><frame tileid="4" duration="400"/><frame tileid="5" duration="400"/></animation></tile>
 <tile id="7" type="Coin"/>
</tileset>
"""


def art(rows):
    return np.array([[PIL.ImageColor.getcolor(INKS[ink], "RGBA") for ink in row] for row in rows.split()], np.uint8)


def cells(rows, wanted):
    return [(x, y, each) for y, row in enumerate(rows) for x, each in enumerate(row) if each in wanted]


def pond():
    """A frame for each of the 16 sums of sides."""
    frames = []
    for sides in range(16):
        frame = art(" ".join(["uuuuuuuu", "uuuuuuuu", "uuccuuuu", *["uuuuuuuu"] * 3, "uuuuucuu", "uuuuuuuu"]))
        for side in range(4):
            if not sides >> side & 1:
                turned = np.rot90(frame, side)
                turned[1][(turned[1] != art("a")[0]).any(axis=1)], turned[0] = art("c")[0], art("a")[0]
        frames.append(frame)
    return np.hstack(frames)


def pictures():
    foxes = [art(FOX + step) for step in STEPS]
    walk = [[[400, 120, 120][at], ase_cel(0, fox)] for at, fox in enumerate(foxes)]
    walk[0][1:1] = ase_layer("Fox"), ase_tags(idle=(0, 0, 0, 0), walk=(0, 2, 2, 0))
    spin, sheet = packed(
        {f"coin {at}": art(each) for at, each in enumerate(COINS)}, "coin.png", app="https://www.aseprite.org/"
    )
    spin["meta"]["frameTags"] = [{"name": "spin", "from": 0, "to": 2, "direction": "pingpong"}]
    props = {"tree.png": art(TREE)} | {f"torch_{at}.png": art(each) for at, each in enumerate(FLAMES)}
    listing, packed_props = packed(props, "props.png", turned=["tree.png", "torch_1.png"])
    hills = np.zeros((40, 80, 4), np.uint8)
    hills[
        np.arange(40)[:, None] > 12 + 8 * np.sin(np.arange(80) * np.pi / 40) + 3 * np.sin(np.arange(80) * np.pi / 20)
    ] = 122, 184, 176, 255
    return {
        "fox.aseprite": aseprite((8, 8), walk),
        "coin.json": json.dumps(spin, indent=1),
        "coin.png": picture_bytes(sheet),
        "props.json": json.dumps(listing, indent=1),
        "props.png": picture_bytes(packed_props),
        "torch.gif": animation_bytes(list(map(art, FLAMES)), "gif", duration=120, loop=0),
        "wave_1.webp": picture_bytes(art(TILES["~"]), "WEBP", lossless=True),
        "wave_2.webp": picture_bytes(art(TILES["-"]), "WEBP", lossless=True),
        "tiles.png": picture_bytes(np.hstack([np.pad(art(each), [(1, 1), (1, 1), (0, 0)]) for each in TILES.values()])),
        "pond.png": picture_bytes(pond()),
        "hills.png": picture_bytes(hills),
    }


def tiled_map():
    gids = {each: at + 1 for at, each in enumerate(TILES)} | {".": 0, "o": 0, "%": 4 | 2**31}
    rows = ",\n".join(",".join(str(gids[each]) for each in row) for row in ["." * 40, *MEADOW, MEADOW[-1]])
    worth = '<properties><property name="worth" type="int" value="5"/></properties>'
    coins = "".join(
        f'  <object id="{at}" gid="8" x="{8 * x}" y="{8 * y + 16}" width="8" height="8">{worth * (y == 1)}</object>\n'
        for at, (x, y, _) in enumerate(cells(MEADOW, "o"), 2)
    )
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="40" height="12" tilewidth="8" tileheight="8"
     backgroundcolor="#bfe8f5">
 <tileset firstgid="1" source="tiles.tsx"/>
 <imagelayer id="1" name="Hills" offsety="34" parallaxx="0.4" repeatx="1"><image source="hills.png"/></imagelayer>
 <layer id="2" name="Ground" width="40" height="12"><data encoding="csv">\n{rows}\n</data></layer>
 <objectgroup id="3" name="Things">
  <object id="1" name="Fox" type="Player" x="36" y="56"><point/></object>
{coins} </objectgroup>
</map>
"""


def ldtk_world():
    values, order = {"S": 1, "=": 2, "~": 3}, list(TILES)
    tiles = [
        {"px": [8 * x, 8 * y], "src": [1 + 10 * order.index(each), 1], "f": 0, "t": order.index(each)}
        for x, y, each in cells(CAVE, values)
    ]
    things = [
        ldtk_entity("Coin", f"coin{at}", [8 * x + 4, 8 * y + 8], 8, worth=("Int", 2))
        for at, (x, y, _) in enumerate(cells(CAVE, "o"))
    ]
    grid = [values.get(each, 0) for row in CAVE for each in row]
    layers = [
        ldtk_layer(
            "Things", "Entities", 20, 11, 8, entityInstances=[*things, ldtk_entity("Player", "fox", [20, 64], 8)]
        ),
        ldtk_layer("Walls", "IntGrid", 20, 11, 8, intGridCsv=grid, autoLayerTiles=tiles, __tilesetDefUid=1),
    ]
    colours = {"stone": INKS["s"], "plank": INKS["b"], "water": INKS["u"]}
    return json.dumps(ldtk_project([ldtk_level("Cave", (160, 88), layers, "#2A1F3D")], "tiles.png", 8, colours))


def plucked(notes, seconds, loops=False, rate=44_100):
    """Notes in semitones from A4. In a loop, what rings past the end is laid over the start."""
    times, step = np.arange(rate) / rate, round(seconds * rate)
    samples = np.zeros(len(notes) * step + rate)
    for at, note in enumerate(notes):
        wave = sum(np.sin(2 * np.pi * 440 * 2 ** (note / 12) * times * n) / n**2 for n in (1, 2, 3))
        samples[at * step :][:rate] += 0.22 * wave * np.exp(-7 * times) * np.minimum(1, times * 300)
    if loops:
        samples[:rate] += samples[-rate:]
    return samples[: -rate if loops else -rate // 3]


if __name__ == "__main__":
    maps = {"tiles.tsx": TILESET, "meadow.tmx": tiled_map(), "cave.ldtk": ldtk_world()}
    folder = write_files(REPOSITORY / "assets/examples/files", pictures() | maps)
    tune = [
        -9,
        -2,
        3,
        7,
        3,
        -2,
        5,
        3,
        -12,
        -5,
        0,
        3,
        0,
        -5,
        2,
        0,
        -16,
        -9,
        -4,
        0,
        3,
        0,
        -4,
        -9,
        -14,
        -7,
        -2,
        2,
        5,
        2,
        -2,
        -7,
    ]
    soundfile.write(folder / "meadow.ogg", plucked(tune, 0.25, loops=True), 44_100)
    soundfile.write(folder / "coin.mp3", plucked([14, 19], 0.07), 44_100)
    soundfile.write(folder / "drip.flac", plucked([22, 15, 19], 0.4, loops=True), 44_100)
