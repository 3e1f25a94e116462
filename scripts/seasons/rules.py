from dataclasses import dataclass
from typing import Literal

from scripts.seasons.state import Gear
from showdown import Node, NonNegative, Positive, ShowdownError, TexturePath, Vector2

Kind = Literal["food", "speed", "obstacle", "powerup", "equipment", "timer"]


@dataclass(frozen=True)
class Entry:
    """One line of the catalogue. An obstacle's numbers, where it gives them, replace the player's own."""

    sprite: TexturePath
    size: Vector2
    kind: Kind
    title: str = ""
    energy: float = 0.0
    seconds: NonNegative = 0.0
    gear: Gear | None = None
    knockback: NonNegative | None = None
    hurt_time: NonNegative | None = None
    invulnerable_time: NonNegative | None = None
    rolls: bool = False

    def __post_init__(self) -> None:
        if (self.kind == "equipment") != (self.gear is not None):
            raise ValueError("equipment, and only equipment, names its `gear`")


@dataclass(frozen=True)
class Season:
    """All that a season changes beyond its levels' own scenes."""

    reveal_distance: Positive
    goal_points: int
    extra_music: float


class Rules(Node):
    """The item catalogue, and what things are worth."""

    items: dict[str, Entry] = {}
    seasons: dict[int, Season] = {}
    item_points: int = 100
    chest_points: int = 1000
    boss_points: int = 2000
    points_per_second_left: int = 10

    @property
    def season(self) -> Season:
        return self.seasons[self.get_node("/root/State").season]

    def entry(self, name: str) -> Entry:
        if name not in self.items:
            raise ShowdownError(f"the catalogue has no item '{name}'; it has {', '.join(self.items)}")
        return self.items[name]
