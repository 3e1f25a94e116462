"""The real game in a window, heard through a private PulseAudio. Linux only."""

import os
import signal
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest
import soundfile

from listening import RATE, loudness, sound_server
from showdown.backends.pyo.speakers import Speakers
from showdown.resources.recording import Recording
from showdown.tree.audio import Music
from support import SHOWDOWN, focus_window, require, running, wait_for, xdotool


@pytest.fixture
def pulse(monkeypatch):
    require("pulseaudio", "parec")
    with sound_server() as (address, server, microphone):
        monkeypatch.setenv("PULSE_SERVER", address)
        microphone.server = server
        microphone.hears_music = lambda: loudness(microphone.latest(0.5)) > 0.03
        yield microphone


def children(process):
    return [
        int(pid)
        for task in Path(f"/proc/{process.pid}/task").iterdir()
        for pid in (task / "children").read_text().split()
    ]


def is_alive(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(") ")[2][0] != "Z"


@contextmanager
def game(tmp_path, *flags):
    with (tmp_path / "stderr").open("w") as log, running([*SHOWDOWN, "--autoplay", *flags], stderr=log) as process:
        process.warnings = lambda: (tmp_path / "stderr").read_text().splitlines()
        yield process


def assert_plays_on_after_one_warning(process, reason):
    (warning,) = wait_for(process.warnings)
    assert warning.startswith("warning: ") and reason in warning and warning.endswith("playing on without sound")
    with pytest.raises(subprocess.TimeoutExpired):
        process.wait(1)
    process.send_signal(signal.SIGINT)
    assert (process.wait(20), process.warnings()) == (0, [warning])


@pytest.mark.slow
def test_music_then_silence_after_m_then_music_and_no_process_is_left(display, pulse, tmp_path):
    with game(tmp_path) as process:
        focus_window("MOG Showdown")
        wait_for(pulse.hears_music)
        xdotool("key", "m")
        wait_for(lambda: not pulse.latest(1).any())
        xdotool("key", "m")
        wait_for(pulse.hears_music)
        (child,) = children(process)
        process.kill()
        wait_for(lambda: not is_alive(child))
        assert process.warnings() == []


@pytest.mark.slow
def test_mute_starts_no_sound_process_until_it_is_lifted(display, pulse, tmp_path):
    with game(tmp_path, "--mute") as process:
        focus_window("MOG Showdown")
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(1.5)
        assert children(process) == []
        xdotool("key", "m")
        wait_for(pulse.hears_music)


@pytest.mark.slow
@pytest.mark.parametrize("victim", ["server", "child"])
def test_the_game_outlives_its_sound(display, pulse, tmp_path, victim):
    with game(tmp_path) as process:
        wait_for(pulse.hears_music)
        os.kill(pulse.server.pid if victim == "server" else children(process)[0], signal.SIGKILL)
        assert_plays_on_after_one_warning(process, "sound")


def test_with_no_device(display, tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").write_text("pcm.absent { type hw; card 31 }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    with game(tmp_path) as process:
        assert_plays_on_after_one_warning(process, "no sound device")


@pytest.mark.slow
def test_with_no_pyo(display, tmp_path, monkeypatch):
    (tmp_path / "pyo.py").write_text("raise ModuleNotFoundError('No module named pyo')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with game(tmp_path) as process:
        assert_plays_on_after_one_warning(process, "pyo is not available")


@pytest.mark.slow
def test_a_sound_process_that_never_answers_delays_no_frame(display, tmp_path, monkeypatch):
    (tmp_path / "pyo.py").write_text("import time; time.sleep(999)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with game(tmp_path, "--frames", "30") as process:
        assert (process.wait(60), process.warnings()) == (0, [])


@pytest.mark.slow
def test_the_play_command_plays_an_effect_to_its_end(pulse, cli):
    assert cli("audio", "play", "mog/sfx/life_lost.yaml").status == 0
    assert loudness(pulse.latest(3)) > 0.02


@pytest.mark.slow
def test_a_sound_from_before_the_first_frame_is_heard(display, pulse, project):
    jingle = "{cpm: 120, cycles: 1, layers: {a: {notes: a4}}}"
    project({"scenes/main.yaml": "{type: SoundPlayer, sound: jingle, autoplay: true}", "assets/jingle.yaml": jingle})
    with running(SHOWDOWN):
        wait_for(pulse.hears_music)


@pytest.mark.slow
def test_music_comes_back_with_the_device(display, tmp_path, monkeypatch):
    require("pulseaudio", "parec")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'socket'}")
    with game(tmp_path) as process:
        for _ in range(2):
            with sound_server() as (address, _, microphone):
                (tmp_path / "socket").unlink(missing_ok=True)
                (tmp_path / "socket").symlink_to(address.removeprefix("unix:"))
                wait_for(lambda: loudness(microphone.latest(0.5)) > 0.03)
        assert process.poll() is None


@pytest.mark.parametrize("suffix", [pytest.param("ogg", marks=pytest.mark.slow), "mp3"])
def test_a_looped_recording_reaches_the_speakers_with_no_gap(pulse, tmp_path, suffix):
    file, times = tmp_path / f"a.{suffix}", np.arange(24_000) / 48_000
    soundfile.write(file, 0.3 * np.sin(2 * np.pi * 440 * times), 48_000)

    def is_unbroken():
        """Three seams pass in this time. A busy machine may drop a block, so it is given a few tries."""
        samples = pulse.latest(1.6).astype(float)
        phase = 2 * np.pi * 440 * np.arange(len(samples)) / RATE
        waves = np.stack([np.sin(phase), np.cos(phase)], axis=1)
        fitted = waves @ np.linalg.lstsq(waves, samples)[0]
        return len(samples) > RATE and loudness(fitted) > 0.2 and np.abs(samples - fitted).max() < 0.03

    with closing(Speakers(pytest.fail)) as speakers:
        speakers.send(Music(1, 1, Recording(file, file.read_bytes()), loop=True))
        assert wait_for(is_unbroken)
