"""Whether a volley leaves a way out from everywhere. Each set of places on the floor is the bits of one integer."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scripts.mog.fight.flight import Flight
from showdown import Vector2

TICK = 1 / 60
_FINEST = 1.2  # The most pixels between two places.


class Floor(NamedTuple):
    """Where the player's middle can be, how fast he runs, and how near an attack's middle is a hit."""

    left: float
    right: float
    y: float
    speed: float
    reach: Vector2


def ways_out(flights: Sequence[Flight], floor: Floor, start: float, spare: float) -> int:
    """The places from which, at `start`, some way of running misses every flight by `spare` pixels."""
    step = max(floor.speed * TICK, _FINEST)
    stride = math.ceil(step / _FINEST)
    unit = step / stride
    count = max(stride, round((floor.right - floor.left) / unit) + 1)
    times = np.arange(start, max((flight.end for flight in flights), default=start) + TICK, TICK)
    blocked = [0] * len(times)
    for flight in flights:
        xs, ys = flight.over(times)
        for tick in np.flatnonzero(abs(ys - floor.y) <= floor.reach.y + spare).tolist():
            first = max(0, math.ceil((xs[tick] - floor.reach.x - spare - floor.left) / unit))
            last = min(count - 1, math.floor((xs[tick] + floor.reach.x + spare - floor.left) / unit))
            if first <= last:
                blocked[tick] |= (2 << last) - (1 << first)

    everywhere = safe = (1 << count) - 1
    by_the_wall = (1 << stride) - 1
    for hit in reversed(blocked):
        # A step into a wall ends at the wall.
        walls = by_the_wall * (safe & 1) | (by_the_wall << count - stride) * (safe >> count - 1)
        safe = (safe | safe << stride | safe >> stride | walls) & everywhere & ~hit
    return safe


def is_fair(new: Sequence[Flight], old: Sequence[Flight], floor: Floor, seen: float, spare: float) -> bool:
    """Whoever had a way out when he has `seen` the new flights still has one, and a roomy one stays roomy."""
    return not any(
        ways_out(old, floor, seen, room) & ~ways_out([*old, *new], floor, seen, room) for room in (1.0, spare)
    )
