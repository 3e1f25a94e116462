import pytest
from pytest import approx

pytestmark = pytest.mark.usefixtures("opengl")

FILES = {
    "scenes/game.yaml": "size: [300, 120]",
    "assets/right.svg": '<svg viewBox="0 0 20 20"><path d="M10 0h10v20H10" fill="red"/></svg>',
}
ROOM = """
type: Node2D
children:
  - {name: Floor, type: ColorRect, position: [-500, -500], size: [1500, 1500], color: "#808080"}
  - {name: Dark, type: CanvasModulate, color: black}
  - {name: Lamp, type: PointLight2D, position: [30, 60], radius: 3000, shadow_enabled: true}
  - %s
"""
BOX = "{name: Wall, type: LightOccluder2D, position: [100, 60], polygon: %s}"
SQUARE = [[0, -10], [20, -10], [20, 10], [0, 10]]
MAP = """{name: Wall, type: TileMap, occlusion_enabled: true, position: [80, 50], tile_size: [20, 20],
     grid: .#, tiles: {'#': %s}}"""


def greys(game, *points):
    image = game.screenshot()
    return [image.getpixel(point)[0] for point in points]


@pytest.mark.parametrize(
    "wall",
    [
        BOX % SQUARE,
        BOX % SQUARE[::-1],
        BOX % f"{SQUARE}, scale: [1, -1]",
        BOX % "[[0, -10], [0, 10]], closed: false",
        MAP % "{}",
        MAP % "{collision: none, occludes: true}",
        MAP % "{polygon: [[0, 0], [20, 10], [0, 20]]}",
    ],
)
def test_an_occluder_darkens_only_what_is_behind_it_until_it_is_hidden(load, wall):
    game = load(ROOM % wall, FILES)
    assert greys(game, (90, 60), (126, 60), (250, 85), (250, 100)) == approx([128, 0, 0, 128], abs=4)
    game.node("Wall").hide()
    assert greys(game, (250, 60)) == approx([128], abs=4)


def test_shadows_follow_a_changed_cell_and_a_turned_camera(load):
    game = load(
        ROOM % MAP % "{}" + "  - {name: Eye, type: Camera2D, position: [150, 60], ignore_rotation: false}", FILES
    )
    game.node("Eye").rotation_degrees = 180
    game.step()
    assert greys(game, (50, 60)) == [0]
    game.node("Wall").set_cell((1, 0))
    assert greys(game, (50, 60)) == approx([128], abs=4)


def test_a_light_inside_an_occluder_shines_out(load):
    assert greys(load(ROOM % BOX % "[[-90, -30], [0, 0], [-90, 30]]", FILES), (200, 60)) == approx([128], abs=4)


def test_lights_fade_add_up_and_stop_at_twice_the_brightness(load):
    game = load(ROOM % "{name: Other, type: PointLight2D, position: [200, 60], radius: 60, energy: 0.5}", FILES)
    assert greys(game, (200, 60), (230, 60), (262, 60)) == approx([192, 160, 126], abs=4)
    game.node("Other").energy = 9
    game.node("Floor").color = "#404040"
    assert greys(game, (200, 60)) == approx([128], abs=2)


def test_a_texture_shapes_colours_and_turns_with_a_light(load):
    game = load(ROOM % "{name: Other, type: Node}", FILES, set=["Lamp:texture=right.svg", "Lamp:radius=200"])
    assert game.screenshot().getpixel((90, 60)) == approx((128, 0, 0), abs=2) and greys(game, (9, 60)) == [0]
    game.node("Lamp").rotation_degrees = 180
    assert greys(game, (90, 60), (9, 60)) == approx([0, 128], abs=2)


def test_a_hud_and_a_high_z_index_stay_unlit_and_the_dark_can_go(load):
    hud = "{name: Hud, type: CanvasLayer, children: [{name: Bar, type: ColorRect, size: [9, 9]}]}"
    game = load(ROOM % hud + "  - {name: Eyes, type: ColorRect, x: 20, size: [9, 9], z_index: 1024}", FILES)
    game.node("Lamp").free()
    assert greys(game, (4, 4), (24, 4), (44, 4)) == [255, 255, 0]
    game.node("Dark").free()
    assert greys(game, (44, 4)) == [128]


def test_a_large_map_casts_shadows_across_the_seams_of_its_chunks(load):
    game = load(ROOM % MAP % "{}", FILES, set=["Wall:position=[-1180, -1230]"])
    for cell in ((99, 99), (64, 64), (64, 63)):
        game.node("Wall").set_cell(cell, "#")
    assert greys(game, (250, 60), (250, 20), (250, 100)) == approx([0, 0, 128], abs=4)


def test_darkness_in_a_hud_leaves_the_world_alone(load):
    game = load(ROOM % "{name: Hud, type: CanvasLayer}", FILES, set=["Lamp:enabled=false"])
    game.node("Dark").reparent(game.node("Hud"))
    assert greys(game, (44, 4)) == [128]
