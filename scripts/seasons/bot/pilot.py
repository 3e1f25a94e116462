"""Gets the player along a route."""

import math
from typing import NamedTuple

from scripts.seasons.autoloads import state
from scripts.seasons.bot.forecast import Forecast, Move, Outcome, steering
from scripts.seasons.bot.route import Stop
from scripts.seasons.player.player import Player
from scripts.seasons.things.ambush import Ambush
from scripts.seasons.things.bell import Bell
from scripts.seasons.things.football import Football
from scripts.seasons.things.portal import Portal
from scripts.seasons.things.spring import Spring
from scripts.seasons.world.place import Place
from showdown import Vector2

_LOOK_AHEAD = 20
_THINK_EVERY = 5
_JUMP_RANGE = 260.0
_RECKLESS_AFTER, _LOST_AFTER = 6 * 60, 12 * 60
_RESTED = 95.0
_LEAPS = [Move(jump_at) for jump_at in range(0, _LOOK_AHEAD + 5, 4)]
_HOPS = [Move(jump_at, hold=8) for jump_at in range(0, _LOOK_AHEAD, 6)]


class Keys(NamedTuple):
    way: float = 0.0
    jump: bool = False
    sneak: bool = False


def kicking_stop(player: Player, football: Football, target_x: float) -> Stop:
    """Through the ball if it is on its spot and he is behind it, and otherwise back for a run-up."""
    spot, way = football.global_position, math.copysign(1.0, target_x - football.global_position.x)
    is_ready = football.kicked_at is None and football.ball.y > -40 and (spot.x - player.x) * way > 10
    return Stop(spot + (way * (70 if is_ready else -130), 0))


class Pilot:
    """Walks while that looks safe, jumps when a jump looks better, and otherwise waits."""

    def __init__(self, player: Player, place: Place, stops: list[Stop], from_the_first: bool = False) -> None:
        self._player, self._place = player, place
        self._stops = stops
        self._next = self._patience = self._age = self._tries = 0
        self._move, self._was_in_air = Move(way=0.0), False
        if not from_the_first:
            self.find_the_way(anywhere=True)

    def find_the_way(self, anywhere: bool = False) -> None:
        """Carry on from the nearest stop that is behind him, by choice one on his own level."""

        def effort(index: int) -> float:
            x, y = self._stops[index].point - self._player.position
            return abs(x) + 5 * abs(y) + 200 * (self._stops[index].thing is not None)

        reached = len(self._stops) if anywhere else min(self._next + 1, len(self._stops))
        self._next, self._patience = min(range(reached), key=effort, default=0), 0
        self._move = Move(way=0.0)

    def skip_portal(self) -> None:
        if self._next < len(self._stops) and isinstance(self._stops[self._next].thing, Portal):
            self._next, self._patience = self._next + 1, 0

    def keys(self) -> Keys:
        player = self._player
        if not self._stops:
            return Keys()
        self._patience += 1
        if self._patience > _LOST_AFTER and player.is_on_floor():
            self._next = max(0, self._next - 1)
            self.find_the_way()
        while self._next < len(self._stops) - 1 and self._has_reached(self._stops[self._next]):
            self._next, self._patience, self._age, self._move = self._next + 1, 0, _THINK_EVERY, Move()
        stop = self._stops[min(self._next, len(self._stops) - 1)]
        if isinstance(stop.thing, Bell):
            stop = kicking_stop(player, stop.thing.get_parent().get_children(Football)[0], stop.point.x)
        return self._fly(stop) if self._place.flight and self._needs_wings(stop) else self._go(stop)

    def _has_reached(self, stop: Stop) -> bool:
        player = self._player
        x, y = stop.at(self._place.clock) - player.position
        if isinstance(stop.thing, Portal):
            return not stop.thing.is_open
        if isinstance(stop.thing, Bell):
            return stop.thing.rung
        if isinstance(stop.thing, Spring):
            return abs(x) < 60 and player.velocity.y < -0.9 * stop.thing.strength
        return stop.is_met(Vector2(x, y), player.is_on_floor())

    def _needs_wings(self, stop: Stop) -> bool:
        gap = stop.at(self._place.clock) - self._player.position
        return stop.in_air or not self._player.is_on_floor() or abs(gap.y) > 20 or not self._can_walk_to(stop)

    def _can_walk_to(self, stop: Stop) -> bool:
        x, y = self._player.position
        return all(self._place.tile_at(x + (stop.point.x - x) * step / 16, y + 4) for step in range(1, 17))

    def _fly(self, stop: Stop) -> Keys:
        player = self._player
        x, y = stop.at(self._place.clock) - player.position
        if player.is_on_floor() and state(player).energy < _RESTED:
            return Keys(sneak=self._is_near_ambush())
        clearance = 0.0 if stop.in_air or abs(x) < stop.reach + 16 else 40.0
        is_low = y - clearance < player.velocity.y * 0.12
        flaps = is_low and (stop.in_air or clearance > 0 or y < -2)
        self._age += 1
        return Keys(
            steering(x, player.velocity.x, player.gait.air_acceleration),
            flaps and (not player.is_on_floor() or self._age % 2 == 0),
        )

    def _go(self, stop: Stop) -> Keys:
        player, on_floor = self._player, self._player.is_on_floor()
        is_committed = self._move.jump_at is not None and self._age <= self._move.jump_at + 1
        if on_floor and not is_committed and (self._was_in_air or self._age >= _THINK_EVERY):
            self._move, self._age = self._choose(stop), 0
        move, age, self._age, self._was_in_air = self._move, self._age, self._age + 1, not on_floor
        gap = stop.at(self._place.clock).x - player.x
        braking = player.gait.braking * player.ground("grip") if on_floor else player.gait.air_acceleration
        way = steering(gap, player.velocity.x, braking) if move.way is None else move.way
        jumps = move.jump_at is not None and move.jump_at <= age <= move.jump_at + move.hold
        if jumps and not on_floor and player.velocity.y > 0:
            jumps = False  # Let go, so that the next jump is a fresh press.
        return Keys(way, jumps, move.sneak)

    def _choose(self, stop: Stop) -> Move:
        player, forecast = self._player, Forecast(self._player, self._place)
        goal, is_careful = stop.at(self._place.clock), self._patience < _RECKLESS_AFTER

        def attempt(move: Move, ticks: int = _LOOK_AHEAD) -> Outcome:
            return forecast.play(move, stop, ticks, is_careful)

        def is_safe(outcome: Outcome) -> bool:
            return outcome.result == "arrived" or (outcome.result == "fine" and outcome.y <= max(player.y, goal.y) + 40)

        needs_quiet = self._is_near_ambush() or (
            isinstance(stop.thing, Portal) and abs(goal.x - player.x) < 60 and abs(goal.y - player.y) < 20
        )
        walk = Move(sneak=needs_quiet)
        walked = attempt(walk)
        must_climb = goal.y < player.y - 20 and abs(goal.x - player.x) < _JUMP_RANGE and walked.y > player.y - 10
        if is_safe(walked) and (walked.result == "arrived" or not must_climb):
            return walk
        if (
            walked.result == "blocked"
            and is_safe(attempt(Move(sneak=True), 3 * _LOOK_AHEAD))
            and self._is_low_ahead(goal.x, walked)
        ):
            return Move(sneak=True) if abs(walked.x - player.x) < 40 else walk
        second_best = None
        self._tries += 1
        for jump in _LEAPS if self._tries % 3 else _LEAPS + _HOPS:
            landed = attempt(jump)
            is_level = abs(landed.y - goal.y) < 20
            if landed.result == "arrived":
                return jump
            gains = abs(goal.x - landed.x) < abs(goal.x - (player.x if must_climb else walked.x)) - 20
            if (
                second_best is None
                and is_safe(landed)
                and gains
                and (is_level or not must_climb)
                and self._can_stay(landed)
            ):
                second_best = jump
        if second_best is not None:
            return second_best
        back = math.copysign(1.0, player.x - goal.x)
        is_pinned = walked.result == "blocked" and abs(walked.x - player.x) < 30
        options = [
            *([walk] if is_safe(walked) else []),
            *([Move(way=back)] if is_pinned else []),
            Move(way=0.0),
            Move(way=back * 0.6),
            Move(0, way=0.0),
            Move(way=-back * 0.6),
        ]
        return next((move for move in options if is_safe(attempt(move, 14 if move.way else 24))), Move(way=0.0))

    def _can_stay(self, landed: Outcome) -> bool:
        """Short of the stop, only firm ground will do."""
        return (
            self._place.tile_at(landed.x, landed.y + 4) is not None
            or self._place.tile_at(landed.x, landed.y + 40) is not None
        )

    def _is_low_ahead(self, goal_x: float, blocked: Outcome) -> bool:
        tile = self._place.tile_at(blocked.x + math.copysign(24, goal_x - blocked.x), blocked.y - 16)
        return tile is None or tile.collision != "solid"

    def _is_near_ambush(self) -> bool:
        ambushes = self._player.get_tree().get_nodes_in_group("ambushes", Ambush)
        return any(
            each.fatal and each.armed and each.box().grow(40).intersects(self._player.box()) for each in ambushes
        )
