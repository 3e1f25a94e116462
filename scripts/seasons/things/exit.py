from scripts.seasons.player.player import Player
from scripts.seasons.things.zone import Zone


class Exit(Zone):
    """A room's door."""

    def hold(self, player: Player) -> None:
        player.reached_exit.emit()
