"""Turns a move's steps into tracks, so that where everything is depends on the time alone."""

import math
import random
from dataclasses import dataclass, field
from typing import NamedTuple

from scripts.botfights.content.archetype import HIP_HEIGHT
from scripts.botfights.content.move import Family, Move, Point, Step
from showdown import Vector2, did_you_mean, ease

HOME = Vector2(-48, -HIP_HEIGHT)
LANDMARKS = {"home": HOME, "foe_home": HOME * (-1, 1), "floor": Vector2.ZERO}
GOING_HOME = 0.35
LONGEST = 6.0

_TRAIL_EVERY = 0.05
_MOST_STEPS = 400


class State(NamedTuple):
    """An actor's place from the middle of the floor, or from whoever holds it, and its angle in degrees."""

    x: float
    y: float
    angle: float = 0.0
    scale_x: float = 1.0
    scale_y: float = 1.0
    alpha: float = 1.0


class Change(NamedTuple):
    """Changes add up, so an actor can spin while it moves."""

    start: float
    time: float
    by: State
    easing: str = "linear"
    arc: float = 0.0


@dataclass
class Actor:
    first: State
    prop: str = ""
    holder: str = ""
    behind: bool = False
    born: float = 0.0
    gone: float = math.inf
    changes: list[Change] = field(default_factory=list)

    def at(self, time: float) -> State:
        values = list(self.first)
        for start, length, by, easing, arc in self.changes:
            if time >= start:
                share = 1.0 if time >= start + length else ease(easing, (time - start) / length)
                values = [value + step * share for value, step in zip(values, by, strict=True)]
                values[1] -= 4 * arc * share * (1 - share)
        return State(*values)


class Cue(NamedTuple):
    """Something that happens at a moment: a step's pose, sound, words, particles, effect or impact."""

    time: float
    step: Step
    place: Vector2


class Timeline:
    """The attacker, `me`, is on the left. The camera is an actor whose x scale is its zoom. Faults raise ValueError."""

    def __init__(self, move: Move, family: Family) -> None:
        self.family = family
        self.actors = {
            "me": Actor(State(*HOME)),
            "foe": Actor(State(*LANDMARKS["foe_home"])),
            "camera": Actor(State(0, -40)),
        }
        self.cues: list[Cue] = []
        self._named = {"me": "me", "foe": "foe"}
        self._steps_run = 0
        self.length = self._sequence(move.steps, 0.0)
        self._finish()
        self.cues.sort(key=lambda cue: cue.time)
        impacts, wanted = [cue.time for cue in self.cues if cue.step.impact], family.role in ("attack", "ko", "perfect")
        if len(impacts) != wanted:
            raise ValueError(f"a move whose role is {family.role} has {int(wanted)} impacts, not {len(impacts)}")
        if self.length > LONGEST:
            raise ValueError(f"it lasts {self.length:.1f} s, and the longest is {LONGEST:g}")
        self.impact_time = impacts[0] if impacts else None

    def state(self, key: str, time: float) -> State:
        """On the stage, whoever holds it."""
        own = self.actors[key].at(time)
        if not (holder := self.actors[key].holder):
            return own
        above = self.state(holder, time)
        x, y = Vector2(own.x * above.scale_x, own.y * above.scale_y).rotated(math.radians(above.angle))
        angle = above.angle + own.angle * math.copysign(1, above.scale_x * above.scale_y)
        return State(
            above.x + x, above.y + y, angle, own.scale_x * above.scale_x, own.scale_y * above.scale_y, own.alpha
        )

    def _key(self, name: str) -> str:
        if name not in self._named:
            raise ValueError(f"there is no actor '{name}' yet{did_you_mean(name, [*self._named, *LANDMARKS])}")
        return self._named[name]

    def _point(self, point: Point, time: float, holder: str = "") -> Vector2:
        if holder:
            if self._key(point.anchor) != holder:
                raise ValueError("the points of a held prop start from its holder")
            return Vector2(point.x, point.y)
        x, y, *_ = LANDMARKS[point.anchor] if point.anchor in LANDMARKS else self.state(self._key(point.anchor), time)
        return Vector2(x + point.x, y + point.y)

    def _sequence(self, steps: tuple[Step, ...], time: float) -> float:
        for step in steps:
            time = self._step(step, time)
        return time

    def _step(self, step: Step, time: float) -> float:
        """Gives the time at which it ends."""
        self._steps_run += 1
        if self._steps_run > _MOST_STEPS:
            raise ValueError(f"a move has at most {_MOST_STEPS} steps, repeats included")
        usual = Point(step.move or step.remove or ("foe" if step.impact else "me"))
        self.cues.append(Cue(time, step, self._point(step.at or usual, time)))
        if step.steps is not None:
            for _ in range(step.repeat):
                time = self._sequence(step.steps, time)
            return time
        if step.together is not None:
            return max([time, *(self._step(each, time) for each in step.together)])
        if step.prop:
            self._named[step.name or step.prop] = self._spawn(step, step.prop, time)
        elif step.remove:
            self.actors[self._key(step.remove)].gone = time
        elif step.shoot:
            return self._shoot(step, step.shoot, time)
        elif step.move:
            return self._move(self._key(step.move), step, time)
        elif step.zoom:
            now, (x, y) = self.actors["camera"].at(math.inf), self._point(step.at or Point("foe"), time)
            self.actors["camera"].changes.append(
                Change(time, step.time, State(x - now.x, y - now.y, 0, step.zoom - now.scale_x, 0, 0), "quad_out")
            )
        return time + (step.time if step.zoom else step.wait or 0.0)

    def _spawn(self, step: Step, prop: str, time: float) -> str:
        if prop not in self.family.props:
            raise ValueError(f"this family has no prop '{prop}'{did_you_mean(prop, self.family.props)}")
        assert step.at is not None
        key, holder = f"{prop}{len(self.actors)}", self._key(step.held_by) if step.held_by else ""
        (x, y), scale = self._point(step.at, time, holder), Vector2.ONE if step.scale is None else step.scale
        first = State(
            x,
            y,
            step.angle or 0,
            *scale,
            1 if step.alpha is None else step.alpha,
        )
        self.actors[key] = Actor(first, prop, holder, step.behind, born=time)
        return key

    def _shoot(self, step: Step, prop: str, time: float) -> float:
        assert step.to is not None
        rng = random.Random(prop)
        for number in range(step.repeat):
            start = time + number * step.gap
            key = self._spawn(step, prop, start)
            actor = self.actors[key]
            stray = Vector2(rng.uniform(-1, 1), rng.uniform(-1, 1)) * step.spread
            actor.first, actor.gone = (
                actor.first._replace(x=actor.first.x + stray.x, y=actor.first.y + stray.y),
                start + step.time,
            )
            x, y = self._point(step.to, start) + stray * rng.uniform(0.2, 1) - actor.first[:2]
            actor.changes.append(Change(start, step.time, State(x, y, step.spin, 0, 0, 0), step.ease, step.arc))
            self._leave_trail(key, step, start)
        return time + (step.repeat - 1) * step.gap + step.time

    def _move(self, key: str, step: Step, time: float) -> float:
        actor = self.actors[key]
        now = actor.at(time)
        x, y = self._point(step.to, time, actor.holder) if step.to else now[:2]
        angle = (now.angle if step.angle is None else step.angle) + step.spin
        goal = State(
            x,
            y,
            angle,
            *(now[3:5] if step.scale is None else step.scale),
            now.alpha if step.alpha is None else step.alpha,
        )
        by = State(*(new - old for new, old in zip(goal, now, strict=True)))
        actor.changes.append(Change(time, step.time, by, step.ease, step.arc))
        self._leave_trail(key, step, time)
        return time + step.time

    def _leave_trail(self, key: str, step: Step, time: float) -> None:
        for number in range(int(step.time / _TRAIL_EVERY) if step.trail else 0):
            when = time + number * _TRAIL_EVERY
            self.cues.append(Cue(when, Step(trail=step.trail, colors=step.colors), Vector2(*self.state(key, when)[:2])))

    def _finish(self) -> None:
        """Props fade, and everyone goes home but a foe who has been finished off."""
        start = max(
            [self.length, *(change.start + change.time for actor in self.actors.values() for change in actor.changes)]
        )
        self.length = start + GOING_HOME
        for key, actor in self.actors.items():
            now = actor.at(start)
            if actor.prop:
                actor.gone = min(actor.gone, self.length)
                actor.changes.append(Change(start, GOING_HOME / 2, State(0, 0, 0, 0, 0, -now.alpha)))
            elif key != "foe" or self.family.role not in ("ko", "perfect"):
                goal = actor.first._replace(angle=360 * round(now.angle / 360))
                by = State(*(new - old for new, old in zip(goal, now, strict=True)))
                actor.changes.append(
                    Change(start, GOING_HOME, by, "sine_in_out", min(14, abs(by.x) / 4) * (key != "camera"))
                )
        self.cues.append(
            Cue(
                start + GOING_HOME / 2,
                Step(pose="idle", foe_pose="ko" if self.family.role in ("ko", "perfect") else "idle"),
                HOME,
            )
        )
