from typing import Annotated

import numpy as np

from scripts.mog.bot import half_size
from scripts.mog.fight.fairness import TICK
from scripts.mog.fight.flight import Floats
from scripts.mog.fight.pose import Pose
from scripts.mog.fight.shot import Shot
from scripts.mog.player import Player
from scripts.mog.power_up import PowerUp
from showdown import Node, NonNegative, within

_STEP_TICKS = 3
_STEPS = 48
_FADING = 0.97  # What is a step further off matters this much less.
_HIT_COST = 30.0
_RUNNING_COST = 0.002


class DuelBot(Node):
    """Plays under `--autoplay`, by searching the next seconds for the run that catches most and is hit least.

    `delay` and `error` make it play as a person might.
    """

    delay: NonNegative = 0.0  # It does not see what is younger than this.
    error: NonNegative = 0.0  # How far it misjudges each attack, in pixels: one standard deviation, in x and in y.
    safety_margin: NonNegative = 12.0
    think_every: Annotated[int, within(1, 60)] = 6  # ticks

    _moves: list[int] = []
    _misjudged: dict[Shot, tuple[float, float]] = {}

    @property
    def player(self) -> Player:
        return self.get_node("../Player", Player)

    def _ready(self) -> None:
        self.set_physics_process(self.get_tree().autoplay)

    def _exit_tree(self) -> None:
        self.get_tree().input.hold_actions({})

    def _physics_process(self, delta: float) -> None:
        if not delta:
            return
        tree = self.get_tree()
        if not self._moves:
            shots = [shot for shot in tree.get_nodes_in_group("attacks", Shot) if shot.age >= self.delay]
            self._misjudged = {shot: self._misjudged.get(shot) or self.misjudge() for shot in shots}
            self._moves = self.plan_moves()[: self.think_every]
            pose = self.player.get_node("Pose", Pose)
            if pose.is_charged and any(shot.position.distance_to(self.player.position) < pose.reach for shot in shots):
                tree.input.action_tap("pose")
        move = self._moves.pop(0)
        tree.input.hold_actions({"left" if move < 0 else "right": 1.0} if move else {})

    def misjudge(self) -> tuple[float, float]:
        rng = self.get_tree().rng(self.name)
        return rng.gauss(0, self.error), rng.gauss(0, self.error)

    def plan_moves(self) -> list[int]:
        """-1, 0 or 1 for each coming tick."""
        player = self.player
        left, right = player.half_width, self.get_tree().size.x - player.half_width
        stride = max(player.speed * TICK * _STEP_TICKS, 4.0)
        here = int(np.ceil((player.x - left) / stride))
        places = np.clip(player.x + stride * np.arange(-here, np.ceil((right - player.x) / stride) + 1), left, right)
        best = np.full((_STEPS + 1, len(places) + 2), -np.inf)  # With a column beyond each wall.
        best[:-1, 1:-1], best[-1, 1:-1] = self.worth_of(places), -abs(places - (left + right) / 2) / 5000
        for step in reversed(range(_STEPS)):
            later = best[step + 1]
            best[step, 1:-1] += _FADING * np.maximum(later[1:-1], np.maximum(later[:-2], later[2:]) - _RUNNING_COST)
        moves, column = [], here + 1
        for row in best[: self.think_every // _STEP_TICKS + 1]:
            move = int(np.argmax(row[column - 1 : column + 2] - (_RUNNING_COST, 0, _RUNNING_COST))) - 1
            moves += [move] * _STEP_TICKS
            column += move
        return moves

    def worth_of(self, places: Floats) -> Floats:
        """What being at each place is worth at the end of each step."""
        player, tree = self.player, self.get_tree()
        ahead = TICK * _STEP_TICKS * np.arange(1.0, _STEPS + 1)
        worth, own_half = np.zeros((_STEPS, len(places))), half_size(player)
        for shot, (wrong_x, wrong_y) in self._misjudged.items():
            reach, (xs, ys) = own_half + half_size(shot), shot.flight.over(tree.time + ahead)
            gaps = np.maximum(
                abs(places - xs[:, None] - wrong_x) - reach.x, abs(player.y - ys[:, None] - wrong_y) - reach.y - 12
            )
            worth -= _HIT_COST * (gaps < 0) + 3 * np.clip(1 - gaps / max(self.safety_margin, 0.1), 0, 1)
        for prize in tree.get_nodes_in_group("power_ups", PowerUp):
            if prize.age >= self.delay:
                reach = own_half + half_size(prize)
                is_level = abs(player.y - prize.y - prize.velocity.y * ahead) < reach.y
                worth += 0.2 * is_level[:, None] * (abs(places - prize.x) < reach.x - 14)
        return worth
