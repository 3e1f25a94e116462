"""Nodes that play songs and effects."""

from __future__ import annotations

import io
import itertools
import zlib
from pathlib import Path
from typing import Annotated, Any

from showdown.errors import ShowdownError, did_you_mean
from showdown.pattern.song import Song
from showdown.tree.audio import Effect, Music
from showdown.tree.node import Node
from showdown.tree.properties import observed, within
from showdown.tree.resources import Asset, AssetPath
from showdown.tree.tree import SceneTree, Service

MAX_RECORDING_SECONDS = 600


class Recording(Asset):
    """A WAV or OGG file. Only its header is read here: the sound process decodes it."""

    def __init__(self, file: Path, content: bytes) -> None:
        import soundfile  # Few games need it, and it loads a large library.

        super().__init__(file, content)
        try:
            self.seconds: float = soundfile.info(io.BytesIO(content)).duration
        except soundfile.SoundFileError:
            raise ValueError("not a readable WAV or OGG file") from None
        if not 0 < self.seconds <= MAX_RECORDING_SECONDS:
            raise ValueError(f"a recording must hold some sound, and at most {MAX_RECORDING_SECONDS} seconds of it")
        self.version = zlib.crc32(content)


SOUND_ASSET = AssetPath(Recording, yaml_kind=Song)

SongPath = Annotated[str, AssetPath(Song)]
"""A property's type: the path of a song under assets/."""
SoundPath = Annotated[str, SOUND_ASSET]
"""A property's type: the path of an effect, a WAV or an OGG under assets/."""
Volume = Annotated[float, within(0, 4)]


class SoundPlayer(Node):
    """Plays an effect: a synth patch, a WAV or an OGG. Plays overlap, and each runs to its end."""

    sound: SoundPath = ""
    volume: Volume = 1.0
    pitch_scale: Annotated[float, within(1 / 16, 16)] = 1.0
    """2 is an octave up. A recording then also plays twice as fast."""
    autoplay: bool = False

    def play(self) -> None:
        """Play `sound` once."""
        audio = self.get_tree().audio
        audio._send(Effect(self._load(), self.volume, self.pitch_scale))
        audio._history.append(self.sound)

    def play_file(self, file: Path) -> float:
        """Play a WAV or OGG from anywhere on disk, such as one that the game made. Gives its length in seconds."""
        try:
            recording = Recording(file, file.read_bytes())
        except (OSError, ValueError) as error:
            raise ShowdownError(f"cannot play {file}: {error}") from None
        self.get_tree().audio._send(Effect(recording, self.volume, self.pitch_scale))
        return recording.seconds / self.pitch_scale

    def _load(self) -> object:
        if not self.sound:
            raise ShowdownError(f"{self.get_path()} has no sound to play")
        return self.get_tree().resources.load_asset(SOUND_ASSET.kind_for(self.sound), self.sound)

    def _start(self) -> None:
        if self.autoplay:
            self.play()
        elif self.sound:
            self.get_tree().audio._preload(self.sound, self._load())


class MusicPlayers(Service):
    """Holds the music of players that are paused, which get no callback of their own to do it in."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.numbers = itertools.count(1)
        self.playing: dict[MusicPlayer, bool] = {}

    def _before_tick(self) -> None:
        for player, was_running in self.playing.items():
            if player.can_process() != was_running:
                player._announce()


class MusicPlayer(Node):
    """Plays one song at a time, on the music bus. It holds its place while paused, and stops when it leaves."""

    song: SongPath = observed("", "_change_song")
    """Setting it while playing starts the new one."""
    volume: Volume = observed(1.0, "_announce")
    layer_volumes: dict[str, Volume] = {}
    """By layer name. A layer that is not listed has 1."""
    autoplay: bool = False

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._number = 0
        self._take = 0

    def play(self) -> None:
        """Start `song` from its beginning."""
        tree = self.get_tree()
        if not self.song:
            raise ShowdownError(f"{self.get_path()} has no song to play")
        numbers = tree._service(MusicPlayers).numbers
        self._number, self._take = self._number or next(numbers), next(numbers)
        self._announce()
        tree.audio._history.append(self.song)

    def stop(self, *, fade: float = 0.0) -> None:
        """Stop, over `fade` seconds. Effects are not touched."""
        if self.is_playing():
            self._take = 0
            del self.get_tree()._service(MusicPlayers).playing[self]
            self.get_tree().audio._send(Music(self._number, fade=fade))

    def switch_to(self, song: str, *, fade: float = 0.0) -> None:
        """Start a song from its beginning, while whatever was playing fades out over `fade` seconds."""
        self.get_tree().resources.load_asset(Song, song)
        self.stop(fade=fade)
        self.song = song
        self.play()

    def is_playing(self) -> bool:
        """True from `play` to `stop`, even while muted or paused."""
        return self._take != 0

    def fade_layer(self, layer: str, volume: float, seconds: float = 0.0) -> None:
        """Bring one layer of the song to a volume. `layer_volumes` gives where each one starts."""
        if layer not in (layers := self._load().layers):
            raise ShowdownError(f"{self.song} has no layer '{layer}'{did_you_mean(layer, layers)}")
        self.layer_volumes[layer] = volume
        self._announce(seconds)

    def _load(self) -> Song:
        return self.get_tree().resources.load_asset(Song, self.song)

    def _announce(self, fade: float = 0.0) -> None:
        if self.is_playing():
            tree = self.get_tree()
            running = tree._service(MusicPlayers).playing[self] = self.can_process()
            volumes = dict(self.layer_volumes)
            tree.audio._send(
                Music(self._number, self._take, self._load(), tree.seed, self.volume, volumes, not running, fade)
            )

    def _change_song(self) -> None:
        if self.is_playing():
            self.play() if self.song else self.stop()

    def _start(self) -> None:
        if self.autoplay:
            self.play()

    def _edited(self, properties: set[str]) -> None:
        if "autoplay" in properties:
            self._start() if self.autoplay else self.stop()
        self._announce()

    def _detach(self, tree: SceneTree) -> None:
        self.stop()
