import json

import pytest

from showdown import ShowdownError
from showdown.tree.audio import Music

SONG = {"assets/a.yaml": "cpm: 60\nlayers: {lead: {notes: c3}}", "assets/b.yaml": "cpm: 9\nlayers: {}"}


@pytest.mark.parametrize(
    ("layer", "expected"),
    [
        ("notes: c3 h3", "4:15: 'h3' is not a note"),
        ('notes: "c3 [e3"', "4:16: this '[' is never closed"),
        ("notes: >-\n      c3 e3\n        g3 ]", "6:12: unexpected ']'"),
        ("notes: c3*", "4:15: expected a value"),
        ("notes: [c3 e3]", "4:12: expected text, got a list of 1; text that starts with [ or { needs quotes"),
        ("notes: c3\n    lpf: <800 loud>", "5:15: expected a number, got 'loud'"),
        ("notes: c3\n    pan: -1", "5:10: expected a number from 0 to 1"),
        ("notes: c3\n    wave: saw", "5:11: expected one of sine, triangle, square, sawtooth, noise"),
        ("notes: c3\n    gian: 1", "5:5: unknown key 'gian'; did you mean 'gain'?"),
        ("notes: c3*999\n    fast: 999", "4:5: this layer could make more than 10,000"),
        ("gain: 1", "4:5: 'notes' is missing"),
    ],
)
def test_check_points_at_the_fault_in_a_song(project, cli, layer, expected):
    project({"assets/a.yaml": f"cpm: 60\nlayers:\n  lead:\n    {layer}\n"})
    outcome = cli("check")
    assert outcome.status == 1 and outcome.err.startswith(f"assets/a.yaml:{expected}")


def test_events_prints_values_as_typed(cli):
    outcome = cli("audio", "events", "C#3 [1.50 bd:02]", "--cycles", 1)
    assert json.loads(outcome.out) == [["0", "1/2", "C#3"], ["1/2", "3/4", "1.50"], ["3/4", "1", "bd:02"]]
    assert json.loads(cli("audio", "events", "-1 -").out) == [["0", "1/2", "-1"]]


def test_events_points_at_a_bad_character(cli):
    outcome = cli("audio", "events", "c3 e3]")
    assert (outcome.status, outcome.err) == (1, "pattern:1:6: unexpected ']'\n  c3 e3]\n       ^\n")
    assert "1,000,000" in cli("audio", "events", "c3", "--cycles", 10**12).err


def test_a_music_player_reports_each_change_of_state(load):
    game = load("{type: MusicPlayer, song: a.yaml, autoplay: true, layer_volumes: {lead: 0}}", SONG)
    sent = []
    game.tree.audio.__state__.connect(lambda message: isinstance(message, Music) and sent.append(message))
    game.root.fade_layer("lead", 1, 2)
    game.tree.paused = True
    game.step(2)
    game.root.song = "b.yaml"
    game.root.free()
    assert [(m.song and m.song.cpm, m.layer_volumes.get("lead"), m.fade, m.paused) for m in sent] == [
        (60, 0, 0, False), (60, 1, 2, False), (60, 1, 0, True), (9, 1, 0, True), (None, None, 0, False),
    ]  # fmt: skip
    assert game.sounds == ["a.yaml", "b.yaml"]


def test_switching_fades_the_old_song_and_a_missing_song_leaves_it_playing(load):
    game = load("{type: MusicPlayer, song: a.yaml, autoplay: true}", SONG)
    sent = []
    game.tree.audio.__state__.connect(lambda message: isinstance(message, Music) and sent.append(message))
    with pytest.raises(ShowdownError, match=r"c\.yaml"):
        game.root.switch_to("c.yaml")
    game.root.switch_to("b.yaml", fade=2)
    assert [(m.song and m.song.cpm, m.fade) for m in sent] == [(60, 0), (None, 2), (9, 0)]


def test_a_missing_layer_is_named(load):
    with pytest.raises(ShowdownError, match="did you mean 'lead'"):
        load("{type: MusicPlayer, song: a.yaml}", SONG).root.fade_layer("leed", 0)


def test_a_file_that_is_no_recording_fails_the_check(project, cli):
    project({"assets/a.wav": "ID3", "scenes/a.yaml": "{type: SoundPlayer, sound: a.wav}"})
    assert cli("check").err == "assets/a.wav:1:1: not a readable WAV, OGG, MP3 or FLAC file\n"
