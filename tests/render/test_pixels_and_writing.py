import numpy as np
import pytest

from showdown import Label, Sprite2D, Texture
from showdown.render.letterbox import Letterbox
from showdown.text import emoji

CHECKS = np.array([[[255, 0, 0], [0, 0, 255]], [[0, 0, 255], [255, 0, 0]]], np.uint8)


@pytest.mark.usefixtures("opengl")
@pytest.mark.parametrize(("zoom", "turn"), [(10, 0), (250, 0), (10, 0.3)])
def test_an_unfiltered_texture_from_an_array_has_only_its_own_colours(scene, zoom, turn):
    pixels = CHECKS.copy()
    sprite = Sprite2D(texture=Texture(pixels), position=(300.3, 260), scale=(zoom, zoom), rotation=turn)
    pixels[:] = 0
    game = scene(sprite)
    assert len(game.screenshot().getcolors(9999)) > 3
    sprite.texture_filter = "nearest"
    assert {color for _, color in game.screenshot().getcolors()} == {(0, 0, 0), (255, 0, 0), (0, 0, 255)}


@pytest.mark.parametrize("pixels", [np.zeros((2, 2, 3)), np.zeros((2, 2), np.uint8), np.zeros((0, 2, 4), np.uint8)])
def test_a_texture_refuses_an_array_of_the_wrong_kind(pixels):
    with pytest.raises(ValueError, match="a texture"):
        Texture(pixels)


def test_pixel_perfect_scaling_uses_whole_multiples_unless_the_window_is_too_small():
    assert Letterbox.fit((100, 50), (290, 200), whole_multiples=True) == (45, 50, 200, 100)
    assert Letterbox.fit((100, 50), (80, 200), whole_multiples=True).width == 80


@pytest.mark.usefixtures("opengl")
@pytest.mark.parametrize("has_font", [True, False])
def test_emoji_differ_from_each_other_and_keep_their_colours_and_their_room(scene, monkeypatch, has_font):
    if not has_font:
        monkeypatch.setattr(emoji, "_system_font", lambda: None)
    game = scene(Label(text="🧀🦆", font_size=50, color="blue"))
    cheese, duck = (np.asarray(game.screenshot())[:70, left : left + 60] for left in (0, 60))
    assert game.root.get_text_rect().width == 120 and cheese[:, :, 0].max() > 200 and not np.array_equal(cheese, duck)
