"""Where the focus goes when controls and dialogs come and go."""

import pytest

from showdown import AcceptDialog, Button, LineEdit

MENU = """
    type: Node2D
    children:
      - name: Rows
        type: VBoxContainer
        children: [{name: A, type: Button}, {name: B, type: Button, autofocus: true}, {name: C, type: Button}]
      - {name: Hud, type: Button, x: 400}
      - {name: Later, type: Button, x: 200, visible: false, autofocus: true}
      - {name: One, type: AcceptDialog, children: [{name: Field, type: LineEdit, autofocus: true}]}
      - {name: Two, type: AcceptDialog}
"""


def test_a_hidden_autofocus_waits_for_its_turn(load):
    game = load(MENU)
    assert game.node("Rows/B").has_focus()
    game.node("Rows").hide()
    game.node("Later").show()
    game.step()
    assert game.node("Later").has_focus()


def test_an_autofocus_behind_a_dialog_leaves_it_alone(load):
    game = load(MENU)
    game.node("One").popup()
    game.root.add_child(Button(autofocus=True))
    assert game.node("One/Field").has_focus()


@pytest.mark.parametrize("loss", ["free", "hide"])
def test_a_move_goes_on_from_a_lost_holder(load, loss):
    game = load(MENU)
    game.step()
    getattr(game.node("Rows/B"), loss)()
    game.step()
    game.tap("down")
    assert game.node("Rows/C").has_focus()


def test_the_focus_of_a_hidden_menu_does_not_stray_into_the_hud(load):
    game = load(MENU)
    game.node("Rows").hide()
    game.tap("right")
    assert not game.node("Hud").has_focus()


def test_dialogs_may_close_in_any_order_and_hiding_one_is_a_no(load):
    game = load(MENU)
    answers = game.watch(game.node("One").popup())
    game.node("Two").popup()
    game.node("One").hide()
    game.node("Two").confirm()
    assert answers == [(False,)] and game.node("Rows/B").has_focus()


def test_enter_in_a_field_confirms_unless_ok_is_disabled(scene):
    dialog = AcceptDialog()
    dialog.add_child(LineEdit(autofocus=True))
    game = scene(dialog)
    answers = game.watch(dialog.popup())
    for is_disabled in (True, False):
        dialog.get_ok_button().disabled = is_disabled
        game.type_text("Al\n")
    assert answers == [(True,)]
