"""Where a thrown thing will be. Its whole way is settled at the wind-up, so that it can be shown and checked."""

import math
from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scripts.mog.fight.plan import Throw
from showdown import Vector2

Floats = NDArray[np.float64]
Keys = list[tuple[float, Vector2]]  # Seconds after the launch, and the place then.

_OUT_OF_SIGHT = 60.0
_RAIL = 24.0  # How near the edge a bank shot turns.
_BELOW_HIS_FEET = 110.0
_FLOOR = 52.0  # Below the player's middle.
_BOUNCE_HEIGHT = 330.0


class Flight(NamedTuple):
    """Straight stretches between places, each reached at a reading of `tree.time`."""

    times: Floats
    xs: Floats
    ys: Floats

    @staticmethod
    def through(keys: Keys, launch: float) -> "Flight":
        times, xs, ys = np.array([(launch + seconds, *place) for seconds, place in keys]).T
        return Flight(times.copy(), xs.copy(), ys.copy())

    @property
    def launch(self) -> float:
        return float(self.times[0])

    @property
    def end(self) -> float:
        return float(self.times[-1])

    def at(self, time: float) -> Vector2:
        return Vector2(float(np.interp(time, self.times, self.xs)), float(np.interp(time, self.times, self.ys)))

    def over(self, times: Floats) -> tuple[Floats, Floats]:
        return np.interp(times, self.times, self.xs), np.interp(times, self.times, self.ys)


class Aim(NamedTuple):
    """`side` is 1 if there is more room to the right of the target, or else -1."""

    hand: Vector2
    target: Vector2
    side: float
    screen: Vector2


def _paced(places: Iterable[Vector2], speed: float, begin: float = 0.0) -> Keys:
    places = list(places)
    times = accumulate((a.distance_to(b) / speed for a, b in pairwise(places)), initial=begin)
    return list(zip(times, places, strict=True))


def _carried_on(keys: Keys, aim: Aim) -> Keys:
    """The last stretch, continued until it is below the screen."""
    (before, start), (time, end) = keys[-2:]
    further = (aim.screen.y + _OUT_OF_SIGHT - end.y) / max(1.0, end.y - start.y)
    return [*keys, (time + (time - before) * further, end + (end - start) * further)]


def straight(throw: Throw, aim: Aim) -> Keys:
    return _carried_on([(0, aim.hand), (throw.seconds, aim.target)], aim)


def bank(throw: Throw, aim: Aim) -> Keys:
    """Off the wall that is further from the target, so that it comes in at a slant."""
    wall = aim.screen.x - _RAIL if aim.side > 0 else _RAIL
    there, back = abs(wall - aim.hand.x), abs(wall - aim.target.x)
    share = min(0.3, there / (there + back))
    turn = Vector2(wall, aim.hand.y + (aim.target.y - aim.hand.y) * share * 0.6)
    return _carried_on([(0, aim.hand), (throw.seconds * share, turn), (throw.seconds, aim.target)], aim)


def drop(throw: Throw, aim: Aim) -> Keys:
    """Out to its own lane, where it hangs for a moment, and then straight down."""
    top = Vector2(aim.target.x, aim.hand.y + 110)
    keys = [(0, aim.hand), (throw.seconds * 0.2, top), (throw.seconds * 0.35, top + Vector2(0, 16))]
    return _carried_on([*keys, (throw.seconds, aim.target)], aim)


def boomerang(throw: Throw, aim: Aim) -> Keys:
    """Past the player, round below his feet, and up again where he is likely to have gone."""
    radius = aim.side * throw.swing / 2
    middle = aim.target + Vector2(radius, _BELOW_HIS_FEET - 40)
    turn = [middle + Vector2(-radius * math.cos(a), 55 * math.sin(a)) for a in np.linspace(0, math.pi, 9).tolist()]
    way = [aim.hand, aim.target, *turn, aim.target + Vector2(2 * radius, -90), aim.hand]
    return _paced(way, aim.hand.distance_to(aim.target) / throw.seconds)


def bounce(throw: Throw, aim: Aim) -> Keys:
    """Onto the floor, and across it in hops that are high enough to run under."""
    floor = aim.target + Vector2(0, _FLOOR)
    keys: Keys = [(0, aim.hand), (throw.seconds, floor)]
    while -_OUT_OF_SIGHT < keys[-1][1].x < aim.screen.x + _OUT_OF_SIGHT:
        time, start = keys[-1]
        for part in np.linspace(0, 1, 13)[1:].tolist():
            hop = Vector2(aim.side * throw.swing * part, -4 * _BOUNCE_HEIGHT * part * (1 - part))
            keys.append((time + throw.seconds * part, start + hop))
    return keys


PATHS: dict[str, Callable[[Throw, Aim], Keys]] = {
    path.__name__: path for path in (straight, bank, drop, boomerang, bounce)
}
