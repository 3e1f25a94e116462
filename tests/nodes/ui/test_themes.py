import re

import pytest

from showdown.testing import Game

FILES = {
    "scenes/game.yaml": "{size: [500, 100], theme: game.yaml}",
    "assets/game.yaml": """
        font_size: 20
        types:
          Button: {color: "#FF0000", hover: {color: "#FFFF00"}}
        variations:
          Danger: {color: "#FF00FF"}
    """,
    "assets/inner.yaml": 'button_color: "#0000FF"',
    "scenes/main.yaml": """
        type: HBoxContainer
        children:
          - {name: Game, type: Button, size: [90, 48]}
          - {name: Inner, type: Control, size: [90, 48], theme: inner.yaml,
             children: [{name: Between, type: Node2D, children: [{name: A, type: Button, size: [90, 48]}]}]}
          - {name: Own, type: Button, size: [90, 48], fill_color: "#40404C"}
          - {name: Varied, type: Button, size: [90, 48], theme_type_variation: Danger}
          - {name: Text, type: Label, text: Hi}
    """,
}


def colors(tree):
    image = Game(tree).screenshot()
    return ["{:02X}{:02X}{:02X}".format(*image.getpixel((x, 24))) for x in (45, 139, 233, 327)]


def test_the_nearest_theme_wins_and_a_nodes_own_value_wins_over_all(load, opengl):
    game = load(FILES["scenes/main.yaml"], FILES)
    assert colors(game.tree) == ["FF0000", "0000FF", "40404C", "FF00FF"]
    game.move_mouse("Game")
    game.step()
    game.node("Inner").theme = ""
    assert colors(game.tree)[:2] == ["FFFF00", "FF0000"]
    themed = game.node("Text").get_text_rect().width
    game.node("Text").font_size = 16
    assert game.node("Text").get_text_rect().width == pytest.approx(themed * 0.8)


def test_a_saved_theme_restyles_and_lays_out_the_running_game_and_a_faulty_one_changes_nothing(desk, opengl):
    desk = desk(FILES)
    width = desk.root.get_rect().width
    desk.edit("assets/inner.yaml", "#0000FF", "#00FF00")
    desk.edit("assets/game.yaml", "font_size: 20", "font_size: 40")
    desk.edit("scenes/main.yaml", ', fill_color: "#40404C"', "")
    desk.step()
    assert colors(desk.tree) == ["FF0000", "00FF00", "FF0000", "FF00FF"] and desk.root.get_rect().width > width
    desk.edit("assets/inner.yaml", "#00FF00", "gren", good=False)
    assert colors(desk.tree)[1] == "00FF00"


def test_a_reload_keeps_what_the_player_has_typed_and_chosen(desk):
    desk = desk({
        "scenes/main.yaml": """
            type: VBoxContainer
            children:
              - {name: Name, type: LineEdit, size: [200, 0]}
              - {name: Pick, type: ItemList, items: [A, B]}
              - {name: Ask, type: AcceptDialog, title: Old}
        """
    })  # fmt: skip
    desk.node("Name").text, desk.node("Pick").selected = "Zoë", 1
    desk.node("Ask").popup()
    for old, new in (("200", "300"), ("[A, B]", "[A, B, C]"), ("Old", "New")):
        desk.edit("scenes/main.yaml", old, new)
    desk.step()
    assert (desk.node("Name").text, desk.node("Name").size.x, desk.node("Pick").selected) == ("Zoë", 300, 1)
    assert desk.node("Ask").visible and desk.node("Ask/DialogTitle").text == "New"


@pytest.mark.parametrize(
    ("theme", "message"),
    [
        ("font_colour: red", "a.yaml:1:1: .*did you mean 'font_color'"),
        ("types: {Buton: {}}", "a.yaml:1:9: .*did you mean 'Button'"),
        ("types: {Button: {hover: {color: 12}}}", "a.yaml:1:33: "),
        ("font: no.ttf", "a.yaml:1:7: no asset 'no.ttf'"),
        ("font_size: 0", "a.yaml:1:12: expected a number from 1 to 1000"),
    ],
)
def test_check_finds_a_themes_mistake(project, cli, theme, message):
    project({"scenes/main.yaml": "{type: Control, theme: a.yaml}", "assets/a.yaml": theme})
    assert re.search(message, cli("check").err)


def test_a_misspelt_variation_is_mentioned(load, capsys):
    load(
        "{type: LineEdit, theme: game.yaml, theme_type_variation: Dangr}",
        {"assets/game.yaml": FILES["assets/game.yaml"]},
    )
    assert "no variation 'Dangr'; did you mean 'Danger'" in capsys.readouterr().err
