import re
import subprocess

import polib
import pytest

from showdown import Label
from support import require

POLISH = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Play"
msgstr "Zagraj już teraz"

msgctxt "theatre"
msgid "Play"
msgstr "Sztuka"

#, fuzzy
msgid "Quit"
msgstr "Może"

msgid "{n} cat"
msgid_plural "{n} cats"
msgstr[0] "{n} kot"
msgstr[1] "{n} koty"
msgstr[2] "{n} kotów"
"""
FILES = {"scenes/game.yaml": "translations: [pl.po]", "assets/pl.po": POLISH}
MENU = """
    type: HBoxContainer
    children:
      - {name: Play, type: Label, text: Play}
      - {name: Player, type: Label, text: Play, auto_translate: false}
"""


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_texts_contexts_and_plurals(load, saved):
    game = load(MENU, FILES | {"assets/pl.po": saved(POLISH)})
    assert game.root.tr_n("{n} cat", "{n} cats", 2) == "{n} cats"
    game.tree.locale = "pl-PL"
    assert [game.root.tr(*each) for each in (["Play"], ["Play", "theatre"], ["Quit"])] == [
        "Zagraj już teraz",
        "Sztuka",
        "Quit",
    ]
    assert [game.tree.tr_n("{n} cat", "{n} cats", n).format(n=n) for n in (1, 22, 12)] == [
        "1 kot",
        "22 koty",
        "12 kotów",
    ]


def test_labels_follow_the_language_and_keep_their_text(load):
    game = load(MENU, FILES)
    game.tree.locale = "pl"
    game.step()
    widths = [Label(text=text).get_text_rect().width for text in ("Zagraj już teraz", "Play")]
    assert [game.node(name).get_text_rect().width for name in ("Play", "Player")] == widths
    assert (game.node("Play").text, game.node("Player").x) == ("Play", widths[0] + 4)


def test_a_saved_translation_shows_at_once(desk):
    desk = desk(FILES | {"scenes/main.yaml": MENU}, locale="pl")
    before = desk.node("Player").x
    desk.edit("assets/pl.po", "Zagraj już teraz", "Graj")
    desk.step()
    assert desk.node("Player").x < before / 2


def test_a_headless_run_ignores_the_machines_language(project, cli, monkeypatch):
    project(FILES | {"scenes/main.yaml": MENU})
    run = ["--scene", "main", "--headless", "--frames", 1, "--dump", "-"]
    plain = cli(*run).nodes
    for name in ("LANG", "LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(name, "pl_PL.UTF-8")
    assert cli(*run).nodes == plain != cli(*run, "--locale", "pl").nodes


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (POLISH.encode("cp1250"), "pl.po:8:1: this is not UTF-8"),
        (POLISH.replace('msgstr "Sztuka"', "msgstr Sztuka oops\noops"), "not a valid .po file"),
        (POLISH.replace("{n} koty", "{m} koty"), "has {m}, which its msgid lacks"),
        (POLISH.replace("n==1", "import os"), "Plural-Forms cannot be used"),
    ],
    ids=["encoding", "syntax", "placeholder", "plural"],
)
def test_check_finds_a_faulty_translation(project, cli, content, message):
    project(FILES | {"scenes/main.yaml": MENU, "assets/pl.po": content})
    assert message in cli("check").err


def test_the_template_lists_the_texts_of_scenes_and_scripts(project, cli):
    script = """
        def greet(self, n):
            self.label.text = 'Say "hi"' if n else "123"
            self.tr("Play", context="theatre")
            self.tr_n("{n} cat", "{n} cats", n)
            self.tr(f"Hello, {n}")
    """
    scene = (
        MENU
        + """
      - {name: Tabs, type: TabContainer,
         children: [{name: Größe, type: ItemList, items: [A, {text: B}], tooltip_text: C}]}
      - {name: Ask, type: AcceptDialog}
    """
    )
    folder = project({"scenes/main.yaml": scene, "scripts/a.py": script})
    assert "a.py:5:1: an f-string cannot be translated" in cli("translations").err
    entries = polib.pofile(folder / "assets/messages.pot")
    assert {(each.msgctxt, each.msgid, each.msgid_plural) for each in entries} == {
        *((None, text, "") for text in ("Play", "Größe", "A", "B", "C", "OK", 'Say "hi"')),
        ("theatre", "Play", ""),
        (None, "{n} cat", "{n} cats"),
    }
    assert entries[0].occurrences == [("scenes/main.yaml", "3")]
    require("msginit")
    command = ["msginit", "--no-translator", "-l", "pl.UTF-8", "-i", "assets/messages.pot", "-o", "assets/pl.po"]
    subprocess.run(command, check=True, capture_output=True)
    assert cli("check").status == 0


def test_marked_text_is_found_in_data_files_and_inside_other_types(cli, project):
    script = """
        from dataclasses import dataclass
        from typing import Annotated
        from showdown import Node, Translatable
        Text = Annotated[str, Translatable]
        @dataclass
        class Card:
            title: Text
            code: str = ""
        class Deck(Node):
            hints: list[Text] = []
            names: Annotated[dict[str, str], Translatable()] = {}
            pair: tuple[str, Text | None] = ("", None)
            best: Card | None = None
    """
    scene = "{script: deck.py, hints: [Hint], names: {key: Name}, pair: [code, Second], best: {title: Ace, code: a}}"
    data = {"scenes/game.yaml": "data: {cards: 'deck.py:Card'}", "assets/cards/a.yaml": "{title: Joker, code: j}"}
    project({"scripts/deck.py": script, "scenes/main.yaml": scene, **data})
    found = re.findall(r'msgid "(.+)"', cli("translations", "--out", "-").out)
    assert sorted(found) == ["Ace", "Hint", "Joker", "Name", "Second"]


def test_check_finds_a_tag_that_a_translator_broke(cli, project):
    entries = 'msgid "Press [Enter]"\nmsgstr "[Eingabe]"\n\nmsgid "[b]Poison[/b]"\nmsgstr "[bb]Gift[/b]"\n'
    project({"assets/de.po": entries})
    (problem,) = cli("check").err.splitlines()
    assert "de.po:4" in problem and "[/b] closes nothing" in problem
