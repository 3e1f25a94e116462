from showdown import Node2D, Vector2

from .monster import Monster


class Flame(Node2D):
    """Flies the way that it faces, and burns each monster that it reaches once."""

    speed: float = 0
    reach: float = 16
    damage: float = 1
    hits: int = 1

    def _ready(self) -> None:
        self._burnt: set[Monster] = set()

    def _physics_process(self, delta: float) -> None:
        self.position += Vector2.from_angle(self.rotation) * self.speed * delta

    def burn(self, monster: Monster) -> None:
        if monster not in self._burnt and len(self._burnt) < self.hits:
            self._burnt.add(monster)
            monster.hurt(self.damage)
        if len(self._burnt) == self.hits:
            self.queue_free()
