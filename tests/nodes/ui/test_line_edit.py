import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import LineEdit
from showdown.text.segments import grapheme_edges, graphemes

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


@pytest.fixture
def field(scene):
    return lambda **properties: scene(LineEdit(autofocus=True, **properties))


def keys(game, chords):
    for *modifiers, key in (chord.split("+") for chord in chords.split()):
        for each in modifiers:
            game.press(each)
        game.tap(key)
        for each in modifiers:
            game.release(each)


def test_typing_reports_each_change_and_enter_submits(field):
    game = field()
    changes, submitted = game.watch(game.root.text_changed), game.watch(game.root.text_submitted)
    game.tap("space")
    game.type_text("é 日\n")
    assert (changes, submitted) == ([("é",), ("é ",), ("é 日",)], [("é 日",)])


@pytest.mark.parametrize(
    ("text", "chords", "result"),
    [
        ("one two", "left left", "one t|wo"),
        ("one two", "home delete", "|ne two"),
        ("one two", "ctrl+left", "one |two"),
        ("one two", "home alt+right", "one| two"),
        ("one two", "ctrl+backspace", "one |"),
        ("one two", "meta+backspace", "|"),
        ("one two", "shift+left shift+left", "one t|"),
        ("one two", "shift+home left", "|one two"),
        ("one two", "ctrl+a", "|"),
        ("one two", "ctrl+alt+a", "one two|"),
        ("one two", "ctrl+shift+left ctrl+x home ctrl+v", "two|one "),
        ("one two", "meta+a meta+c end shift+insert", "one twoone two|"),
        ("one two", "ctrl+backspace ctrl+backspace ctrl+z", "one |"),
        ("one two", "ctrl+backspace ctrl+z ctrl+y", "one |"),
        (f"a{FAMILY}", "backspace", "a|"),
        ("ax\u0304", "left", "a|x\u0304"),
        ("\u05d0\u05d1", "right", "\u05d0|\u05d1"),
    ],
)
def test_editing_keys(field, text, chords, result):
    game = field(text=text)
    keys(game, chords)
    game.type_text("|")
    assert game.root.text == result


def test_the_limit_counts_what_a_reader_would_and_a_paste_becomes_one_clean_line(field):
    game = field(max_length=5, text="ab")
    rejected = game.watch(game.root.text_change_rejected)
    game.tree.window.clipboard = f"{FAMILY}\r\n\u202ex\u0304yz\n"
    keys(game, "left ctrl+v")
    assert (game.root.text, rejected) == (f"a{FAMILY} x\u0304b", [("yz",)])


def test_a_huge_paste_is_cut(field):
    game = field()
    game.tree.window.clipboard = "word " * 20_000
    keys(game, "ctrl+v")
    assert len(game.root.text) == 10_000


def test_a_secret_is_neither_shown_nor_copied(field, opengl):
    one, other = field(secret=True, text="iii"), field(secret=True, text=f"W{FAMILY}W")
    keys(one, "ctrl+a ctrl+c ctrl+x end")
    other.step(4)
    assert (one.tree.window.clipboard, one.root.text) == ("", "iii")
    assert one.screenshot(scale=0.5).tobytes() == other.screenshot(scale=0.5).tobytes()


def test_the_mouse_places_the_caret_and_selects(field):
    game = field(text="one two", size=(300, 0))
    game.click((11, 15))
    assert game.root.caret_column == 0
    game.drag((290, 15), (41, 15))
    assert game.root.get_selected_text() == "two"
    game.click((20, 15))
    game.click((20, 15))
    assert game.root.get_selected_text() == "one"
    game.click((500, 500))
    assert not game.root.has_focus()


def test_long_text_scrolls_and_stays_in_the_box(field, opengl):
    game = field(position=(100, 100))
    game.type_text("W" * 60)
    game.click((249, 115))
    assert game.root.caret_column == 60
    game.root.release_focus()
    assert game.screenshot().getbbox()[::2] == (100, 260)


def test_keys_that_type_are_kept_from_the_game(load):
    script = """
        from showdown import LineEdit

        class Field(LineEdit):
            heard: list[str] = []

            def _unhandled_input(self, event):
                self.heard += [event.name] * event.pressed
    """
    game = load("{script: field.py, autofocus: true}", {"scripts/field.py": script})
    keys(game, "m space escape")
    assert game.root.heard == ["escape"]


def test_a_gamepad_spells_a_name(field):
    game = field(max_length=3)
    submitted = game.watch(game.root.text_submitted)
    keys(game, "pad_a pad_dpad_up pad_dpad_right pad_dpad_right pad_dpad_right pad_dpad_left pad_dpad_right")
    keys(game, "pad_dpad_up pad_dpad_up pad_dpad_up pad_a")
    assert submitted == [("BAD",)]


CHORDS = (
    "left right shift+left ctrl+shift+right backspace delete ctrl+backspace home ctrl+z ctrl+x ctrl+v pad_a pad_dpad_up"
)


@given(
    st.lists(
        st.sampled_from([*CHORDS.split(), *"a \u0301\u05d0\u0644\u0627\u200d\u0915\u094d\t\U0001f1e9"]), max_size=25
    )
)
def test_the_caret_is_never_inside_a_grapheme_and_the_limit_holds(field, steps):
    game = field(max_length=6)
    for step in steps:
        keys(game, step) if len(step) > 1 else game.type_text(step)
        assert game.root.caret_column in grapheme_edges(game.root.text)
    assert len(graphemes(game.root.text)) <= 6
