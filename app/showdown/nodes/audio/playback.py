"""Where each sound has got to, by the tick clock and its length alone, so that hearing it cannot change a run."""

from __future__ import annotations

import itertools
from typing import Annotated, Protocol

from showdown.pattern.song import Song
from showdown.resources.asset import AssetPath
from showdown.resources.recording import Recording
from showdown.resources.rules import within
from showdown.tree.audio import looped
from showdown.tree.clock import TICK, TIME_TOLERANCE
from showdown.tree.node import SceneTree
from showdown.tree.service import Service

SOUND_ASSET = AssetPath(Recording, yaml_kind=Song)

SongPath = Annotated[str, SOUND_ASSET]
"""A property's type: the path of a song or a recording under assets/."""
SoundPath = Annotated[str, SOUND_ASSET]
"""A property's type: the path of an effect or a recording under assets/."""
Volume = Annotated[float, within(0, 4)]
Sound = Song | Recording


def load_sound(tree: SceneTree, path: str) -> Sound:
    sound: Sound = tree.resources.load_asset(SOUND_ASSET.kind_for(path), path)
    return sound


class Playhead:
    """Counts whole ticks, so that an hour of them adds no rounding."""

    def __init__(self, length: float, start: float = 0.0, speed: float = 1.0) -> None:
        self.length = length
        self._start, self._step, self._ticks = start, TICK * speed, 0

    @property
    def position(self) -> float:
        return min(self.length, self._start + self._ticks * self._step)

    def advance(self, loop: bool, loop_offset: float = 0.0) -> bool:
        """Move on by a tick. False once it has reached the end."""
        self._ticks += 1
        if (reached := self._start + self._ticks * self._step) < self.length - TIME_TOLERANCE:
            return True
        if loop:
            self._start, self._ticks = looped(max(reached, self.length), self.length, loop_offset), 0
        return loop


class Player(Protocol):
    def __keep_time__(self) -> None:
        """Called each tick, paused or not, while it is listed as playing."""

    def __announce__(self) -> None:
        """Tell the speakers how things stand."""


class Players(Service):
    """Sound ignores the time scale, and players must notice a pause, so they cannot use the usual passes."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.numbers = itertools.count(1)
        self.playing: dict[Player, None] = {}

    def announce(self) -> None:
        for player in self.playing:
            player.__announce__()

    def before_tick(self) -> None:
        for player in list(self.playing):
            if player in self.playing:
                player.__keep_time__()
