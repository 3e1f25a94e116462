import math

from scripts.mog.projectile import Projectile
from showdown import Node2D, Positive


class Attack(Projectile):
    """A wig or a hat."""

    spin_period: Positive = 1.2
    can_near_miss: bool = True

    def _process(self, delta: float) -> None:
        self.get_node("Picture", Node2D).rotation += math.tau * delta / self.spin_period
