import math

from scripts.seasons.autoloads import rules
from scripts.seasons.rules import Entry
from scripts.seasons.things.mover import Mover
from showdown import Area2D, CollisionShape2D, Shape, Sprite2D, observed


class Item(Mover):
    """Anything from the catalogue that is good to touch."""

    item: str = observed("pretzel", "_resettle")
    hitbox_share: float = 1.15

    @property
    def entry(self) -> Entry:
        return rules(self).entry(self.item)

    def settle(self) -> None:
        super().settle()
        look, shape, size = (
            self.get_node("Look", Sprite2D),
            self.get_node("Area/Shape", CollisionShape2D),
            self.entry.size,
        )
        look.texture, look.size, look.y = self.entry.sprite, size, -size.y / 2
        shape.shape, shape.y = Shape(rectangle=size * self.hitbox_share), look.y

    def _physics_process(self, delta: float) -> None:
        super()._physics_process(delta)
        self.animate(delta)
        for player in self.get_node("Area", Area2D).get_overlapping_bodies():
            if player.is_free:
                self.touch()

    def animate(self, delta: float) -> None:
        look = self.get_node("Look", Sprite2D)
        look.rotation = 0.14 * math.sin(self.clock * 4 + self.column * 0.7)

    def touch(self) -> None:
        if self.player is not None:
            self.player.vitals.collect(self.entry)
        self.queue_free()
