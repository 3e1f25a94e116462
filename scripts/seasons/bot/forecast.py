"""A rough, fast model of the player, for trying a move before making it."""

import math
from typing import Literal, NamedTuple

from scripts.seasons.autoloads import state
from scripts.seasons.boss.boss import Boss
from scripts.seasons.bot.route import Stop
from scripts.seasons.player.player import HALF_WIDTH, HEIGHT, SNEAKING_HEIGHT, Player
from scripts.seasons.things.hazard import Hazard
from scripts.seasons.things.platform import Platform
from scripts.seasons.things.spring import Spring
from scripts.seasons.things.wind import Wind
from scripts.seasons.world.place import Place
from scripts.seasons.world.section import TILE
from showdown import CollisionShape2D, Node2D, Rect2, Vector2, clamp, move_toward

TICK = 1 / 60

_SIGHT = 640.0
_LONGEST_FLIGHT = 110
_HAZARD_MARGIN = 7.0
_TOE = 7.0  # Less than his real half width, so that no landing relies on the last pixel.
_SLOPES = {"slope_up": -1, "slope_down": 1}


class Move(NamedTuple):
    """Head for the stop, or go one `way` if given, jumping after some ticks or never."""

    jump_at: int | None = None
    way: float | None = None
    sneak: bool = False
    hold: int = 60


class Outcome(NamedTuple):
    result: Literal["arrived", "fine", "blocked", "hurt", "fell"]
    x: float
    y: float


def steering(gap: float, speed: float, braking: float) -> float:
    """How far to push the stick so as to come to rest after `gap`."""
    return clamp((gap - speed * abs(speed) / (2.4 * braking)) / 14, -1, 1)


class Forecast:
    """What is near the player now. It knows tiles, platforms, wind, springs, walls and hazards."""

    def __init__(self, player: Player, place: Place) -> None:
        self._player, self._place = player, place
        self._top_speed = player.gait.run_speeds[state(player).speed_tier]
        self._has_dance_shoes = "dance_shoes" in state(player).equipment
        things = [
            thing
            for section in place.sections
            if section.x - _SIGHT < player.x - place.x < section.x + section.get_rect().width + _SIGHT
            for thing in section.get_children(Node2D)
            if thing.visible
        ]
        near = [
            thing
            for thing in things
            if isinstance(thing, Hazard | Platform) and abs(thing.global_position.x - player.x) < _SIGHT
        ]
        self._hazards = [(each, each.global_home()) for each in near if isinstance(each, Hazard) and not each.beaten]
        self._platforms = [(each, each.global_home()) for each in near if isinstance(each, Platform)]
        self._winds = [(thing.box().grow(HALF_WIDTH), thing.velocity) for thing in things if isinstance(thing, Wind)]
        self._springs = [thing.box() for thing in things if isinstance(thing, Spring)]
        bosses = [thing for thing in things if isinstance(thing, Boss)]
        self._springs += [
            boss.box()._replace(height=20) for boss in bosses if boss.stage == "open" and boss.hit_by == "stomp"
        ]
        self._bodies = [boss.box().grow(_HAZARD_MARGIN) for boss in bosses if boss.stage in ("arriving", "attacking")]
        self._walls = [
            shape.get_global_transform() * shape.shape.get_rect()
            for shape in player.get_tree().get_nodes_in_group("walls", CollisionShape2D)
            if shape.shape and not shape.disabled
        ] + [
            Rect2(home.x - each.width * TILE / 2, home.y, each.width * TILE, each.height * TILE)
            for each, home in self._platforms
            if each.height and each.motion == "still"
        ]
        self._dangers: dict[int, list[Rect2]] = {}
        self._decks: dict[int, list[tuple[float, float, float, float]]] = {}

    def play(self, move: Move, stop: Stop, ticks: int, minds_hazards: bool = True) -> Outcome:
        """Run for some ticks, and then on until he is on a floor."""
        player, gait = self._player, self._player.gait
        (x, y), (across, down) = player.position, player.velocity
        on_floor, air_speed, carry = player.is_on_floor(), player.air_speed, player.get_platform_velocity().x
        height = SNEAKING_HEIGHT if move.sneak else HEIGHT
        for tick in range(1, ticks + _LONGEST_FLIGHT + move.hold * self._place.flight):
            goal_x, goal_y = stop.at(self._place.clock + tick * TICK)
            tile = self._place.tile_at(x, y + 4) if on_floor else None
            grip, pace = (tile.data.get("grip", 1.0), tile.data.get("pace", 1.0)) if tile else (1.0, 1.0)
            wind, lift = sum((velocity for box, velocity in self._winds if box.has_point((x, y - 20))), Vector2.ZERO)
            way = steering(goal_x - x, across, gait.braking * grip if on_floor else gait.air_acceleration)
            top = gait.sneak_speed if move.sneak else self._top_speed * pace if on_floor else air_speed
            air_speed = max(gait.walk_speed, abs(across - wind)) if on_floor else air_speed
            wanted = (way if move.way is None else move.way) * top + wind
            across = gait.steer(across, wanted, grip if on_floor else None, TICK)
            if move.jump_at == tick - 1:
                if not on_floor:
                    return Outcome("fell", x, y)
                down, on_floor = gait.take_off(across, self._has_dance_shoes), False
            holds = tick <= (move.jump_at or 0) + move.hold
            if (
                self._place.flight
                and holds
                and move.jump_at is not None
                and not on_floor
                and down >= -gait.climb_speed - 1
            ):
                down = move_toward(down, -gait.climb_speed, gait.wing_power * TICK)
            else:
                down = gait.fall(down, holds, lift, TICK)
            step = (across + carry * on_floor) * TICK
            if self._is_solid(x + step + math.copysign(HALF_WIDTH, step), y - 14, y - height, on_floor):
                if on_floor and move.jump_at is None:
                    return Outcome("blocked", x, y)
                across = step = 0.0
            x += step
            if down < 0 and any(self._is_solid(x + side, y - height - 6, y - height - 6, False) for side in (-11, 11)):
                down = 0.0
            reach = abs(step) + 8 if on_floor else 0.0
            floor = (
                self._floor(x, y - reach - 5 if on_floor else y - min(5.0, down / 60), y + down * TICK + reach, tick)
                if down >= 0
                else None
            )
            on_floor = floor is not None
            (y, carry), down = floor or (y + down * TICK, 0.0), 0.0 if on_floor else down
            body = Rect2(x - HALF_WIDTH, y - height, 2 * HALF_WIDTH, height)
            if minds_hazards and any(map(body.intersects, self._danger(tick))):
                return Outcome("hurt", x, y)
            if down >= 0 and any(map(body.intersects, self._springs)):
                return Outcome("arrived" if abs(x - goal_x) < 2 * TILE else "fell", x, y)
            if y > self._place.bounds.end.y or (
                (liquid := self._place.tile_at(x, y - 8)) and liquid.data.get("deadly")
            ):
                return Outcome("fell", x, y)
            if move.way is None and stop.is_met(Vector2(goal_x - x, goal_y - y), on_floor):
                return Outcome("arrived", x, y)
            if on_floor and tick >= (ticks if move.jump_at is None else move.jump_at + 2):
                return Outcome("fine", x, y)
        return Outcome("fell", x, y)

    def _is_solid(self, x: float, low: float, high: float, on_floor: bool) -> bool:
        feet = low if on_floor else low + 13 * (low != high)
        for y in (feet, (low + high) / 2, high + 1):
            tile = self._place.tile_at(x, y)
            if (tile and tile.collision == "solid") or any(wall.has_point((x, y)) for wall in self._walls):
                return not (y == feet and (slope := self._place.tile_at(x, y - TILE)) and slope.collision in _SLOPES)
        return False

    def _floor(self, x: float, high: float, low: float, tick: int) -> tuple[float, float] | None:
        """The highest surface between two heights, and how fast it carries him."""
        found = [(top, carry) for left, right, top, carry in self._deck(tick) if left - _TOE < x < right + _TOE]
        found += [(wall.y, 0.0) for wall in self._walls if wall.x - _TOE < x < wall.end.x + _TOE]
        for toe in (x - _TOE, x + _TOE):
            column, share = divmod(toe / TILE, 1)
            for row in range(math.floor(high / TILE), math.floor(low / TILE) + 1):
                if (tile := self._place.cells.get((int(column), row))) and tile.collision != "none":
                    slope = _SLOPES.get(tile.collision, 0)
                    found.append(((row + (0.5 + slope * (share - 0.5) if slope else 0)) * TILE, 0.0))
        return min((each for each in found if high <= each[0] <= low), default=None)

    def _deck(self, tick: int) -> list[tuple[float, float, float, float]]:
        """The left, right, top and speed of each platform that is there then, and will be a little longer."""
        if tick not in self._decks:
            time, self._decks[tick] = self._place.clock + tick * TICK, []
            for platform, home in self._platforms:
                doubt = min(0.5, tick * 0.012)
                if platform.is_there_at(time - doubt / 4) and platform.is_there_at(time + doubt):
                    (x, y), half = home + platform.offset_at(time), platform.width * TILE / 2
                    speed = (home.x + platform.offset_at(time + TICK)[0] - x) / TICK + platform.belt
                    self._decks[tick].append((x - half, x + half, y, speed))
        return self._decks[tick]

    def _danger(self, tick: int) -> list[Rect2]:
        if tick not in self._dangers:
            time = self._place.clock + tick * TICK
            self._dangers[tick] = [hazard.box_at(time, home).grow(_HAZARD_MARGIN) for hazard, home in self._hazards]
            self._dangers[tick] += self._bodies
        return self._dangers[tick]
