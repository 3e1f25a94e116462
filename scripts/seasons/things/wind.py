import math

from scripts.seasons.player.player import Player
from scripts.seasons.things.zone import Zone
from scripts.seasons.world.section import TILE
from showdown import Particles2D, Vector2, observed


class Wind(Zone):
    """Adds its `velocity` to the speed that the player is aiming for. An updraught lifts him for nothing."""

    velocity: Vector2 = observed(Vector2(-90, 0), "_resettle")

    def settle(self) -> None:
        super().settle()
        streaks, area = self.get_node("Streaks", Particles2D), self.size * TILE
        streaks.y, streaks.rotation = -area.y / 2, self.velocity.angle()
        streaks.emission_size = Vector2(area.y, area.x) if abs(self.velocity.y) > abs(self.velocity.x) else area
        streaks.speed = (120 + self.velocity.length(),) * 2
        streaks.amount = math.ceil(self.size.x * self.size.y / 60)

    def hold(self, player: Player) -> None:
        player.wind += self.velocity
