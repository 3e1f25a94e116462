from showdown import Node2D, Positive, Signal


class Returned(Node2D):
    """An attack on its way back to whoever threw it."""

    arrived = Signal()

    speed: Positive = 1100.0
    spin: float = -22.0
    target: str = "../Opponent"

    def _physics_process(self, delta: float) -> None:
        if (target := self.get_node_or_null(self.target)) is not None:
            self.global_position = self.global_position.move_toward(target.global_position, self.speed * delta)
            if self.global_position.distance_to(target.global_position) < 1:
                self.queue_free()
                self.arrived.emit()
        self.get_node("Picture", Node2D).rotation += self.spin * delta
