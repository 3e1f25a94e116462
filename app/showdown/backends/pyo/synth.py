"""Acts on a game's messages. The same class plays live and renders offline."""

from __future__ import annotations

import heapq
import itertools
from collections import deque
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from showdown.audio.format import BLOCK, SAMPLE_RATE
from showdown.audio.track import Track
from showdown.backends.pyo.mixer import Bus, Mixer, claim
from showdown.backends.pyo.voices import Clip
from showdown.pattern.song import Note, Song, Tone
from showdown.tree.audio import Effect, Levels, Message, Music

_WORK_AHEAD = SAMPLE_RATE // 5
_TOO_LATE = SAMPLE_RATE // 20


class Synth:
    """`handle` and `work_ahead` do the slow parts, on one thread. pyo calls `_next_block` on its own."""

    def __init__(self, server: Any, music_lead_in: int = 0) -> None:
        self.clock = 0
        self.mixer = Mixer()
        self._music_lead_in = music_lead_in
        self._tracks: list[Track] = []
        self._playing: dict[int, Track] = {}
        self._paused: dict[int, tuple[int, Fraction]] = {}
        self._errands: deque[Callable[[], None]] = deque()
        self._effect_notes: list[tuple[int, int, Tone, float]] = []
        self._serials = itertools.count()
        self._clip = lru_cache(maxsize=64)(lambda file, version: Clip(file))
        server.setCallback(self._next_block)

    def handle(self, message: Message) -> None:
        """Raises ValueError for a recording that cannot be decoded."""
        if isinstance(message, Levels):
            self._errands.append(partial(self.mixer.set_levels, message))
        elif isinstance(message, Music):
            self._follow(message)
        elif isinstance(message.sound, Song):
            if message.volume:
                self._errands.append(partial(self._begin_patch, message, message.sound.once_through()))
        else:
            clip = self._clip(str(message.sound.file), message.sound.version)
            if message.volume:
                self._errands.append(partial(self._begin_clip, message, clip))

    def work_ahead(self) -> None:
        """Call often enough that the tracks' queues never run dry."""
        self._tracks = [track for track in self._tracks if track.silent_from > self.clock]
        for track in self._tracks:
            track.fill(self.clock + _WORK_AHEAD)

    def _follow(self, music: Music) -> None:
        track = self._playing.get(music.player)
        if track is not None and track.music.take == music.take and not music.paused:
            return track.follow(music, self.clock)
        take, cycle = self._paused.pop(music.player, (0, Fraction(0)))
        if track is not None:
            del self._playing[music.player]
            track.end(self.clock, music.fade)
            take, cycle = track.music.take, track.cycle_at(self.clock)
        if take != music.take:
            cycle = Fraction(0)
        if music.paused:
            self._paused[music.player] = music.take, cycle
        elif music.song is not None:
            track = self._playing[music.player] = Track(music, self.clock + self._music_lead_in, cycle)
            self._errands.append(partial(self.mixer.music.take_echo_from, music.song))
            track.fill(self.clock + _WORK_AHEAD)
            self._tracks = [*self._tracks, track]
        return None

    def _begin_patch(self, effect: Effect, notes: list[Note]) -> None:
        if any(note.tone.delay for note in notes):
            self.mixer.effects.take_echo_from(effect.sound)
        for onset, _, tone in notes:
            sample = self.clock + round(onset * effect.sound.cycle_seconds * SAMPLE_RATE)
            tone = tone._replace(frequency=tone.frequency * effect.pitch_scale)
            heapq.heappush(self._effect_notes, (sample, next(self._serials), tone, effect.volume))

    def _begin_clip(self, effect: Effect, clip: Clip) -> None:
        if voice := claim(self.mixer.effects.clips, self.clock):
            voice.start(clip, effect.pitch_scale, self.clock, partial(float, effect.volume))

    def _sound(self, bus: Bus, tone: Tone, sample: int, volume: Callable[[], float]) -> None:
        if tone.gain and sample > self.clock - _TOO_LATE and (voice := claim(bus.synths, self.clock)):
            voice.start(tone, self.clock, max(0, sample - self.clock), volume)

    def _volume_of(self, track: Track, layer: str) -> float:
        return track.volume(layer, self.clock)

    def _next_block(self) -> None:
        end = self.clock + BLOCK
        self.mixer.music.tend(self.clock)
        self.mixer.effects.tend(self.clock)
        while self._errands:
            self._errands.popleft()()
        while self._effect_notes and self._effect_notes[0][0] < end:
            sample, _, tone, volume = heapq.heappop(self._effect_notes)
            self._sound(self.mixer.effects, tone, sample, partial(float, volume))
        for track in self._tracks:
            while track.queue and track.queue[0][0] < end:
                sample, note = track.queue.popleft()
                if track.is_audible(note.layer, self.clock):
                    self._sound(self.mixer.music, note.tone, sample, partial(self._volume_of, track, note.layer))
        self.clock = end
