"""Tweens: short animations written in code."""

from __future__ import annotations

import math
from collections.abc import Callable, Generator
from typing import Annotated, Any, NoReturn, Self

from showdown.core.cruise import Cruise, Glide
from showdown.core.transforms import set_position
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, blame
from showdown.math.color import Color
from showdown.math.easing import EASINGS, check_easing, ease
from showdown.math.geometry import clamp
from showdown.resources.rules import Checked, ScriptRange
from showdown.tree.clock import TICK, TIME_TOLERANCE, seconds_from
from showdown.tree.membership import Member as Node
from showdown.tree.properties import coerce, properties_of, unknown_property, unwrap
from showdown.tree.signal import Handler, Participant, Signal, abandon, identify, invoke, is_freed

Easing = Annotated[str, Checked(check_easing)]
"""A property of this type names an easing: `linear`, `step`, or a curve and its direction, such as `back_out`."""

_SAME_PROPERTY = {
    "x": "position",
    "y": "position",
    "global_position": "position",
    "rotation_degrees": "rotation",
    "alpha": "modulate",
}


def blend(start: Any, end: Any, weight: float) -> Any:
    """The value part-way between two. What cannot be mixed switches on arrival."""
    if weight == 1:
        return end
    if type(start) is float or (isinstance(start, (float, int)) and not isinstance(start, bool)):
        return start + (end - start) * weight
    if type(start) is Vector2:
        return Vector2(start.x + (end[0] - start.x) * weight, start.y + (end[1] - start.y) * weight)
    if hasattr(start, "_make"):
        return start._make([a + (b - a) * weight for a, b in zip(start, end, strict=True)])
    if type(start) is tuple and all(isinstance(each, int | float) for each in start):
        return tuple(a + (b - a) * weight for a, b in zip(start, end, strict=True))
    return start


class PropertyPath:
    """A property on one object, or a part of it as in `modulate:a` or `shader_parameters:glow`."""

    def __init__(self, target: object, path: str) -> None:
        self.target = target
        self.name, _, self.component = path.partition(":")
        if not hasattr(target, self.name):
            raise ShowdownError(unknown_property(type(target), self.name))
        whole = getattr(target, self.name)
        self._is_item = bool(self.component) and isinstance(whole, dict)
        if self._is_item and self.component not in whole:
            raise ShowdownError(f"'{self.name}' has no '{self.component}' yet; give it a value to start from")
        if self.component and not self._is_item and self.component not in getattr(whole, "_fields", ()):
            raise ShowdownError(f"'{self.name}' has no component '{self.component}'")
        self._kind = type(self.get())
        self._whole = isinstance(target, Node) and unwrap(properties_of(type(target)).get(path)) is int
        member = target.__traits__.observed.get(path) if isinstance(target, Node) else None
        notes = getattr(member.declared, "__metadata__", ()) if member else ()
        wider = [(note.low, note.high) for note in notes if isinstance(note, ScriptRange)]
        self._bounds = next(
            iter(wider + [note.bounds for note in notes if isinstance(note, Checked) and note.bounds]), None
        )

        self._is_plain = not (self.component or self._bounds or self._whole)

    def get(self) -> Any:
        value = getattr(self.target, self.name)
        if self._is_item:
            return value[self.component]
        return getattr(value, self.component) if self.component else value

    def set(self, value: Any, is_goal: bool = False) -> None:
        if self._is_plain:
            return setattr(self.target, self.name, value)
        if self._is_item:
            getattr(self.target, self.name)[self.component] = value
            return None
        if self.component:
            value = getattr(self.target, self.name)._replace(**{self.component: value})
        if self._bounds and not is_goal:  # An easing may overshoot, but the property may not.
            value = clamp(value, *self._bounds)
        return setattr(self.target, self.name, round(value) if self._whole else value)

    def convert(self, value: Any) -> Any:
        value = coerce(value, self._kind)
        needs_number = self._kind in (int, float) and isinstance(value, str | tuple | list)
        if needs_number or (hasattr(self._kind, "_make") and not isinstance(value, self._kind | None)):
            raise ShowdownError(f"'{self.name}' takes a {self._kind.__name__}, not {value!r}")
        return value


def _rest(weight: float) -> None:
    """What an interval does."""


class Tweener:
    """A Tweener is one item of a Tween. Its methods return the item itself, so that calls can be chained."""

    def __init__(self, duration: float, apply: Callable[[float], object], easing: str) -> None:
        self._duration = seconds_from("duration", duration)
        self._apply = apply
        self._easing = easing
        self._delay = 0.0
        self._done = False
        self._on_change: Callable[[], None] = lambda: None

    def set_ease(self, easing: str) -> Self:
        """Use an easing such as "back_out" for this item."""
        self._easing = check_easing(easing)
        self._on_change()
        return self

    def set_delay(self, seconds: float) -> Self:
        """Wait this many seconds before starting this item."""
        self._delay = seconds_from("delay", seconds)
        self._on_change()
        return self

    def _rewind(self) -> None:
        self._done = False

    def _seek(self, time: float) -> None:
        elapsed = time - self._delay + TIME_TOLERANCE
        if not self._done and elapsed >= 0:
            self._done = elapsed >= self._duration
            self._apply(1.0 if self._done else ease(self._easing, elapsed / self._duration))


class PropertyTweener(Tweener):
    """A PropertyTweener is the item of a tween that `tween_property` adds.

    It moves the property from whatever value that has when the item starts.
    """

    def __init__(self, path: PropertyPath, to: Any, duration: float, easing: str) -> None:
        super().__init__(duration, self._move, easing)
        self._path = path
        self._to = path.convert(to)
        self._from: Any = None
        self._relative = False
        self._stopped = False
        self._span: tuple[Any, Any] | None = None

    def from_(self, value: Any) -> Self:
        """Start from this value, instead of from the one that the property has."""
        self._from = self._path.convert(value)
        return self

    def as_relative(self) -> Self:
        """Treat the final value as an amount to add to the starting value."""
        self._relative = True
        return self

    def _rewind(self) -> None:
        super()._rewind()
        self._span = None

    def _move(self, weight: float) -> None:
        if self._stopped or is_freed(self._path.target):
            return
        if self._span is None:
            start = self._path.get() if self._from is None else self._from
            end = self._to
            if self._relative:
                is_color = isinstance(start, Color)
                end = Color(*map(sum, zip(start, end, strict=True))) if is_color else start + end
            self._span = start, end
        self._path.set(blend(*self._span, weight), is_goal=weight == 1)

    def _glide(self, bound: Node | None, then: Glide | None) -> Glide:
        path, curve = self._path, None if self._easing == "linear" else EASINGS[self._easing]
        target, (start, end) = path.target, self._span or (None, None)
        is_point = type(start) is type(end) is Vector2 and type(start[0] + start[1] + end[0] + end[1]) in (int, float)
        is_number = type(start) is float and type(end) in (int, float)
        mix = None if path._is_plain and (is_point or is_number) and not self._stopped else self._move
        is_position = is_point and getattr(getattr(type(target), path.name, None), "fset", None) is set_position
        state = target.__state__ if isinstance(target, Participant) and target is not bound else None
        place = target, None if is_position else path.name, state
        return Glide(place, (start, end), (self._delay, self._duration, curve), mix, then)


class Tween:
    """A Tween is a short animation that is written in code. Make one with a node's `create_tween()`.

    ```python
    tween = self.create_tween().set_ease("back_out")
    tween.tween_property(self, "scale", (2, 2), 0.3)
    tween.parallel().tween_property(self, "modulate:a", 0, 0.3)
    tween.tween_callback(self.queue_free)
    ```

    Each `tween_` call adds an item, and the items run one after another. The tween starts by itself, in the tick that
    makes it. Await it to wait for its end.
    """

    finished = Signal()
    """The tween has run its last item, in its last loop. A tween that is killed does not emit this."""

    def __init__(self) -> None:
        self._steps: list[list[Tweener]] = []
        self._node: Node | None = None
        self._easing = "linear"
        self._always_parallel = False
        self._join_next = False
        self._ignore_time_scale = False
        self._process_always = False
        self._loops_left = 1
        self._index = 0
        self._elapsed = 0.0
        self._playing = True
        self._finished = False
        self.__cruise__: Cruise | None = None

    def tween_property(self, target: object, path: str, to: Any, duration: float) -> PropertyTweener:
        """Add an item that moves a property of `target` to the value `to`, over `duration` seconds.

        `path` is the property's name, or names one part of it, as `modulate:a` does.
        """
        tweener = PropertyTweener(PropertyPath(target, path), to, duration, self._easing)
        self._append(tweener)
        return tweener

    def tween_method(self, method: Handler, start: Any, end: Any, duration: float) -> Tweener:
        """Add an item that calls `method` every tick for `duration` seconds, with a value from `start` to `end`."""
        return self._append(
            Tweener(duration, lambda weight: self._call(method, blend(start, end, weight)), self._easing)
        )

    def tween_callback(self, callback: Handler) -> Tweener:
        """Add an item that calls a function once, with no arguments."""
        return self._append(Tweener(0, lambda _: self._call(callback), "linear"))

    def tween_interval(self, seconds: float) -> Tweener:
        """Add an item that only waits for some seconds."""
        return self._append(Tweener(seconds, _rest, "linear"))

    def parallel(self) -> Self:
        """Run the next item alongside the one before it."""
        self._join_next = True
        return self

    def set_parallel(self, parallel: bool = True) -> Self:
        """Run all following items together, until `chain`."""
        self._always_parallel = self._join_next = parallel
        return self

    def chain(self) -> Self:
        """Make the next item wait until all those before it have ended, as is needed after `set_parallel`."""
        self._join_next = False
        return self

    def set_ease(self, easing: str) -> Self:
        """Set the easing, such as "back_out", for the items that are added from now on."""
        self._easing = check_easing(easing)
        return self

    def set_loops(self, loops: int = 0) -> Self:
        """Run the whole tween this many times in all, or for ever if `loops` is 0."""
        self._loops_left = loops
        return self

    def set_ignore_time_scale(self, ignore: bool = True) -> Self:
        """Keep going at real speed through freeze frames and slow motion."""
        self._land()
        self._ignore_time_scale = ignore
        return self

    def set_process_always(self, always: bool = True) -> Self:
        """Keep going while the tree is paused."""
        self._land()
        self._process_always = always
        return self

    def bind_node(self, node: Node) -> Self:
        """Tie the tween to a node, so that it pauses with that node and ends when that node is freed."""
        self._land()
        self._node = node
        return self

    def pause(self) -> None:
        """Hold the tween where it is, until `play` is called."""
        self._land()
        self._playing = False

    def play(self) -> None:
        """Carry on after `pause`."""
        self._playing = True

    def kill(self) -> None:
        """End now, without emitting `finished`. A task that awaits it is cancelled."""
        self._land()
        self._finished = True
        abandon(self.finished)

    def is_running(self) -> bool:
        """Return whether the tween is neither held by `pause` nor ended."""
        return self._playing and not self._finished

    def __await__(self) -> Generator[Signal, Any, None]:
        """Wait for the tween to end."""
        if not self._finished:
            yield self.finished

    def _append(self, tweener: Tweener) -> Tweener:
        if self._finished:
            raise ShowdownError("this tween has ended; create a new one")
        self._land()
        if self._join_next and self._steps:
            self._steps[-1].append(tweener)
        else:
            self._steps.append([tweener])
        self._join_next = self._always_parallel
        return tweener

    def _call(self, handler: Handler, *arguments: object) -> None:
        receiver, target = identify(handler)
        owner = receiver or self._node or Participant()
        if not owner.__state__.freed:
            invoke(owner, getattr(owner, target, handler) if isinstance(target, str) else handler, *arguments)

    def __step__(self, delta: float, paused: bool) -> bool:
        self._land()
        self._step(delta, paused)
        return not self._finished

    def __fail__(self, error: Exception) -> NoReturn:
        self.kill()
        raise blame(f"a tween of {self._node.__describe__() if self._node else 'the tree'}", error)

    def _take_off(self, step: list[Tweener]) -> None:
        """Hand over to the core until the next item starts or ends, if all that goes on is properties moving."""
        glide, until = None, math.inf
        for tweener in (each for each in reversed(step) if not each._done):
            has_begun = self._elapsed - tweener._delay > 0
            until = min(until, tweener._delay + tweener._duration * has_begun - 4 * TIME_TOLERANCE)
            if isinstance(tweener, PropertyTweener) and has_begun:
                glide = tweener._glide(self._node, glide)
            elif has_begun and tweener._apply is not _rest:
                return
            tweener._on_change = self._land
        times = self._elapsed, until, TIME_TOLERANCE, TICK * self._ignore_time_scale
        self.__cruise__ = Cruise(self, glide, self._node and self._node.__state__, times, self._process_always)

    def _land(self) -> None:
        if self.__cruise__ is not None:
            self._elapsed, self.__cruise__ = self.__cruise__.end(), None

    def _step(self, delta: float, paused: bool) -> None:
        if self._node is not None and self._node.__state__.freed:
            self.kill()
        held = paused if self._node is None else not self._node.__state__.can_process
        if not self.is_running() or (held and not self._process_always):
            return
        self._elapsed += TICK if self._ignore_time_scale else delta
        while self._index < len(self._steps):
            step = self._steps[self._index]
            for tweener in step:
                try:
                    tweener._seek(self._elapsed)
                except Exception as error:
                    self.__fail__(error)
                if self._finished:
                    return
            if not all(tweener._done for tweener in step):
                if self._playing:
                    self._take_off(step)
                return
            self._elapsed -= max(tweener._delay + tweener._duration for tweener in step)
            self._index += 1
            if self._index == len(self._steps) and self._loops_left != 1:
                self._loop()
        self._finished = True
        self.finished.emit()

    def _loop(self) -> None:
        tweeners = [tweener for step in self._steps for tweener in step]
        if self._loops_left <= 0 and not any(tweener._delay + tweener._duration > 0 for tweener in tweeners):
            self.kill()
            raise ShowdownError("a tween that loops for ever must take some time")
        self._loops_left -= 1
        self._index = 0
        for tweener in tweeners:
            tweener._rewind()


def let_go_of(tween: Tween, target: object, name: str) -> None:
    """Stop moving one property. The tween keeps its timing, so whatever awaits it still resumes."""
    tween._land()
    for step in tween._steps:
        for tweener in step:
            if isinstance(tweener, PropertyTweener) and tweener._path.target is target:
                tweener._stopped |= _SAME_PROPERTY.get(name, name) == _SAME_PROPERTY.get(
                    tweener._path.name, tweener._path.name
                )
