"""Keyframed animation, written in the scene file."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter
from typing import Annotated, Any, NamedTuple

from showdown.errors import ShowdownError, did_you_mean
from showdown.math.easing import EASINGS, check_easing
from showdown.resources.rules import Checked, NonNegative
from showdown.tree.clock import TICK, TIME_TOLERANCE
from showdown.tree.membership import set_advancing
from showdown.tree.node import Node, SceneTree
from showdown.tree.observed import checked, observed
from showdown.tree.signal import Signal, invoke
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
    """`tracks` maps `NodePath:property` to keys. Without a `length`, it ends at the last key or call."""

    tracks: dict[str, Annotated[list[Key], Checked(_check_keys)]] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    length: NonNegative = 0.0
    loop: bool = False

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

    def show(self, time: float, since: float) -> None:
        times, values = self._times, self._values
        following = bisect_right(times, time + TIME_TOLERANCE)
        if following == len(times):
            if times[-1] > since:
                self._path.set(values[-1])
        elif following == 0 or time <= times[following - 1] + TIME_TOLERANCE:
            self._path.set(values[max(following - 1, 0)])
        else:
            progress = (time - times[following - 1]) / (times[following] - times[following - 1])
            self._path.set(blend(values[following - 1], values[following], self._curves[following](progress)))


class AnimationPlayer(Node):
    """Plays one of its `animations` at a time. Tracks' paths start at `root_node`, by default its parent."""

    animation_finished = Signal()
    """Gives the animation's name."""

    animations: dict[str, Animation] = checked({})
    autoplay: str = checked("")
    """The animation to play when ready."""
    root_node: str = observed("..", "__forget_tracks")
    speed_scale: NonNegative = checked(1.0)
    ignore_time_scale: bool = checked(False)

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__current = ""
        self.__time = 0.0
        self.__tracks: dict[str, tuple[Animation, list[_Track]]] = {}
        set_advancing(self, False)

    @property
    def current_animation(self) -> str:
        """The name of what is playing, or empty."""
        return self.__current

    @property
    def current_animation_position(self) -> float:
        """Seconds into it."""
        return self.__time

    def play(self, name: str) -> None:
        """Start an animation from its beginning, and show its first frame at once."""
        if name not in self.animations:
            hint = did_you_mean(name, self.animations)
            raise ShowdownError(f"{self.get_path()} has no animation '{name}'{hint}")
        self.__current, self.__time = name, 0.0
        set_advancing(self, True)
        self.__show(self.animations[name], since=-1.0)

    def stop(self) -> None:
        """Stop, leaving properties as they are."""
        self.__current = ""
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

    def __advance__(self, delta: float) -> None:
        name = self.__current
        if (animation := self.animations.get(name)) is None:
            return self.stop()
        since = self.__time
        self.__time += (TICK if self.ignore_time_scale else delta) * self.speed_scale
        if self.__time != since:
            self.__show(animation, since)
        if self.__current != name or self.__time + TIME_TOLERANCE < animation.length:
            return None
        if animation.loop:
            self.__time = max(0.0, self.__time - animation.length) % animation.length
            return self.__show(animation, since=-1.0)
        self.stop()
        return self.animation_finished.emit(name)

    def __show(self, animation: Animation, since: float) -> None:
        bound, tracks = self.__tracks.get(self.__current, (None, []))
        if bound is not animation or None in map(_tree_of, tracks):
            root = self.get_node(self.root_node)
            tracks = [_Track(root, name, keys) for name, keys in animation.tracks.items()]
            self.__tracks[self.__current] = animation, tracks
        for track in tracks:
            track.show(self.__time, since)
        for call in animation.calls:
            if since + TIME_TOLERANCE < call.time <= self.__time + TIME_TOLERANCE:
                node_path, _, name = call.method.partition(":")
                node = self.get_node(self.root_node).get_node(node_path)
                invoke(node, getattr(node, name))
