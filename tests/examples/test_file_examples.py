import pytest


def test_the_fox_takes_a_coin_from_the_tiled_map(scene):
    game = scene("examples/files/tiled")
    fox = game.node("Things/Fox")
    game.press("ui_right")
    game.run_for(2)
    assert fox.coins == 1 and game.node("Music").get_playback_position() > 1


def test_the_fox_jumps_up_through_a_plank_in_the_ldtk_level(scene):
    game = scene("examples/files/ldtk")
    fox = game.node("Things/Player")
    fox.x = 32
    game.run_for(0.2)
    game.tap("ui_accept")
    game.run_for(1)
    assert fox.is_on_floor() and fox.y == pytest.approx(44, abs=0.3) and game.node("Drip").is_playing()


def test_each_kind_of_picture_shows(scene, opengl):
    game = scene("examples/files/pictures")
    picture = game.screenshot()
    for node in game.root.get_children():
        x, y = node.global_position
        assert len(picture.crop((x - 8, y - 8, x + 8, y + 8)).getcolors()) > 2, node.name


def test_the_fox_is_behind_a_tile_until_it_walks_in_front(scene, opengl):
    game = scene("examples/files/tiles", set=["Wood/Fox:position=[28, 28]"])
    fur = (0xF2, 0x84, 0x3A)
    assert game.screenshot().getpixel((116, 46)) != fur
    game.node("Wood/Fox").y = 32
    assert game.screenshot().getpixel((116, 50)) == fur
