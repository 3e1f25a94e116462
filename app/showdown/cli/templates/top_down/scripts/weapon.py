from showdown import Node2D, PackedScene, Timer

from .flame import Flame
from .horde import Horde


class Weapon(Timer):
    """Throws a flame at each of the nearest few monsters whenever its time is up."""

    flame: PackedScene
    flames: int = 1
    sight: float = 250
    damage: float = 1
    hits: int = 1
    size: float = 1

    def fire(self) -> None:
        origin, size = self.get_node("..", Node2D).position, (self.size, self.size)
        for target in self.get_node("../../Horde", Horde).near(origin, self.sight)[: self.flames]:
            flame = self.flame.instantiate(Flame, position=origin, scale=size, damage=self.damage, hits=self.hits)
            self.add_child(flame).look_at(target.position)

    def _physics_process(self, delta: float) -> None:
        for flame in self.get_children(Flame):
            for monster in self.get_node("../../Horde", Horde).near(flame.position, flame.reach * self.size):
                flame.burn(monster)
