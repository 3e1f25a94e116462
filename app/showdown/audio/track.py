"""A song that is playing: its place on the sample clock, and its fades. No pyo here."""

from __future__ import annotations

import math
from collections import deque
from fractions import Fraction
from typing import NamedTuple

from showdown.audio.format import SAMPLE_RATE
from showdown.pattern.song import Note, Song
from showdown.tree.audio import Music, looped

_SHORTEST_FADE = 0.03
_SLICE = Fraction(1, 4)


class Ramp(NamedTuple):
    """A volume on its way to `target`, between two samples."""

    target: float
    initial: float = 0.0
    begins: int = -1
    ends: int = 0

    def at(self, sample: int) -> float:
        if sample >= self.ends:
            return self.target
        return self.initial + (self.target - self.initial) * max(0, sample - self.begins) / (self.ends - self.begins)

    def towards(self, target: float, now: int, seconds: float) -> Ramp:
        ends = now + round(max(seconds, _SHORTEST_FADE) * SAMPLE_RATE)
        return self if target == self.target else Ramp(target, self.at(now), now, ends)


_FULL = Ramp(1.0)


class Playing:
    """What songs and recordings share: a message to follow, and a volume that moves smoothly."""

    def __init__(self, music: Music, start: int) -> None:
        self.music = music
        self.silent_from = math.inf
        self._volume = Ramp(0.0).towards(music.volume, start, music.fade) if music.fade else Ramp(music.volume)

    def follow(self, music: Music, now: int) -> None:
        self.music = music
        self._volume = self._volume.towards(music.volume, now, music.fade)

    def end(self, now: int, fade: float) -> None:
        self._volume = self._volume.towards(0.0, now, fade)
        self.silent_from = min(self.silent_from, max(now, self._volume.ends))

    def fill(self, until: int, now: int) -> None:
        """Work out what is to be heard before the sample `until`."""
        raise NotImplementedError


class Track(Playing):
    """One thread calls `fill`, `follow` and `end`; the audio callback takes from `queue` and reads `volume`."""

    def __init__(self, music: Music, start: int, cycle: Fraction = Fraction(0)) -> None:
        super().__init__(music, start)
        self.song: Song = music.song
        self.queue: deque[tuple[int, Note]] = deque()
        self._anchor = start, cycle
        self._filled = cycle
        self._layers = {name: Ramp(volume) for name, volume in music.layer_volumes.items()}

    def volume(self, layer: str, now: int) -> float:
        return self._volume.at(now) * self._layers.get(layer, _FULL).at(now)

    def is_audible(self, layer: str, now: int) -> bool:
        return self.volume(layer, now) > 0 or self._volume.target * self._layers.get(layer, _FULL).target > 0

    def cycle_at(self, sample: int) -> Fraction:
        """The song's place at a sample, rounded up to a slice."""
        start, cycle = self._anchor
        return cycle + math.ceil((sample - start) / SAMPLE_RATE / self.song.cycle_seconds / _SLICE) * _SLICE

    def follow(self, music: Music, now: int) -> None:
        """Take new volumes now, and an edited song from the next whole cycle."""
        super().follow(music, now)
        for name in {*self._layers, *music.layer_volumes}:
            ramp = self._layers.get(name, _FULL)
            self._layers[name] = ramp.towards(music.layer_volumes.get(name, 1.0), now, music.fade)

    def fill(self, until: int, now: int) -> None:
        while (sample := self._sample_at(self._filled)) < until:
            if self._filled.denominator == 1 and self.song is not self.music.song:
                self.song, self._anchor = self.music.song, (sample, self._filled)
            start, span = self._filled, _SLICE - self._filled % _SLICE
            if self.music.loop and self.song.cycles:
                length = Fraction(str(self.song.cycles))
                back_to = cycles_in(self.song, self.music.loop_offset)
                start = looped(start, length, back_to if back_to < length else Fraction(0))
                span = min(span, length - start)
            notes = self.song.notes(start, start + span, self.music.seed)
            self.queue.extend([(self._sample_at(note.onset + self._filled - start), note) for note in notes])
            self._filled += span

    def _sample_at(self, cycle: Fraction) -> int:
        start, first_cycle = self._anchor
        return start + round((cycle - first_cycle) * self.song.cycle_seconds * SAMPLE_RATE)


def cycles_in(song: Song, seconds: float) -> Fraction:
    return Fraction(seconds / song.cycle_seconds).limit_denominator(1920)
