"""Keyframed animation, written in the scene file."""

from __future__ import annotations

import math
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter
from typing import Annotated, Any, NamedTuple

from showdown.errors import ShowdownError, did_you_mean
from showdown.math.easing import EASINGS, check_easing
from showdown.math.geometry import clamp
from showdown.resources.rules import Checked, NonNegative
from showdown.tree.clock import TICK, TIME_TOLERANCE
from showdown.tree.membership import set_advancing
from showdown.tree.node import Node, SceneTree
from showdown.tree.observed import added, checked, observed
from showdown.tree.script_values import fitting, number
from showdown.tree.signal import Signal, invoke, listened_to
from showdown.tree.tween import Easing, PropertyPath, blend


class Key(NamedTuple):
    """A value at a time. `ease` shapes the way there from the key before."""

    time: NonNegative
    value: Any
    ease: Easing = "linear"


class Call(NamedTuple):
    """A method to call at a time, as `NodePath:method`."""

    time: NonNegative
    method: str


def _check_keys(keys: list[Key]) -> None:
    if not keys or any(later.time < earlier.time for earlier, later in pairwise(keys)):
        raise ValueError("a track needs one or more keys, in order of time")


@dataclass(frozen=True)
class Animation:
    """An Animation is one entry of an AnimationPlayer's `animations`: properties to change and methods to call."""

    tracks: dict[str, Annotated[list[Key], Checked(_check_keys)]] = field(default_factory=dict)
    """This maps each `NodePath:property` to its keys, which are `[time, value]` or `[time, value, easing]`."""
    calls: list[Call] = field(default_factory=list)
    """Each of these is `[time, "NodePath:method"]`, and calls that method when the animation gets there."""
    length: NonNegative = 0.0
    """The animation lasts this many seconds, or until its last key or call if this is 0."""
    loop: bool = False
    """If true, the animation starts again when it reaches its end."""

    def __post_init__(self) -> None:
        ends = [keys[-1].time for keys in self.tracks.values()] + [call.time for call in self.calls]
        object.__setattr__(self, "length", self.length or max(ends, default=0.0))
        if self.loop and not self.length:
            raise ValueError("an animation that loops must take some time")

    def __deepcopy__(self, memo: object) -> Animation:
        # Frozen, so every instance of a scene can share it, and spawning stays cheap.
        return self


_tree_of = attrgetter("node.__state__.tree")


class _Track:
    """A track tied to its target, with all that is the same every tick worked out once."""

    def __init__(self, root: Node, name: str, keys: list[Key]) -> None:
        node_path, _, property_path = name.partition(":")
        self.node: Node = root.get_node(node_path)
        self._path = PropertyPath(self.node, property_path)
        self._times = [key.time for key in keys]
        self._values = [self._path.convert(key.value) for key in keys]
        self._curves = [EASINGS[check_easing(key.ease)] for key in keys]
        self._pose: Any = None

    def remember_pose(self) -> None:
        self._pose = self._path.get()

    def show(self, time: float, since: float, weight: float) -> None:
        """Below a `weight` of 1, it is mixed with the remembered pose, if it is a value that can be."""
        times, values = self._times, self._values
        following = bisect_right(times, time + TIME_TOLERANCE)
        if following == len(times):
            if times[-1] <= since:
                return
            value = values[-1]
        elif following == 0 or time <= times[following - 1] + TIME_TOLERANCE:
            value = values[max(following - 1, 0)]
        else:
            progress = (time - times[following - 1]) / (times[following] - times[following - 1])
            value = blend(values[following - 1], values[following], self._curves[following](progress))
        is_mixed = weight < 1 and isinstance(self._pose, float | tuple) and value is not None
        self._path.set(blend(self._pose, value, weight) if is_mixed else value)


class AnimationPlayer(Node):
    """An AnimationPlayer changes properties of other nodes over time, playing one of its `animations` at a time.

    ```yaml
    - name: Animation
      type: AnimationPlayer
      autoplay: pulse
      animations:
        pulse: {loop: true, tracks: {".:scale": [[0, [1, 1]], [0.5, [1.2, 1.2]], [1, [1, 1]]]}}
    ```

    The node path of each track starts at `root_node`, which by default is the player's parent.
    """

    animation_finished = Signal()
    """An animation that does not loop has reached its end. The signal gives its name."""
    animation_changed = Signal()
    """A queued animation has begun. The signal gives the old animation's name and the new one's."""

    animations: dict[str, Animation] = checked({})
    """This maps each name that `play` takes to its Animation."""
    autoplay: str = checked("")
    """The animation of this name starts when the node is ready. If it is empty, none does."""
    root_node: str = observed("..", "__forget_tracks")
    """The node paths in tracks and calls start at the node that this path leads to."""
    speed_scale: NonNegative = checked(1.0)
    """Animations play this many times as fast as they are written, so 0 holds them still."""
    ignore_time_scale: bool = checked(False)
    """If true, animations keep their speed through slow motion and freeze frames."""
    playback_default_blend_time: NonNegative = added(0.0)
    """Each animation after the first takes this many seconds to fade in from the values that it finds."""

    __added__ = (
        "animation_changed", "playback_default_blend_time", "play_backwards", "pause", "seek", "queue", "get_queue",
        "clear_queue",
    )  # fmt: skip
    __kept_playback_default_blend_time__: float
    __speed, __blend_seconds, __blend_left = 1.0, 0.0, 0.0
    __latest, __is_paused = "", False
    __queued: tuple[str, ...] = ()

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__current = ""
        self.__time = 0.0
        self.__tracks: dict[str, tuple[Animation, list[_Track]]] = {}
        set_advancing(self, False)

    @property
    def current_animation(self) -> str:
        """This is the name of the animation that is playing, or empty when stopped or paused."""
        return self.__current

    @property
    def current_animation_position(self) -> float:
        """The latest animation has played up to this many seconds from its start."""
        return self.__time

    def play(
        self, name: str = "", *, custom_blend: float = -1.0, custom_speed: float | None = None, from_end: bool = False
    ) -> None:
        """Start an animation from its beginning, show its first frame at once, and empty the queue.

        A paused animation carries on instead, and needs no name. `custom_blend` is the seconds to fade it in over,
        `custom_speed` multiplies its speed, and `from_end` starts it at its end.
        """
        name, speed = (
            name or self.__latest,
            None if custom_speed is None else fitting("custom_speed", number, custom_speed),
        )
        if self.__is_paused and name == self.__latest:
            self.__current, self.__is_paused, self.__speed = name, False, self.__speed if speed is None else speed
            return set_advancing(self, True)
        self.__speed, self.__queued = 1.0 if speed is None else speed, ()
        return self.__begin(name, fitting("custom_blend", number, custom_blend), from_end)

    def play_backwards(self, name: str = "", *, custom_blend: float = -1.0) -> None:
        """Play an animation from its end to its beginning."""
        AnimationPlayer.play(self, name, custom_blend=custom_blend, custom_speed=-1.0, from_end=True)

    def pause(self) -> None:
        """Hold the animation where it is, so that `play()` can carry on from there."""
        self.__is_paused, self.__current = self.__is_paused or bool(self.__current), ""
        set_advancing(self, False)

    def seek(self, seconds: float, update: bool = True) -> None:
        """Jump to a time in the latest animation, skipping any `calls` on the way.

        The animated properties change at once, unless `update` is false.
        """
        if not self.__latest:
            raise ShowdownError(f"{self.get_path()} has nothing to seek in; play an animation first")
        animation = self.__named(self.__latest)
        self.__time, self.__is_paused = (
            clamp(fitting("seconds", number, seconds), 0, animation.length),
            not self.__current,
        )
        if update:
            self.__show(animation, since=-1.0, calls_from=self.__time)

    def queue(self, name: str) -> None:
        """Play an animation when those before it have ended, or now if none is playing.

        An animation that loops never ends, so whatever is queued after it keeps waiting.
        """
        self.__named(name)
        if self.__current or self.__is_paused:
            self.__queued += (name,)
        else:
            self.play(name)

    def get_queue(self) -> list[str]:
        """Return the names of the animations that are waiting their turn, in order."""
        return list(self.__queued)

    def clear_queue(self) -> None:
        """Remove every waiting animation from the queue. The current one plays on."""
        self.__queued = ()

    def stop(self) -> None:
        """Stop playing and empty the queue. The animated properties keep the values that they have."""
        self.__current, self.__is_paused, self.__queued = "", False, ()
        set_advancing(self, False)

    def is_playing(self) -> bool:
        """Whether an animation is under way."""
        return bool(self.__current)

    def __forget_tracks(self) -> None:
        self.__tracks.clear()

    def __detach__(self, tree: SceneTree) -> None:
        self.__forget_tracks()

    def __start__(self) -> None:
        if self.autoplay:
            self.play(self.autoplay)

    def __edited__(self, properties: set[str]) -> None:
        if "autoplay" in properties:
            self.__start__() if self.autoplay else self.stop()

    def __named(self, name: str) -> Animation:
        if name not in self.animations:
            raise ShowdownError(f"{self.get_path()} has no animation '{name}'{did_you_mean(name, self.animations)}")
        return self.animations[name]

    def __begin(self, name: str, blend_seconds: float, from_end: bool) -> None:
        animation = self.__named(name)
        if blend_seconds < 0:
            blend_seconds = self.__kept_playback_default_blend_time__ if self.__latest else 0.0
        self.__current = self.__latest = name
        self.__time, self.__is_paused = animation.length if from_end else 0.0, False
        self.__blend_seconds = self.__blend_left = blend_seconds
        for track in self.__tracks_of(animation) if blend_seconds else ():
            track.remember_pose()
        set_advancing(self, True)
        self.__show(animation, since=-1.0, calls_from=self.__time - math.copysign(1, self.__speed))

    def __advance__(self, delta: float) -> None:
        name = self.__current
        if (animation := self.animations.get(name)) is None:
            return self.stop()
        since, step = self.__time, (TICK if self.ignore_time_scale else delta) * self.speed_scale
        self.__time += step * self.__speed
        is_forwards, was_blending = self.__speed >= 0, self.__blend_left > 0
        if was_blending:
            self.__blend_left = 0.0 if self.__has_ended(animation) and not animation.loop else self.__blend_left - step
        if self.__time != since or was_blending:
            self.__show(animation, since if is_forwards and not was_blending else -1.0, since)
        if self.__current != name or not self.__has_ended(animation):
            return None
        if animation.loop:
            over = max(0.0, self.__time - animation.length if is_forwards else -self.__time) % animation.length
            self.__time = over if is_forwards else animation.length - over
            return self.__show(animation, since=-1.0, calls_from=-1.0 if is_forwards else animation.length + 1)
        self.__time = min(max(0.0, self.__time), animation.length)
        return self.__finish(name)

    def __has_ended(self, animation: Animation) -> bool:
        return self.__time + TIME_TOLERANCE >= animation.length if self.__speed >= 0 else self.__time <= TIME_TOLERANCE

    def __finish(self, name: str) -> None:
        if self.__queued:
            following, self.__queued, self.__speed = self.__queued[0], self.__queued[1:], 1.0
            self.__begin(following, -1.0, from_end=False)
            if changed := listened_to(self, AnimationPlayer.animation_changed):
                changed.emit(name, following)
        else:
            self.stop()
        self.animation_finished.emit(name)

    def __tracks_of(self, animation: Animation) -> list[_Track]:
        bound, tracks = self.__tracks.get(self.__latest, (None, []))
        if bound is not animation or None in map(_tree_of, tracks):
            root = self.get_node(self.root_node)
            tracks = [_Track(root, name, keys) for name, keys in animation.tracks.items()]
            self.__tracks[self.__latest] = animation, tracks
        return tracks

    def __show(self, animation: Animation, since: float, calls_from: float) -> None:
        weight = 1 - self.__blend_left / self.__blend_seconds if self.__blend_left > TIME_TOLERANCE else 1.0
        for track in self.__tracks_of(animation):
            track.show(self.__time, since, weight)
        way = 1 if self.__speed >= 0 else -1
        for call in animation.calls[::way]:
            if calls_from * way + TIME_TOLERANCE < call.time * way <= self.__time * way + TIME_TOLERANCE:
                node_path, _, name = call.method.partition(":")
                node = self.get_node(self.root_node).get_node(node_path)
                invoke(node, getattr(node, name))
