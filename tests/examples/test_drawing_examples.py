def test_the_dials_needle_follows_its_value(scene, opengl):
    game = scene("examples/drawing")
    tip = game.node("Heat").position + (0, -50)
    assert game.screenshot().getpixel(tip) != (255, 255, 255)
    game.node("Heat").value = 50
    assert min(game.screenshot().getpixel(tip)) > 200


def test_the_flash_turns_only_its_own_slime_red(scene, opengl):
    game = scene("examples/shaders")
    game.run_for(1)
    flashed, plain = (game.screenshot().getpixel(game.node(name).position + (0, -20)) for name in ("Flash", "Plain"))
    assert (flashed, plain) == ((255, 99, 71), (0x5A, 0xD6, 0x6F))


def test_the_slime_is_behind_a_tree_until_it_walks_in_front(scene, opengl):
    game = scene("examples/y_sort", set=["Dusk:visible=false", "Things/Slime:position=[380, 262]"])
    trunk = game.screenshot().getpixel((380, 245))
    game.press("ui_down")
    game.run_for(0.1)
    assert trunk == (0x7A, 0x4B, 0x2A) != game.screenshot().getpixel((380, 245))
