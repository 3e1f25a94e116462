import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Label, RichTextLabel

GREEN = '<svg width="40" height="20"><rect width="40" height="20" fill="#00FF00"/></svg>'


@pytest.fixture
def show(load, opengl):
    files = {"assets/a.svg": GREEN, "scenes/game.yaml": "size: [300, 120]"}
    game = load("{type: RichTextLabel, font_size: 30, position: [5, 5]}", files)

    def pixels(text, **properties):
        for name, value in {"text": text, **properties}.items():
            setattr(game.root, name, value)
        return np.asarray(game.screenshot()).astype(int)

    return pixels


def test_each_tag_changes_the_picture_as_it_says(show):
    plain = show("ll")
    assert (
        show("[color=red]ll[/color]")[..., 1:].max() == 0 and (show("[color=FF0000]ll")[..., 0] == plain[..., 0]).all()
    )
    assert show("[b]ll[/b]").sum() > 1.2 * plain.sum() and show("[u]ll").sum() > 1.1 * plain.sum()
    assert show("[font_size=60]ll").sum() == pytest.approx(4 * plain.sum(), rel=0.15)
    rows, columns = np.nonzero(show("[i]l[/i]")[..., 0] > 128)
    assert columns[rows == rows.min() + 2].mean() > columns[rows == rows.max() - 2].mean() + 1.5


@pytest.mark.parametrize(("tag", "size"), [("img", (20, 40)), ("img=80", (40, 80)), ("img=10x30", (30, 10))])
def test_a_picture_takes_its_place_in_the_line(show, tag, size):
    pixels = show(f"l[{tag}]a.svg[/img]l")
    rows, columns = np.nonzero((pixels[..., 1] > 128) & (pixels[..., 0] == 0))
    assert (np.ptp(rows) + 1, np.ptp(columns) + 1) == pytest.approx(size, abs=1)
    assert np.nonzero(pixels[..., 0])[1].max() > columns.max()


def test_a_typewriter_adds_to_the_picture_and_moves_nothing(show):
    text, before = "one [b]two[/b] three[img]a.svg[/img] fourteen", 0
    for count in (0, 3, 10, 14, 18, -1):
        pixels = show(text, size=(200, 0), visible_characters=count)
        assert (pixels >= before).all() and (pixels.sum() > np.sum(before)) == bool(count)
        before = pixels


def test_characters_are_counted_as_a_reader_would():
    label = RichTextLabel(text="[b]x\u0304[/b]\U0001f1e9\U0001f1ea[lb]")
    label.visible_ratio = 0.7
    assert (label.get_total_character_count(), label.visible_characters) == (3, 2)


@given(st.lists(st.sampled_from(["[", "]", "[b]", "[/b]", "[lb]", "[img]", "[/img]", "a.svg", "[color=", "red", "/"])))
def test_escaped_text_reads_as_it_was_typed(parts):
    text = "".join(parts)
    assert RichTextLabel(text=f"[b]{RichTextLabel.escape(text)}[/b]").get_parsed_text() == text


def test_a_bad_tag_is_shown_and_a_missing_picture_does_not_end_the_game(load, capsys):
    game = load("{type: RichTextLabel}")
    game.root.text = "[sic] [font_size=99999]a[/i] [img]../../secret.png[/img]"
    game.step()
    assert (
        game.root.get_parsed_text().startswith("[sic] [font_size=99999]a[/i]")
        and "secret.png" in capsys.readouterr().err
    )


def test_a_label_stays_plain():
    assert Label(text="[b]a[/b]").get_text_rect().width > 4 * Label(text="a").get_text_rect().width
