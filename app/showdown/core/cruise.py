"""Steps the tweens that are in mid-flight, with nothing about to start or end. That is nearly all of their life."""

from __future__ import annotations

from typing import Any

from showdown.core.native import Flag, c_class, c_function, new
from showdown.core.vector import Vector2


@c_class
class Glide:
    """One property on its way, and `then` the next. Without a `mix`, it is a float or a Vector2, set by `name`.

    With no name either, it is a plain Node2D's position.
    """

    target: Any
    name: Any
    state: Any  # Its target's, if that is a node other than the tween's own.
    is_pair: Flag
    start_x: float
    start_y: float
    end_x: float
    end_y: float
    delay: float
    duration: float
    curve: Any
    mix: Any
    then: Glide | None

    def __init__(self, place: Any, span: Any, timing: Any, mix: Any, then: Glide | None) -> None:
        (self.target, self.name, self.state), (self.delay, self.duration, self.curve) = place, timing
        self.mix, self.then, self.is_pair = mix, then, type(span[0]) is Vector2
        if mix is None:
            (self.start_x, self.start_y), (self.end_x, self.end_y) = span if self.is_pair else [(n, 0) for n in span]

    @c_function
    def seek(self, time: float, tolerance: float) -> None:
        if self.state is not None and self.state.freed:
            return
        weight: float = (time - self.delay + tolerance) / self.duration
        if self.curve is not None:
            weight = self.curve(weight)
        if self.mix is not None:
            self.mix(weight)
            return
        x: float = self.end_x if weight == 1 else self.start_x + (self.end_x - self.start_x) * weight
        if not self.is_pair:
            setattr(self.target, self.name, x)
            return
        y: float = self.end_y if weight == 1 else self.start_y + (self.end_y - self.start_y) * weight
        if self.name is not None:
            setattr(self.target, self.name, new(Vector2, (x, y)))
            return
        target = self.target
        row = target.__row__
        row[0], row[1] = x, y


@c_class
class Cruise:
    """A tween's glides, which are all that it has to do before the time `until`. `state` is its node's, if any."""

    tween: Any
    first: Glide | None
    state: Any
    elapsed: float
    until: float
    tolerance: float
    real_step: float  # What it takes in place of `delta`, or 0.
    runs_always: Flag
    is_over: Flag

    def __init__(self, tween: Any, first: Glide | None, state: Any, times: Any, runs_always: Flag) -> None:
        self.tween, self.first, self.state, self.runs_always, self.is_over = tween, first, state, runs_always, False
        self.elapsed, self.until, self.tolerance, self.real_step = times

    def end(self) -> float:
        """Gives the time that it has reached."""
        self.is_over = True
        return self.elapsed

    @c_function
    def step(self, delta: float, tree: Any) -> Flag:
        """False if the tween must see to this tick itself."""
        if self.is_over:
            return False
        if tree.paused if self.state is None else not self.state.can_process:
            if self.state is not None and self.state.freed:
                return False
            if not self.runs_always:
                return True
        time: float = self.elapsed + (self.real_step or delta)
        if not time < self.until:
            return False
        self.elapsed = time
        glide: Glide | None = self.first
        while glide is not None and not self.is_over:  # A setter may meddle with the tween.
            glide.seek(time, self.tolerance)
            glide = glide.then
        return True


def step_all(timed: dict[Any, Any], delta: float, tree: Any) -> None:
    """Advance tweens and timers in order, and take out those that end. Each maps to itself, or to its cruise."""
    cruise: Cruise
    for each in list(timed.values()):
        if type(each) is Cruise:
            cruise = each
            try:
                if cruise.step(delta, tree):
                    continue
            except Exception as error:
                cruise.tween.__fail__(error)
            each = cruise.tween
        if each.__step__(delta, tree.paused):
            timed[each] = each.__cruise__ or each
        else:
            del timed[each]
