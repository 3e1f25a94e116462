"""Nodes that play effects."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from showdown.errors import ShowdownError
from showdown.math.geometry import clamp
from showdown.nodes.audio.playback import Players, Playhead, Sound, SoundPath, Volume, load_sound
from showdown.nodes.node2d import Node2D, own_view, view_size
from showdown.pattern.song import Song, length_of
from showdown.resources.recording import LARGEST_READ_WHOLE, Recording
from showdown.resources.rules import NonNegative, Positive, ScriptRange, within
from showdown.tree.audio import Adjustment, Effect, Music
from showdown.tree.node import Node, SceneTree
from showdown.tree.observed import added, checked
from showdown.tree.signal import Signal, listened_to

_PAN_AT_THE_EDGE = 0.75

PitchScale = Annotated[float, within(1 / 16, 16)]


class _Plays:
    """The plays of one node that have not ended. A loop is sent as Music, which speakers that join late are told of."""

    def __init__(self, node: SoundPlayer | SoundPlayer2D) -> None:
        self.node = node
        self.heads: dict[int, Playhead] = {}
        self._loops: dict[int, Music] = {}
        self._mix = 0.0, 0.0

    def load(self) -> Sound:
        if not self.node.sound:
            raise ShowdownError(f"{self.node.get_path()} has no sound to play")
        return load_sound(self.node.get_tree(), self.node.sound)

    def play(self) -> None:
        self.begin(self.load())
        self.node.get_tree().audio.__state__.history.append(self.node.sound)

    def start(self) -> None:
        if self.node.autoplay:
            self.node.play()
        elif self.node.sound:
            self.node.get_tree().audio.__state__.preload(self.node.sound, self.load())

    def begin(self, sound: Sound) -> None:
        node, tree = self.node, self.node.get_tree()
        players, most = tree.service(Players), node.__kept_max_polyphony__ or node.__kept_loop__
        while most and len(self.heads) >= most:
            self._silence(next(iter(self.heads)))
        self._mix = volume, pan = node.__mix__()
        self.heads[number := next(players.numbers)] = Playhead(length_of(sound, 1), speed=_speed(sound, node))
        players.playing[self] = None
        if node.__kept_loop__:
            sound = replace(sound, cycles=sound.cycles or 1) if isinstance(sound, Song) else sound
            self._loops[number] = Music(number, 1, sound, loop=True, pitch_scale=node.pitch_scale, is_effect=True)
            self.__announce__()
        else:
            tree.audio.__state__.send(Effect(sound, volume, node.pitch_scale, pan, number))

    def stop(self, only_loops: bool = False) -> None:
        for number in list(self._loops if only_loops else self.heads):
            self._silence(number)
        self.heads.clear()
        if self.node.is_inside_tree():
            self.node.get_tree().service(Players).playing.pop(self, None)

    def _silence(self, number: int) -> None:
        del self.heads[number]
        is_loop = self._loops.pop(number, None)
        self.node.get_tree().audio.__state__.send(
            Music(number) if is_loop else Adjustment(number, 0.0, 0.0, stops=True)
        )

    def __announce__(self) -> None:
        (volume, pan), paused = self._mix, not self.node.can_process()
        for number, music in self._loops.items():
            self._loops[number] = replace(
                music, volume=volume, pan=pan, paused=paused, position=self.heads[number].position
            )
            self.node.get_tree().audio.__state__.send(self._loops[number])

    def __keep_time__(self) -> None:
        node, loops = self.node, self._loops
        is_held = bool(loops) and not node.can_process()
        if (loops or node.__is_2d__) and (mix := node.__mix__()) != self._mix:
            self._mix = mix
            self.__announce__()
            for number in self.heads.keys() - loops:
                node.get_tree().audio.__state__.send(Adjustment(number, *mix))
        elif loops and any(music.paused != is_held for music in loops.values()):
            self.__announce__()
        for number, head in list(self.heads.items()):
            if not (is_held and number in loops) and not head.advance(number in loops and node.__kept_loop__):
                self._silence(number) if number in loops else self.heads.pop(number)
        if not self.heads:
            self.stop()
            if finished := listened_to(node, SoundPlayer2D.finished if node.__is_2d__ else SoundPlayer.finished):
                finished.emit()


def _speed(sound: Sound, node: SoundPlayer | SoundPlayer2D) -> float:
    return node.pitch_scale if isinstance(sound, Recording) else 1.0


class SoundPlayer(Node):
    """A SoundPlayer plays a sound effect, which is a YAML file for the synthesiser or a recording.

    ```yaml
    - {name: Fire, type: SoundPlayer, sound: fire.wav, volume: 0.5}
    - {name: Light, type: Button, text: Light the fire, connect: {pressed: "../Fire:play"}}
    ```

    Each `play` starts another copy of the sound, over any that are still playing, and each copy runs to its end.
    """

    finished = Signal()
    """The last copy of the sound that was playing has run to its end."""

    sound: SoundPath = checked("")
    """`play` plays the effect or recording at this path under assets/."""
    volume: Annotated[Volume, ScriptRange(-1, 100)] = checked(1.0)
    """The sound's loudness is multiplied by this, so 0 is silent and 1 leaves it as it is."""
    pitch_scale: PitchScale = checked(1.0)
    """The pitch is multiplied by this, so 2 is an octave up. A recording then also plays twice as fast."""
    autoplay: bool = checked(False)
    """If true, `sound` plays when the node is ready."""
    loop: bool = added(False)
    """If true, the sound repeats until `stop`, or until the node leaves the tree.

    A loop follows changes to `volume` and `pan`, and waits while the node is paused.
    """
    pan: Annotated[float, within(-1, 1)] = added(0.0)
    """This places the sound between the speakers, from -1 for the left to 1 for the right."""
    max_polyphony: Annotated[int, within(0, 64)] = added(0)
    """At most this many copies of the sound play at once, and one more stops the oldest.

    With 0 there is no limit, except that only one loop plays.
    """

    __added__ = ("finished", "loop", "pan", "max_polyphony", "stop", "is_playing")
    __kept_loop__: bool
    __kept_pan__: float
    __kept_max_polyphony__: int

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__plays = _Plays(self)

    def play(self) -> None:
        """Play `sound` from its start, over any copies that are still playing."""
        self.__plays.play()

    def play_file(self, file: Path) -> float:
        """Play a recording from anywhere on disk, such as one that the game made. Return how many seconds it lasts."""
        try:
            with file.open("rb") as stream:
                recording = Recording(file, stream.read(LARGEST_READ_WHOLE))
        except (OSError, ValueError) as error:
            raise ShowdownError(f"cannot play {file}: {error}") from None
        self.__plays.begin(recording)
        return recording.seconds / self.pitch_scale

    def stop(self) -> None:
        """Stop every copy of the sound that this node is playing."""
        self.__plays.stop()

    def is_playing(self) -> bool:
        """Return whether any copy of the sound has yet to end, even if it cannot be heard."""
        return bool(self.__plays.heads)

    def __mix__(self) -> tuple[float, float]:
        return self.volume, self.__kept_pan__

    def __start__(self) -> None:
        self.__plays.start()

    def __detach__(self, tree: SceneTree) -> None:
        self.__plays.stop(only_loops=True)


class SoundPlayer2D(Node2D):
    """A SoundPlayer2D plays a sound effect from a place in the world.

    It is like a SoundPlayer, but it pans by where it is across the view, and fades with distance from the middle.
    """

    finished = Signal()
    """The last copy of the sound that was playing has run to its end."""

    sound: SoundPath = checked("")
    """`play` plays the effect or recording at this path under assets/."""
    volume: Volume = checked(1.0)
    """The sound's loudness is multiplied by this, before it fades with distance."""
    pitch_scale: PitchScale = checked(1.0)
    """The pitch is multiplied by this, so 2 is an octave up. A recording then also plays twice as fast."""
    autoplay: bool = checked(False)
    """If true, `sound` plays when the node is ready."""
    loop: bool = checked(False)
    """If true, the sound repeats until `stop`, or until the node leaves the tree."""
    max_polyphony: Annotated[int, within(0, 64)] = checked(0)
    """At most this many copies of the sound play at once, and one more stops the oldest.

    With 0 there is no limit, except that only one loop plays.
    """
    max_distance: Positive = checked(2000.0)
    """The sound is silent when the node is this far from the middle of the view, in the world's units."""
    attenuation: NonNegative = checked(1.0)
    """At 1 the sound fades evenly with distance, at 2 it fades sooner, and at 0 not until `max_distance`."""
    panning_strength: NonNegative = checked(1.0)
    """This multiplies how far the sound pans to the left or right, so 0 keeps it in the middle."""

    __kept_loop__: bool
    __kept_max_polyphony__: int

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__plays = _Plays(self)

    def play(self) -> None:
        """Play `sound` from its start, over any copies that are still playing."""
        self.__plays.play()

    def stop(self) -> None:
        """Stop every copy of the sound that this node is playing."""
        self.__plays.stop()

    def is_playing(self) -> bool:
        """Return whether any copy of the sound has yet to end, even if it cannot be heard."""
        return bool(self.__plays.heads)

    def __mix__(self) -> tuple[float, float]:
        half, view = view_size(self) / 2, own_view(self)
        distance = self.global_position.distance_to(view.affine_inverse() * half) if view.determinant() else 0.0
        if not distance < self.max_distance:
            return 0.0, 0.0
        across = ((view * self.global_position).x / half.x - 1) * _PAN_AT_THE_EDGE * self.panning_strength
        volume = self.volume * (1 - distance / self.max_distance) ** self.attenuation
        return round(volume, 3), round(clamp(across, -1, 1), 2)  # Finer changes are not worth a message.

    def __start__(self) -> None:
        self.__plays.start()

    def __detach__(self, tree: SceneTree) -> None:
        self.__plays.stop(only_loops=True)
        super().__detach__(tree)
