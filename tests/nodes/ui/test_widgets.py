"""Each widget by the mouse, the keyboard and a gamepad."""

import numpy as np
import pytest

from showdown import Button, CheckBox, HSlider, ItemList, ListItem, OptionButton, ShowdownError

KEYS = {"accept": "enter", "cancel": "escape", **{way: way for way in ("left", "right", "up", "down")}}
PAD = {"accept": "pad_a", "cancel": "pad_b", **{way: f"pad_dpad_{way}" for way in ("left", "right", "up", "down")}}
SQUARE = '<svg width="40" height="20"><rect width="40" height="20" fill="#808080"/></svg>'


@pytest.fixture(params=[KEYS, PAD], ids=["keyboard", "gamepad"])
def play(request):
    return lambda game, moves: [game.tap(request.param[move]) for move in moves.split()]


def row(node, index):
    return node.get_screen_transform() * node.get_item_rect(index).get_center()


def test_a_check_box_toggles(scene, play):
    game = scene(CheckBox(text="Hints"))
    toggles = game.watch(game.root.toggled)
    game.click(game.root)
    play(game, "accept")
    game.root.set_pressed_no_signal(True)
    assert toggles == [(True,), (False,)] and game.root.button_pressed


def test_one_box_of_a_group_stays_ticked(load):
    boxes = ", ".join(f"{{name: {name}, type: CheckBox, button_group: level}}" for name in "AB")
    game = load(f"{{type: VBoxContainer, children: [{boxes}]}}")
    for name in "ABB":
        game.click(name)
    assert [game.node(name).button_pressed for name in "AB"] == [False, True]


def test_a_slider_keeps_to_its_range_and_step_whatever_the_order_of_its_keys(load, play):
    game = load("{type: HSlider, value: 250, min_value: 200, max_value: 300.5, step: 0.1, autofocus: true}")
    changes = game.watch(game.root.value_changed)
    play(game, "right right right left")
    for value in (250.24, 1e9, -5):
        game.root.value = value
    assert [each for (each,) in changes] == [250.1, 250.2, 250.3, 250.2, 300.5, 200]


def test_a_slider_follows_a_drag_beyond_its_ends_and_a_held_key(scene):
    game = scene(HSlider(size=(219.2, 0)))
    ends = game.watch(game.root.drag_ended)
    game.click((59.6, 12))
    assert game.root.value == 25
    game.drag((59.6, 12), (900, 400))
    assert game.root.value == 100 and ends == [(True,), (True,)]
    game.press("left")
    game.run_for(1)
    game.release("left")
    game.run_for(1)
    assert game.root.value == 87


def test_an_option_button_opens_skips_disabled_rows_and_cancels(scene, play):
    game = scene(OptionButton(items=["A", ListItem("B", disabled=True), "C"], autofocus=True))
    choices = game.watch(game.root.item_selected)
    play(game, "accept down down accept accept up cancel")
    assert choices == [(2,)] and game.root.selected == 2 and not game.root.is_open


def test_an_open_list_lies_over_everything_and_a_click_outside_only_closes_it(load):
    game = load("""
        type: Node2D
        children:
          - {name: Clip, type: ScrollContainer, size: [200, 40],
             children: [{name: Pick, type: OptionButton, items: [A, B, C]}]}
          - {name: Under, type: Button, position: [0, 45], size: [400, 200], z_index: 100}
    """)
    pick, presses = game.node("Clip/Pick"), game.watch(game.node("Under").pressed)
    for target in (lambda: row(pick, 2), lambda: (300, 100)):
        game.click(pick)
        game.click(target())
    assert (pick.selected, pick.is_open, presses) == (2, False, [])
    game.click(pick)
    pick.hide()
    game.step()
    game.click("Under")
    assert len(presses) == 1


def test_a_list_near_the_bottom_opens_upwards_and_scrolls(scene):
    game = scene(OptionButton(position=(0, 500), items=list(map(str, range(100))), selected=50))
    game.click(game.root)
    assert 0 < row(game.root, 41).y < row(game.root, 50).y < 500
    game.move_mouse(row(game.root, 45))
    game.tap("mouse_wheel_down")
    game.click(row(game.root, 52))
    assert game.root.selected == 52


def test_an_item_list_selects_activates_and_lets_the_focus_out_at_its_end(load, play):
    game = load("""
        type: VBoxContainer
        children:
          - {name: List, type: ItemList, items: [A, B, {text: C, disabled: true}, D, E, F], autofocus: true}
          - {name: Next, type: Button}
    """)
    things = game.node("List")
    chosen, activated = game.watch(things.item_selected), game.watch(things.item_activated)
    play(game, "down down down accept down down down")
    assert (chosen, activated) == ([(0,), (1,), (3,), (4,), (5,)], [(3,)]) and game.node("Next").has_focus()
    for _ in range(2):
        game.click(row(things, 4))
    assert activated[-1] == (4,) and things.get_rect().has_point(row(things, 5))


def test_a_lists_choice_stays_on_its_row(scene):
    things = scene(ItemList(items=list("ABC"), selected=2)).root
    things.remove_item(0)
    assert things.get_item_text(things.selected) == "C" and things.add_item("D") == 2
    things.remove_item(1)
    assert (things.selected, things.items) == (-1, ("B", "D"))
    with pytest.raises(ShowdownError, match="has 2 items, so no index 2"):
        things.select(2)


TABS = """
    type: TabContainer
    autofocus: true
    disabled_tabs: [1]
    children:
      - {name: A, type: Button}
      - {name: B, type: Button}
      - {name: C, type: Button, size: [300, 48]}
"""


def test_tabs_show_one_page_and_keep_their_size(load, play):
    game = load(TABS)
    turns, size = game.watch(game.root.tab_changed), game.root.size
    play(game, "right down")
    assert [page.visible for page in game.root.get_children()] == [False, False, True] and game.node("C").has_focus()
    game.tap("pad_left_shoulder")
    for index in (1, 2):
        game.click(game.root.get_tab_rect(index).get_center())
    assert turns == [(2,), (0,), (2,)] and game.root.size == size and game.root.has_focus()


DIALOG = """
    type: Node2D
    children:
      - {name: Ask, type: ConfirmationDialog, dialog_text: "Sure?", children: [{name: Again, type: CheckBox}]}
      - {name: Hud, type: CanvasLayer, layer: 100, children: [{name: Behind, type: Button, autofocus: true}]}
"""


def test_a_dialog_keeps_the_mouse_and_the_focus_to_itself_and_gives_the_focus_back(load, play):
    game = load(DIALOG)
    dialog, behind = game.node("Ask"), game.node("Hud/Behind")
    presses, answers = game.watch(behind.pressed), game.watch(dialog.popup())
    game.tree.paused = True
    game.click(behind)
    play(game, "up left accept down")
    assert dialog.get_node("Again").button_pressed and dialog.visible
    game.click(dialog.get_ok_button())
    dialog.popup()
    play(game, "cancel")
    assert (presses, answers, dialog.visible, behind.has_focus()) == ([], [(True,), (False,)], False, True)


def test_a_dialog_is_in_the_middle_whatever_the_camera_and_shrinks_to_a_small_screen(load):
    text = "{type: Camera2D, position: [900, 900], children: [{name: A, type: AcceptDialog, visible: true}]}"
    game = load(text, {"scenes/game.yaml": "size: [200, 100]"})
    game.step()
    shown = game.node("A").get_screen_transform() * game.node("A").get_rect()
    assert shown.get_center() == pytest.approx((100, 50)) and shown.width == pytest.approx(192)


def test_shift_tab_goes_back_and_the_focus_can_leave_a_disabled_button(load):
    buttons = ", ".join(f"{{name: {name}, type: Button, autofocus: {name == 'A'}}}" for name in "ABC")
    game = load(f"{{type: VBoxContainer, children: [{buttons}]}}")
    game.press("shift")
    game.tap("tab")
    game.node("C").disabled = True
    game.tap("up")
    assert game.node("B").has_focus()


def test_a_scroll_bar_is_dragged_and_text_scrolls_by_keys(load, play):
    game = load("""
        {type: ScrollContainer, size: [100, 100], show_scroll_bar: true, focus_mode: all,
         children: [{name: A, type: Control, size: [10, 986], size_flags_horizontal: fill}]}
    """)
    game.drag((95, 10), (95, 500))
    assert (game.root.scroll_vertical, game.node("A").size.x) == (900, 74)
    play(game, "up up down")
    assert game.root.scroll_vertical == 880


LOOKS = {
    "Button, text: A": "disabled", "CheckBox, text: A": "disabled", "OptionButton, items: [A]": "disabled",
    "ItemList, items: [A]": "disabled", "TextureButton, texture_normal: a.svg": "disabled", "HSlider": "editable",
    "LineEdit, text: A": "editable", "TabContainer, children: [{name: A, type: Control}]": "disabled_tabs",
}  # fmt: skip


@pytest.mark.parametrize(("widget", "switch"), LOOKS.items(), ids=[each.split(",")[0] for each in LOOKS])
def test_each_state_has_a_look_of_its_own_and_a_disabled_widget_is_inert(load, opengl, widget, switch):
    files = {"assets/a.svg": SQUARE, "scenes/game.yaml": "size: [200, 160]"}
    game = load(f"{{position: [10, 10], type: {widget}}}", files)
    node, looks = game.root, set()
    disable = {"disabled": True, "editable": False, "disabled_tabs": [0]}[switch]
    for change in (
        lambda: None,
        lambda: game.move_mouse((25, 20)),
        lambda: (game.move_mouse((199, 159)), node.grab_focus()),
        lambda: (node.release_focus(), setattr(node, switch, disable)),
    ):
        change()
        game.step()
        looks.add(game.screenshot().tobytes())
    assert len(looks) == 4
    before = game.dump()["nodes"]
    game.click((25, 20))
    game.type_text("a\n")
    assert game.dump()["nodes"] == before


@pytest.mark.parametrize(
    ("mode", "covered"),
    [
        ("scale", (0, 0, 100, 100)), ("tile", (0, 0, 100, 100)), ("keep", (0, 0, 40, 20)),
        ("keep_centered", (30, 40, 70, 60)), ("keep_aspect_centered", (0, 25, 100, 75)),
        ("keep_aspect_covered", (0, 0, 100, 100)),
    ],
)  # fmt: skip
def test_a_picture_stays_inside_its_box(load, opengl, mode, covered):
    game = load(
        f"{{type: TextureRect, texture: a.svg, size: [100, 100], stretch_mode: {mode}}}", {"assets/a.svg": SQUARE}
    )
    assert game.screenshot().point(lambda value: value > 64).getbbox() == covered


def test_a_nine_patch_keeps_its_border_at_any_size(load, opengl):
    frame = '<svg width="30" height="30"><rect width="30" height="30" fill="red"/>'
    frame += '<path d="M10 10h10v10H10z" fill="blue"/></svg>'
    margins = ", ".join(f"patch_margin_{side}: 10" for side in ("left", "top", "right", "bottom"))
    game = load(
        f"{{type: NinePatchRect, texture: a.svg, texture_filter: nearest, size: [300, 200], {margins}}}",
        {"assets/a.svg": frame},
    )
    blue = np.nonzero(np.asarray(game.screenshot())[..., 2] > 128)
    assert [(each.min(), each.max()) for each in blue] == [(10, 189), (10, 289)]


def test_a_class_attribute_is_a_default_on_a_new_type_and_the_scripts_own_on_a_released_one(scene):
    def tip_of(base):
        return type("Script", (base,), {"tooltip_text": "Mine"})().__kept_tooltip_text__

    assert (tip_of(CheckBox), tip_of(Button)) == ("Mine", "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{type: ItemList, items: [A], selected: 1}", "1:40: selected counts from 0"),
        ("{type: HSlider, min_value: 5, max_value: 1}", "1:42: max_value is 1, which is less"),
        ("{type: OptionButton, items: [{text: A, icon: no.png}]}", "no asset 'no.png'"),
        ("{type: RichTextLabel, text: 'a [colour=red]b'}", "1:32: there is no tag 'colour'; did you mean 'color'"),
        ("{type: RichTextLabel, text: '[img]no.png[/img]'}", "1:35: no asset 'no.png'"),
        ("{type: RichTextLabel, text: '[color=rde]a'}", "'rde' is not a colour"),
        ("{type: Control, mouse_filter: stopp}", "did you mean 'stop'"),
    ],
)
def test_check_names_a_widgets_mistake(project, cli, text, message):
    project({"scenes/main.yaml": text})
    assert message in cli("check").err


def test_a_check_box_starts_at_the_edge_of_a_box_container(load):
    game = load("{type: VBoxContainer, children: [{name: A, type: CheckBox, text: Hints}]}")
    assert game.node("A").position == (0, 0)


def test_tabs_stay_on_their_page_when_another_goes_and_tell_when_it_goes_itself(load):
    pages = ", ".join(f"{{name: {name}, type: Control}}" for name in "ABC")
    game = load(f"{{type: TabContainer, current_tab: 1, children: [{pages}]}}")
    changes = game.watch(game.root.tab_changed)
    for name, shown in ("AB", "BC"):
        game.node(name).free()
        game.step()
        assert game.node(shown).visible and game.root.current_tab == 0
    assert changes == [(0,), (0,)]


def test_an_open_list_follows_its_script(scene):
    game = scene(OptionButton(items=["A", "B"], autofocus=True))
    game.tap("enter")
    game.root.items = ["A", "B", "C", "D"]
    game.root.select(2)
    for key in ("down", "enter"):
        game.tap(key)
    assert game.root.selected == 3


def test_a_held_key_repeats_in_a_list(scene):
    game = scene(ItemList(items=[str(each) for each in range(40)], autofocus=True))
    game.press("down")
    game.run_for(1)
    assert game.root.selected > 8


def test_a_dialog_widens_for_long_texts(load):
    game = load(
        f"{{type: AcceptDialog, visible: true, dialog_text: {'Many words. ' * 120}, ok_button_text: {'W' * 20}}}"
    )
    game.step()
    assert game.root.scale == (1, 1) and game.root.size.x > 600 and game.root.get_ok_button().size.x > 280
