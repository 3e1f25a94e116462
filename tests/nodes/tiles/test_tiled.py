import base64
import gzip
import subprocess
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import zstandard

from editor_files import picture_bytes
from like_tiled import our_picture, scene_files, share_alike, tileds_picture
from showdown import LevelObject, ShowdownError, TiledMap, TileMap
from support import require, slow_but, write_files

RANDOM = np.random.default_rng(17)
SHEET = RANDOM.integers(0, 250, (20, 38, 3))
SHEET[::3, ::3] = 255, 0, 255
ART = {
    "assets/art/sheet.png": picture_bytes(SHEET),
    "assets/art/tall.png": picture_bytes(RANDOM.integers(0, 255, (22, 10, 3))),
    "assets/art/set.tsx": """<tileset name="set" tilewidth="16" tileheight="8" margin="1" spacing="1" columns="2">
        <tileoffset x="0" y="0"/><image source="sheet.png" trans="ff00ff" width="38" height="20"/>
        <tile id="0"><objectgroup><object id="1" x="0" y="0" width="16" height="8"/></objectgroup></tile>
        <tile id="1" type="Coin"><properties><property name="worth" type="int" value="2"/></properties></tile>
    </tileset>""",
}
TILESETS = """<tileset firstgid="1" source="../art/set.tsx"/>
    <tileset firstgid="5" name="props" tilewidth="10" tileheight="22" columns="0"><tileoffset x="2" y="-1"/>
        <tile id="0"><image source="../art/tall.png" width="10" height="22"/></tile>
        <tile id="1"><image source="../art/tall.png" width="10" height="22"/>
            <objectgroup><object id="1" x="0" y="12" width="10" height="10"><ellipse/></object></objectgroup>
        </tile></tileset>"""
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def data(cells, form="csv", tag="{}"):
    cells = np.asarray(cells, "<u4")
    if form == "xml":
        return "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in cells.flat) + "</data>"
    if form == "csv":
        return f'<data encoding="csv">{tag.format(",".join(map(str, cells.flat)))}</data>'
    text = base64.b64encode(PACKERS[form](cells.tobytes())).decode()
    return f'<data encoding="base64" compression="{form}">\n {text}\n</data>'


def layer(cells, extra="", form="csv", name="Ground", inside=""):
    size = f'width="{len(cells[0])}" height="{len(cells)}"'
    return f'<layer name="{name}" {size} {extra}>{inside}{data(cells, form)}</layer>'


def tmx(layers, kind='orientation="orthogonal"'):
    return f'<map version="1.8" {kind} width="5" height="4" tilewidth="16" tileheight="8">\n{TILESETS}\n{layers}</map>'


def scattered(flips=8):
    random = np.random.default_rng(3)
    return random.integers(1, 6, (4, 5)) | random.integers(0, flips, (4, 5)) << 32 - flips.bit_length() + 1


CHUNKS = "".join(f'<chunk x="{x}" y="{y}" width="16" height="16">{{0}}</chunk>' for x, y in ((-16, -16), (16, 0)))
ENDLESS = f'<layer name="A" width="5" height="4">{data(np.resize(scattered(4), (16, 16)), tag=CHUNKS)}</layer>'
PROPS = (
    '<objectgroup name="Props"><object id="1" gid="2147483653" x="20" y="30" width="20" height="22"/>'
    '<object id="2" gid="6" x="32" y="24"/></objectgroup>'
)
GROUPED = f"""<imagelayer name="Sky" offsetx="3"><image source="../art/sheet.png"/></imagelayer>
    <group name="G" offsetx="-5" offsety="4" opacity="0.5">
    {layer(scattered(), 'offsety="-9" tintcolor="#80ff40"')}</group>
    {layer(scattered(), 'visible="0"')}"""
MAPS = {
    "flips": tmx(layer(scattered()) + PROPS),
    "left-up": tmx(layer(scattered()), 'orientation="orthogonal" renderorder="left-up"'),
    "groups": tmx(layer(np.ones((4, 5))) + GROUPED),
    "isometric": tmx(
        '<imagelayer name="Sky"><image source="../art/sheet.png"/></imagelayer>' + layer(scattered()) + PROPS,
        'orientation="isometric"',
    ),
    **{
        f"infinite {kind}": tmx(
            ENDLESS, f'orientation="{kind}" infinite="1" staggeraxis="x" staggerindex="even" hexsidelength="6"'
        )
        for kind in ("orthogonal", "isometric", "hexagonal")
    },
    **{
        f"{kind} {axis} {index}": tmx(
            layer(scattered(4)), f'orientation="{kind}" staggeraxis="{axis}" staggerindex="{index}" hexsidelength="4"'
        )
        for kind in ("staggered", "hexagonal")
        for axis in "xy"
        for index in ("odd", "even")
    },
}
# Tiled 1.8 shifts this kind by the map's unused height, and later versions do not.
MAPS["infinite isometric"] = MAPS["infinite isometric"].replace('height="4"', 'height="0"', 1)


@pytest.mark.parametrize("name", MAPS)
def test_a_map_is_drawn_as_tiled_draws_it(load, project, opengl, tmp_path, name):
    folder = project(ART | {"assets/maps/a.tmx": MAPS[name]})
    reference = tileds_picture(folder / "assets/maps/a.tmx", tmp_path / "tiled.png")
    game = load(*scene_files("maps/a.tmx", reference))
    assert game.root.get_rect().size == reference.shape[1::-1]
    assert share_alike(our_picture(game), reference) == 1


@pytest.mark.parametrize("name", slow_but("groups", ["groups", "flips", "infinite hexagonal"]))
def test_tileds_own_json_export_is_the_same_map(load, project, opengl, name):
    require("tiled")
    folder = project(ART | {"assets/maps/a.tmx": MAPS[name]})
    for flag, source, output in (("map", "maps/a.tmx", "maps/a.tmj"), ("tileset", "art/set.tsx", "art/set.tsj")):
        command = ["tiled", "-platform", "offscreen", f"--export-{flag}", "json", source, output]
        subprocess.run(
            command,
            cwd=folder / "assets",
            check=True,
            capture_output=True,
            env={"PATH": "/usr/bin", "HOME": str(folder)},
        )
    write_files(folder, {"assets/maps/a.tmj": (folder / "assets/maps/a.tmj").read_text().replace(".tsx", ".tsj")})
    xml, exported = (load(f"{{type: TiledMap, file: maps/a.{suffix}}}").screenshot() for suffix in ("tmx", "tmj"))
    assert xml.getbbox() and xml.tobytes() == exported.tobytes()


@pytest.mark.slow
def test_the_example_maps_in_debians_package_are_drawn_as_tiled_draws_them(load, project, opengl, tmp_path):
    """Shapes are taken out of the maps that Tiled is given, as it marks them in grey and a game does not."""
    require("tmxrasterizer")
    examples, files = Path("/usr/share/doc/tiled/examples"), {}
    for file in filter(Path.is_file, examples.rglob("*")):
        content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
        files[f"assets/{file.relative_to(examples)}".removesuffix(".gz")] = content
    assets, shares = project(files) / "assets", {}
    for file in sorted(assets.rglob("*.tmx")):
        document = ElementTree.parse(file)
        for group in document.findall("objectgroup"):
            group[:] = [each for each in group if each.tag != "object" or {"gid", "template"} & {*each.keys()}]
        document.write(plain := file.with_name("without shapes.tmx"))
        reference = tileds_picture(plain, tmp_path / "tiled.png")
        game = load(*scene_files(file.relative_to(assets), reference))
        shares[str(file.relative_to(assets))] = share_alike(our_picture(game), reference)
    print(shares)
    assert len(shares) >= 20 and min(shares.values()) > 0.99


COIN = {
    "scenes/coin.yaml": "{script: coin.py, x: 900, groups: [coins]}",
    "scripts/coin.py": """
        from showdown import Color, Node2D, TexturePath, Vector2

        class Coin(Node2D):
            worth: int = 1
            tint: Color = Color.WHITE
            look: TexturePath = ""
            opens: str = ""
            size: Vector2 = Vector2.ZERO
    """,
}
OBJECTS = """<objectgroup name="Things">
    <object id="1" gid="2" x="16" y="8" width="16" height="8"/>
    <object id="2" name="Big" class="Coin" x="10" y="20" width="4" height="6"><properties>
        <property name="worth" type="int" value="5"/><property name="tint" type="color" value="#80ff0000"/>
        <property name="look" type="file" value="../art/tall.png"/><property name="opens" type="object" value="3"/>
    </properties></object>
    <object id="3" name="Door" type="Exit" x="40" y="30"><properties><property name="to" value="cave"/></properties>
        <polyline points="0,0 8,4"/></object>
    <object id="4" template="../art/coin.tx" x="48" y="40"/>
</objectgroup>"""
TEMPLATE = (
    '<template><tileset firstgid="1" source="set.tsx"/><object gid="2" width="16" height="8">'
    '<properties><property name="worth" type="int" value="9"/></properties></object></template>'
)
LEVEL = (
    ART
    | COIN
    | {
        "assets/art/coin.tx": TEMPLATE,
        "assets/maps/a.tmx": tmx(layer([[1, 1, 3, 6, 0]] * 4) + OBJECTS),
        "assets/maps/b.tmx": tmx(layer([[3] * 5] * 4, name="Cave")),
        "scenes/main.yaml": "{type: TiledMap, file: maps/a.tmx, objects: {Coin: coin.yaml},"
        " children: [{name: Hero, type: Node2D}]}",
    }
)


@pytest.fixture
def level(load):
    return lambda text, settings="": load(
        f"{{type: TiledMap, file: maps/a.tmx, {settings}}}", ART | {"assets/maps/a.tmx": text}
    )


@pytest.mark.parametrize("form", ["xml", "csv", *PACKERS])
def test_every_encoding_gives_the_same_cells(level, form):
    ground = level(tmx(layer([[0, 2, 3 | 2**31]], form=form))).node("Ground")
    assert [ground.get_cell((x, 0)) for x in range(3)] == [".", 1, 2] and ground.get_cell_flips((2, 0)) == (1, 0, 0)


def test_tiles_collide_by_their_shapes_and_a_layer_takes_its_properties(level):
    solid = (
        '<properties><property name="solid" type="bool" value="true"/>'
        '<property name="collision_layer" type="int" value="4"/></properties>'
    )
    game = level(
        tmx(layer([[1, 3, 6]]) + layer([[0, 0, 0, 3]], name="Walls", inside=solid)), "overrides: {Ground: {z_index: 2}}"
    )
    game.step()
    hits = [
        bool(game.root.get_world_2d().intersect_point(point))
        for point in ((8, 4), (24, 4), (39, 2), (34.5, 6.7), (56, 4))
    ]
    assert hits == [True, False, True, False, True]
    assert (game.node("Walls").collision_layer, game.node("Ground").z_index) == (4, 2)


def test_an_animated_tile_keeps_its_durations(level, opengl):
    frames = (
        '<tile id="2"><animation><frame tileid="0" duration="50"/><frame tileid="3" duration="100"/></animation></tile>'
    )
    own = f'<tileset firstgid="9" tilewidth="16" tileheight="8"><image source="../art/sheet.png"/>{frames}</tileset>'
    game, shown = level(tmx(own + layer([[11]]))), []
    for _ in range(4):
        shown.append(list(game.screenshot().getpixel((1, 1))))
        game.step(3)
    assert shown == SHEET[[1, 9, 9, 1], [1, 17, 17, 1]].tolist()


def test_a_parallax_layer_is_in_place_when_the_middle_of_the_view_is_at_the_origin(level):
    text = tmx(layer([[1]], 'parallaxx="0.25"'), 'orientation="orthogonal" parallaxoriginx="40"')
    game = level(text, "children: [{name: Camera, type: Camera2D, position: [40, 0]}]")
    game.step()
    assert game.node("Ground/Layer").global_position == (0, 0)
    game.node("Camera").x += 100
    game.step()
    assert game.node("Ground/Layer").global_position == (75, 0)


def test_objects_become_instances_or_markers(desk):
    game = desk(LEVEL)
    tile, big, door, templated = (game.node(f"Things/{name}") for name in ("Coin1", "Big", "Door", "Coin4"))
    assert [(coin.position, coin.worth) for coin in (tile, big, templated)] == [
        ((24, 4), 2),
        ((12, 23), 5),
        ((56, 36), 9),
    ]
    assert (big.size, big.look, big.tint[:3], big.get_node(big.opens)) == ((4, 6), "art/tall.png", (1, 0, 0), door)
    assert isinstance(door, LevelObject) and (door.class_name, door.points, door.data) == (
        "Exit",
        ((0, 0), (8, 4)),
        {"to": "cave"},
    )
    assert [child.name for child in game.root.get_children()] == ["Ground", "Things", "Hero"]


def test_a_saved_map_merges_into_the_running_game(desk):
    game = desk(LEVEL)
    big, ground = game.node("Things/Big"), game.node("Ground")
    game.node("Things/Coin1").free()
    big.x = 77
    ground.set_cell((4, 0), 2)
    game.edit("assets/maps/a.tmx", 'value="5"/>', 'value="6"/>')
    assert (game.node("Things/Big"), big.worth, big.x, ground.get_cell((4, 0))) == (big, 6, 77, 2)
    game.edit("assets/maps/a.tmx", "1,1,3,6,0<", "1,1,3,6,4<")
    game.edit("assets/maps/a.tmx", '<object id="4"', '<object id="5"')
    game.edit("assets/art/coin.tx", '"9"', '"8"')
    assert (ground.get_cell((4, 3)), game.node("Things/Coin5").worth) == (3, 8)
    assert [child.name for child in game.node("Things").get_children()] == ["Big", "Door", "Coin5"]
    game.edit("assets/art/set.tsx", '<tile id="0">', '<tile id="2">')
    assert ground.get_tile((2, 0)).collision == "solid"
    game.edit("assets/maps/a.tmx", 'value="6"/>', 'value="many"/>', good=False)
    assert big.worth == 6


def test_a_script_can_change_the_map_or_make_one_and_both_follow_saves(desk):
    game = desk(LEVEL)
    game.root.file = "maps/b.tmx"
    made = game.node("Hero").add_child(TiledMap(file="maps/b.tmx"))
    game.step()
    game.edit("assets/maps/b.tmx", ">3,", ">4,")
    assert [child.name for child in game.root.get_children()] == ["Cave", "Hero"]
    assert [each.get_node("Cave", TileMap).get_cell((0, 0)) for each in (game.root, made)] == [3, 3]


def test_overrides_follow_a_change_of_level_and_a_faulty_change_is_undone(desk):
    scene = "{type: TiledMap, file: maps/a.tmx, objects: {Coin: coin}, overrides: {Things/Big: {worth: 70}}}"
    faulty = LEVEL["assets/maps/a.tmx"].replace('"tint"', '"tnit"')
    game = desk(LEVEL | {"scenes/main.yaml": scene, "assets/maps/c.tmx": faulty})
    level, first = game.root, game.node("Things/Big")
    level.file = "maps/b.tmx"
    assert first.is_inside_tree() and not level.has_node("Things")
    level.file = "maps/a.tmx"
    with pytest.raises(ShowdownError, match="tnit"):
        level.file = "maps/c.tmx"
    assert (level.file, game.node("Things/Big").worth) == ("maps/a.tmx", 70)
    game.node("Things/Big").free()
    level.restart()
    game.step()
    assert len(game.tree.get_nodes_in_group("coins")) == 3
    game.edit("assets/maps/a.tmx", "</map>", "</ma", good=False)
    assert "override" not in str(game.session.file_error)


def test_the_shapes_of_a_solid_object_layer_are_walls(level):
    game = level(
        tmx("""<objectgroup name="Walls"><properties><property name="Solid" value="true"/></properties>
            <object id="1" x="10" y="10" width="20" height="4" rotation="90"/>
            <object id="2" x="40" y="0"><polygon points="0,0 20,0 4,4 0,20"/></object></objectgroup>""")
    )
    game.step()
    hits = [bool(game.root.get_world_2d().intersect_point(point)) for point in ((8, 25), (25, 12), (41, 9), (48, 8))]
    assert hits == [True, False, True, False]


BOMB = f'<layer name="A" width="2" height="2">{data(np.zeros(10**7), "zlib")}</layer>'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('value="5"', 'value="lots"', "a.tmx:10:1: Big, 'worth': expected a number"),
        ('class="Coin"', 'class="coin"', "Big has the class 'coin', but `objects` lists 'Coin'"),
        ('name="tint"', 'name="tnit"', "did you mean 'tint'"),
        ("</map>", "", "a.tmx:17:15: not valid XML: no element found"),
        ("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map ', "declares XML entities"),
        ("set.tsx", "sett.tsx", "no asset 'art/sett.tsx'"),
        ("../art/set.tsx", "C:/Users/me/set.tsx", "is outside assets/"),
        ("1,1,3,6,0<", "1,1,3,6<", "is 5 by 4, but holds 19 cells"),
        ("1,1,3,6,0<", "1,1,3,6,99<", "uses tile 99, which is in none of its tilesets"),
        ('"Ground" width="5"', '"Ground" width="50000000"', "at most 16,000,000 cells"),
        ("</map>", f"{BOMB}</map>", "cut short or damaged"),
        ('"orthogonal"', '"oblique"', "its orientation is 'oblique'"),
        (' tilewidth="16"', "", "'tilewidth' is missing"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_map_is_refused_with_its_name_and_the_cause(project, cli, old, new, message):
    project(LEVEL | {"assets/maps/a.tmx": LEVEL["assets/maps/a.tmx"].replace(old, new)})
    outcome = cli("check")
    assert outcome.status == 1 and message in outcome.err and "maps/a.tmx" in outcome.err
