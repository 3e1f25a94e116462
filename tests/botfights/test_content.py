"""The show's content: that there is enough, and that it is really varied."""

import random
from collections import Counter, defaultdict
from dataclasses import astuple
from fractions import Fraction
from math import log2

import numpy as np
import pytest

from scripts.botfights.content.archetype import palette_for, roll, sheet_of
from scripts.botfights.content.catalogue import Catalogue
from scripts.botfights.content.drawing import Drawing
from scripts.botfights.content.formats import MoveFile
from scripts.botfights.league.challenges.challenge import TYPES
from scripts.botfights.show.picker import Picker
from showdown import ProjectError
from showdown.pattern.song import Song
from showdown.scene.project import Project

QUARTER_HEIGHT = 10
BPM = {
    "synthwave": (180, 200), "metal": (250, 280), "chiptune": (200, 220), "jazz_fusion": (160, 180),
    "drum_and_bass": (170, 175), "lofi": (140, 160), "ska_punk": (210, 230), "boss_fight": (280, 300),
}  # fmt: skip


@pytest.fixture(scope="module")
def catalogue(resources):
    return Catalogue(resources)


def twins(keys):
    groups = defaultdict(list)
    for name, key in keys.items():
        groups[key].append(name)
    return [names for names in groups.values() if len(names) > 1]


def test_there_is_enough_of_everything(catalogue, league):
    least = {"archetypes": 25, "moves": 300, "arenas": 30, "songs": 20, "effects": 30, "voices": 30, "lines": 300}
    assert {name: min(count, least[name]) for name, count in catalogue.counts().items()} == least
    families = Counter(entry.family_name for entry in catalogue.moves("attack").values())
    assert families >= Counter(food=30, spins=25, vehicles=18, animal=20, energy=20, silly=25)
    assert len(catalogue.moves("ko")) == 4 and set(league.rules.arenas) == set(catalogue.arenas())
    assert {pool for entry in catalogue.moves().values() for pool in entry.move.pools} == {*TYPES, "crit", "wild"}


def test_no_name_is_used_for_two_moves(catalogue, resources):
    files = [resources.load_asset(MoveFile, path) for path in resources.list_assets("botfights/moves")]
    assert [name for name, count in Counter(name for file in files for name in file.moves).items() if count > 1] == []


def test_no_two_moves_share_the_fighters_motion(catalogue):
    def trace(timeline):
        times = np.linspace(0, timeline.length, 24)
        return tuple(
            round(part / QUARTER_HEIGHT)
            for time in times
            for who in ("me", "foe")
            for part in timeline.state(who, time)[:2]
        )

    assert twins({name: trace(entry.timeline()) for name, entry in catalogue.moves("attack").items()}) == []


def test_no_two_archetypes_share_a_silhouette_even_roughly(catalogue):
    shapes = {
        name: np.asarray(sheet_of(look, palette_for("")))[:, :64, 3] > 0
        for name, look in catalogue.archetypes().items()
    }
    assert [(a, b) for a in shapes for b in shapes if a < b and (shapes[a] ^ shapes[b]).sum() < 30] == []


def test_archetypes_are_rolled_by_weight_and_one_in_ten_is_a_hybrid(catalogue):
    known = catalogue.archetypes()
    rolls = [roll(f"bot{number}", known) for number in range(1500)]
    heads = Counter(head for head, _ in rolls)
    assert 120 < sum(head != body for head, body in rolls) < 180 and set(heads) == set(known) - {"judge"}
    assert heads.most_common(1)[0][0] == "standard"


def test_each_tier_looks_different(catalogue):
    look = catalogue.archetypes()["standard"]
    assert len({sheet_of(look, palette_for("a"), tier).tobytes() for tier in range(6)}) == 6


def test_no_two_songs_share_a_melody_in_any_key_and_each_has_its_genres_tempo(catalogue, resources):
    melodies = {}
    for track in catalogue.tracks():
        song = resources.load_asset(Song, track.song)
        pitches = [
            round(12 * log2(note.tone.frequency / 440))
            for note in song.notes(Fraction(0), Fraction(8))
            if note.layer == "lead"
        ]
        melodies[track.title] = tuple(np.diff(pitches[:12]))
        assert BPM[track.genre][0] <= song.cpm * 4 <= BPM[track.genre][1] and len(set(pitches)) > 4
    assert twins(melodies) == [] and min(Counter(track.genre for track in catalogue.tracks()).values()) >= 2


def test_no_two_arenas_share_a_layout_whatever_their_colours(catalogue):
    layouts = {name: {shape[:2] for shape in arena.back.shapes} for name, arena in catalogue.arenas().items()}
    assert [
        (a, b) for a in layouts for b in layouts if a < b and len(layouts[a] & layouts[b]) > len(layouts[a]) / 3
    ] == []
    assert all(any(layer.motion != "still" for layer in arena.layers) for arena in catalogue.arenas().values())


def test_no_two_voices_or_lines_or_effects_are_the_same(catalogue, resources):
    for settings in (slice(0, 4), slice(4, 7)):
        assert twins({name: astuple(voice)[settings] for name, voice in catalogue.voices().items()}) == []
    lines = [line for each in catalogue.lines().lines.values() for line in each]
    assert len(set(lines)) == len(lines)
    assert (
        twins({path: resources.asset_file(path).read_text() for path in resources.list_assets("botfights/sfx")}) == []
    )


def test_the_picker_favours_pools_and_avoids_repeats(catalogue):
    moves, picker, rng = catalogue.moves("attack"), Picker(), random.Random(0)
    picks = [picker.pick(moves, rng, "math_blitz", crit=number % 10 == 0) for number in range(150)]
    assert len({entry.name for entry in picks}) == 150
    assert [("crit" in entry.move.pools) for entry in picks[::10]] == [True] * 15
    assert sum("math_blitz" in entry.move.pools for entry in picks[:20]) >= 3


def test_a_drawing_is_cut_out_with_an_outline():
    image, corner = Drawing.parse("repeat 2 3 0 rect 0 -1 2 1 main; dots 4,-1 clear").cut_out({"main": "red"})
    marks = {(255, 0, 0, 255): "r", (0, 0, 0, 0): "."}
    assert corner == (-1, -2)
    assert ["".join(marks.get(tuple(pixel), "#") for pixel in row) for row in np.asarray(image).tolist()] == [
        ".##.#.",
        "#rr#r#",
        ".##.#.",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("moves: {a: {steps: [{wait: 1}]}}", "in the move a: .* 1 impacts, not 0"),
        ("moves: {a: {steps: [{move: fo}]}}", "no actor 'fo' yet; did you mean 'foe'"),
        ("moves: {a: {steps: [{prop: pie, at: [me]}]}}", "no prop 'pie'"),
        ("moves: {a: {steps: [{wait: 1, impact: soot}]}}", "one verb"),
        ("moves: {a: {steps: [{impact: soot, sound: bonc}]}}", "did you mean 'bonk'"),
        ("moves: {a: {steps: &s [{repeat: 30, steps: [{repeat: 30, steps: [{wait: 0}]}]}]}}", "at most 400 steps"),
        (
            "moves: {}\nprops:\n  pie: rect 0 0 1 1 red; ovl 0 0 2 2 red",
            "3:26: unknown shape 'ovl'; did you mean 'oval'",
        ),
        ("moves: {}\nprops:\n  pie: rect 0 0 1 1 #FF0000", "quote a line that has a #"),
    ],
)
def test_a_faulty_move_says_what_is_wrong(project, text, message):
    with pytest.raises(ProjectError, match=message):
        Project(project({"assets/a.yaml": text})).load_asset(MoveFile, "a.yaml")
