from scripts.seasons.screens.prompt import Prompt
from scripts.seasons.things.placed import Placed
from showdown import Sprite2D, TexturePath, Vector2, observed


class Decor(Placed):
    """A picture, some words, or both. With a `spin`, in turns a second, it is placed by its middle."""

    sprite: TexturePath = observed("", "_resettle")
    text: str = observed("", "_resettle")
    spin: float = observed(0.0, "_resettle")

    def settle(self) -> None:
        super().settle()
        look = self.get_node("Look", Sprite2D)
        look.texture, self.get_node("Text", Prompt).words = self.sprite, self.text
        look.offset = Vector2(0, 0 if self.spin else -look.get_rect().height / 2)
        self.set_physics_process(bool(self.spin))

    def _physics_process(self, delta: float) -> None:
        self.get_node("Look", Sprite2D).rotation_degrees = self.clock * self.spin * 360
