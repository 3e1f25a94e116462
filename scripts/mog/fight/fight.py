import sys
from random import Random
from typing import Annotated

from scripts.mog.autoloads import events, state
from scripts.mog.bot import half_size
from scripts.mog.fight.fairness import TICK, Floor, is_fair
from scripts.mog.fight.fighter import Fighter
from scripts.mog.fight.plan import Plan
from scripts.mog.fight.shot import Shot
from scripts.mog.fight.volley import Sight, Volley, make_volley
from scripts.mog.player import Player
from scripts.mog.power_up import PowerUp
from showdown import AssetPath, Node2D, NonNegative, PackedScene, Signal, Sprite2D, lerp

_SLOWINGS = (1.0, 0.9, 0.8, 0.65, 0.5, 0.35, 0.2, 0.1)


class Fight(Node2D):
    """Androgenic's mind: when he throws, and what. He holds back any volley that would leave no way out."""

    thrown = Signal()  # attack

    plan_file: Annotated[str, AssetPath(Plan)] = "mog/fight.yaml"
    shot_scene: PackedScene
    reaction_time: NonNegative = 0.25
    room_to_spare: NonNegative = 10.0
    corner_width: NonNegative = 60.0
    corner_patience: NonNegative = 1.0
    opening_break: NonNegative = 3.4  # Time to read the help.
    phase_break: NonNegative = 2.4

    rest: float = 0.0  # Seconds until his next wind-up.
    volleys: int = 0  # In this phase.
    last_pattern: str = ""
    cornered_for: float = 0.0
    player_pace: float = 0.0
    seed: int = 0

    _player_x = 0.0

    @property
    def plan(self) -> Plan:
        return self.get_tree().resources.load_asset(Plan, self.plan_file)

    @property
    def player(self) -> Player:
        return self.get_node("../Player", Player)

    @property
    def fighter(self) -> Fighter:
        return self.get_node("../Opponent", Fighter)

    @property
    def floor(self) -> Floor:
        player, sample = self.player, self.shot_scene.instantiate(Shot)
        reach, edge = half_size(player) + half_size(sample), player.half_width
        return Floor(edge, self.get_tree().size.x - edge, player.y, player.speed, reach)

    def _ready(self) -> None:
        self.seed = self.get_tree().rng(self.name).getrandbits(32)
        self._player_x = self.player.x

    def begin_phase(self) -> None:
        level = state(self).mog_level
        self.rest, self.volleys = self.phase_break if level else self.opening_break, 0
        events(self).phase_started.emit(level, self.plan.phase_at(level))

    def stagger(self, seconds: float) -> None:
        """He drops whatever he was about to throw."""
        for shot in self.get_children(Shot):
            if not shot.is_launched:
                shot.queue_free()
        self.rest = self.fighter.planted_for = seconds

    def _physics_process(self, delta: float) -> None:
        if delta and self.player.alive:
            self.watch_player(delta)
            self.rest -= delta
            if self.rest <= 0:
                self.attack()

    def watch_player(self, delta: float) -> None:
        player = self.player
        self.player_pace = lerp(self.player_pace, (player.x - self._player_x) / delta, min(1, 20 * delta))
        self._player_x = player.x
        to_wall = min(player.x, self.get_tree().size.x - player.x) - player.half_width
        self.cornered_for = self.cornered_for + delta if to_wall < self.corner_width else 0.0

    def dice(self, purpose: str) -> Random:
        """Each volley has its own, so that two runs on a seed meet the same ones however they are played."""
        return Random(f"{self.seed}/{state(self).mog_level}/{self.volleys}/{purpose}")

    def choose_pattern(self, plan: Plan) -> str:
        names = plan.phase_at(state(self).mog_level).patterns
        if not self.volleys:
            return names[0]
        if self.cornered_for > self.corner_patience and self.last_pattern != plan.corner:
            return plan.corner
        return self.dice("pattern").choice([name for name in names if name != self.last_pattern] or names)

    def attack(self) -> None:
        plan, level, sight = self.plan, state(self).mog_level, self.look()
        name, tempo = self.choose_pattern(plan), plan.tempo_at(level)
        in_the_air = [shot.flight for shot in self.get_children(Shot) if not shot.is_queued_for_deletion()]
        for slowing in _SLOWINGS[: 1 if in_the_air else None]:
            volley = make_volley(plan.patterns[name], sight, tempo * slowing, self.dice("aim"))
            if is_fair(volley.flights, in_the_air, sight.floor, sight.time + self.reaction_time, self.room_to_spare):
                self.wind_up(volley, plan.patterns[name].sound)
                break
        else:
            if in_the_air:
                self.rest = 6 * TICK
                return
            print(f"{self.plan_file}: '{name}' leaves no way out, so it was not thrown", file=sys.stderr)
        self.rest = self.fighter.planted_for + plan.phase_at(level).rest / tempo
        self.last_pattern = name
        self.volleys += 1

    def look(self) -> Sight:
        tree = self.get_tree()
        hand = self.to_local(self.fighter.get_node("Hand", Node2D).global_position)
        prizes = [(each.position, each.velocity.y) for each in tree.get_nodes_in_group("power_ups", PowerUp)]
        return Sight(tree.time, hand, tree.size, self.floor, self.player.x, self.player_pace, prizes)

    def wind_up(self, volley: Volley, sound: str) -> None:
        for flight, picture in zip(volley.flights, volley.pictures, strict=True):
            shot = self.shot_scene.instantiate(Shot)
            shot.follow(flight)
            shot.get_node("Picture", Sprite2D).texture = picture
            shot.launched.connect(self.on_launched)
            self.add_child(shot)
        time = self.get_tree().time
        self.fighter.planted_for = max((flight.launch for flight in volley.flights), default=time) - time + 2 * TICK
        events(self).wound_up.emit(sound)

    def on_launched(self, shot: Shot) -> None:
        self.thrown.emit(shot)
