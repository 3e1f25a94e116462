from showdown import Area2D, Signal


class Coin(Area2D):
    """Can be collected once."""

    collected = Signal()

    def collect(self) -> None:
        self.monitorable = False
        self.collected.emit()
