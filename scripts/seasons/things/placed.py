from typing import Any

from scripts.seasons.player.player import Player
from scripts.seasons.world.place import Place
from scripts.seasons.world.section import TILE, Section, Spot
from showdown import Node2D, observed


class Placed(Node2D):
    """A thing whose origin stands on a floor of its section or, as the child of a platform, on top of that."""

    column: float = observed(0.0, "_resettle")
    floor: int = observed(1, "_resettle")
    lift: float = observed(0.0, "_resettle")

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.place: Place | None = None

    def _ready(self) -> None:
        self.add_to_group("placed")
        self.place = Place.around(self)
        self.settle()

    @property
    def player(self) -> Player | None:
        player: Player | None = self.get_tree().get_first_node_in_group("player")
        return player

    @property
    def clock(self) -> float:
        return self.place.clock if self.place else self.get_tree().time

    def settle(self) -> None:
        """Take up its place and its look. It runs again after any edit to either."""
        parent = self.get_parent()
        if isinstance(parent, Section):
            self.position = parent.point_at(Spot(self.column, self.floor, self.lift))
        elif isinstance(parent, Placed):
            self.position = self.column * TILE, -self.lift * TILE
        else:
            self.position = self.position or self.get_tree().size / 2

    def on_player_entered(self, player: Player) -> None:
        player.touching.append(self)

    def on_player_exited(self, player: Player) -> None:
        player.touching.remove(self)

    def hold(self, player: Player) -> None:
        """Runs each tick that it is visible, and the player is in its area and free to move."""

    def mark_done(self) -> None:
        self.get_tree().call_group("tally", "note", self)

    def was_done(self) -> None:
        """It was marked before the game was last left, so it must not pay again."""

    def _resettle(self) -> None:
        if self.is_node_ready():
            self.call_deferred(self.settle)
