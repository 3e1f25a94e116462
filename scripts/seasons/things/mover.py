import math
from typing import Any, Literal

from scripts.seasons.things.placed import Placed
from scripts.seasons.world.section import TILE
from showdown import Path2D, Positive, Vector2, observed


class Mover(Placed):
    """Where it is depends on the place's clock alone, so it can sleep, pause and be foreseen.

    `reach` is in tiles, from where it is placed. `path` follows a child Path2D named Path.
    """

    motion: Literal["still", "patrol", "bob", "hop", "waltz", "orbit", "swing", "path"] = observed("still", "_resettle")
    reach: Vector2 = Vector2.ZERO
    period: Positive = 4.0
    phase: float = 0.0

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._home = Vector2.ZERO

    def settle(self) -> None:
        super().settle()
        self._home = self.position
        self.position = self._home + self.offset_at(self.clock)
        self.set_physics_process(self.motion != "still")

    def _physics_process(self, delta: float) -> None:
        self.position = self._home + self.offset_at(self.clock)

    def global_home(self) -> Vector2:
        return self.global_position - self.position + self._home

    def offset_at(self, time: float) -> tuple[float, float]:
        turn = (time / self.period + self.phase) % 1
        angle, wide, high = turn * math.tau, self.reach.x * TILE, self.reach.y * TILE
        match self.motion:
            case "patrol":
                there = 1 - abs(2 * turn - 1)
                return wide * there, high * there
            case "bob":
                there = (1 - math.cos(angle)) / 2
                return wide * there, high * there
            case "hop":
                return wide * (1 - abs(2 * turn - 1)), high * abs(math.sin(angle))
            case "waltz":  # Six steps to the round, each a long glide and a lilt.
                there = (1 - math.cos(angle - math.sin(6 * angle) / 7)) / 2
                return wide * there, -7 * abs(math.sin(3 * angle))
            case "orbit":
                return wide * math.cos(angle), high * math.sin(angle)
            case "swing":
                return wide * math.sin(angle), high * math.sin(angle) ** 2
            case "path":
                path = self.get_node("Path", Path2D)
                return path.sample(turn * path.get_length())
        return 0.0, 0.0
