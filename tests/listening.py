"""Rendering sound and measuring it, offline or through a private PulseAudio."""

import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from showdown.pattern.pitch import frequency, midi_number
from support import running, wait_for

RATE = 44_100


def between(samples, start, stop):
    return samples[round(start * RATE) : round(stop * RATE)]


def loudness(samples):
    return float(np.sqrt(np.mean(np.square(samples))))


def spectrum(samples):
    """Frequencies, and the strength of each."""
    mono = samples.mean(axis=1)
    return np.fft.rfftfreq(2**17, 1 / RATE), np.abs(np.fft.rfft(mono * np.hanning(len(mono)), 2**17))


def strongest(samples):
    frequencies, strengths = spectrum(samples)
    return frequencies[strengths.argmax()]


def hertz(note):
    return frequency(midi_number(note))


def worst_click(samples):
    """The largest break in the curve of the wave. Smooth low tones have next to none."""
    return float(np.abs(np.diff(samples, 3, axis=0)).max())


class Microphone:
    """What the null sink plays, as (arrival time, samples) chunks."""

    def __init__(self, stream):
        self.chunks = []
        threading.Thread(target=self._read, args=(stream,), daemon=True).start()

    def _read(self, stream):
        while len(data := stream.read(512)) == 512:
            self.chunks.append((time.monotonic(), np.frombuffer(data, np.float32)))

    def latest(self, seconds):
        chunks = self.chunks[-round(seconds * RATE / 128) :]
        return np.concatenate([samples for _, samples in chunks] or [np.zeros(1)])


@contextmanager
def sound_server():
    """A private PulseAudio with a null sink. Yields its address, its process and a Microphone on it."""
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        environment = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), folder) | {"PATH": "/usr/bin:/bin"}
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        command += ["-L", f"module-null-sink sink_name=sink rate={RATE} format=float32le norewinds=1"]
        record = ["parec", "-s", f"unix:{socket}", "-d", "sink.monitor", "--format=float32le", "--channels=1"]
        with running(command, env=environment, stderr=subprocess.DEVNULL) as server:
            wait_for(socket.exists)
            with running([*record, "--latency-msec=5"], env=environment, stdout=-1, stderr=subprocess.DEVNULL) as parec:
                microphone = Microphone(parec.stdout)
                wait_for(lambda: microphone.chunks)
                yield f"unix:{socket}", server, microphone
