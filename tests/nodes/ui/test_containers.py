import pytest

from showdown.nodes.ui.color_rect import ColorRect
from showdown.nodes.ui.containers import HBoxContainer

LIST = """
    type: ScrollContainer
    position: [10, 20]
    size: [100, 70]
    children:
      - name: Rows
        type: VBoxContainer
        separation: 10
        children:
          - &row {name: A, type: Button, size: [100, 30], fill_color: red, corner_radius: 0, autofocus: true}
          - {<<: *row, name: B, autofocus: false}
          - {<<: *row, name: C, autofocus: false}
          - {<<: *row, name: D, autofocus: false}
    """


def test_a_box_lines_up_its_visible_children_and_follows_changes(load):
    game = load("""
        type: HBoxContainer
        size: [200, 0]
        alignment: end
        separation: 5
        children:
          - {name: A, type: ColorRect, size: [40, 10]}
          - {name: B, type: ColorRect, size: [20, 30], centered: true}
          - {name: C, type: VBoxContainer, children: [{name: D, type: ColorRect, size: [50, 10]}]}
        """)
    assert [game.node(name).position for name in "ABC"] == [(80, 0), (135, 15), (150, 0)]
    assert game.root.get_rect() == (0, 0, 200, 30)
    game.node("B").hide()
    game.node("C/D").size = (300, 10)
    game.step()
    assert [game.node(name).x for name in "AC"] == [0, 45] and game.root.get_rect().width == 345


def test_a_list_scrolls_to_the_focus_and_with_the_wheel_and_no_further_than_its_ends(load):
    game = load(LIST)
    for _ in range(3):
        game.tap("down")
    assert game.node("Rows/D").has_focus() and game.root.scroll_vertical == 80
    game.move_mouse((50, 50))
    game.tap("mouse_wheel_up")
    assert game.node("Rows").y == -20
    game.tap("mouse_wheel_up")
    assert game.root.scroll_vertical == 0


def test_a_button_that_is_scrolled_out_of_sight_cannot_be_clicked(load):
    game = load(LIST)
    presses = {name: game.watch(game.node(f"Rows/{name}").pressed) for name in "BC"}
    for name in presses:
        game.click(f"Rows/{name}")
    assert [len(each) for each in presses.values()] == [1, 0]


@pytest.mark.usefixtures("opengl")
@pytest.mark.parametrize("scale", [1, 2])
def test_a_list_is_cut_off_at_its_box(load, scale):
    game = load(LIST)
    game.step()
    game.root.scroll_vertical = 15
    game.step()
    image = game.screenshot(scale=scale)
    assert [image.getpixel((50 * scale, y * scale))[0] for y in (18, 21, 88, 91)] == [0, 255, 255, 0]


@pytest.mark.parametrize(("alignment", "offset"), [("begin", 0), ("center", 30), ("end", 60)])
@pytest.mark.parametrize(("kind", "axis"), [("VBoxContainer", 0), ("HBoxContainer", 1)])
def test_a_smaller_child_is_aligned_across_the_line(load, kind, axis, alignment, offset):
    children = "[{name: Big, type: Control, size: [100, 100]}, {name: Small, type: Control, size: [40, 40]}]"
    small = load(f"{{type: {kind}, cross_alignment: {alignment}, children: {children}}}").node("Small")
    assert (small.position[axis], small.position[1 - axis]) == (offset, 104)


def test_a_row_is_as_long_on_every_python(scene):
    """From 3.12, `sum` of these gives 101 exactly."""
    row = HBoxContainer(separation=0)
    for _ in range(10):
        row.add_child(ColorRect(size=(10.1, 10)))
    assert scene(row).root.get_rect().width == 100.99999999999999
