"""Pixel art, particles, the camera, and how a button looks."""

import io

import numpy as np
import PIL.Image
import pytest

from showdown import Button, Camera2D, Marker2D, Node2D, Parallax2D, Particles2D
from showdown.nodes.tiles.tile_map import TileMap
from showdown.nodes.ui.color_rect import ColorRect
from showdown.nodes.visual.multi_sprite2d import MultiSprite2D

pytestmark = pytest.mark.usefixtures("opengl")

PIXEL_GAME = "{size: [160, 90], pixel_perfect: true}"


def png(greys):
    file = io.BytesIO()
    PIL.Image.fromarray(np.asarray(greys, np.uint8)).save(file, "png")
    return file.getvalue()


def art(width, height):
    """A picture in which no two pixels are alike, and all are lighter than the background."""
    return 100 + 2 * np.arange(width * height).reshape(height, width)


def greys(game):
    return np.asarray(game.screenshot().convert("L"))


def drawn(game):
    """The smallest part of the screen that holds everything light."""
    screen = greys(game)
    rows, columns = np.nonzero(screen > 80)
    return screen[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def middle_of_what_is_drawn(game):
    rows, columns = np.nonzero(greys(game) > 127)
    return columns.mean() + 0.5, rows.mean() + 0.5


def level(*nodes):
    root = Node2D()
    for node in nodes:
        root.add_child(node)
    return root


def test_a_scaled_tile_map_of_pixel_art_stays_sharp(scene, workshop):
    """The manual says to set `texture_filter: nearest` for pixel art."""
    folder = workshop.write({
        "scenes/game.yaml": PIXEL_GAME,
        "assets/tiles.png": png([[0, 255], [255, 0]]),
        "scenes/main.yaml": """
            type: TileMap
            texture: tiles.png
            tile_size: [2, 2]
            scale: [8, 8]
            tiles: {"#": {frame: 0}}
            grid: "##"
        """,
    })  # fmt: skip
    game = scene("main", project=folder)
    game.root.texture_filter = "nearest"
    game.step()
    assert np.unique(greys(game)[:16, :32]).tolist() == [0, 255]


def test_a_centred_sprite_of_odd_size_shows_each_of_its_pixels_once(scene, workshop):
    """A 5 by 5 sprite, at whole positions."""
    folder = workshop.write({
        "scenes/game.yaml": PIXEL_GAME,
        "assets/hero.png": png(art(5, 5)),
        "scenes/main.yaml": "{type: Sprite2D, texture: hero.png, texture_filter: nearest}",
    })  # fmt: skip
    game, spoilt = scene("main", project=folder), []
    for place in [(10 + 7 * step, 6 + 4 * step) for step in range(20)]:
        game.root.position = place
        game.step()
        if not np.array_equal(drawn(game), art(5, 5)):
            spoilt.append(place)
    assert spoilt == []


def test_a_sprite_holds_still_on_the_screen_while_the_camera_follows_it(scene, workshop):
    """A 5 by 5 sprite walks 0.7 of a pixel a tick on each axis, a few screens into a level, with the camera as its
    child."""
    folder = workshop.write({
        "scenes/game.yaml": PIXEL_GAME,
        "assets/hero.png": png(art(5, 5)),
        "scenes/main.yaml": """
            type: Sprite2D
            texture: hero.png
            texture_filter: nearest
            position: [1000, 1000]
            children: [{name: Camera, type: Camera2D}]
        """,
    })  # fmt: skip
    game, pictures = scene("main", project=folder), set()
    for _ in range(100):
        game.root.position += (0.7, 0.7)
        game.step()
        pictures.add(greys(game).tobytes())
    assert len(pictures) == 1


def test_particles_stay_behind_when_their_emitter_is_moved_during_a_freeze(scene):
    """A hit throws a spark, freezes the game and knocks the fighter back."""
    fighter = Node2D(position=(100, 100))
    sparks = fighter.add_child(Particles2D(amount=1, speed=(0, 0), size=(8, 8), lifetime=10))
    game = scene(level(fighter))
    sparks.burst()
    game.tree.freeze(0.5)
    game.step(2)
    assert middle_of_what_is_drawn(game) == pytest.approx((100, 100), abs=1)
    fighter.x += 60
    game.step(2)
    assert middle_of_what_is_drawn(game) == pytest.approx((100, 100), abs=1)


def test_a_camera_can_turn_the_view(scene):
    """As in Godot, a camera's rotation should count once `ignore_rotation` is off."""
    camera, flag = Camera2D(position=(300, 200), rotation_degrees=90), Marker2D(position=(400, 200))
    game = scene(level(camera, flag))
    camera.ignore_rotation = False
    game.step()
    assert flag.get_screen_transform().origin == pytest.approx((480, 170), abs=0.5)


def test_a_camera_that_a_tween_pans_shows_where_it_is(scene):
    camera = Camera2D()
    game = scene(level(camera))
    camera.create_tween().tween_property(camera, "y", 1200, 1)
    game.step(30)
    assert camera.get_screen_transform().origin == pytest.approx((480, 270), abs=0.5)


def test_zooming_in_does_not_slide_a_far_layer_sideways(scene):
    """The camera holds still, looking at a mountain."""
    camera, layer = Camera2D(position=(480, 270)), Parallax2D(scroll_scale=(0.5, 0.5))
    mountain = layer.add_child(Marker2D(position=(480, 270)))
    game = scene(level(layer, camera))
    game.step()
    assert mountain.get_screen_transform().origin == pytest.approx((480, 270), abs=0.5)
    camera.zoom = (2, 2)
    game.step()
    assert mountain.get_screen_transform().origin == pytest.approx((480, 270), abs=0.5)


def test_a_menu_that_opens_again_has_no_button_lit(scene):
    """A click on Close hides the menu, and the pointer goes elsewhere."""
    close = Button(focus_mode="none")
    menu = level(close)
    close.pressed.connect(menu.hide)
    game = scene(menu)
    game.move_mouse((600, 400))
    game.step()
    unlit = game.screenshot().getpixel((20, 20))
    game.click(close)
    game.move_mouse((600, 400))
    game.step()
    menu.show()
    game.step(2)
    assert game.screenshot().getpixel((20, 20)) == unlit


@pytest.mark.parametrize("kind", ["tiles", "particles", "copies", "drawn"])
def test_pixel_art_is_exact_on_every_node_that_draws_it(scene, project, kind):
    class Drawn(Node2D):
        def _draw(self):
            self.draw_texture("hero.png", (0.5, 0.5))

    node = {
        "tiles": lambda: TileMap(texture="hero.png", tile_size=(5, 5), tiles={"#": {"frame": 0}}, grid="#"),
        "particles": lambda: Particles2D(
            texture="hero.png", amount=1, size=(5, 5), speed=(0, 0), fade_out=0, emitting=True, local_coords=True
        ),
        "copies": lambda: MultiSprite2D(texture="hero.png", count=1),
        "drawn": Drawn,
    }[kind]()
    node.texture_filter, node.scale = "nearest", (3, 3)
    game = scene(node, project=project({"scenes/game.yaml": PIXEL_GAME, "assets/hero.png": png(art(5, 5))}))
    for place in (20, 20.3, 20.5, 31):
        node.position = place, place
        assert np.array_equal(drawn(game), art(5, 5).repeat(3, 0).repeat(3, 1))


def test_a_repeating_layer_fills_the_screen_of_a_turned_camera(scene):
    layer = Parallax2D(scroll_scale=(0.5, 0.5), repeat_size=(100, 100))
    layer.add_child(ColorRect(size=(101, 101)))
    game = scene(level(layer, Camera2D(position=(700, -90), rotation=0.6, ignore_rotation=False)))
    game.step()
    assert greys(game).min() == 255


def test_a_smoothed_camera_follows_a_tween_as_it_would_a_script(scene):
    cameras = [Camera2D(position_smoothing_enabled=True) for _ in range(2)]
    game = scene(level(*cameras))
    game.step()
    cameras[0].create_tween().tween_property(cameras[0], "x", 600, 1)
    for tick in range(1, 20):
        cameras[1].x = 10 * tick
        game.step()
    assert cameras[0].get_screen_center_position() == pytest.approx(cameras[1].get_screen_center_position())
