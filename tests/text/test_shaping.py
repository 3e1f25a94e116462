"""Shaping, against HarfBuzz's own program, and the breaking of lines."""

import json
import subprocess
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown import Label
from showdown.resources.fonts import find_system_font
from showdown.resources.packaged_fonts import DEFAULT_FONT
from showdown.text.layout import plain_lines
from showdown.text.segments import grapheme_edges
from showdown.text.typeface import typeface_in
from support import lacking, require

FONTS = {
    **dict.fromkeys(["Latin", "Greek", "Cyrillic"], "NotoSans-Regular.ttf"),
    **{name: f"NotoSans{name}-Regular.ttf" for name in ("Hebrew", "Arabic", "Devanagari", "Thai")},
    **dict.fromkeys(["Han", "Kana", "Hangul"], "NotoSansCJK-Regular.ttc"),
}


@pytest.fixture
def page(scene):
    if not all(map(find_system_font, FONTS.values())):
        lacking("Debian's Noto fonts")
    return scene("examples/writing")


def hb_shape(file, text):
    command = ["hb-shape", "--no-glyph-names", "--output-format=json", "--font-size=1000", "--language=en", file]
    return json.loads(
        subprocess.run([*command, "--text-file=-"], input=text.encode(), capture_output=True, check=True).stdout
    )


@pytest.mark.parametrize(("sample", "font"), FONTS.items())
def test_shaping_agrees_with_hb_shape(page, sample, font):
    """hb-shape takes one font and one direction, so it is given each stretch of the sample that has one of each."""
    require("hb-shape")
    text, typeface = page.node(f"Rows/Samples/{sample}").text, typeface_in(page.tree, "system:NotoSans-Regular.ttf")
    own, compared = typeface_in(page.tree, f"system:{font}").main, 0
    (line,) = plain_lines(typeface, text)
    starts = [*sorted({glyph.at for glyph in line.glyphs}), len(text)]
    for (face, _), group in groupby(line.glyphs, lambda glyph: (glyph.face, glyph.is_backwards)):
        glyphs = list(group)
        first, last = min(each.at for each in glyphs), max(each.at for each in glyphs)
        if face is own:
            wanted = hb_shape(find_system_font(font), stretch := text[first : starts[starts.index(last) + 1]])
            assert [each.glyph for each in glyphs] == [each["g"] for each in wanted], stretch
            numbers = [np.array([each.advance, each.x - each.pen, -each.y]) * 1000 / each.size for each in glyphs]
            assert np.array(numbers) == pytest.approx(
                np.array([[each[key] for key in ("ax", "dx", "dy")] for each in wanted]), abs=1
            )
            compared += len(stretch)
    assert compared > 0.65 * len(text)


def test_the_default_font_is_kerned_as_hb_shape_kerns_it():
    require("hb-shape")
    text = "AVATAR To office"
    wanted = sum(each["ax"] for each in hb_shape(DEFAULT_FONT, text))
    assert Label(text=text, font_size=1000).get_text_rect().width == pytest.approx(wanted, abs=len(text) / 2)


def lines_of(text, room, tree=None):
    return [text[line.start : line.end] for line in plain_lines(typeface_in(tree), text, room)]


@pytest.mark.parametrize(
    ("text", "room", "lines"),
    [
        ("Run for 10\u00a0km", 5.5, ["Run for", "10\u00a0km"]),
        ("well-known fact", 4.5, ["well-", "known", "fact"]),
        ("super\u00adlative", 4, ["super\u00ad", "lative"]),
        ("one\r\ntwo\u2028three", 99, ["one", "two", "three"]),
        ("日本語です。「はい」", 5.2, ["日本語で", "す。「は", "い」"]),
        ("สุนัขจิ้งจอกตัวน้อย", 5, ["สุนัขจิ้งจอก", "ตัวน้อย"]),
    ],
)
def test_lines_break_by_unicodes_rules(page, text, room, lines):
    assert lines_of(text, room, page.tree) == lines


@given(st.text("aW -\u0301\u00a0\u05d0\u0628\u200d(1)\u65e5", max_size=40), st.floats(0.1, 8))
def test_wrapping_loses_no_letter_and_splits_no_grapheme(text, room):
    lines = plain_lines(typeface_in(None), text, room)
    assert "".join(text[line.start : line.end] for line in lines).replace(" ", "") == text.replace(" ", "")
    assert all(line.start in grapheme_edges(text) or text[line.start - 1] == " " for line in lines)


def order_of(text):
    return "".join(text[glyph.at] for glyph in plain_lines(typeface_in(None), text)[0].glyphs)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a \u05d0\u05d1 b", "a \u05d1\u05d0 b"),
        ("\u05d0 12 \u05d1!", "!\u05d1 12 \u05d0"),
        ("\u05d0 (ab) \u05d1", "\u05d1 )ab( \u05d0"),
        ("a\u202eb\x1b\u200d\ud800c", "abc"),
    ],
)
def test_text_is_put_in_order_and_cleaned_for_drawing(text, shown):
    assert order_of(text) == shown


def test_a_zero_width_non_joiner_keeps_letters_apart():
    def width(text):
        return Label(text=text).get_text_rect().width

    assert width("\u0645\u06cc\u200c\u062e") == pytest.approx(width("\u0645\u06cc") + width("\u062e"), abs=1)
    assert width("\u0645\u06cc\u062e") != pytest.approx(width("\u0645\u06cc") + width("\u062e"), abs=1)


@pytest.mark.parametrize("text", ["x\u0304", "\u0430\u0301", "\u1ebf", "e\u0302\u0301"])
def test_a_letter_and_its_marks_come_from_one_font_and_take_the_letters_room(text):
    (line,) = plain_lines(typeface_in(None), text)
    assert len({glyph.face for glyph in line.glyphs}) == 1 and 0.4 < line.width < 0.7
    assert line.glyphs[0].glyph not in (0, plain_lines(typeface_in(None), "?")[0].glyphs[0].glyph)


def test_a_fallback_is_matched_in_size():
    typeface = typeface_in(None)
    face, scale, _ = typeface.choose("\u0436")
    assert face is not typeface.main and face.x_height * scale == pytest.approx(typeface.main.x_height)
