"""Songs and effects as their YAML files describe them, and the notes that they come to."""

from __future__ import annotations

import math
import zlib
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import partial
from typing import Annotated, NamedTuple

from showdown.errors import TextError, did_you_mean
from showdown.pattern.notation import MAX_EVENTS_PER_CYCLE, Notation, number_in, parse
from showdown.pattern.patterns import Pattern, Speed, Word
from showdown.pattern.pitch import frequency, midi_number
from showdown.resources.recording import Recording
from showdown.resources.rules import Parsed, within

WAVES = ("sine", "triangle", "square", "sawtooth", "noise")
MAX_DELAY_SECONDS = 4.0


def _parse_notes(text: str) -> Notation:
    notation = parse(text)
    for word in notation.words:
        if word.is_tail:
            number_in(word._replace(is_tail=False), 0, 4)
            continue
        try:
            midi_number(word.text)
        except ValueError as error:
            raise TextError(str(error), word.offset) from None
    return notation


def _parse_waves(text: str) -> Notation:
    notation = parse(text)
    for word in notation.words:
        if word.text not in WAVES or word.is_tail:
            hint = did_you_mean(word.text, WAVES, cutoff=0.5)
            raise TextError(f"expected one of {', '.join(WAVES)}, got '{word.text}'{hint}", word.offset)
    return notation


def _parse_numbers(low: float, high: float, text: str) -> Notation:
    notation = parse(text)
    for word in notation.words:
        number_in(word, low, high)
    return notation


def _between(low: float, high: float) -> Parsed:
    return Parsed(partial(_parse_numbers, low, high))


Level = Annotated[Notation, _between(0, 1)]
Seconds = Annotated[Notation, _between(0, 30)]
Hertz = Annotated[Notation, _between(10, 20_000)]
Semitones = Annotated[Notation, _between(-96, 96)]
Factor = Annotated[Notation, _between(0, 1000)]


class Tone(NamedTuple):
    """Everything that a voice needs to sound one note. `hold` is the seconds from onset to release."""

    frequency: float
    hold: float
    wave: str = "sine"
    attack: float = 0.005
    decay: float = 0.1
    sustain: float = 0.8
    release: float = 0.05
    gain: float = 0.3
    pan: float = 0.5
    sweep: float = 0.0
    sweep_time: float = 0.0
    lpf: float = 20_000.0
    lpf_sweep: float = 0.0
    resonance: float = 0.707
    hpf: float = 0.0
    delay: float = 0.0
    reverb: float = 0.0


class Note(NamedTuple):
    """A tone, with its onset in cycles and the layer that it belongs to."""

    onset: Fraction
    layer: str
    tone: Tone


@dataclass(frozen=True)
class Layer:
    """Every setting is a pattern, read at each note's onset. A rest in one gives the default, as in `Tone`."""

    notes: Annotated[Notation, Parsed(_parse_notes)]
    wave: Annotated[Notation, Parsed(_parse_waves)] | None = None
    attack: Seconds | None = None
    decay: Seconds | None = None
    sustain: Level | None = None
    release: Seconds | None = None
    legato: Annotated[Notation, _between(0, 64)] | None = None
    gain: Annotated[Notation, _between(0, 4)] | None = None
    pan: Level | None = None
    transpose: Semitones | None = None
    sweep: Semitones | None = None
    sweep_time: Seconds | None = None
    lpf: Hertz | None = None
    lpf_sweep: Annotated[Notation, _between(-10, 10)] | None = None
    resonance: Annotated[Notation, _between(0.1, 20)] | None = None
    hpf: Hertz | None = None
    delay: Level | None = None
    reverb: Level | None = None
    slow: Factor | None = None
    fast: Factor | None = None

    def __post_init__(self) -> None:
        cost = self.notes.cost
        for factor, power in ((self.fast, 1), (self.slow, -1)):
            if factor is not None:
                cost *= factor.cost * max([1, *(n**power for word in factor.words if (n := float(word.text)))])
        if cost > MAX_EVENTS_PER_CYCLE:
            raise ValueError(f"this layer could make more than {MAX_EVENTS_PER_CYCLE:,} notes in one cycle")

    def _in_time(self, pattern: Pattern) -> Pattern:
        """`slow` and `fast` apply to the settings too, so that they stay in step with the notes."""
        if isinstance(pattern, Word) and pattern is not self.notes.pattern:
            return pattern
        if self.slow is not None:
            pattern = Speed(pattern, self.slow.pattern, slower=True)
        return pattern if self.fast is None else Speed(pattern, self.fast.pattern)

    def tones(self, start: Fraction, stop: Fraction, cycle_seconds: float, seed: int) -> list[tuple[Fraction, Tone]]:
        settings = {
            field.name: self._in_time(setting.pattern)
            for field in fields(self)
            if field.name not in ("notes", "slow", "fast") and (setting := getattr(self, field.name)) is not None
        }
        tones = []
        for event in self._in_time(self.notes.pattern).onsets(start, stop, seed):
            given = {name: value for name, each in settings.items() if (value := each.at(event.begin, seed))}
            wave = given.pop("wave", "sine")
            numbers = {name: float(value) for name, value in given.items()}
            name, *velocities = event.value.split(":")
            pitch = frequency(midi_number(name) + numbers.pop("transpose", 0))
            hold = float(event.end - event.begin) * cycle_seconds * numbers.pop("legato", 1)
            tone = Tone(pitch, hold, wave, **numbers)
            tones.append((event.begin, tone._replace(gain=tone.gain * float(velocities[0])) if velocities else tone))
        return tones


@dataclass(frozen=True)
class Song:
    """A cycle lasts 60/cpm seconds. With `cycles` it has an end, as an effect does; without, it goes on for ever."""

    cpm: Annotated[float, within(1, 2000)]
    layers: dict[str, Layer]
    cycles: Annotated[float, within(0.01, 1000)] | None = None
    delay_time: Annotated[float, within(0.01, 16)] = 0.75
    delay_feedback: Annotated[float, within(0, 0.95)] = 0.35

    @property
    def cycle_seconds(self) -> float:
        return 60 / self.cpm

    def notes(self, start: Fraction, stop: Fraction, seed: int = 0) -> list[Note]:
        """The notes that begin in a span of cycles, in order."""
        if self.cycles is not None:
            stop = min(stop, Fraction(str(self.cycles)))
        notes = [
            Note(onset, name, tone)
            for name, layer in self.layers.items()
            for onset, tone in layer.tones(start, stop, self.cycle_seconds, zlib.crc32(f"{seed} {name}".encode()))
        ]
        return sorted(notes, key=lambda note: note.onset)

    def once_through(self) -> list[Note]:
        """What a SoundPlayer plays: all of an effect, or one cycle of an endless song."""
        return self.notes(Fraction(0), Fraction(str(self.cycles or 1)))


def length_of(sound: Song | Recording, endless_cycles: float = math.inf) -> float:
    """In seconds."""
    return sound.seconds if isinstance(sound, Recording) else (sound.cycles or endless_cycles) * sound.cycle_seconds
