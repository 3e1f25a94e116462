import math

from scripts.seasons.player.player import Player
from scripts.seasons.things.zone import Zone
from showdown import Sprite2D, Vector2


class Exit(Zone):
    """A level's boss, or a room's door."""

    breathes: bool = False

    def _process(self, delta: float) -> None:
        if self.breathes:
            swell = 0.02 * math.sin(self.get_tree().time * 4)
            self.get_node("Look", Sprite2D).scale = Vector2(1 - swell, 1 + swell)

    def hold(self, player: Player) -> None:
        player.reached_exit.emit()
