"""Live sound through a private PulseAudio: `uv run tests/benchmarks/audio.py`. Linux only.

Measures gaps while the game stalls, the time from a catch to its sound, and memory over 10,000 effects.
"""

import os
import random
import re
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from listening import RATE, sound_server
from showdown.backends.pyo.speakers import Speakers
from showdown.pattern.notation import parse
from showdown.pattern.song import Layer, Song
from showdown.scene.project import bundled_folder
from showdown.testing import SceneLoader
from showdown.tree.audio import Music


def longest_gap_in_stalls(game, microphone):
    """The game's own song plays over a drone, so that any run of silence is a drop-out."""
    drone = Song(60, {"drone": Layer(parse("a3/64"), gain=parse("0.1"))})
    game.tree.audio.__state__.send(Music(99, 1, drone))
    time.sleep(1)
    began = time.monotonic()
    for _ in range(5):
        stalled = time.monotonic()
        while time.monotonic() - stalled < 0.5:
            sum(range(10**6))  # A C call that holds the GIL.
        game.step()
        time.sleep(0.1)
    heard = microphone.latest(time.monotonic() - began)
    game.tree.audio.__state__.send(Music(99))
    return (np.diff(np.flatnonzero(heard != 0), prepend=-1, append=len(heard)).max() - 1) / RATE


def catch_to_sound(game, microphone):
    game.node("/root/Audio/Music").stop()
    delays = []
    for _ in range(20):
        while np.abs(microphone.latest(0.05)).max() > 0.005:
            time.sleep(0.05)
        time.sleep(random.random() / 50)
        game.node("/root/State").reset()
        game.spawn("mog/shake", position=game.node("Player").position)
        first, began = len(microphone.chunks), time.monotonic()
        game.step()
        time.sleep(0.3)
        delays.append(next(at for at, samples in microphone.chunks[first:] if np.abs(samples).max() > 0.02) - began)
    return statistics.median(delays), max(delays)


def memory_over_effects(game, process):
    sizes = []
    for _ in range(5):
        for _ in range(2000):
            game.node("/root/Audio/Combo").play()
            time.sleep(0.004)
        sizes.append(int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024)
    return sizes


with sound_server() as (address, _, microphone), closing(Speakers()) as speakers:
    os.environ["PULSE_SERVER"] = address
    game = SceneLoader(bundled_folder())("mog/arena")
    game.tree.audio.__state__.connect(speakers.send)
    assert speakers.ready.wait(30)
    print(f"longest gap in five 500 ms stalls: {longest_gap_in_stalls(game, microphone) * 1000:.1f} ms")
    median, worst = catch_to_sound(game, microphone)
    print(
        f"from the tick of a catch to its sound at the sink: median {median * 1000:.0f} ms, worst {worst * 1000:.0f} ms"
    )
    sizes = ", ".join(f"{size:.1f}" for size in memory_over_effects(game, speakers.process))
    print(f"sound process, MB after each 2,000 of 10,000 effects: {sizes}")
