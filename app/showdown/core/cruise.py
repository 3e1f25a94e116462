"""Steps the tweens that are in mid-flight, with nothing about to start or end. That is nearly all of their life."""

from __future__ import annotations

from typing import Any

from showdown.core.native import Flag, c_class, c_function, new
from showdown.core.vector import Vector2


@c_class
class Glide:
    """One property on its way. Without a `mix`, it is a float or a Vector2, and is set by `name`."""

    target: Any
    name: Any
    state: Any  # Its target's, if that is a node.
    start: Any
    end: Any
    delay: float
    duration: float
    curve: Any
    mix: Any

    def __init__(self, place: Any, span: Any, delay: float, duration: float, curve: Any, mix: Any) -> None:
        (self.target, self.name, self.state), (self.start, self.end) = place, span
        self.delay, self.duration, self.curve, self.mix = delay, duration, curve, mix

    @c_function
    def seek(self, time: float, tolerance: float) -> None:
        if self.state is not None and self.state.freed:
            return
        weight: float = (time - self.delay + tolerance) / self.duration
        if self.curve is not None:
            weight = self.curve(weight)
        if self.mix is not None or weight == 1:
            self.mix(weight) if self.mix is not None else setattr(self.target, self.name, self.end)
        elif type(self.start) is float:
            setattr(self.target, self.name, self.start + (self.end - self.start) * weight)
        else:
            x: float = self.start[0]
            y: float = self.start[1]
            end_x: float = self.end[0]
            end_y: float = self.end[1]
            setattr(self.target, self.name, new(Vector2, (x + (end_x - x) * weight, y + (end_y - y) * weight)))


@c_class
class Cruise:
    """A tween's glides, which are all that it has to do before the time `until`. `state` is its node's, if any."""

    glides: list[Any]
    state: Any
    elapsed: float
    until: float
    tolerance: float
    real_step: float  # What it takes in place of `delta`, or 0.
    runs_always: Flag
    is_over: Flag

    def __init__(self, glides: list[Any], state: Any, times: Any, runs_always: Flag) -> None:
        self.glides, self.state, self.runs_always, self.is_over = glides, state, runs_always, False
        self.elapsed, self.until, self.tolerance, self.real_step = times

    def end(self) -> float:
        """Gives the time that it has reached."""
        self.is_over = True
        return self.elapsed

    @c_function
    def step(self, delta: float, paused: Flag) -> Flag:
        """False if the tween must see to this tick itself."""
        glide: Glide
        if paused if self.state is None else not self.state.can_process:
            if self.state is not None and self.state.freed:
                return False
            if not self.runs_always:
                return True
        time: float = self.elapsed + (self.real_step or delta)
        if not time < self.until:
            return False
        self.elapsed = time
        for glide in self.glides:
            glide.seek(time, self.tolerance)
            if self.is_over:  # A setter has meddled with the tween.
                break
        return True


def step_all(timed: dict[Any, None], delta: float, tree: Any) -> None:
    """Advance tweens and timers in order, and take out those that end. Any of them may change `tree.paused`."""
    cruise: Cruise | None
    for each in list(timed):
        cruise = each.__cruise__
        try:
            if cruise is not None and cruise.step(delta, tree.paused):
                continue
        except Exception as error:
            each.__fail__(error)
        if not each.__step__(delta, tree.paused):
            del timed[each]
