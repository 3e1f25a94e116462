from typing import get_args

import pytest

from showdown import ColorRect, Rect2
from showdown.nodes.ui.control import AnchorsPreset

# Where a 100×40 box with margins of 10 and 20 goes on a 960×540 screen.
PLACES = {
    "none": (1, 2, 100, 40),
    "top_left": (10, 20, 100, 40),
    "center_top": (440, 20, 100, 40),
    "top_right": (850, 20, 100, 40),
    "center_left": (10, 270, 100, 40),
    "center": (440, 270, 100, 40),
    "center_right": (850, 270, 100, 40),
    "bottom_left": (10, 480, 100, 40),
    "center_bottom": (440, 480, 100, 40),
    "bottom_right": (850, 480, 100, 40),
    "top_wide": (10, 20, 940, 40),
    "hcenter_wide": (10, 270, 940, 40),
    "bottom_wide": (10, 480, 940, 40),
    "left_wide": (10, 20, 100, 500),
    "vcenter_wide": (440, 20, 100, 500),
    "right_wide": (850, 20, 100, 500),
    "full_rect": (10, 20, 940, 500),
}


def on_screen(node, rect=None):
    return node.get_screen_transform() * (rect or node.get_rect())


@pytest.mark.parametrize("centered", [False, True])
@pytest.mark.parametrize("preset", get_args(AnchorsPreset))
def test_each_preset_places_a_box_on_the_screen(tree, preset, centered):
    box = ColorRect(size=(100, 40), centered=centered, anchors_preset=preset, anchor_margin=(10, 20))
    box.position = Rect2(*PLACES["none"]).get_center() if centered else (1, 2)
    assert on_screen(tree.root.add_child(box)) == PLACES[preset]


def test_anchors_follow_a_parent_that_grows_and_text_that_changes_even_while_paused(load):
    game = load("""
        type: ColorRect
        position: [50, 50]
        size: [200, 100]
        children:
          - name: Inner
            type: Control
            anchors_preset: full_rect
            children:
              - {name: Score, type: Label, text: "1", anchors_preset: bottom_right}
              - {name: Title, type: Label, text: Hi, anchors_preset: top_wide, horizontal_alignment: center}
    """)
    score, title = game.node("Inner/Score"), game.node("Inner/Title")
    assert on_screen(score, score.get_text_rect()).end == pytest.approx((250, 150))
    game.root.size, score.text, game.tree.paused = (400, 300), "1,000,000", True
    game.step()
    assert on_screen(score, score.get_text_rect()).end == pytest.approx((450, 350))
    assert on_screen(title, title.get_text_rect()).get_center().x == pytest.approx(250)
    score.anchors_preset, score.position = "none", (5, 5)
    game.step()
    assert score.position == (5, 5)


def test_a_menu_is_centred_by_its_contents_and_a_container_outranks_its_childs_anchor(load):
    game = load("""
        type: VBoxContainer
        anchors_preset: center
        separation: 4
        children:
          - {name: Play, type: Button, anchors_preset: bottom_right}
          - {name: Quit, type: Button}
    """)
    for _ in range(2):
        assert on_screen(game.node("Play")) == (400, 220, 160, 48)
        game.step()
    game.node("Quit").free()
    game.step()
    assert on_screen(game.node("Play")) == (400, 246, 160, 48)
