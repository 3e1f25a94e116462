import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown.errors import TextError
from showdown.pattern.notation import parse
from showdown.pattern.pitch import midi_number

# Outputs recorded from Strudel 1.2.5.
STRUDEL = json.loads((Path(__file__).parent / "strudel_events.json").read_text())


def events(text, start=0, stop=4, seed=0):
    onsets = parse(text).pattern.onsets(Fraction(start), Fraction(stop), seed)
    return [[str(event.begin), str(event.end), event.value] for event in onsets]


@pytest.mark.parametrize("case", STRUDEL, ids=lambda case: case["pattern"])
def test_events_match_strudel(case):
    assert events(case["pattern"], 0, case["cycles"]) == case["events"]


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("a*0 b", "~ b"),
        ("a/0", "~"),
        ("a*<0 2>", "<~ [a a]>"),
        ("a(-3,8)", "~ a a ~ a a ~ a"),
        ("a(5,8)", "a ~ a a ~ a a ~"),
        ("a(9,4)", "a*4"),
        ("a(1,<2 4>)", "<[a ~] [a ~ ~ ~]>"),
        ("[a b](3,4,1)", "~ a b b"),
        ("a@<1 3> b", "<[a b] [a@3 b]>"),
        ("a!<1 2> b", "<[a b] [a a b]>"),
        ("a ! ! b", "a a a b"),
        ("0 ! 3", "0 0 3"),
        ("<a b>!2", "<[a a] [b b]>"),
        ("a@0 b", "b"),
        ("{a b c}%<1 3>", "<a [a b c] c [a b c]>"),
        ("a:<1 2>", "<a:1 a:2>"),
        ("3 .. 1", "3 2 1"),
        ("[0 .. <1 2>] 9", "<[0 1] [0 1 2]> 9"),
        ("<0 .. 1 5>", "<[0 1] 5>"),
        ("a . b c . d", "a [b c] d"),
        ("<a b . c>", "<[a b] c>"),
        ("a?0 b?1", "a ~"),
        ("a?<0 1>", "<a ~>"),
        ("[a\n\tb] * 2", "a b a b"),
        ("a*.5", "a/2"),
    ],
)
def test_equivalent_spellings(text, same):
    assert events(text) == events(same)


@pytest.mark.parametrize(("text", "kept"), [("a*100?", 0.5), ("a*100?0.2", 0.8)])
def test_a_question_mark_drops_events_by_seed(text, kept):
    assert len(events(text, stop=20)) / 2000 == pytest.approx(kept, abs=0.03)
    assert events(text, seed=1) == events(text, seed=1) != events(text, seed=2)


def test_each_choice_picks_one_per_cycle_by_itself():
    values = [value for _, _, value in events("[a|b] [a|b]", stop=200)]
    pairs = list(map("".join, zip(values[::2], values[1::2], strict=True)))
    assert len(pairs) == 200 and all(35 < pairs.count(pair) < 65 for pair in ("aa", "ab", "ba", "bb"))


@pytest.mark.parametrize(
    ("text", "offset", "message"),
    [
        ("c3 [e3 g3", 3, "never closed"),
        ("c3 e3]", 5, "unexpected ']'"),
        ("<c3 e3]", 6, "expected '>'"),
        ("c3*", 3, "the pattern ends"),
        ("c3*e3", 3, "expected a number"),
        ("c3*-1", 3, "at least 0"),
        ("c3?2", 3, "from 0 to 1"),
        ("c3!1.5", 3, "whole number"),
        ("c3(3)", 2, "pulses, steps"),
        ("c3 $", 3, "unexpected '$'"),
        ("", 0, "expected a value"),
        ("c3*99999999", 2, "10,000 events"),
        ("c3!99999999", 2, "10,000 events"),
        ("c3/0.0000001", 2, "10,000 events"),
        ("[[c3*99]*99]*<1 99>", 12, "10,000 events"),
        ("c3(3,99999999)", 2, "10,000 events"),
        ("0 .. 99999999", 2, "10,000 events"),
        ("{c3}%99999999", 0, "10,000 events"),
        ("<c3@0.0000001>", 0, "10,000 events"),
        ("[" * 9999, 64, "levels deep"),
    ],
)
def test_a_bad_pattern_is_refused_at_its_character(text, offset, message):
    with pytest.raises(TextError) as error:
        parse(text)
    assert (error.value.offset, message in str(error.value)) == (offset, True)


PIECES = [*"[]<>{}(),|.!_?~ ", " ", " ", "a", "b", "2", "0", "*2", "/3", "@2", "%3", "(3,8)", ":1", "..", "*<1 2>"]


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_text_parses_or_is_refused_cleanly(text):
    try:
        assert len(events(text, stop=1)) <= parse(text).cost
    except TextError as error:
        assert 0 <= error.offset <= len(text)


@given(st.sampled_from([case["pattern"] for case in STRUDEL]), st.fractions(0, 4, max_denominator=24))
def test_a_span_can_be_asked_for_in_pieces(text, cut):
    text = f"[{text}]?0.3 | x"
    assert events(text, 0, cut) + events(text, cut, 4) == events(text)


@pytest.mark.parametrize(
    ("names", "number"), [("c4 C4 b#3 60", 60), ("c#3 C#3 cs3 db3 Db3 DB3 df3 c#", 49), ("bb2 Bb2 a#2 cbb3", 46)]
)
def test_note_names(names, number):
    assert {midi_number(name) for name in names.split()} == {number}
