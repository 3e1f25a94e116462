from scripts.seasons.player.player import Player
from scripts.seasons.things.placed import Placed
from showdown import Color, PointLight2D, RigidBody2D, observed


class Lamp(Placed):
    """It hangs from a post, and swings its light and shadows about when the player brushes it."""

    color: Color = observed(Color.of("#FFD27A"), "_resettle")

    def settle(self) -> None:
        super().settle()
        self.get_node("Lantern/Light", PointLight2D).color = self.color

    def on_touched(self, player: Player) -> None:
        self.get_node("Lantern", RigidBody2D).linear_velocity += (player.velocity.x * 0.6, 0)
