from scripts.mog.opponent import Opponent


class Fighter(Opponent):
    """Stands still to throw, so that the throw starts where its wind-up showed."""

    planted_for: float = 0.0
    is_down: bool = False

    def _physics_process(self, delta: float) -> None:
        self.planted_for = max(0.0, self.planted_for - delta)
        if not (self.planted_for or self.is_down):
            super()._physics_process(delta)

    def put_cap_back(self) -> None:
        if not self.is_down:
            super().put_cap_back()
