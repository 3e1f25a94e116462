import json

import numpy as np
import pytest

from editor_files import (
    animation_bytes,
    ase_cel,
    ase_layer,
    ase_link,
    ase_palette,
    ase_tags,
    ase_tile_cel,
    ase_tileset,
    aseprite,
    packed,
    picture_bytes,
)
from showdown import Sprite2D, Texture
from showdown.resources.aseprite import read_aseprite

RED, GREEN, BLUE, WHITE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4, (0,) * 4
COLOURS = [RED, GREEN, BLUE, WHITE]
SMALL = {"scenes/game.yaml": "{size: [16, 16]}"}

pytestmark = pytest.mark.usefixtures("opengl")


def square(colour, side=4):
    return np.full((side, side, 4), colour, np.uint8)


def colours_over(game, ticks):
    """Each colour that the sprite takes, with the tick at which it comes."""
    seen = []
    for tick in range(ticks):
        colour = COLOURS.index((*game.screenshot().getpixel((1, 1)), 255))
        seen += [(tick, colour)] if not seen or seen[-1][1] != colour else []
        game.step()
    return seen


def animated(load, settings, files):
    return load(f"{{type: AnimatedSprite2D, centered: false, {settings}}}", SMALL | files)


def test_a_region_and_a_sheet_with_gaps_show_nothing_of_their_neighbours(load):
    sheet = np.full((8, 13, 4), WHITE, np.uint8)
    sheet[2:6, 2:6], sheet[2:6, 7:11] = RED, BLUE
    files = SMALL | {"assets/a.png": picture_bytes(sheet)}
    for part in ("region_rect: [7, 2, 4, 4]", "hframes: 2, frame: 1, sheet_margin: 2, sheet_spacing: 1"):
        game = load(f"{{type: Sprite2D, texture: a.png, centered: false, scale: [4, 4], {part}}}", files)
        assert game.screenshot().getcolors() == [(256, BLUE[:3])] and game.root.get_rect().size == (4, 4)


def test_loose_frames_and_other_sheets_keep_their_own_durations(load):
    files = {f"assets/{at}.png": picture_bytes(square(colour)) for at, colour in enumerate(COLOURS)}
    files["assets/strip.webp"] = picture_bytes(np.hstack([square(WHITE), square(BLUE)]), "WEBP", lossless=True)
    animations = "{a: {frames: [1.png, 2.png], durations: [0.05, 0.2]}, b: {texture: strip.webp, frames: [1, 0]}, "
    animations += "c: {frames: [0]}}"
    game = animated(load, f"texture: 0.png, autoplay: a, animations: {animations}", files)
    assert colours_over(game, 17) == [(0, 1), (3, 2), (15, 1)]
    game.root.play("b")
    assert colours_over(game, 8) == [(0, 2), (6, 3)]
    game.root.play("c")
    assert colours_over(game, 1) == [(0, 0)]


@pytest.mark.parametrize("kind", ["gif", "webp", "png"])
def test_an_animated_picture_plays_as_default(load, kind):
    file = animation_bytes([square(each) for each in COLOURS[:3]], kind, duration=[50, 100, 50], loop=0)
    game = animated(load, f"texture: a.{kind}, autoplay: default", {f"assets/a.{kind}": file})
    assert colours_over(game, 13) == [(0, 0), (3, 1), (9, 2), (12, 0)]


TAGGED = aseprite(
    (4, 4),
    [
        [
            50,
            ase_layer(),
            ase_tags(go=(1, 2, 0, 0), back=(0, 2, 1, 1), swing=(0, 2, 2, 0), twice=(0, 2, 3, 2)),
            ase_cel(0, square(RED)),
        ]
    ]
    + [[50, ase_cel(0, square(colour))] for colour in COLOURS[1:]],
)


@pytest.mark.parametrize(
    ("tag", "frames"), [("go", "121212"), ("back", "210"), ("swing", "012101"), ("twice", "21012")]
)
def test_aseprites_tags_are_animations(load, tag, frames):
    game = animated(load, f"texture: a.aseprite, autoplay: {tag}", {"assets/a.aseprite": TAGGED})
    assert colours_over(game, 18) == [(3 * step, int(frame)) for step, frame in enumerate(frames)]


def flattened(*frames, size=(2, 1), bits=32):
    reel = read_aseprite(aseprite(size, [[100, *chunks] for chunks in frames], bits))
    return [tuple(pixel) for pixel in np.asarray(reel.frames[-1].pixels().convert("RGBA")).reshape(-1, 4).tolist()]


def test_aseprites_layers_are_flattened_as_it_shows_them():
    layers = [ase_layer(), ase_layer(opacity=128), ase_layer(flags=0, kind=1), ase_layer(level=1), ase_layer(flags=65)]
    cels = [ase_cel(0, [[RED, RED]]), ase_cel(1, [[BLUE, BLUE]], x=1), ase_cel(3, [[GREEN]]), ase_cel(4, [[GREEN]])]
    assert flattened(layers + cels) == [RED, (127, 0, 128, 255)]
    assert flattened(layers + cels, [ase_link(0, 0), ase_cel(1, [[BLUE]], z_index=-1)]) == [RED, RED]
    multiplied = [ase_layer(), ase_layer(blend=1), ase_cel(0, [[(200, 100, 0, 255)]]), ase_cel(1, [[RED, BLUE]])]
    assert flattened(multiplied) == [(200, 0, 0, 255), BLUE]


def test_aseprites_other_depths_and_its_tile_layers():
    assert flattened([ase_palette(RED, GREEN), ase_layer(), ase_cel(0, [[0, 1]])], bits=8) == [CLEAR, GREEN]
    assert flattened([ase_layer(), ase_cel(0, [[(9, 255)]])], bits=16) == [(9, 9, 9, 255), CLEAR]
    tiled = [ase_tileset([[[CLEAR, CLEAR]], [[RED, BLUE]]]), ase_layer(kind=2), ase_tile_cel(0, [[1, 1 | 2**31]])]
    assert flattened(tiled, size=(4, 1)) == [RED, BLUE, BLUE, RED]


def lopsided(colour):
    pixels = square(CLEAR, 8)
    pixels[1:6, 1:4], pixels[5, 3] = colour, WHITE
    return pixels


def sheet_files(document, pixels):
    return {"assets/art/a.json": json.dumps(document), "assets/art/a.png": picture_bytes(pixels)}


def test_trimmed_and_turned_frames_come_back_as_they_were_drawn(load):
    frames = {"walk_10.png": lopsided(RED), "walk (9).png": lopsided(GREEN), "sign.png": lopsided(BLUE)}
    files = sheet_files(*packed(frames, "a.png", turned=["walk (9).png", "sign.png"]))
    assert colours_over(animated(load, "texture: art/a.json, autoplay: walk", files), 8) == [(0, 1), (6, 0)]
    game = animated(load, "texture: 'art/a.json#sign'", files)
    assert np.array_equal(np.asarray(game.screenshot())[:8, :8], lopsided(BLUE)[:, :, :3])


def test_aseprites_export_plays_its_tags_and_follows_a_saved_sheet(desk):
    document, pixels = packed({f"a {at}.aseprite": square(colour) for at, colour in enumerate(COLOURS)}, "a.png")
    document["frames"] = [frame | {"filename": name, "duration": 50} for name, frame in document["frames"].items()]
    document["meta"]["frameTags"] = [{"name": "swing", "from": 1, "to": 3, "direction": "pingpong"}]
    scene = "{type: AnimatedSprite2D, texture: art/a.json, autoplay: swing}"
    editing, frames = desk(sheet_files(document, pixels) | {"scenes/main.yaml": scene}), []
    for _ in range(5):
        frames.append(editing.root.frame)
        editing.step(3)
    assert frames == [1, 2, 3, 2, 1]
    editing.save({"assets/art/a.png": picture_bytes(pixels[:, :9])}, good=False)
    assert "lies outside its image" in str(editing.session.file_error)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.aseprite": TAGGED[:300]}, "a.aseprite:1:1: not a whole Aseprite file: it is cut short"),
        ({"a.ase": picture_bytes(np.random.default_rng(0).integers(0, 255, (9, 9, 3)))}, "not an Aseprite file"),
        ({"a.ase": aseprite((9000, 9000), [[1]])}, "64,000,000 pixels in all"),
        ({"a.ase": aseprite((1, 1), [[1, ase_layer("Glow", blend=12)]])}, "the layer 'Glow' blends by hue"),
        ({"a.gif": animation_bytes([square(RED), square(BLUE)], "gif")[:-20]}, "a.gif:1:1: not a readable"),
        ({"a.json": '{"meta": {"app": "https://www.aseprite.org/",\n"image": }}'}, "a.json:2:10: not valid JSON"),
        ({"a.json": json.dumps(packed({"a": square(RED)}, "gone.png")[0])}, "no asset 'gone.png'"),
        ({"a.json": json.dumps(packed({"a": square(RED)}, "../../b.png")[0])}, "is outside assets/"),
        ({"a.json": json.dumps(packed({"a": square(RED)}, "a.json")[0])}, "leads back to this file"),
    ],
)
def test_a_damaged_picture_is_refused_with_its_name_and_the_cause(project, cli, files, message):
    project({f"assets/{name}": content for name, content in files.items()} | {"assets/own_data.json": "[1"})
    outcome = cli("check")
    assert outcome.status == 1 and message in outcome.err and "own_data" not in outcome.err


def test_pixel_art_is_unfiltered_everywhere_unless_a_node_says_otherwise(load):
    text = """
        type: Node2D
        children:
          - {name: A, type: Sprite2D, texture: a.png, position: [4, 4]}
          - {name: B, type: TileMap, texture: a.png, tile_size: [2, 2], number_grid: "0", position: [8.3, 4]}
          - {name: C, type: Particles2D, texture: a.png, emitting: true, position: [20, 8], colors: [white]}
          - {name: D, type: Label, text: Hi, position: [30.4, 0]}
    """
    files = {"assets/a.png": picture_bytes([[RED, BLUE]] * 2), "scenes/game.yaml": "{size: [64, 24], pixel_art: true}"}
    game = load(text, files)
    game.step(2)
    assert {colour for _, colour in game.screenshot(scale=3).getcolors()} == {
        each[:3] for each in (RED, BLUE, WHITE, CLEAR)
    }
    game.node("A").texture_filter = "linear"
    assert len(game.screenshot(scale=3).getcolors()) > 4


def test_pixel_art_moves_as_one_under_a_camera(load):
    text = """
        type: Node2D
        children:
          - {name: A, type: Sprite2D, texture: a.png, position: [4.2, 8]}
          - {name: B, type: Sprite2D, texture: a.png, position: [10.7, 8]}
          - {name: Camera, type: Camera2D, position: [8, 8]}
    """
    game = load(
        text, {"assets/a.png": picture_bytes(square(RED, 2)), "scenes/game.yaml": "{size: [16, 16], pixel_art: true}"}
    )
    gaps = set()
    for _ in range(12):
        game.node("Camera").x += 0.13
        game.step()
        gaps.add(np.ptp(np.flatnonzero(np.asarray(game.screenshot())[8, :, 0])))
    assert len(gaps) == 1


def test_art_goes_on_to_further_pages_when_one_is_full(load, monkeypatch):
    monkeypatch.setattr("showdown.render.frame._MAX_ATLAS_SIDE", 64)
    strip = picture_bytes(np.hstack([square(colour, 40) for colour in COLOURS]))
    text = "{type: MultiSprite2D, texture: a.png, hframes: 4, count: 4, centered: false}"
    game = load(text, {"assets/a.png": strip, "scenes/game.yaml": "{size: [160, 80]}"})
    game.root.positions[:, 0], game.root.frames[:] = [0, 40, 80, 120], [3, 2, 1, 0]
    for at, colour in enumerate(COLOURS):
        game.root.add_child(Sprite2D(texture=Texture(square(colour, 40)), position=(20 + 40 * at, 60)))
    shown = np.asarray(game.screenshot())[20::40, 20::40]
    assert np.array_equal(shown, np.array([COLOURS[::-1], COLOURS])[:, :, :3])
