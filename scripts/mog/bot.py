import math
from typing import NamedTuple

from scripts.mog.player import Player
from scripts.mog.projectile import Projectile
from showdown import CollisionShape2D, Node, Vector2


class Crossing(NamedTuple):
    """A projectile's way through the player's height: from when to when, and how near is a touch."""

    start: float
    end: float
    x: float
    drift: float
    reach: float


def half_size(node: Node) -> Vector2:
    shape = node.get_node("Shape", CollisionShape2D).shape
    return shape.get_rect().size / 2 if shape else Vector2.ZERO


class Bot(Node):
    """Plays under `--autoplay`: it picks the best spot, and runs there through the input actions."""

    think_every: int = 6  # ticks
    safety_margin: float = 7.0
    spot_spacing: int = 24

    _target = 0.0

    @property
    def player(self) -> Player:
        return self.get_node("../Player", Player)

    def _ready(self) -> None:
        self.set_physics_process(self.get_tree().autoplay)
        self._target = self.player.x

    def _exit_tree(self) -> None:
        self.get_tree().input.hold_actions({})

    def _physics_process(self, delta: float) -> None:
        player = self.player
        if self.get_tree().ticks % self.think_every == 0:
            self._target = self.choose_spot(player)
        gap = self._target - player.x
        is_there = abs(gap) < player.speed / 100
        self.get_tree().input.hold_actions({} if is_there else {"left" if gap < 0 else "right": 1.0})

    def choose_spot(self, player: Player) -> float:
        attacks, power_ups = self.crossings("attacks", player), self.crossings("power_ups", player)
        here, speed = player.x, max(player.speed, 1)

        def clearance(spot: float, crossing: Crossing) -> float:
            """The least gap to a projectile for a player who runs to `spot` and waits there."""
            start, end, x, drift, reach = crossing
            arrival, way = abs(spot - here) / speed, math.copysign(speed, spot - here)
            first = (spot if start >= arrival else here + way * start) - x - drift * start
            last = (spot if end >= arrival else here + way * end) - x - drift * end
            middle = spot - x - drift * arrival if start < arrival < end else first
            return max(min(first, middle, last), -max(first, middle, last), 0) - reach

        def worth(spot: float) -> float:
            # Danger that is far off can still be dodged later, so it counts for much less.
            value = -abs(spot - here) / 5000
            for attack in attacks:
                if (gap := clearance(spot, attack) - self.safety_margin) < 0:
                    value -= 40 * (1 - gap / 100) * math.exp(-4 * attack.start)
            for power_up in power_ups:
                if clearance(spot, power_up) < -16:
                    value += 1 / (1 + power_up.start)
            return value

        edge = round(player.half_width)
        return max([here, *range(edge, round(self.get_tree().size.x) - edge + 1, self.spot_spacing)], key=worth)

    def crossings(self, group: str, player: Player) -> list[Crossing]:
        found, own_half = [], half_size(player)
        for projectile in self.get_tree().get_nodes_in_group(group, Projectile):
            reach = own_half + half_size(projectile)
            drift, fall = projectile.velocity
            above = player.y - projectile.y
            if fall > 0 and above + reach.y > 0:
                start, end = max(0, above - reach.y) / fall, (above + reach.y) / fall
                found.append(Crossing(start, end, projectile.x, drift, reach.x))
        return found
