"""The synth, rendered offline."""

import os
import subprocess
import sys
import wave
from dataclasses import replace

import numpy as np
import pytest
import soundfile

from listening import RATE, between, hertz, loudness, spectrum, strongest, worst_click
from showdown.backends.pyo.offline import render
from showdown.pattern.song import Song
from showdown.resources.recording import Recording
from showdown.scene.project import Project
from showdown.tree.audio import Effect, Levels, Music
from support import SHOWDOWN


@pytest.fixture
def song(project):
    def read(layers, top="cpm: 60"):
        return Project(project({"assets/a.yaml": f"{top}\nlayers: {{{layers}}}"})).load_asset(Song, "a.yaml")

    return read


def play(song, seconds):
    return render([(0, Music(1, 1, song))], seconds)


def test_onsets_are_within_a_millisecond_of_the_grid(song):
    samples = play(song("a: {notes: a5*7, attack: 0, decay: 0.02, sustain: 0}", "cpm: 137"), 5)[:, 0]
    sounding = np.flatnonzero(np.abs(samples) > 0.002)
    onsets = sounding[np.diff(sounding, prepend=-RATE) > 500] / RATE
    assert onsets == pytest.approx(np.arange(80) * 60 / 137 / 7, abs=0.001)


def test_a_render_is_the_same_every_time(song):
    tune = song("a: {notes: x*8?, wave: noise, reverb: 0.5, delay: 0.5}")
    assert play(tune, 1).any() and np.array_equal(play(tune, 1), play(tune, 1))


@pytest.mark.parametrize(
    ("shape", "second", "third"),
    [("sine", 0, 0), ("triangle", 0, 1 / 9), ("square", 0, 1 / 3), ("sawtooth", 0.5, 1 / 3)],
)
def test_waves_have_their_harmonics_and_no_aliases(song, shape, second, third):
    frequencies, strengths = spectrum(between(play(song(f"a: {{notes: c7, wave: {shape}}}"), 1), 0.2, 0.9))
    harmonic = frequencies / hertz("c7")
    levels = [strengths[abs(harmonic - number) < 0.01].max() / strengths.max() for number in (1, 2, 3)]
    assert levels == pytest.approx([1, second, third], abs=0.03)
    assert strengths[abs(harmonic - harmonic.round()) > 0.05].max() < strengths.max() / 1000


def test_the_envelope(song):
    tune = song("a: {notes: a5/4, legato: 0.2, attack: 0.2, decay: 0.2, sustain: 0.5, release: 0.2, gain: 0.4, pan: 0}")
    samples = play(tune, 1.2)
    peaks = [np.abs(between(samples, time - 0.002, time + 0.002)).max() for time in (0.1, 0.2, 0.6, 0.9, 1.01)]
    assert peaks == pytest.approx([0.2, 0.4, 0.2, 0.05, 0], abs=0.01)
    assert not samples[:, 1].any()


def test_a_sweep_glides_evenly_in_pitch(song):
    samples = play(song("a: {notes: a3, sweep: 24, sweep_time: 0.8}"), 1)
    pitches = [strongest(between(samples, time - 0.02, time + 0.02)) for time in (0.4, 0.9)]
    assert pitches == pytest.approx([440, 880], rel=0.01)


def test_any_setting_may_be_a_pattern_and_filters_filter(song):
    samples = play(song("a: {notes: x, wave: noise, lpf: <500 ~>, hpf: <~ 5000>, release: 0}"), 2)
    for start, low_share in ((0.1, 1), (1.1, 0)):
        frequencies, strengths = spectrum(between(samples, start, start + 0.8))
        assert np.square(strengths[frequencies < 2000]).sum() / np.square(strengths).sum() == pytest.approx(
            low_share, abs=0.02
        )


def test_delay_echoes_in_time_and_reverb_rings(song):
    blip = "a: {notes: a5/4, decay: 0.02, sustain: 0, %s}"
    dry, echoed, roomy = (
        play(song(blip % send, "cpm: 60\ndelay_time: 0.5"), 0.6) for send in ("", "delay: 1", "reverb: 1")
    )
    assert loudness(between(dry, 0.1, 0.6)) < 1e-5 > loudness(between(echoed, 0.1, 0.49))
    assert loudness(between(echoed, 0.5, 0.52)) > 0.02 and loudness(between(roomy, 0.2, 0.4)) > 0.001


def test_the_whole_mix_can_be_sent_to_the_reverb(song):
    blip = song("a: {notes: ~ a5, decay: 0.02, sustain: 0}", "cpm: 60\ncycles: 1")
    for sound in (Effect(blip), Music(1, 1, blip)):
        dry, wet = (render([(0, Levels(reverb=amount)), (0, sound)], 1) for amount in (0, 1))
        assert loudness(between(dry, 0.7, 0.9)) < 1e-5 < 0.001 < loudness(between(wet, 0.7, 0.9))


def test_far_too_many_loud_notes_neither_clip_nor_click(song):
    samples = play(song("a: {notes: '[c3,e3,g3,c4]*20', gain: 4, attack: 0.02, release: 2}"), 2)
    assert 0.4 < np.abs(samples).max() < 0.97
    assert worst_click(samples) < 0.02


def test_stopping_the_music_never_cuts_an_effect_and_mute_silences_both(song):
    music, effect = Music(1, 1, song("a: {notes: a3}")), Effect(song("a: {notes: a5, legato: 2, gain: 0.1}"))
    timeline = [(0, music), (0, effect), (0.4, Music(1)), (0.8, Levels(muted=True)), (1.2, Levels(effects=0.5))]
    samples = render(timeline, 1.6)
    assert [strongest(between(samples, *span)) for span in ((0.1, 0.4), (0.5, 0.8))] == pytest.approx([220, 880], abs=2)
    assert not between(samples, 0.9, 1.2).any()
    assert loudness(between(samples, 1.3, 1.6)) == pytest.approx(loudness(between(samples, 0.5, 0.8)) / 2, rel=0.02)
    assert worst_click(samples) < 0.002


def test_a_layer_fades_in_the_middle_of_a_note(song):
    music = Music(1, 1, song("low: {notes: a3/4}, high: {notes: a5/4, gain: 0.1}"))
    samples = render([(0, music), (0.3, replace(music, layer_volumes={"low": 0}, fade=1))], 1.6)
    assert [strongest(between(samples, *span)) for span in ((0.6, 0.8), (1.1, 1.3))] == pytest.approx([220, 880], abs=2)


def test_a_paused_song_carries_on_from_its_place(song):
    music = Music(1, 1, song("a: {notes: a3 a4 a5 a6}"))
    samples = render([(0, music), (0.4, replace(music, paused=True)), (2, music)], 2.3)
    assert not between(samples, 0.5, 2).any()
    assert strongest(between(samples, 2.03, 2.23)) == pytest.approx(880, abs=2)


def test_an_edited_song_changes_on_the_next_cycle_in_time(song):
    music = Music(1, 1, song("a: {notes: a3*2}"))
    samples = render([(0, music), (0.2, replace(music, song=song("a: {notes: a5 a6}", "cpm: 120")))], 1.5)
    pitches = [strongest(between(samples, *span)) for span in ((0.55, 0.99), (1.01, 1.24), (1.26, 1.49))]
    assert pitches == pytest.approx([220, 880, 1760], abs=2)


@pytest.mark.parametrize("suffix", ["wav", "ogg"])
def test_recordings_play_at_their_own_rate(tmp_path, suffix):
    tone, file = 0.3 * np.sin(np.arange(11_025) * 2 * np.pi * 500 / 22_050), tmp_path / f"é.{suffix}"
    soundfile.write(file, tone, 22_050)
    recording = Recording(file, file.read_bytes())
    samples = render([(0, Effect(recording)), (0.7, Effect(recording, 0.5, pitch_scale=2))], 1)
    assert [strongest(between(samples, *span)) for span in ((0, 0.5), (0.72, 0.9))] == pytest.approx([500, 1000], abs=2)
    assert np.abs(between(samples, 0.1, 0.4)).max(axis=0) == pytest.approx([0.3, 0.3], abs=0.02)
    assert not between(samples, 0.55, 0.69).any()


def test_the_render_command_writes_a_wav_of_the_length_asked(cli, tmp_path):
    assert cli("audio", "render", "mog/music/win.yaml", tmp_path / "a.wav", "--seconds", 0.5).status == 0
    with wave.open(str(tmp_path / "a.wav")) as file:
        assert (file.getnchannels(), file.getnframes()) == (2, RATE // 2)
        assert any(file.readframes(RATE))


def test_rendering_touches_no_freed_memory(tmp_path):
    command = [*SHOWDOWN, "audio", "render", "mog/sfx/combo.yaml", tmp_path / "a.wav"]
    assert subprocess.run(command, env={**os.environ, "PYTHONMALLOC": "debug"}).returncode == 0


def test_the_echo_never_picks_up_what_was_left_in_memory():
    code = """
import numpy as np
from showdown.backends.pyo.offline import render
for _ in range(2):
    np.full(6_000_000, np.nan, np.float32)
assert not render([], 1).any()
"""
    subprocess.run([sys.executable, "-c", code], env=os.environ | {"MALLOC_PERTURB_": "255"}, check=True)
