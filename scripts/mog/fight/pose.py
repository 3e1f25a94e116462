from typing import Annotated

from scripts.mog.autoloads import events
from scripts.mog.fight.shot import Shot
from scripts.mog.player import Player
from showdown import InputEvent, Node2D, NonNegative, Positive, Signal, within


class Pose(Node2D):
    """The second move. Near misses charge it, and while it is held it turns back every attack within reach."""

    turned_back = Signal()  # attack

    near_misses_to_charge: Annotated[int, within(1, 10)] = 3
    duration: Positive = 0.6
    reach: NonNegative = 190.0

    charge: int = 0
    time_left: float = 0.0

    @property
    def is_charged(self) -> bool:
        return self.charge >= self.near_misses_to_charge

    def announce(self) -> None:
        events(self).pose_charged.emit(self.charge, self.near_misses_to_charge)

    def on_near_miss(self) -> None:
        if not self.is_charged:
            self.charge += 1
            self.announce()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("pose"):
            self.strike()

    def strike(self) -> None:
        if self.is_charged and self.get_node("..", Player).alive:
            self.charge, self.time_left = 0, self.duration
            self.announce()
            events(self).posed.emit(self.global_position)

    def _physics_process(self, delta: float) -> None:
        if self.time_left > 0:
            self.time_left -= delta
            for shot in self.get_tree().get_nodes_in_group("attacks", Shot):
                if shot.global_position.distance_to(self.global_position) <= self.reach:
                    shot.queue_free()
                    self.turned_back.emit(shot)
