from scripts.seasons.things.placed import Placed
from scripts.seasons.world.section import TILE
from showdown import CollisionShape2D, Rect2, Shape, Sprite2D, TexturePath, Vector2, observed


class Zone(Placed):
    """A rectangle, `size` tiles large, that does something while it holds the player."""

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
