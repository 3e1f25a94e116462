import math
from typing import Any, Literal

from scripts.seasons.autoloads import play_sound, rules, state
from scripts.seasons.boss.phase import Phase, Volley
from scripts.seasons.boss.shot import Shot
from scripts.seasons.player.player import Player
from scripts.seasons.things.placed import Placed
from scripts.seasons.world.section import TILE, Section
from showdown import MusicPlayer, Node2D, Rect2, Signal, TexturePath, Vector2

Stage = Literal["waiting", "arriving", "attacking", "open", "beaten"]

_BODY, _SLUMPED_BODY = Vector2(84, 132), Vector2(104, 100)


class Boss(Placed):
    """Goes through his Phase children, in the section that he is in. A death starts the phase again."""

    was_hit = Signal()
    wound_up = Signal()
    spoke = Signal()

    title: str = ""
    sprite: TexturePath = "seasons/lunch/boss.svg"
    hit_by: Literal["stomp", "ball"] = "stomp"
    last_words: str = ""
    starts_at_column: float = 7.0
    arrival_seconds: float = 1.8
    farewell_seconds: float = 2.2
    energy_for_a_hit: float = 25.0

    stage: Stage = "waiting"
    hits: int = 0
    phases_done: int = 0
    since: float = 0.0  # On the place's clock.
    shots_fired: int = 0

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._leapt_from = Vector2.ZERO

    @property
    def phases(self) -> list[Phase]:
        return self.get_children(Phase)

    @property
    def phase(self) -> Phase:
        return self.phases[min(self.phases_done, len(self.phases) - 1)]

    @property
    def arena(self) -> Section:
        return self.get_node("..", Section)

    def settle(self) -> None:
        if self.stage == "waiting" and self.phases and isinstance(self.get_parent(), Section):
            self.position = self.arena.point_at(self.phases[0].spot)
            self._show_props(self.phases[0].props)
        elif self.stage == "waiting":
            super().settle()

    def box(self) -> Rect2:
        size = _SLUMPED_BODY if self.stage == "open" else _BODY
        return Rect2(*(self.global_position - (size.x / 2, size.y)), *size)

    def _physics_process(self, delta: float) -> None:
        if (player := self.player) is None or self.place is None or not self.phases:
            return
        phase, age = self.phase, self.clock - self.since
        if player.is_dead and self.stage not in ("waiting", "beaten"):
            self._enter("waiting")
            self.get_node("Music", MusicPlayer).stop(fade=0.3)
        elif self.stage == "waiting" and player.is_free:
            self._wait_for(player)
        elif self.stage == "arriving":
            self._leap(age / self.arrival_seconds)
        elif self.stage == "attacking":
            self._attack(phase, player, age)
        elif self.stage == "open" and self._is_struck(player):
            self._take_hit(player)
        elif self.stage == "open" and age >= phase.open_for:
            self._enter("attacking")
        elif self.stage == "beaten" and age >= self.farewell_seconds:
            player.reached_exit.emit()

    def _enter(self, stage: Stage) -> None:
        self.stage, self.since, self.shots_fired, self._leapt_from = stage, self.clock, 0, self.position
        self._show_props(
            self.phase.openers if stage == "open" or (stage == "beaten" and self.phase.open_for) else self.phase.props
        )
        if stage not in ("open", "attacking"):
            self.get_tree().call_group("shots", "queue_free")
        if stage in ("arriving", "beaten"):
            self.spoke.emit(self.phase.line if stage == "arriving" else self.last_words)

    def _show_props(self, shown: list[str]) -> None:
        for name in dict.fromkeys(name for phase in self.phases for name in (*phase.props, *phase.openers)):
            self.arena.get_node(name, Node2D).visible = name in shown

    def _wait_for(self, player: Player) -> None:
        assert self.place is not None
        if self.arena.to_local(player.position).x > self.starts_at_column * TILE and player.y > 0:
            self.place.confine(self.arena, player.position)
            self.place.music.stop(fade=0.4)
            self.get_node("Music", MusicPlayer).play()
            self._enter("arriving")
        elif self.place.arena is not None:
            self.place.confine(None)
            self.place.music.play()
            self.settle()

    def _leap(self, share: float) -> None:
        end, along = self.arena.point_at(self.phase.spot), min(1.0, share * 1.6)
        rise = min(4 * TILE, end.distance_to(self._leapt_from) / 3) * math.sin(math.pi * along)
        self.position = self._leapt_from.lerp(end, along) - (0, rise)
        if share >= 1:
            self._enter("attacking")

    def _attack(self, phase: Phase, player: Player, age: float) -> None:
        shots = [(each.at + index * each.every, index, each) for each in phase.volleys for index in range(each.count)]
        for time, index, volley in sorted(shots, key=lambda shot: shot[0])[self.shots_fired :]:
            if time <= age:
                self.shots_fired += 1
                self._announce(volley, index, player)
        if age > 0.5 and player.box().intersects(self.box()):  # He may get up right under the player.
            player.vitals.take_hit(rules(self).entry("keeper"), self.global_position.x)
        if age >= phase.seconds:
            self._enter("open") if phase.open_for else self._move_on()

    def _announce(self, volley: Volley, index: int, player: Player) -> None:
        (column, lift), velocity = volley.start + volley.step * index, volley.velocity
        target = self.arena.to_local(player.position) / TILE - (0.5, self.arena.get_rect().height / TILE)
        column = target.x + volley.step.x * index if volley.over_player else column
        if volley.at_player:
            velocity = (target - (column, -lift)).normalized() * velocity.length()
        shot = (
            self.get_tree()
            .load_scene("seasons/things/shot")
            .instantiate(Shot, item=volley.item, column=column, lift=lift)
        )
        shot.velocity = velocity.rotated(
            math.radians(volley.turn) * (index - volley.at_player * (volley.count - 1) / 2)
        )
        shot.fall, shot.hop, shot.launched_at = volley.fall, volley.hop, self.clock + shot.warning
        self.arena.add_child(shot)
        if index == 0 or volley.every:
            play_sound(self, "Warn")
            self.wound_up.emit()

    def _is_struck(self, player: Player) -> bool:
        if self.hit_by == "ball":
            balls = (ball for ball in self.get_tree().get_nodes_in_group("balls", Node2D) if ball.is_visible_in_tree())
            return any(self.box().grow(15).has_point(ball.global_position) for ball in balls)
        is_above = player.y < self.box().get_center().y and player.velocity.y > 0
        return is_above and player.is_free and player.box().intersects(self.box())

    def _take_hit(self, player: Player) -> None:
        self.hits += 1
        state(self).add_energy(self.energy_for_a_hit)
        if self.hit_by == "stomp":
            player.throw(Vector2(math.copysign(240, self.arena.get_rect().width / 2 - self.x), -560))
        play_sound(self, "Bonk")
        self.get_tree().freeze(0.12)
        self.was_hit.emit()
        self._move_on()

    def _move_on(self) -> None:
        self.phases_done += 1
        if self.phases_done < len(self.phases):
            return self._enter("arriving")
        state(self).bosses_beaten += 1
        state(self).score += rules(self).boss_points
        self.get_node("Music", MusicPlayer).stop(fade=0.2)
        play_sound(self, "Goal")
        return self._enter("beaten")
