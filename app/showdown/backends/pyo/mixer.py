"""Two buses of voices, each with its own delay and reverb, into one limiter."""

from __future__ import annotations

from typing import Any, TypeVar

from showdown.audio.format import BLOCK, SAMPLE_RATE
from showdown.backends.pyo.voices import SynthVoice, Tape, Voice, Wavetables, pyo
from showdown.math.geometry import clamp
from showdown.pattern.song import MAX_DELAY_SECONDS, Song
from showdown.tree.audio import Levels

V = TypeVar("V", bound=Voice)

MUSIC_VOICES, EFFECT_VOICES = 32, 24
LOOKAHEAD_SAMPLES = 132
CEILING = 0.98

_SPARE_VOICES = 3
_MONO_SHARE = 0.5**0.5  # A centred voice, with both its sides added, comes out this much too loud.


def _off_the_grid(seconds: float) -> float:
    """pyo's Delay reads past its buffer if its time is a rounding error above a whole number of samples."""
    return (max(2, round(seconds * SAMPLE_RATE)) - 0.01) / SAMPLE_RATE


class Bus:
    """The pools are apart, so that no song can take a voice from an effect."""

    def __init__(self, tables: Wavetables, synth_voices: int) -> None:
        self.synths = [SynthVoice(tables) for _ in range(synth_voices)]
        self.tape = Tape()
        self.volume = pyo.SigTo(1, 0.02, init=1)
        self._echo_time = pyo.SigTo(_off_the_grid(0.3), 0.02, init=_off_the_grid(0.3))
        self._echo = pyo.Delay(pyo.Mix([v.echo for v in self.synths]), self._echo_time, 0.35, MAX_DELAY_SECONDS)
        echo = pyo.Tone(self._echo, 4000, mul=[0.55, 0.75])
        # One reverb, heard a little later on the right, is wide enough at a quarter of a stereo one's cost.
        dry = pyo.Mix([self.tape.dry, *(voice.dry for voice in self.synths)], 2)
        self.reverb = pyo.SigTo(0, 0.2)
        sends = pyo.Mix([*(v.room for v in self.synths), pyo.Mix(dry, mul=self.reverb)])
        reverb = pyo.WGVerb(sends, feedback=0.76, cutoff=5500, bal=1)
        room = pyo.SDelay(reverb, [0.012, 0.023], 0.03, mul=0.7)
        self.output = pyo.Mix([dry, echo, room], 2, mul=self.volume)

    def take_echo_from(self, song: Song) -> None:
        self._echo_time.value = _off_the_grid(min(song.delay_time * song.cycle_seconds, MAX_DELAY_SECONDS))
        self._echo.feedback = song.delay_feedback

    def tend(self, now: int) -> None:
        """Once a block: put finished voices to sleep, and have the rest follow their volumes."""
        for voice in self.synths:
            if voice.cut_short and voice.ends == now + 2 * BLOCK:
                voice.rewind()
            elif voice.ends:
                voice.sleep() if voice.ends <= now else voice.follow_volume()


def claim(pool: list[V], now: int) -> V | None:
    """An idle voice. Cutting a busy one would click, so when few are left the oldest is faded out instead."""
    idle = [voice for voice in pool if not voice.ends]
    lasting = [voice for voice in pool if voice.ends > now + 3 * BLOCK and voice.began < now]
    if len(idle) <= _SPARE_VOICES and lasting:
        min(lasting, key=lambda voice: voice.began).fade_out(now)
    return idle[0] if idle else None


class Mixer:
    """`output` is the final stereo signal."""

    def __init__(self) -> None:
        tables = Wavetables()
        self.music, self.effects = Bus(tables, MUSIC_VOICES), Bus(tables, EFFECT_VOICES)
        both = pyo.Mix([self.music.output, self.effects.output], 2)
        lookahead = 1000 * (LOOKAHEAD_SAMPLES + 0.5) / SAMPLE_RATE
        limited = pyo.Compress(both, thresh=-5, ratio=100, risetime=0.0003, falltime=0.15, lookahead=lookahead)
        self.output: Any = pyo.Clip(limited, -CEILING, CEILING)

    def set_levels(self, levels: Levels) -> None:
        for bus, volume in ((self.music, levels.music), (self.effects, levels.effects)):
            bus.volume.value = 0.0 if levels.muted else float(volume)
            bus.reverb.value = clamp(levels.reverb, 0, 1) * _MONO_SHARE
