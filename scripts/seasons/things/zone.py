from scripts.seasons.player.player import Player
from scripts.seasons.things.placed import Placed
from scripts.seasons.world.section import TILE
from showdown import Area2D, CollisionShape2D, Rect2, Shape, Sprite2D, TexturePath, Vector2, observed


class Zone(Placed):
    """A rectangle, `size` tiles large, that does something while the player is in it."""

    size: Vector2 = observed(Vector2(1, 2), "_resettle")
    sprite: TexturePath = observed("", "_resettle")

    def settle(self) -> None:
        super().settle()
        shape, look = self.get_node("Area/Shape", CollisionShape2D), self.get_node("Look", Sprite2D)
        shape.shape, shape.y = Shape(rectangle=self.size * TILE), -self.size.y * TILE / 2
        look.texture = self.sprite
        look.offset = Vector2(0, -look.get_rect().height / 2)

    def box(self) -> Rect2:
        width, height = self.size * TILE
        return Rect2(self.global_position.x - width / 2, self.global_position.y - height, width, height)

    def _physics_process(self, delta: float) -> None:
        for body in self.get_node("Area", Area2D).get_overlapping_bodies():
            if isinstance(body, Player) and body.is_free:
                self.hold(body)

    def hold(self, player: Player) -> None:
        """Runs each tick that the player is inside."""
