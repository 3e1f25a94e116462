"""The pyo objects that sound one note or one recording. They are made once: making them per note leaks."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from showdown.audio.format import BLOCK, SAMPLE_RATE
from showdown.backends.pyo.library import import_pyo
from showdown.pattern.song import Tone

pyo = import_pyo()

BLOCK_SECONDS = BLOCK / SAMPLE_RATE

_TABLE_SIZE = 8192
_NOISE_SIZE = 2**17
_HIGHEST_PARTIAL = 20_000
_MOST_HARMONICS = 512
# Any faster edge is heard as a click.
_SHORTEST_ATTACK, _SHORTEST_RELEASE = 0.001, 0.008
_CURVE_POINTS = 8

_HARMONICS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "sine": lambda n: 1.0 * (n == 1),
    "sawtooth": lambda n: 0.55 / n,
    "square": lambda n: n % 2 / n,
    "triangle": lambda n: 0.81 * np.sin(n * np.pi / 2) / n**2,
}


def _table_of(samples: np.ndarray) -> Any:
    table = pyo.DataTable(len(samples))
    np.asarray(table.getBuffer())[:] = samples
    return table


class Wavetables:
    """For each wave, a table for each octave that holds only the harmonics below the Nyquist limit."""

    def __init__(self) -> None:
        self.noise = _table_of(np.random.default_rng(0).uniform(-1, 1, _NOISE_SIZE))
        self._tables = {}
        for wave, strengths in _HARMONICS.items():
            for octave in range(_MOST_HARMONICS.bit_length() if wave != "sine" else 1):
                spectrum = np.concatenate([[0], strengths(np.arange(1, 2**octave + 1))])
                self._tables[wave, octave] = _table_of(np.fft.irfft(-0.5j * _TABLE_SIZE * spectrum, _TABLE_SIZE))

    def for_pitch(self, wave: str, highest: float) -> Any:
        harmonics = min(max(1, int(_HIGHEST_PARTIAL / highest)), _MOST_HARMONICS if wave != "sine" else 1)
        return self._tables[wave, harmonics.bit_length() - 1]


def envelope(tone: Tone) -> list[tuple[float, float]]:
    """ADSR as corners of seconds and level. Falls are curved, which is how real sounds die away."""
    attack = max(tone.attack, _SHORTEST_ATTACK)
    decay, release = max(tone.decay, _SHORTEST_RELEASE), max(tone.release, _SHORTEST_RELEASE)
    hold = max(tone.hold, _SHORTEST_ATTACK)
    if not tone.sustain:
        hold = min(hold, attack + decay)

    def level(time: float) -> float:
        decayed = min(1.0, (time - attack) / decay)
        return time / attack if time < attack else tone.sustain + (1 - tone.sustain) * (1 - decayed) ** 2

    steps = [step / _CURVE_POINTS for step in range(_CURVE_POINTS + 1)]
    times = [0.0, *(time for step in steps if (time := attack + decay * step) < hold - 1e-4), hold]
    falling = [(hold + release * step, level(hold) * (1 - step) ** 2) for step in steps[1:]] if level(hold) else []
    return [(time, level(time)) for time in times] + falling


def _glide(start: float, octaves: float, seconds: float, lowest: float) -> list[tuple[float, float]]:
    steps = [step / _CURVE_POINTS for step in range(_CURVE_POINTS + 1)] if octaves else [0.0, 1.0]
    return [
        (max(seconds, 0.002) * step, min(max(start * 2 ** (octaves * step), lowest), _HIGHEST_PARTIAL))
        for step in steps
    ]


class Voice:
    """Silent, and costing nothing, until it is woken. `dry`, `echo` and `room` feed its bus."""

    def __init__(self, chain: list[Any], source: Any) -> None:
        self.began = 0
        self.ends = 0
        self.volume: Callable[[], float] = float
        self._level = pyo.SigTo(0, BLOCK_SECONDS * 0.99)
        faded = pyo.Sig(source, mul=self._level)
        self.dry = pyo.Sig(faded, mul=[0, 0])
        self.echo, self.room = pyo.Sig(faded, mul=0), pyo.Sig(faded, mul=0)
        self._chain = [*chain, self._level, faded, self.dry, self.echo, self.room]
        self.sleep()

    def sleep(self) -> None:
        self.ends, self.cut_short = 0, False
        for stage in self._chain:
            stage.stop()

    def fade_out(self, now: int) -> None:
        """Give the voice up within three blocks, without a click."""
        self.volume, self.ends, self.cut_short = float, now + 3 * BLOCK, True
        self.follow_volume()

    def rewind(self) -> None:
        """Called once a voice that was cut short has fallen silent."""

    def follow_volume(self) -> None:
        if (volume := self.volume()) != self._level.value:
            self._level.time = BLOCK_SECONDS * 0.99
            self._level.value = volume

    def _wake(self, now: int, seconds: float, volume: Callable[[], float]) -> None:
        self.began, self.ends, self.volume = now, now + round(seconds * SAMPLE_RATE) + 2 * BLOCK, volume
        self._level.time = 0
        self._level.value = volume()
        for stage in self._chain:
            stage.play()


class SynthVoice(Voice):
    """Oscillator, two filters and an envelope, all set off by one trigger that is delayed to the sample."""

    def __init__(self, tables: Wavetables) -> None:
        self._tables = tables
        self._trigger = pyo.Trig().stop()
        self._onset = pyo.SDelay(self._trigger, 0, BLOCK_SECONDS * 1.1)
        self._pitch, self._cutoff, self._envelope = (pyo.TrigLinseg(self._onset, [(0, 0), (1, 0)]) for _ in range(3))
        # The envelope comes first so that the filters run empty. Anything left in them thumps in the next note.
        self._oscillator = pyo.OscTrig(tables.noise, self._onset, self._pitch, mul=self._envelope)
        self._low_pass = pyo.Biquad(self._oscillator, 1000, type=0)
        self._high_pass, self._bypass = pyo.Biquad(self._low_pass, 1000, 0.707, type=1), pyo.Sig(self._low_pass)
        filtered = pyo.Sig(self._high_pass, add=self._bypass)
        sources = [self._onset, self._pitch, self._cutoff, self._envelope, self._oscillator]
        super().__init__([*sources, self._low_pass, self._high_pass, self._bypass, filtered], filtered)

    def rewind(self) -> None:
        # Or the old note would sound on, from the start of the next note's block until its onset.
        self._envelope.setList([(0, 0), (_SHORTEST_ATTACK, 0)])
        self._onset.delay = 0
        self._trigger.play()

    def start(self, tone: Tone, now: int, offset: int, volume: Callable[[], float]) -> None:
        """Sound a tone, `offset` samples into the block that begins at sample `now`."""
        corners = envelope(tone)
        glide_time = tone.sweep_time or tone.hold
        if tone.wave == "noise":
            self._oscillator.table = self._tables.noise
            self._oscillator.phase = (now + offset) * 0.6180339887 / 1009 % 1
            self._pitch.setList(_glide(SAMPLE_RATE / _NOISE_SIZE, 0, glide_time, lowest=0))
        else:
            pitches = _glide(tone.frequency, tone.sweep / 12, glide_time, lowest=1)
            self._oscillator.table = self._tables.for_pitch(tone.wave, max(pitch for _, pitch in pitches))
            self._oscillator.phase = 0.0
            self._pitch.setList(pitches)
        # A cutoff that is a signal is worked out again for every sample, so only sweeps pay for one.
        self._cutoff.setList(_glide(tone.lpf, tone.lpf_sweep, glide_time, lowest=10))
        self._low_pass.freq = self._cutoff if tone.lpf_sweep else tone.lpf
        self._low_pass.q, self._high_pass.freq = tone.resonance, tone.hpf or 1000
        self._envelope.setList(corners)
        self.dry.mul = [tone.gain * part(tone.pan * math.pi / 2) for part in (math.cos, math.sin)]
        self.echo.mul, self.room.mul = tone.gain * tone.delay, tone.gain * tone.reverb
        self._onset.delay = (offset + 0.5) / SAMPLE_RATE
        self._wake(now, corners[-1][0], volume)
        (self._bypass if tone.hpf else self._high_pass).stop()
        if not tone.lpf_sweep:
            self._cutoff.stop()
        self._trigger.play()


class Tape:
    """Sounds a block of samples that is written afresh before each block is played."""

    def __init__(self) -> None:
        self._table = pyo.DataTable(BLOCK, 2)
        self.dry = pyo.TableScan(self._table)
        self._is_blank = True

    def write(self, blocks: list[np.ndarray]) -> None:
        if blocks or not self._is_blank:
            self._is_blank, mixed = not blocks, sum(blocks, np.zeros((BLOCK, 2)))
            for channel in range(2):
                np.asarray(self._table.getBuffer(channel))[:] = mixed[:, channel]
