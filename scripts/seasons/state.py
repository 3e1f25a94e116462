from typing import Annotated, Literal

from showdown import Node, clamp, within

Phase = Literal["title", "chooser", "playing", "won", "game_complete", "transition", "dancing"]
Gear = Literal["knight", "soccer_shoes", "dance_shoes", "tailored_clothes"]

FULL_ENERGY = 100.0
TOP_SPEED_TIER = 3


class State(Node):
    """One playthrough. What happens inside a level, such as a used portal, stays in that level's nodes."""

    state: Phase = "title"
    player_name: str = "PIP"
    season: Annotated[int, within(1, 2)] = 1
    level: Annotated[int, within(1, 5)] = 1
    score: int = 0
    energy: Annotated[float, within(0, FULL_ENERGY)] = FULL_ENERGY
    speed_tier: Annotated[int, within(0, TOP_SPEED_TIER)] = 0
    levels_won: int = 0
    bosses_beaten: int = 0
    equipment: list[Gear] = []
    chests_found: int = 0
    dance_credits: int = 0
    teach_completed: bool = False
    recall_succeeded: bool = False

    def add_energy(self, amount: float) -> None:
        self.energy = clamp(self.energy + amount, 0.0, FULL_ENERGY)

    def equip(self, gear: Gear) -> None:
        if gear not in self.equipment:
            self.equipment.append(gear)

    def reset(self) -> None:
        fresh = State()
        for name in State.__annotations__:
            setattr(self, name, getattr(fresh, name))
