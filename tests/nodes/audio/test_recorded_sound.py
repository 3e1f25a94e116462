import tracemalloc

import numpy as np
import pytest
import soundfile

from listening import RATE, between, loudness, strongest, worst_click
from showdown.backends.pyo.offline import render

FORMATS = ["ogg", "mp3", "flac", "wav"]


def tone(hertz, seconds=1.0, rate=RATE):
    return 0.3 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


@pytest.fixture
def playing(load, tmp_path):
    """Opens a scene whose assets are recordings, given as samples."""

    def start(text, rate=RATE, others=(), **recordings):
        files = dict(others)
        for name, samples in recordings.items():
            soundfile.write(file := tmp_path / name.replace("_", "."), samples, rate)
            files[f"assets/{file.name}"] = file.read_bytes()
        return load(text, files)

    return start


def heard(game, seconds, **at_tick):
    messages = []
    game.tree.audio.__state__.connect(lambda message: messages.append((game.tree.ticks / 60, message)), is_start=True)
    for tick in range(round(seconds * 60)):
        at_tick.get(f"t{tick}", lambda: None)()
        game.step()
    return render(messages, seconds)


@pytest.mark.parametrize("rate", [RATE, 48_000])
@pytest.mark.parametrize("suffix", FORMATS)
def test_a_loop_has_no_gap_or_click(playing, suffix, rate):
    text = f"{{type: MusicPlayer, song: a.{suffix}, loop: true, autoplay: true}}"
    samples = between(heard(playing(text, rate, **{f"a_{suffix}": tone(440, 0.5, rate)}), 1.2), 0.1, 1.2)
    assert np.abs(samples[:, 0] - tone(440, 1.2)[RATE // 10 :]).max() < (0.03 if suffix in ("ogg", "mp3") else 0.001)


@pytest.mark.parametrize("offset", [0.7, 12.1])
@pytest.mark.parametrize("suffix", FORMATS[:3])
def test_a_loop_goes_back_to_its_offset_to_the_sample(playing, suffix, offset):
    text = f"{{type: MusicPlayer, song: a.{suffix}, loop: true, loop_offset: {offset}, autoplay: true}}"
    game = playing(text, **{f"a_{suffix}": np.concatenate([tone(170, offset), tone(440, 0.5)])})
    game.root.seek(offset + 0.25)
    samples = heard(game, 0.9)
    assert np.abs(between(samples, 0.3, 0.7)[:, 0] - between(tone(440), 0.05, 0.45)).max() < 0.03
    assert game.root.get_playback_position() == pytest.approx(offset + 0.15)


def test_position_beats_and_the_end_follow_the_ticks_and_not_the_time_scale(playing):
    game = playing("{type: MusicPlayer, song: a.ogg, autoplay: true, bpm: 120}", a_ogg=tone(440, 1.25))
    player, events = game.root, []
    player.beat.connect(lambda number: events.append((game.tree.ticks, number)))
    player.finished.connect(lambda: events.append((game.tree.ticks, "end")))
    game.tree.time_scale = 0.1
    game.step(30)
    player.stream_paused = True
    game.step(100)
    assert player.get_playback_position() == pytest.approx(0.5) and player.is_playing()
    player.stream_paused = False
    game.step(60)
    assert events == [(1, 0), (30, 1), (160, 2), (175, "end")]
    assert not player.is_playing()


def test_a_pause_holds_the_place_in_a_recording(playing):
    game = playing("{type: MusicPlayer, song: a.wav, autoplay: true}", a_wav=np.r_[tone(220, 0.4), tone(880, 0.4)])
    hold = {"t12": lambda: setattr(game.tree, "paused", True), "t42": lambda: setattr(game.tree, "paused", False)}
    samples = heard(game, 1.3, **hold)
    assert loudness(between(samples, 0.35, 0.65)) < 1e-4 and worst_click(between(samples, 0.1, 0.85)) < 0.001
    assert [round(strongest(between(samples, at, at + 0.1)), -1) for at in (0.78, 1.0)] == [220, 880]


SONG = {"assets/song.yaml": "{cpm: 120, cycles: 1, layers: {a: {notes: a3 a5, sustain: 1}}}"}


def test_a_pattern_song_loops_and_fades_across_to_a_recording(playing):
    game = playing("{type: MusicPlayer, song: song, loop: true, autoplay: true}", others=SONG, a_ogg=tone(440))
    beats = []
    game.root.beat.connect(beats.append)
    samples = heard(game, 2.2, t60=lambda: game.root.switch_to("a.ogg", fade=1))
    assert beats[:6] == [0, 1, 2, 3, 0, 1]
    notes = [round(strongest(between(samples, at, at + 0.15)), -1) for at in (0.55, 0.8, 1.05, 1.8)]
    assert notes == [220, 880, 220, 440]


@pytest.mark.parametrize("sound", ["a.flac", "song"])
def test_an_effect_loops_pans_and_stops(playing, sound):
    game = playing(f"{{type: SoundPlayer, sound: {sound}, loop: true, pan: -1}}", others=SONG, a_flac=tone(440, 0.25))
    samples = heard(game, 1.3, t0=game.root.play, t60=game.root.stop)
    assert loudness(between(samples, 0.7, 0.9)[:, 0]) > 0.1 > 1e-3 > loudness(samples[:, 1])
    assert loudness(between(samples, 1.15, 1.3)) < 1e-4 and not game.root.is_playing()


def test_max_polyphony_stops_the_oldest_and_finished_follows_the_last(playing):
    game = playing("{type: SoundPlayer, sound: a.wav, max_polyphony: 1}", a_wav=tone(440, 0.5))
    ends = []
    game.root.finished.connect(lambda: ends.append(game.tree.ticks))
    samples = heard(game, 1, t0=game.root.play, t12=game.root.play)
    assert ends == [42]
    assert loudness(between(samples, 0.3, 0.45)) == pytest.approx(loudness(tone(440)), rel=0.02)


def test_a_placed_sound_pans_and_fades_as_it_moves_from_the_middle_of_the_view(playing):
    text = "{type: SoundPlayer2D, sound: a.wav, autoplay: true, position: [480, 270], max_distance: 800}"
    game = playing(text, a_wav=tone(440, 2))
    samples = heard(game, 1.5, t30=lambda: setattr(game.root, "x", 880), t60=lambda: setattr(game.root, "x", 1300))
    middle, right, far = ([loudness(side) for side in between(samples, at, at + 0.2).T] for at in (0.2, 0.7, 1.2))
    assert middle[0] == pytest.approx(middle[1]) and right[1] == pytest.approx(middle[1] / 2, rel=0.02)
    assert right[0] < 0.6 * right[1] and max(far) < 1e-6


def test_a_long_recording_is_never_read_whole(playing):
    game = playing("{type: MusicPlayer}", a_wav=np.zeros((RATE * 200, 2), np.int16))
    tracemalloc.start()
    game.root.switch_to("a.wav")
    game.root.seek(190)
    heard(game, 0.1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6 and game.root.get_playback_position() == pytest.approx(190.1)


def test_a_scripts_own_finished_signal_is_not_emitted_by_the_engine(playing):
    script = "from showdown import *\nclass Own(SoundPlayer):\n    finished = Signal()"
    game = playing(
        "{script: own.py, sound: a.wav, autoplay: true}", others={"scripts/own.py": script}, a_wav=tone(9, 0.1)
    )
    game.root.finished.connect(pytest.fail, arguments=("emitted",))
    game.step(20)
    assert not game.root.is_playing()
