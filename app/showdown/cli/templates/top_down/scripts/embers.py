import numpy as np

from showdown import MultiSprite2D, Signal, Vector2

from .hero import Hero


class Embers(MultiSprite2D):
    """What fallen monsters leave. They lie flat and need no y-sorting, so one node draws them all."""

    collected = Signal()

    speed: float = 320
    reach: float = 14

    def drop(self, place: Vector2) -> None:
        self.count += 1
        self.positions[-1] = place

    def _physics_process(self, delta: float) -> None:
        hero = self.get_node("../Hero", Hero)
        to_hero = np.subtract(hero.position, self.positions)
        distances = np.linalg.norm(to_hero, axis=1, keepdims=True).clip(1)
        self.positions += to_hero / distances * (distances < hero.pull) * self.speed * delta
        left = self.positions[distances[:, 0] > self.reach]
        if len(left) < self.count:
            self.collected.emit(self.count - len(left))
            self.count, self.positions[:] = len(left), left
