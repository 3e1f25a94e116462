import math

from scripts.mog.autoloads import events
from showdown import Node2D, NonNegative, Signal


class Opponent(Node2D):
    """Sways above the arena, and loses his cap to a Frame Mog."""

    cap_lost = Signal()
    cap_returned = Signal()

    sway_range: float = 135.0
    sway_speed: float = 0.8
    exposed_for: NonNegative = 0.8
    sway_phase: float = 0.0

    def _physics_process(self, delta: float) -> None:
        self.sway_phase += self.sway_speed * delta
        self.x = self.get_tree().size.x / 2 + self.sway_range * math.sin(self.sway_phase)

    async def on_frame_mog(self) -> None:
        self.cap_lost.emit()
        events(self).wig_exposed.emit()
        await self.get_tree().create_timer(self.exposed_for, process_always=False)
        self.put_cap_back()

    def put_cap_back(self) -> None:
        self.cap_returned.emit()
