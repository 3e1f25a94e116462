from scripts.mog.attack import Attack
from scripts.mog.fight.flight import Flight
from scripts.mog.fight.guide import Guide
from showdown import Node2D, Signal, Vector2


class Shot(Attack):
    """An attack that waits in his hand through the wind-up, and then follows its flight."""

    launched = Signal()

    is_launched: bool = False

    _flight: Flight | None = None

    @property
    def flight(self) -> Flight:
        """Unless it is given one, it falls from where it is."""
        if self._flight is None:
            fall = Vector2(0, self.get_tree().size.y)
            self._flight = Flight.through([(0, self.position), (3, self.position + fall)], self.get_tree().time + 0.5)
        return self._flight

    def follow(self, flight: Flight) -> None:
        self._flight, self.position = flight, flight.at(flight.launch)

    def _ready(self) -> None:
        self.get_node("Guide", Guide).trace(self.flight)

    def _physics_process(self, delta: float) -> None:
        time = self.get_tree().time
        self.age += delta
        self.position = self.flight.at(time)
        if time >= self.flight.launch and not self.is_launched:
            self.is_launched = True
            self.launched.emit(self)
        if time >= self.flight.end:
            self.queue_free()

    def _process(self, delta: float) -> None:
        if self.is_launched:
            super()._process(delta)
        size = 1.0 if self.is_launched else min(0.8, self.age * 3)
        self.get_node("Picture", Node2D).scale = size, size
