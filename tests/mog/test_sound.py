from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from listening import between, hertz, loudness, spectrum, strongest, worst_click
from showdown.backends.pyo.offline import render
from showdown.pattern.song import Song
from showdown.scene.project import Project
from showdown.tree.audio import Effect, Music
from support import REPOSITORY

EFFECTS = ["powerup", "hit", "frame_mog", "combo", "life_lost", "game_over"]
EFFECTS += ["wind_up", "heave", "whirr", "roar", "charging", "charged", "pose", "struck", "knock_out"]


def asset(name):
    return Project(REPOSITORY).load_asset(Song, f"mog/{name}.yaml")


@cache
def effect(name):
    return render([(0, Effect(asset(f"sfx/{name}")))], 4 if name == "knock_out" else 2.5)


@cache
def song(name):
    return render([(0, Music(1, 1, asset(f"music/{name}")))], 8)


@pytest.mark.parametrize(
    ("name", "step", "notes"),
    [
        ("powerup", 0.06, "c5 e5 g5 b5 c6"),
        ("hit", 0.3, "a1"),
        ("combo", 0.1, "g5"),
        ("life_lost", 0.125, "a4 f4 c4"),
        ("game_over", 0.8 / 6, "g4 d4 bb3 g3 d3"),
    ],
)
def test_each_effect_has_its_pitches_in_order(name, step, notes):
    heard = [strongest(between(effect(name), index * step, (index + 1) * step)) for index in range(len(notes.split()))]
    assert heard == pytest.approx([hertz(note) for note in notes.split()], rel=0.015)


def test_the_frame_mog_sweeps_from_c3_to_c5_and_lands_on_a_chord():
    samples = effect("frame_mog")
    pitches = [strongest(between(samples, time, time + 0.03)) for time in (0, 0.12, 0.28)]
    assert pitches == pytest.approx([hertz("c3") * 1.08, hertz("c4"), hertz("c5")], rel=0.04)
    frequencies, strengths = spectrum(between(samples, 0.5, 0.9))
    assert all(strengths[abs(frequencies - hertz(note)) < 3].max() > strengths.max() / 4 for note in ("c4", "g4", "e5"))


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_in_silence_without_clipping(name):
    samples = effect(name)
    assert np.isfinite(samples).all() and 0.15 < np.abs(samples).max() < 0.9
    assert np.abs(samples[[0, 1, -1]]).max() < 0.02


@pytest.mark.parametrize("name", ["gameplay", "win", "lose"])
def test_a_song_keeps_a_steady_level_without_clipping(name):
    levels = [loudness(between(song(name), second, second + 1)) for second in range(8)]
    assert np.isfinite(song(name)).all() and np.abs(song(name)).max() < 0.9
    assert 0.07 < min(levels) < max(levels) < 0.17


def test_the_softest_song_has_no_click():
    assert worst_click(song("lose")) < 0.01


def test_a_catch_stands_out_from_the_music_in_its_own_band():
    def band(samples):
        frequencies, strengths = spectrum(samples)
        return loudness(strengths[(frequencies > 500) & (frequencies < 1100)])

    assert (
        band(between(effect("powerup"), 0, 0.3))
        > 3 * max(band(between(song("gameplay"), start, start + 0.3)) for start in np.arange(0, 7.5, 0.3)) * 0.75
    )  # The music's volume in the game.


def test_the_gameplay_song_does_not_repeat_within_30_seconds_even_without_chance():
    tune = asset("music/gameplay")
    certain = {name for name, layer in tune.layers.items() if "?" not in layer.notes.text}
    beats = 68  # 30 seconds
    score = {note for note in tune.notes(Fraction(0), Fraction(beats + 16)) if note.layer in certain}

    def four_bars_from(beat):
        return frozenset(note._replace(onset=note.onset - beat) for note in score if beat <= note.onset < beat + 16)

    assert tune.cpm == 135 and certain == set(tune.layers) - {"hats"}
    assert len({four_bars_from(beat) for beat in range(beats + 1)}) == beats + 1


def names(game):
    return [path.rpartition("/")[2].removesuffix(".yaml") for path in game.sounds]


def test_play_makes_its_sounds(arena):
    arena.catch(5)
    arena.hit()
    assert names(arena) == ["gameplay", "powerup", *["powerup", "combo"] * 4, "frame_mog", "hit", "life_lost"]


@pytest.mark.parametrize(("catches", "ending"), [(11, "win"), (0, "lose")])
def test_game_over_stops_the_music_and_starts_the_ending_800_ms_later(arena, catches, ending):
    music = arena.node("/root/Audio/Music")
    arena.catch(catches)
    for _ in range(3):
        arena.hit()
    arena.run_until(lambda: names(arena)[-1] == "game_over")
    assert not music.is_playing()
    assert arena.run_until(music.is_playing) == pytest.approx(0.8)
    arena.tap("enter")
    arena.run_for(0.5)
    assert names(arena)[-2:] == [ending, "gameplay"]


def test_restarting_before_the_ending_starts_never_plays_it(scene):
    game = scene("mog/game_over")
    game.tap("enter")
    game.run_for(1.5)
    assert names(game) == ["game_over", "gameplay"]


@pytest.mark.parametrize("name", ["mog/arena", "mog/game_over"])
def test_m_and_the_speaker_button_toggle_a_saved_mute(scene, name):
    game = scene(name, saves={"muted": True})
    button, icon = game.node("Mute/Button"), game.node("Mute/Button/Icon")
    assert icon.frame == 1 and min(button.size) >= 44
    game.tap("m")
    assert (game.tree.audio.muted, icon.frame, game.tree.saves.get("muted", True)) == (False, 0, False)
    game.click(button)
    assert (game.tree.audio.muted, icon.frame, game.tree.saves.get("muted", False)) == (True, 1, True)


def test_pressing_the_speaker_button_does_not_move_the_player(arena):
    arena.move_mouse("Mute/Button")
    arena.press("mouse_left")
    arena.step(5)
    assert arena.player.x == 270
