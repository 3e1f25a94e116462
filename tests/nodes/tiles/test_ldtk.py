import json

import numpy as np
import pytest

from editor_files import ldtk_entity, ldtk_layer, ldtk_level, ldtk_project, picture_bytes

SHEET = np.zeros((4, 8, 4), np.uint8)
SHEET[:, :4], SHEET[0, 4] = (255, 0, 0, 255), (0, 255, 0, 255)
AUTO = [{"px": [0, 0], "src": [0, 0], "f": 0, "t": 0}, {"px": [0, 0], "src": [4, 0], "f": 3, "t": 1}]
LOOSE = [{"px": [9, 4], "src": [0, 0], "f": 0, "t": 0, "a": 0.5}]
BAT = ldtk_entity(
    "Bat",
    "aaaa",
    [6, 8],
    4,
    HitPoints=("Int", 3),
    path=("Array<Point>", [{"cx": 1, "cy": 2}]),
    foe=("EntityRef", {"entityIid": "bbbb"}),
    name=("String", None),
)
FIRST = ldtk_level(
    "First", (16, 8),
    [
        ldtk_layer("Things", "Entities", 4, 2, 4, entityInstances=[BAT, ldtk_entity("Start", "bbbb", [2, 4], 4)]),
        ldtk_layer("Decor", "Tiles", 4, 2, 4, gridTiles=LOOSE, __tilesetDefUid=1, __pxTotalOffsetX=2),
        ldtk_layer("Walls", "IntGrid", 4, 2, 4, intGridCsv=[1, 2] + [0] * 6, autoLayerTiles=AUTO, __tilesetDefUid=1),
    ],
)  # fmt: skip
SECOND = ldtk_level("Second", (4, 4), [ldtk_layer("Walls", "IntGrid", 1, 1, 4, intGridCsv=[2])])
APART = SECOND | {"layerInstances": None, "externalRelPath": "world/Second.ldtkl"}
FILES = {
    "assets/a.png": picture_bytes(SHEET),
    "assets/world.ldtk": json.dumps(ldtk_project([FIRST, APART], "a.png", 4, {"wall": "#FFFFFF", "water": "#0000FF"})),
    "assets/world/Second.ldtkl": json.dumps(SECOND),
    "scenes/game.yaml": "{size: [16, 8], pixel_art: true}",
    "scenes/bat.yaml": "{script: bat.py}",
    "scripts/bat.py": """
        from showdown import Node2D, Vector2

        class Bat(Node2D):
            hit_points: int = 1
            path: list[Vector2] = []
            foe: str = ""
    """,
}


@pytest.fixture
def world(load):
    return lambda settings="": load(f"{{type: LdtkLevel, file: world.ldtk, {settings}}}", FILES)


def test_stacked_flipped_and_loose_tiles_are_drawn_where_ldtk_put_them(world, opengl):
    picture = world().screenshot()
    points = (0, 0), (3, 3), (5, 1), (10, 5), (11, 5)
    assert [picture.getpixel(point) for point in points] == [
        (255, 0, 0),
        (0, 255, 0),
        (0, 0, 0),
        (0, 0, 0),
        (128, 0, 0),
    ]


@pytest.mark.parametrize(
    ("settings", "solid"),
    [("", [True, True]), ("collisions: {wall: solid}", [True, False]), ("collisions: {2: solid}", [False, True])],
)
def test_int_grid_values_collide(world, settings, solid):
    game = world(settings)
    game.step()
    assert [bool(game.root.get_world_2d().intersect_point((x, 2))) for x in (2, 6)] == solid
    assert (game.node("Walls").get_cell((1, 0)), game.node("Walls").get_tile((1, 0)).data) == (2, {"name": "water"})


def test_entities_become_instances_with_their_fields(world):
    bat = world("objects: {Bat: bat}").node("Things/Bat")
    assert (bat.position, bat.hit_points, bat.path, bat.get_node(bat.foe).position) == ((6, 6), 3, [(6, 10)], (2, 2))


def test_a_level_in_its_own_file_shows_its_colours_and_follows_saves(world, desk, opengl):
    assert world("level: Second").screenshot().getpixel((1, 1)) == (0, 0, 255)
    game = desk({"scenes/main.yaml": "{type: LdtkLevel, file: world.ldtk}"})
    game.root.level = "Second"
    game.edit("assets/world/Second.ldtkl", "[2]", "[1]")
    assert game.node("Walls").get_cell((0, 0)) == 1 and game.root.get_rect().size == (4, 4)


@pytest.mark.parametrize(
    ("settings", "damage", "message"),
    [
        ("level: Secnod", {}, "main.yaml:1:1: world.ldtk has no level 'Secnod'; did you mean 'Second'?"),
        ("collisions: {wal: solid}", {}, "no IntGrid layer has the value 'wal'; did you mean 'wall'?"),
        ("", {"assets/world/Second.ldtkl": "{"}, "Second.ldtkl:1:2: not valid JSON"),
        ("", {"assets/world.ldtk": '{"levels": [{}]}'}, "world.ldtk:1:1: not a whole LDtk project"),
    ],
)
def test_a_faulty_project_is_refused(project, cli, settings, damage, message):
    project(FILES | damage | {"scenes/main.yaml": f"{{type: LdtkLevel, file: world.ldtk, {settings}}}"})
    assert message in cli("check").err


def test_a_script_can_go_to_a_level_of_another_project(load):
    other = FILES["assets/world.ldtk"].replace("First", "Cave")
    level = load("{type: LdtkLevel, file: world.ldtk, level: First}", FILES | {"assets/other.ldtk": other}).root
    level.switch_to("other.ldtk", "Cave")
    assert (level.file, level.level, level.get_rect().size) == ("other.ldtk", "Cave", (16, 8))
