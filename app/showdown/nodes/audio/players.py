"""Nodes that play songs and effects."""

from __future__ import annotations

import itertools
from pathlib import Path
from typing import Annotated, Any

from showdown.errors import ShowdownError, did_you_mean
from showdown.pattern.song import Song
from showdown.resources.asset import AssetPath
from showdown.resources.recording import Recording
from showdown.resources.rules import ScriptRange, within
from showdown.tree.audio import Effect, Music
from showdown.tree.node import Node, SceneTree
from showdown.tree.observed import checked, observed
from showdown.tree.script_values import fitting, number
from showdown.tree.service import Service

SOUND_ASSET = AssetPath(Recording, yaml_kind=Song)

SongPath = Annotated[str, AssetPath(Song)]
"""A property's type: the path of a song under assets/."""
SoundPath = Annotated[str, SOUND_ASSET]
"""A property's type: the path of an effect, a WAV or an OGG under assets/."""
Volume = Annotated[float, within(0, 4)]


class SoundPlayer(Node):
    """Plays an effect: a synth patch, a WAV or an OGG. Plays overlap, and each runs to its end."""

    sound: SoundPath = checked("")
    volume: Annotated[Volume, ScriptRange(-1, 100)] = checked(1.0)
    pitch_scale: Annotated[float, within(1 / 16, 16)] = checked(1.0)
    """2 is an octave up. A recording then also plays twice as fast."""
    autoplay: bool = checked(False)

    def play(self) -> None:
        """Play `sound` once."""
        audio = self.get_tree().audio
        audio.__state__.send(Effect(self.__load(), self.volume, self.pitch_scale))
        audio.__state__.history.append(self.sound)

    def play_file(self, file: Path) -> float:
        """Play a WAV or OGG from anywhere on disk, such as one that the game made. Gives its length in seconds."""
        try:
            recording = Recording(file, file.read_bytes())
        except (OSError, ValueError) as error:
            raise ShowdownError(f"cannot play {file}: {error}") from None
        self.get_tree().audio.__state__.send(Effect(recording, self.volume, self.pitch_scale))
        return recording.seconds / self.pitch_scale

    def __load(self) -> object:
        if not self.sound:
            raise ShowdownError(f"{self.get_path()} has no sound to play")
        return self.get_tree().resources.load_asset(SOUND_ASSET.kind_for(self.sound), self.sound)

    def __start__(self) -> None:
        if self.autoplay:
            self.play()
        elif self.sound:
            self.get_tree().audio.__state__.preload(self.sound, self.__load())


class MusicPlayers(Service):
    """Notices what players get no callback for: being paused, and a script's change to `layer_volumes`."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.numbers = itertools.count(1)
        self.playing: dict[MusicPlayer, Music] = {}

    def before_tick(self) -> None:
        for player, sent in self.playing.items():
            if player.can_process() == sent.paused or player.layer_volumes != sent.layer_volumes:
                player.__announce__()


class MusicPlayer(Node):
    """Plays one song at a time, on the music bus. It holds its place while paused, and stops when it leaves."""

    song: SongPath = observed("", "__change_song")
    """Setting it while playing starts the new one."""
    volume: Volume = observed(1.0, "__announce__")
    layer_volumes: dict[str, Volume] = checked({})
    """By layer name. A layer that is not listed has 1."""
    autoplay: bool = checked(False)

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__number = 0
        self.__take = 0

    def play(self) -> None:
        """Start `song` from its beginning."""
        tree = self.get_tree()
        if not self.song:
            raise ShowdownError(f"{self.get_path()} has no song to play")
        numbers = tree.service(MusicPlayers).numbers
        self.__number, self.__take = self.__number or next(numbers), next(numbers)
        self.__announce__()
        tree.audio.__state__.history.append(self.song)

    def stop(self, *, fade: float = 0.0) -> None:
        """Stop, over `fade` seconds. Effects are not touched."""
        if self.is_playing():
            self.__take = 0
            del self.get_tree().service(MusicPlayers).playing[self]
            self.get_tree().audio.__state__.send(Music(self.__number, fade=fitting("fade", number, fade)))

    def switch_to(self, song: str, *, fade: float = 0.0) -> None:
        """Start a song from its beginning, while whatever was playing fades out over `fade` seconds."""
        self.get_tree().resources.load_asset(Song, song)
        self.stop(fade=fade)
        self.song = song
        self.play()

    def is_playing(self) -> bool:
        """True from `play` to `stop`, even while muted or paused."""
        return self.__take != 0

    def fade_layer(self, layer: str, volume: float, seconds: float = 0.0) -> None:
        """Bring one layer of the song to a volume. `layer_volumes` gives where each one starts."""
        if layer not in (layers := self.__load().layers):
            raise ShowdownError(f"{self.song} has no layer '{layer}'{did_you_mean(layer, layers)}")
        self.layer_volumes[layer] = fitting("volume", number, volume)
        self.__announce__(fitting("seconds", number, seconds))

    def __load(self) -> Song:
        return self.get_tree().resources.load_asset(Song, self.song)

    def __announce__(self, fade: float = 0.0) -> None:
        if self.is_playing():
            tree, volumes, paused = self.get_tree(), dict(self.layer_volumes), not self.can_process()
            music = Music(self.__number, self.__take, self.__load(), tree.seed, self.volume, volumes, paused, fade)
            tree.service(MusicPlayers).playing[self] = music
            tree.audio.__state__.send(music)

    def __change_song(self) -> None:
        if self.is_playing():
            self.play() if self.song else self.stop()

    def __start__(self) -> None:
        if self.autoplay:
            self.play()

    def __edited__(self, properties: set[str]) -> None:
        if "autoplay" in properties:
            self.__start__() if self.autoplay else self.stop()
        self.__announce__()

    def __detach__(self, tree: SceneTree) -> None:
        self.stop()
