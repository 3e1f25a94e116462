import numpy as np
import pytest
from PIL import ImageChops

from showdown import Color, MultiSprite2D, Node2D, Sprite2D, Texture

SHEET = Texture(np.random.default_rng(0).integers(0, 255, (8, 24, 3), np.uint8))
LOOK = {"texture": SHEET, "hframes": 3, "offset": (3, 1), "texture_filter": "nearest"}
COPIES = [
    ((20, 30), 0.0, (1, 1), "white", 0),
    ((26, 34), 0.7, (2, 3), "#FF800080", 1),
    ((60, 50), -2.0, (-3, 2), "white", 5),
    ((70, 80), 0.0, (2, 2), "lime", -1),
]


@pytest.fixture
def empty(load, opengl):
    return lambda: load("type: Node2D", {"scenes/game.yaml": "size: [100, 100]"})


def test_copies_look_as_separate_sprites_would(empty):
    together, apart = empty(), empty()
    place = {"position": (8, -5), "rotation": 0.1, "modulate": "#E0FFFF"}
    crowd = together.root.add_child(MultiSprite2D(count=len(COPIES), frame=1, **LOOK, **place))
    holder = apart.root.add_child(Node2D(**place))
    for index, (position, rotation, scale, color, frame) in enumerate(COPIES):
        crowd.positions[index], crowd.rotations[index], crowd.scales[index] = position, rotation, scale
        crowd.colors[index], crowd.frames[index] = Color.of(color), frame
        holder.add_child(
            Sprite2D(position=position, rotation=rotation, scale=scale, modulate=color, frame=(1 + frame) % 3, **LOOK)
        )
    expected = apart.screenshot()
    assert np.count_nonzero(np.asarray(expected).any(axis=2)) > 800
    assert np.count_nonzero(np.asarray(ImageChops.difference(together.screenshot(), expected)) > 2) < 12


def test_an_array_that_a_script_keeps_is_still_drawn_afresh(empty):
    game = empty()
    positions = game.root.add_child(MultiSprite2D(count=1, texture=SHEET)).positions
    game.screenshot()
    positions[0] = 50, 50
    assert game.screenshot().getbbox() == (38, 46, 62, 54)


def test_crowds_keep_their_place_in_the_draw_order_and_can_hide(empty):
    game = empty()
    look = {"texture": Texture(np.full((200, 200, 3), 255, np.uint8))}
    kinds = [MultiSprite2D(count=1, **look), MultiSprite2D(count=2, **look), Sprite2D(**look), MultiSprite2D(**look)]
    for node, color in zip(kinds, ["red", "lime", "blue", "white"], strict=True):
        game.root.add_child(node).modulate = color
    seen = []
    for node in kinds[2::-1]:
        seen.append(game.screenshot().getpixel((50, 50)))
        node.hide()
    assert [*seen, game.screenshot().getpixel((50, 50))] == [(0, 0, 255), (0, 255, 0), (255, 0, 0), (0, 0, 0)]


def test_a_new_count_keeps_the_rows_that_fit():
    crowd = MultiSprite2D(count=2, positions=[(1, 2), (3, 4)])
    crowd.positions += 1
    crowd.count = 3
    assert crowd.positions.tolist() == [[2, 3], [4, 5], [0, 0]] and crowd.scales.tolist() == [[1, 1]] * 3
    crowd.count = 1
    assert crowd.positions.tolist() == [[2, 3]]
    with pytest.raises(ValueError, match="from 0 to"):
        crowd.count = 10**9
