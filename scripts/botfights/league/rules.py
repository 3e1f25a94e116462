"""The format of assets/botfights/league.yaml."""

from dataclasses import dataclass
from typing import Annotated, Literal

from scripts.botfights.league.challenges.challenge import TYPES, ChallengeType
from showdown import Positive, within

PATH = "botfights/league.yaml"

Modifier = Literal["none", "fire_boost", "ice_slow", "gravity_low", "double_damage", "chaos_mode"]


@dataclass(frozen=True)
class Kind:
    """When both bots are right, the faster or the better answer wins."""

    seconds: Positive
    decided_by: Literal["speed", "quality"] = "speed"


@dataclass(frozen=True)
class Rules:
    health: Annotated[int, within(1)]
    round_limit: Annotated[int, within(1, 100)]
    types: dict[ChallengeType, Kind]
    arenas: dict[str, Modifier]
    mock_names: tuple[str, ...]
    flourishes: tuple[str, ...]
    ad_libs: tuple[str, ...]
    padding: tuple[str, ...]

    def __post_init__(self) -> None:
        if missing := [kind for kind in TYPES if kind not in self.types]:
            raise ValueError(f"`types` lacks {', '.join(missing)}")
        if not (self.arenas and self.flourishes and self.ad_libs and self.padding) or len(self.mock_names) < 2:
            raise ValueError("the rules need an arena, a flourish, an ad lib, some padding and two mock names")
