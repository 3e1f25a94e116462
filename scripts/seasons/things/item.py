import math

from scripts.seasons.autoloads import rules
from scripts.seasons.player.player import Player
from scripts.seasons.rules import Entry
from scripts.seasons.things.mover import Mover
from showdown import CollisionShape2D, Shape, Sprite2D, observed


class Item(Mover):
    """Anything from the catalogue that is good to touch."""

    item: str = observed("pretzel", "_resettle")
    hitbox_share: float = 1.15

    @property
    def entry(self) -> Entry:
        return rules(self).entry(self.item)

    def settle(self) -> None:
        super().settle()
        if self.entry.kind != "obstacle":
            self.add_to_group("items")
        self._look, size = self.get_node("Look", Sprite2D), self.entry.size
        self._look.texture, self._look.size, self._look.y = self.entry.sprite, size, -size.y / 2
        shape = self.get_node("Area/Shape", CollisionShape2D)
        shape.shape, shape.y = Shape(rectangle=size * self.hitbox_share), -size.y / 2

    def _process(self, delta: float) -> None:
        self._look.rotation = 0.14 * math.sin(self.clock * 4 + self.column * 0.7)

    def hold(self, player: Player) -> None:
        player.vitals.collect(self.entry)
        self.mark_done()
        self.queue_free()

    def was_done(self) -> None:
        self.queue_free()
