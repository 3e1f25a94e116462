import math

from scripts.mog.projectile import Projectile
from showdown import Node2D, Positive


class PowerUp(Projectile):
    """A protein shake or a dumbbell."""

    rock_degrees: float = 14.0
    rock_period: Positive = 1.1

    def _process(self, delta: float) -> None:
        tilt = math.sin(math.tau * self.age / self.rock_period)
        self.get_node("Picture", Node2D).rotation_degrees = self.rock_degrees * tilt
