"""Turns a pattern into flights, for where the player is and what he is after."""

from random import Random
from typing import NamedTuple

from scripts.mog.fight.fairness import Floor
from scripts.mog.fight.flight import PATHS, Aim, Flight
from scripts.mog.fight.plan import Pattern, Throw
from showdown import Vector2, clamp

_WALL_SPACING = 68
_CATCHING_HEIGHT = 90.0  # Above the player's middle.


class Sight(NamedTuple):
    """What Androgenic sees as he winds up. Each prize is a place and a falling speed."""

    time: float
    hand: Vector2
    screen: Vector2
    floor: Floor
    player_x: float
    player_pace: float
    prizes: list[tuple[Vector2, float]]


class Volley(NamedTuple):
    wind_up: float
    flights: list[Flight]
    pictures: list[str]


def aim_at(throw: Throw, sight: Sight, seconds: float, dice: Random) -> float:
    """The x to throw at, for something that arrives in so many seconds."""
    floor = sight.floor
    if throw.aim == "anywhere":
        return dice.uniform(floor.left, floor.right)
    if throw.aim == "lead":  # Where he will be if he keeps running, and turns at the wall.
        width = max(1.0, floor.right - floor.left)
        run = (sight.player_x - floor.left + sight.player_pace * seconds) % (2 * width)
        return floor.left + min(run, 2 * width - run)
    if throw.aim == "prize":
        still_up = [place for place, fall in sight.prizes if place.y + fall * seconds < floor.y - _CATCHING_HEIGHT]
        if still_up:
            return max(still_up, key=lambda place: place.y).x
    return sight.player_x


def lanes(throw: Throw, x: float, side: float, width: float) -> list[float]:
    if throw.gap:
        steps = range(0, round(width), _WALL_SPACING)
        places = [x + way * (throw.gap / 2 + step) for step in steps for way in (-1, 1)]
    else:
        places = [x + side * offset for offset in throw.offsets]
    return [place for place in places if -12 <= place <= width + 12]


def make_volley(pattern: Pattern, sight: Sight, tempo: float, dice: Random) -> Volley:
    volley = Volley(max(0.25, pattern.wind_up / tempo), [], [])
    for throw in pattern.throws:
        launch = volley.wind_up + throw.delay / tempo
        x = clamp(aim_at(throw, sight, launch + throw.seconds / tempo, dice), sight.floor.left, sight.floor.right)
        side = 1.0 if x < sight.screen.x / 2 else -1.0
        for index, lane in enumerate(lanes(throw, x, side, sight.screen.x)):
            keys = PATHS[throw.path](throw, Aim(sight.hand, Vector2(lane, sight.floor.y), side, sight.screen))
            keys = [(seconds / tempo, place) for seconds, place in keys]
            volley.flights.append(Flight.through(keys, sight.time + launch + index * throw.stagger / tempo))
            volley.pictures.append(throw.picture)
    return volley
