"""Gets the player through a boss's phases."""

import math

from scripts.seasons.boss.boss import Boss
from scripts.seasons.bot.forecast import Forecast, Move
from scripts.seasons.bot.pilot import Keys, Pilot, kicking_stop
from scripts.seasons.bot.route import Stop, stops_along
from scripts.seasons.player.player import Player
from scripts.seasons.things.football import Football
from scripts.seasons.world.place import Place
from scripts.seasons.world.section import TILE, Spot
from showdown import Vector2, clamp

_LOOK_AHEAD = 26
_THINK_EVERY = 3
_WALL_ROOM = 1.5 * TILE


class Fighter:
    """Dodges round the phase's `stand` until the boss is open, and then goes for him."""

    def __init__(self, player: Player, place: Place, boss: Boss) -> None:
        self._player, self._place, self._boss = player, place, boss
        self._pilot: Pilot | None = None
        self._aim: Stop | None = None
        self._move, self._age = Move(way=0.0), _THINK_EVERY

    def keys(self) -> Keys:
        player, boss = self._player, self._boss
        if boss.stage != "open" or (self._pilot is None and not (player.is_on_floor() and self._is_clear())):
            self._pilot = None
            return self._dodge()
        self._move = Move(way=0.0)
        if boss.hit_by == "ball":
            stop = kicking_stop(player, boss.arena.get_children(Football)[0], boss.global_position.x)
            if self._pilot is None or stop != self._aim:
                self._pilot, self._aim = Pilot(player, self._place, [stop]), stop
        elif self._pilot is None:
            head = Vector2(boss.global_position.x, boss.box().y)
            stops = stops_along(boss.phase.route, boss.arena, self._place.flight)
            stops += [Stop(head - (0, TILE), in_air=True)] * self._place.flight
            self._pilot = Pilot(player, self._place, [*stops, Stop(head + (0, 18))], from_the_first=True)
        return self._pilot.keys()

    def _is_clear(self) -> bool:
        stand = Stop(self._player.position)
        return Forecast(self._player, self._place).play(Move(way=0.0), stand, _LOOK_AHEAD).result == "fine"

    def _dodge(self) -> Keys:
        player, move = self._player, self._move
        is_committed = move.jump_at is not None and self._age <= move.jump_at + 1
        if player.is_on_floor() and not is_committed and self._age >= _THINK_EVERY:
            self._move, self._age = self._choose(), 0
        move, age, self._age = self._move, self._age, self._age + 1
        jumps = move.jump_at is not None and move.jump_at <= age <= move.jump_at + move.hold
        return Keys(move.way or 0.0, jumps, move.sneak)

    def _choose(self) -> Move:
        player, arena, forecast = self._player, self._boss.arena, Forecast(self._player, self._place)
        stand = Stop(arena.to_global(arena.point_at(Spot(self._boss.phase.stand))))
        home = clamp((stand.point.x - player.x - player.velocity.x / 4) / 90, -1, 1)
        home -= player.get_platform_velocity().x / player.gait.run_speeds[0]
        ways = (0.0, math.copysign(0.7, home), -math.copysign(0.7, home))
        holds = (14, 40, 75) if self._place.flight else (24, 8)
        moves = [Move(way=clamp(home, -1, 1)), Move(way=0.0), Move(way=0.0, sneak=True)]
        moves += [Move(jump_at, 0.0, hold=hold) for hold in holds for jump_at in (1, 6, 11, 16)]
        moves += [Move(way=way) for way in (*ways[1:], 1.0, -1.0)]
        moves += [Move(jump_at, way, hold=hold) for hold in holds for way in ways[1:] for jump_at in (1, 8)]

        def is_safe(move: Move, ticks: int) -> bool:
            result, x, _ = forecast.play(move, stand, ticks)
            return result == "fine" and _WALL_ROOM < x - arena.global_position.x < arena.get_rect().width - _WALL_ROOM

        tries = ((move, ticks) for ticks in (_LOOK_AHEAD, _LOOK_AHEAD // 3) for move in moves)
        return next((move for move, ticks in tries if is_safe(move, ticks)), moves[0])
