"""Plays songs and recorded music."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Annotated, Any

from showdown.errors import ShowdownError, did_you_mean
from showdown.nodes.audio.playback import Players, Playhead, SongPath, Volume, load_sound
from showdown.pattern.song import Song, length_of
from showdown.resources.recording import Recording
from showdown.resources.rules import NonNegative, within
from showdown.tree.audio import Music
from showdown.tree.clock import TIME_TOLERANCE
from showdown.tree.node import Node, SceneTree
from showdown.tree.observed import added, checked, observed
from showdown.tree.script_values import fitting, number
from showdown.tree.signal import Signal, listened_to

_BEATS_IN_A_CYCLE = 4
_TIME_TO_FINISH = 3.0  # The speakers may have started late.


class MusicPlayer(Node):
    """A MusicPlayer plays one song at a time, at the player's music volume.

    ```yaml
    - {name: Music, type: MusicPlayer, song: music/theme.ogg, loop: true, autoplay: true}
    ```

    The song keeps its place while the node is paused, and stops when the node leaves the tree.
    """

    finished = Signal()
    """A song that does not loop has reached its end."""
    beat = Signal()
    """The song has reached its next beat. The signal gives the beat's number, which is 0 at the song's start."""

    song: SongPath = observed("", "__change_song")
    """This is the path under assets/ of a pattern song, or of an OGG, MP3, FLAC or WAV recording.

    Setting it while a song is playing starts the new one.
    """
    volume: Volume = observed(1.0, "__announce__")
    """The song's loudness is multiplied by this, so 0 is silent and 1 leaves it as it is."""
    layer_volumes: dict[str, Volume] = checked({})
    """This maps the names of a pattern song's layers to their volumes. A layer that is not listed has 1."""
    autoplay: bool = checked(False)
    """If true, `song` starts when the node is ready."""
    loop: bool = added(False, "__take_up")
    """If true, the song goes back to `loop_offset` when it reaches its end."""
    loop_offset: NonNegative = added(0.0, "__take_up")
    """A looping song goes back to this many seconds from its start, so what comes before is heard only once."""
    stream_paused: bool = added(False, "__announce__")
    """While this is true, the song is silent and keeps its place."""
    bpm: Annotated[float, within(0, 1000)] = added(0.0)
    """`beat` is emitted this many times a minute.

    At 0, a pattern song has four beats to a cycle, and a recording has none.
    """

    __added__ = ("finished", "beat", "loop", "loop_offset", "stream_paused", "bpm", "seek", "get_playback_position")
    __kept_loop__: bool
    __kept_loop_offset__: float
    __kept_stream_paused__: bool
    __kept_bpm__: float

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__number = self.__take = 0
        self.__sent = Music(0)
        self.__head = Playhead(0.0)
        self.__beat = -1
        self.__has_ended = False
        self.__fade_in = 0.0

    def play(self) -> None:
        """Start `song` from its beginning."""
        tree = self.get_tree()
        if not self.song:
            raise ShowdownError(f"{self.get_path()} has no song to play")
        self.__start_at(0.0)
        tree.audio.__state__.history.append(self.song)

    def stop(self, *, fade: float = 0.0) -> None:
        """Stop the song, fading it out over `fade` seconds. Sound effects carry on."""
        self.__stop(fitting("fade", number, fade))

    def switch_to(self, song: str, *, fade: float = 0.0) -> None:
        """Start a song from its beginning, while whatever was playing fades out over `fade` seconds.

        The new song also fades in if either of the two is a recording.
        """
        sounds = load_sound(self.get_tree(), song), self.__sent.song
        self.stop(fade=fade)
        self.song = song
        self.__fade_in = fade * any(isinstance(each, Recording) for each in sounds)
        self.play()

    def is_playing(self) -> bool:
        """Return whether a song is under way, even if it is muted or paused.

        A recording stops at its end, but a pattern song counts as playing until `stop`.
        """
        return self.__take != 0

    def seek(self, to_position: float) -> None:
        """Jump to `to_position` seconds from the start of the song. It does nothing if no song is playing."""
        to_position = max(0.0, fitting("to_position", number, to_position))
        if self.__take:
            self.__start_at(min(to_position, self.__head.length))

    def get_playback_position(self) -> float:
        """The second that the song has reached, or 0 if it is not playing."""
        return self.__head.position if self.__take else 0.0

    def fade_layer(self, layer: str, volume: float, seconds: float = 0.0) -> None:
        """Bring one layer of a pattern song to a volume over `seconds`, and note that in `layer_volumes`."""
        song = load_sound(self.get_tree(), self.song)
        if layer not in (layers := song.layers if isinstance(song, Song) else {}):
            raise ShowdownError(f"{self.song} has no layer '{layer}'{did_you_mean(layer, layers)}")
        self.layer_volumes[layer] = fitting("volume", number, volume)
        self.__announce__(fitting("seconds", number, seconds))

    def __start_at(self, position: float) -> None:
        players, song = self.get_tree().service(Players), load_sound(self.get_tree(), self.song)
        self.__number, self.__take = self.__number or next(players.numbers), next(players.numbers)
        self.__head, self.__has_ended = Playhead(length_of(song), position), False
        self.__beat = math.ceil(position * self.__beats_a_second(song) - TIME_TOLERANCE) - 1
        players.playing[self] = None
        fade, self.__fade_in = self.__fade_in, 0.0
        self.__announce__(fade)

    def __stop(self, fade: float) -> None:
        if self.__take:
            self.__take, self.__sent = 0, Music(self.__number, fade=fade)
            del self.get_tree().service(Players).playing[self]
            self.get_tree().audio.__state__.send(self.__sent)

    def __take_up(self) -> None:
        if self.__take and self.__head.length < math.inf and not self.__has_ended:
            self.__start_at(self.__head.position)

    def __beats_a_second(self, song: object) -> float:
        return (self.__kept_bpm__ or (song.cpm * _BEATS_IN_A_CYCLE if isinstance(song, Song) else 0)) / 60

    def __is_held(self) -> bool:
        return self.__kept_stream_paused__ or not self.can_process()

    def __announce__(self, fade: float = 0.0) -> None:
        if self.__take:
            tree, head = self.get_tree(), self.__head
            head.length = length_of(song := load_sound(tree, self.song))
            music = Music(self.__number, self.__take, song, tree.seed, self.volume, dict(self.layer_volumes))
            self.__sent = replace(
                music, paused=self.__is_held(), fade=fade, position=head.position, loop=self.__kept_loop__,
                loop_offset=self.__kept_loop_offset__ * (self.__kept_loop_offset__ < head.length),
                keeps_time=listened_to(self, MusicPlayer.beat) is not None,
            )  # fmt: skip
            tree.audio.__state__.send(self.__sent)

    def __keep_time__(self) -> None:
        sent, head = self.__sent, self.__head
        beat = listened_to(self, MusicPlayer.beat)
        if (self.__is_held(), self.layer_volumes, beat is not None) != (
            sent.paused,
            sent.layer_volumes,
            sent.keeps_time,
        ):
            self.__announce__()
        if self.__sent.paused or self.__has_ended:
            return
        before, rate = head.position, self.__beats_a_second(sent.song)
        self.__has_ended = not head.advance(sent.loop, sent.loop_offset)
        if self.__has_ended:
            if isinstance(sent.song, Recording):
                self.__stop(_TIME_TO_FINISH)
            if finished := listened_to(self, MusicPlayer.finished):
                finished.emit()
        elif rate:
            if head.position < before:
                self.__beat = math.ceil(sent.loop_offset * rate - TIME_TOLERANCE) - 1
            if (reached := math.floor(head.position * rate + TIME_TOLERANCE)) != self.__beat:
                self.__beat = reached
                if beat:
                    beat.emit(reached)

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
