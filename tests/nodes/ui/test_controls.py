import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Button, Label, Node2D, ShowdownError
from showdown.testing import Game


@pytest.fixture
def menu(tree):
    game = Game(tree)
    game.pressed = []
    for name, position in {"A": (0, 0), "B": (0, 100), "C": (300, 0)}.items():
        button = tree.root.add_child(Button(name=name, position=position, autofocus=name == "A"))
        button.pressed.connect(lambda name=name: game.pressed.append(name))
    return game


def test_a_click_must_begin_and_end_on_the_button(menu):
    menu.click("B")
    menu.click((250, 250))
    menu.move_mouse("A")
    menu.press("mouse_left")
    menu.move_mouse("C")
    menu.release("mouse_left")
    menu.step()
    assert menu.pressed == ["B"]


def test_clicks_follow_transforms_and_reach_only_the_top_button(menu):
    holder = menu.tree.root.add_child(Node2D(position=(100, 0), scale=(2, 2), rotation_degrees=90))
    menu.node("C").reparent(holder, keep_global_transform=False)
    menu.node("Node2D/C").position = (0, 0)
    menu.click((50, 300))
    menu.click((50, 20))
    assert menu.pressed == ["C", "C"]


def test_keys_and_gamepads_move_the_focus_and_press(menu):
    for control in ["enter", "down", "space", "down", "up", "pad_dpad_right", "pad_a", "tab", "enter"]:
        menu.tap(control)
    assert menu.pressed == ["A", "B", "C", "A"]


@pytest.mark.parametrize(("name", "value"), [("visible", False), ("disabled", True), ("process_mode", "disabled")])
def test_an_unusable_button_ignores_everything(menu, name, value):
    setattr(button := menu.node("A"), name, value)
    menu.click(button.to_global(button.get_rect().get_center()))
    menu.tap("enter")
    assert menu.pressed == []


def test_text_aligns_around_a_point_or_inside_a_box():
    label = Label(text="Hello", horizontal_alignment="center", vertical_alignment="center")
    assert label.get_text_rect().get_center() == pytest.approx((0, 0))
    label.size, label.horizontal_alignment, label.vertical_alignment = (200, 50), "right", "bottom"
    assert label.get_text_rect().end == pytest.approx((200, 50))


def test_wrapping_breaks_between_words():
    one_line = Label(text="wide wide").get_text_rect()
    wrapped = Label(text="wide wide wide", autowrap=True, size=(one_line.width + 1, 0)).get_text_rect()
    assert wrapped.size == pytest.approx(one_line.size * (1, 2))


@given(st.text("WiA. \né<", max_size=200), st.integers(5, 300), st.integers(5, 300), st.booleans())
def test_shrunk_text_stays_inside_its_box(text, width, height, autowrap):
    label = Label(text=text, size=(width, height), shrink_to_fit=True, autowrap=autowrap, outline_size=2)
    assert label.get_rect().grow(0.01).has_point(label.get_text_rect().end)


def test_a_test_cannot_click_a_hidden_button_by_name_and_may_press_keys_in_capitals(menu):
    menu.node("B").hide()
    with pytest.raises(ShowdownError, match="/root/B is hidden"):
        menu.click("B")
    menu.node("A").grab_focus()
    menu.tap("Enter")
    assert menu.pressed == ["A"]
