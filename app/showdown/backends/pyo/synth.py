"""Acts on a game's messages. The same class plays live and renders offline."""

from __future__ import annotations

import heapq
import itertools
import math
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

import numpy as np

from showdown.audio.format import BLOCK, SAMPLE_RATE
from showdown.audio.stream import Stream
from showdown.audio.track import Playing, Track, cycles_in
from showdown.backends.pyo.mixer import Bus, Mixer, claim
from showdown.math.geometry import clamp
from showdown.pattern.song import Note, Song, Tone
from showdown.tree.audio import Adjustment, Effect, Levels, Message, Music

P = TypeVar("P", bound=Playing)

_WORK_AHEAD = SAMPLE_RATE // 5
_TOO_LATE = SAMPLE_RATE // 20
_MOST_RECORDED_EFFECTS = 32


class _Patch:
    """One play of a synth effect, whose volume and pan can still be changed."""

    def __init__(self, effect: Effect) -> None:
        self.volume, self.pan, self.silent_from = effect.volume, effect.pan, math.inf

    def level(self) -> float:
        return self.volume


def _shifted(tone: Tone, pitch_scale: float, pan: float) -> Tone:
    if pitch_scale == 1 and not pan:
        return tone
    return tone._replace(frequency=tone.frequency * pitch_scale, pan=clamp(tone.pan + pan / 2, 0, 1))


class Synth:
    """`handle` and `work_ahead` do the slow parts, on one thread. pyo calls `_next_block` on its own.

    Both raise ValueError for a recording that cannot be decoded.
    """

    def __init__(self, server: Any, music_lead_in: int = 0) -> None:
        self.clock = 0
        self.mixer = Mixer()
        self._music_lead_in = music_lead_in
        self._sounding: list[Playing] = []
        self._playing: dict[int, Playing] = {}
        self._paused: dict[int, tuple[int, Fraction]] = {}
        self._errands: deque[Callable[[], None]] = deque()
        self._effects: dict[int, Stream | _Patch] = {}
        self._effect_notes: list[tuple[int, int, Tone, _Patch]] = []
        self._serials = itertools.count(1)
        server.setCallback(self._next_block)

    def handle(self, message: Message) -> None:
        if isinstance(message, Levels):
            self._errands.append(partial(self.mixer.set_levels, message))
        elif isinstance(message, Music):
            self._follow(message)
        elif isinstance(message, Adjustment):
            if isinstance(play := self._effects.get(message.number), Stream):
                play.follow(replace(play.music, volume=message.volume, pan=message.pan), self.clock)
                if message.stops:
                    play.end(self.clock, 0)
            elif play is not None:
                play.volume, play.pan = message.volume, message.pan
        elif message.volume or message.number:
            self._begin_effect(message)

    def work_ahead(self) -> None:
        """Call often enough that the queues never run dry."""
        now = self.clock
        self._sounding = [each for each in self._sounding if each.silent_from > now]
        self._effects = {number: play for number, play in self._effects.items() if play.silent_from > now}
        for each in self._sounding:
            each.fill(now + _WORK_AHEAD, now)

    def _follow(self, music: Music) -> None:
        old = self._playing.get(music.player)
        is_edited = isinstance(old, Stream) and getattr(music.song, "version", 0) != old.music.song.version
        if old is not None and old.music.take == music.take and not music.paused and not is_edited:
            return old.follow(music, self.clock)
        take, cycle = self._paused.pop(music.player, (0, Fraction(0)))
        if old is not None:
            del self._playing[music.player]
            old.end(self.clock, music.fade)
            take, cycle = old.music.take, old.cycle_at(self.clock) if isinstance(old, Track) else cycle
        if isinstance(music.song, Song) and (take != music.take or music.position):
            cycle = cycles_in(music.song, music.position)
        if music.paused:
            self._paused[music.player] = music.take, cycle
        elif isinstance(music.song, Song):
            self._errands.append(partial(self._bus_of(music).take_echo_from, music.song))
            self._playing[music.player] = self._start(Track(music, self.clock + self._music_lead_in, cycle))
        elif music.song is not None:
            self._playing[music.player] = self._start(Stream(music, self.clock))
        return None

    def _start(self, playing: P) -> P:
        playing.fill(self.clock + _WORK_AHEAD, self.clock)
        self._sounding = [*self._sounding, playing]
        return playing

    def _bus_of(self, music: Music) -> Bus:
        return self.mixer.effects if music.is_effect else self.mixer.music

    def _begin_effect(self, effect: Effect) -> None:
        number = effect.number or -next(self._serials)
        if isinstance(effect.sound, Song):
            patch = self._effects[number] = _Patch(effect)
            self._errands.append(partial(self._begin_patch, effect, effect.sound.once_through(), patch))
            return
        lasting = [play for play in self._effects.values() if isinstance(play, Stream) and play.silent_from == math.inf]
        if len(lasting) >= _MOST_RECORDED_EFFECTS:
            min(lasting, key=lambda play: play.music.volume != 0).end(self.clock, 0)
        music = Music(
            number,
            1,
            effect.sound,
            volume=effect.volume,
            pitch_scale=effect.pitch_scale,
            pan=effect.pan,
            is_effect=True,
        )
        self._effects[number] = self._start(Stream(music, self.clock))

    def _begin_patch(self, effect: Effect, notes: list[Note], patch: _Patch) -> None:
        if any(note.tone.delay for note in notes):
            self.mixer.effects.take_echo_from(effect.sound)
        ends = self.clock
        for onset, _, tone in notes:
            sample = self.clock + round(onset * effect.sound.cycle_seconds * SAMPLE_RATE)
            ends = max(ends, sample + round((tone.hold + tone.release) * SAMPLE_RATE))
            heapq.heappush(
                self._effect_notes, (sample, next(self._serials), _shifted(tone, effect.pitch_scale, 0), patch)
            )
        patch.silent_from = ends

    def _sound(self, bus: Bus, tone: Tone, sample: int, volume: Callable[[], float]) -> None:
        if tone.gain and sample > self.clock - _TOO_LATE and (voice := claim(bus.synths, self.clock)):
            voice.start(tone, self.clock, max(0, sample - self.clock), volume)

    def _volume_of(self, track: Track, layer: str) -> float:
        return track.volume(layer, self.clock)

    def _play_notes(self, track: Track, end: int) -> None:
        while track.queue and track.queue[0][0] < end:
            (sample, note), music = track.queue.popleft(), track.music
            if track.is_audible(note.layer, self.clock):
                tone = _shifted(note.tone, music.pitch_scale, music.pan)
                self._sound(self._bus_of(music), tone, sample, partial(self._volume_of, track, note.layer))

    def _next_block(self) -> None:
        end = self.clock + BLOCK
        recorded: dict[Bus, list[np.ndarray]] = {self.mixer.music: [], self.mixer.effects: []}
        for bus in recorded:
            bus.tend(self.clock)
        while self._errands:
            self._errands.popleft()()
        while self._effect_notes and self._effect_notes[0][0] < end:
            sample, _, tone, patch = heapq.heappop(self._effect_notes)
            if patch.volume:
                self._sound(self.mixer.effects, _shifted(tone, 1, patch.pan), sample, patch.level)
        for each in self._sounding:
            if isinstance(each, Track):
                self._play_notes(each, end)
            elif isinstance(each, Stream) and (block := each.next_block(self.clock)) is not None:
                recorded[self._bus_of(each.music)].append(block)
        for bus, blocks in recorded.items():
            bus.tape.write(blocks)
        self.clock = end
