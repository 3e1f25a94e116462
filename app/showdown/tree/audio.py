"""What a game asks of its speakers, as plain messages. Nothing in a run depends on their being heard."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, TypeVar

from showdown.resources.saves import Saves
from showdown.tree.preferences import VOLUMES, saved_volume
from showdown.tree.script_values import fitting, number
from showdown.tree.signal import Signal

N = TypeVar("N", float, Fraction)

MUTED_KEY = "muted"


@dataclass(frozen=True)
class Levels:
    """The volume of each bus, and how much of both goes to the reverb."""

    music: float = 1.0
    effects: float = 1.0
    muted: bool = False
    reverb: float = 0.0


@dataclass(frozen=True)
class Music:
    """The state of a MusicPlayer or a looping effect. A new `take` starts at `position`, and no song is silence."""

    player: int
    take: int = 0
    song: Any = None
    seed: int = 0
    volume: float = 1.0
    layer_volumes: dict[str, float] = field(default_factory=dict)
    paused: bool = False
    fade: float = 0.0
    position: float = 0.0  # Seconds.
    loop: bool = False
    loop_offset: float = 0.0
    keeps_time: bool = False  # The game follows its beats, so speakers that start late must skip ahead.
    pitch_scale: float = 1.0
    pan: float = 0.0
    is_effect: bool = False


@dataclass(frozen=True)
class Effect:
    """Play a song once, or a recording. With neither a volume nor a number it only starts the speakers."""

    sound: Any
    volume: float = 1.0
    pitch_scale: float = 1.0
    pan: float = 0.0
    number: int = 0


@dataclass(frozen=True)
class Adjustment:
    """A new volume and pan for the effect with this number."""

    number: int
    volume: float
    pan: float
    stops: bool = False


Message = Levels | Music | Effect | Adjustment


def looped(position: N, length: N, loop_offset: N) -> N:
    """Where a loop is after playing for a while."""
    return position if position < length else loop_offset + (position - length) % (length - loop_offset)


class SoundQueue:
    """Passes messages to a back end, and keeps what one that joins late must be told."""

    def __init__(self, levels: Levels) -> None:
        self.levels = levels
        self.history: deque[str] = deque(maxlen=256)
        self.output: Callable[[Message], None] | None = None
        self.unheard: deque[Effect] = deque(maxlen=32)  # Played before there was a back end.
        self._music: dict[int, Music] = {}
        self._preloaded: dict[str, Effect] = {}

    def preload(self, path: str, sound: object) -> None:
        """Have an effect made ready, so that its first play is as prompt as the rest."""
        if path not in self._preloaded:
            self._preloaded[path] = Effect(sound, volume=0)
            self.send(self._preloaded[path])

    def send(self, message: Message) -> None:
        if isinstance(message, Levels):
            self.levels = message
        elif isinstance(message, Music):
            self._music[message.player] = message
            if message.song is None:
                del self._music[message.player]
        if self.output is not None:
            self.output(message)
        elif isinstance(message, Effect) and message.volume:
            self.unheard.append(message)

    def connect(self, output: Callable[[Message], None], is_start: bool = False) -> None:
        """Send to a back end from now on, beginning with how things stand, and at a run's start its first effects."""
        self.output = output
        state: list[Message] = [self.levels, *self._music.values(), *self._preloaded.values()]
        state += self.unheard if is_start else ()
        self.unheard.clear()
        for message in state:
            output(message)


class Audio:
    """This is `tree.audio`, which holds the game's mute, its reverb, and the volumes of its music and effects."""

    mute_changed = Signal()
    """`muted` has changed. The signal gives its new value."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        music, effects = (saved_volume(saves, name) for name in VOLUMES)
        self.__state__ = SoundQueue(Levels(music, effects, saves.get(MUTED_KEY, False)))

    @property
    def muted(self) -> bool:
        """If true, music and effects are silent, though songs carry on unheard. The choice is saved for later runs."""
        return self.__state__.levels.muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        if muted != self.muted:
            self._saves.set(MUTED_KEY, muted)
            self.__state__.send(replace(self.__state__.levels, muted=muted))
            self.mute_changed.emit(muted)

    @property
    def music_volume(self) -> float:
        """The loudness of all music is multiplied by this, so 0 is silent and 1 leaves it as it is."""
        return self.__state__.levels.music

    @music_volume.setter
    def music_volume(self, volume: float) -> None:
        self.__state__.send(replace(self.__state__.levels, music=fitting("volume", number, volume)))

    @property
    def effects_volume(self) -> float:
        """The loudness of all sound effects is multiplied by this, so 0 is silent and 1 leaves it as it is."""
        return self.__state__.levels.effects

    @effects_volume.setter
    def effects_volume(self, volume: float) -> None:
        self.__state__.send(replace(self.__state__.levels, effects=fitting("volume", number, volume)))

    @property
    def reverb(self) -> float:
        """This share of all sound, from 0 to 1, is sent to the reverb, on top of what a song's layers send."""
        return self.__state__.levels.reverb

    @reverb.setter
    def reverb(self, amount: float) -> None:
        self.__state__.send(replace(self.__state__.levels, reverb=fitting("amount", number, amount)))

    @property
    def is_heard(self) -> bool:
        """This is false when muted, headless or under test.

        Use it only to skip work that makes sound, and never to change how the game plays.
        """
        return self.__state__.output is not None and not self.muted
