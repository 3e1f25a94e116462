import pytest

from render.swatches import BLACK, BLUE, FILES, LIME, RED, WHITE, colors
from showdown import Camera2D, CanvasLayer, ProjectError, Sprite2D
from showdown.runtime.offscreen import Offscreen

pytestmark = pytest.mark.usefixtures("opengl")

INSET = """
type: Node2D
children:
  - {name: Flag, type: Sprite2D, texture: halves.svg, position: [20, 20]}
  - name: Box
    type: SubViewportContainer
    position: [100, 0]
    size: [100, 50]
    children:
      - {name: View, type: SubViewport, %s}
"""


def test_its_own_world_shows_only_inside_it_through_its_own_camera(load):
    inside = "[{name: Dot, type: ColorRect, size: [999, 999], color: lime}, {name: Eye, type: Camera2D}]"
    game = load(INSET % f"children: {inside}", FILES)
    assert colors(game, (148, 30), (152, 23), (152, 27), (152, 52), (20, 15)) == [BLACK, BLACK, LIME, BLACK, RED]
    assert Camera2D.current(game.tree) is None and game.node("Box/View").get_camera_2d() is game.node("Box/View/Eye")
    assert game.node("Box/View/Dot").get_screen_transform().origin == (150, 25)


def test_it_can_look_at_the_screens_world_whatever_the_screens_camera_does(load):
    game = load(
        INSET % "world_2d: /root, children: [{name: Eye, type: Camera2D, position: [20, 20], zoom: [2, 2]}]", FILES
    )
    game.node("Box").reparent(game.root.add_child(CanvasLayer()))
    game.root.add_child(Camera2D(x=900))
    game.step()
    assert colors(game, (135, 10), (165, 40), (125, 10), (20, 15)) == [RED, BLUE, BLACK, BLACK]


def test_it_is_an_ordinary_live_texture_and_may_be_clear(load):
    game = load(
        INSET % "transparent_bg: true, children: [{name: Dot, type: ColorRect, size: [50, 50], color: lime}]", FILES
    )
    game.root.add_child(Sprite2D(texture=game.node("Box/View").get_texture(), position=(25, 20), flip_h=True))
    assert colors(game, (20, 15), (30, 15)) == [RED, LIME]
    game.node("Box/View/Dot").color = "blue"
    game.node("Box").size = 60, 50
    game.step()
    assert colors(game, (30, 15), (110, 10)) == [BLUE, BLUE]


def test_a_parent_with_no_texture_shows_it(load):
    view = "{name: View, type: SubViewport, size: [20, 20], children: [{name: A, type: ColorRect, size: [20, 10]}]}"
    game = load(f"type: Sprite2D\nposition: [50, 50]\nchildren: [{view}]", FILES)
    assert colors(game, (50, 45), (50, 55)) == [WHITE, BLACK]
    game.node("View").free()
    assert colors(game, (50, 45)) == [BLACK]


@pytest.mark.parametrize("scale", [1, 3])
def test_shrinking_gives_large_square_pixels_at_any_size_of_window(load, scale):
    disc = "{name: Disc, type: ColorRect, size: [10, 10], corner_radius: 5}"
    game = load(INSET % f"children: [{disc}]", FILES, set=["Box:stretch_shrink=5"])
    image, side = game.screenshot(scale=scale).crop([scale * each for each in (100, 0, 150, 50)]), 50 * scale
    assert image.resize((10, 10), 0).resize((side, side), 0) == image and len(image.getcolors()) > 2


def test_the_mouse_reaches_what_is_inside_and_only_there(load):
    game = load(INSET % "children: [{name: Go, type: Button, position: [-20, 0], size: [30, 90]}]", FILES)
    game.node("Box").stretch_shrink, presses = 2, game.watch(game.node("Box/View/Go").pressed)
    for point in ((118, 40), (124, 40), (90, 40), (110, 60)):
        game.click(point)
    assert len(presses) == 1


def test_a_hidden_one_is_not_drawn(load):
    game = load(INSET % "world_2d: /root", FILES)
    game.node("Box").hide()
    game.screenshot()
    assert game.tree.service(Offscreen).renderer.frame.insets == []


def test_far_apart_views_of_a_large_map_draw_only_their_own_parts(load):
    rows = "\\n".join(["#" * 300] * 300)
    tiles = f'  - {{name: Map, type: TileMap, tile_size: [20, 20], tiles: {{"#": {{color: lime}}}}, grid: "{rows}"}}\n'
    eye = "world_2d: /root, children: [{name: Eye, type: Camera2D, position: [5000, 5000]}]"
    game = load(INSET % eye + tiles, FILES, set=["Box:z_index=1"])
    assert colors(game, (50, 50), (150, 25)) == [LIME, LIME]
    frame = game.tree.service(Offscreen).renderer.frame
    assert len(frame.quads) < 1000


def test_a_world_that_is_no_viewport_is_reported(load):
    with pytest.raises(ProjectError, match=r":9:\d+: world_2d must lead to a SubViewport"):
        load(INSET % "world_2d: ../../Flag", FILES)


def test_the_mouse_and_notifiers_work_through_a_view_that_borrows_a_world(load):
    far = "  - {name: Go, type: Button, position: [990, -10], size: [20, 20], children: [%s]}\n"
    eye = "world_2d: /root, children: [{name: Eye, type: Camera2D, x: 1000}]"
    game = load(INSET % eye + far % "{name: Seen, type: VisibleOnScreenNotifier2D}", FILES)
    presses = game.watch(game.node("Go").pressed)
    game.click((153, 25))
    assert len(presses) == 1 and game.root.get_global_mouse_position() == (1003, 0)
    assert game.node("Go/Seen").is_on_screen()


def test_a_duplicate_shows_its_own_viewport(load):
    game = load(INSET % "pixelated: true", FILES)
    game.node("Flag").texture = game.node("Box/View").get_texture()
    twin = game.root.duplicate()
    assert twin.get_node("Flag").texture is twin.get_node("Box/View").get_texture()
