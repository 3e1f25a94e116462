"""The format of assets/mog/fight.yaml."""

from dataclasses import dataclass
from typing import Annotated, Literal

from showdown import Color, SoundPath, TexturePath, did_you_mean, within

Seconds = Annotated[float, within(0, 10)]
Pixels = Annotated[float, within(-1000, 1000)]
Garment = Literal["shades", "chain", "cape", "spikes", "crown"]


@dataclass(frozen=True)
class Throw:
    """Some things thrown the same way. Offsets and `swing` count towards the side with more room."""

    picture: TexturePath = "mog/art/wig.svg"
    path: Literal["straight", "bank", "drop", "boomerang", "bounce"] = "straight"
    aim: Literal["player", "lead", "prize", "anywhere"] = "player"
    offsets: tuple[Pixels, ...] = (0,)
    gap: Annotated[float, within(0, 1000)] = 0  # If given, things fill the width but for this much at the aim.
    seconds: Annotated[float, within(0.3, 10)] = 1.2  # From his hand to the player's height.
    delay: Seconds = 0
    stagger: Seconds = 0
    swing: Annotated[float, within(60, 500)] = 170  # How wide a boomerang turns, or how far a hat bounces.

    def __post_init__(self) -> None:
        if not 1 <= len(self.offsets) <= 20:
            raise ValueError("a throw has from 1 to 20 offsets")


@dataclass(frozen=True)
class Pattern:
    """One wind-up, and all that is thrown after it."""

    throws: tuple[Throw, ...]
    wind_up: Annotated[float, within(0.25, 5)] = 0.5
    sound: SoundPath = "mog/sfx/wind_up.yaml"

    def __post_init__(self) -> None:
        if not 1 <= len(self.throws) <= 10:
            raise ValueError("a pattern has from 1 to 10 throws")


@dataclass(frozen=True)
class Phase:
    """One mog level. It opens with its first pattern."""

    name: str
    taunt: str
    patterns: tuple[str, ...]
    rest: Seconds = 1.0
    color: Color = Color.WHITE
    wears: tuple[Garment, ...] = ()

    def __post_init__(self) -> None:
        if not self.patterns:
            raise ValueError("a phase needs a pattern")


@dataclass(frozen=True)
class Plan:
    """All that Androgenic knows how to do."""

    patterns: dict[str, Pattern]
    phases: tuple[Phase, ...]
    endless: Phase
    corner: str  # The pattern for a player who stays by a wall.
    speed_up: Annotated[float, within(1, 2)] = 1.08  # For each level after the knock-out.

    def __post_init__(self) -> None:
        if not self.phases:
            raise ValueError("a fight needs a phase")
        for name in (self.corner, *(name for phase in (*self.phases, self.endless) for name in phase.patterns)):
            if name not in self.patterns:
                raise ValueError(f"there is no pattern '{name}'{did_you_mean(name, self.patterns)}")

    def phase_at(self, level: int) -> Phase:
        return self.phases[max(0, level)] if level < len(self.phases) else self.endless

    def tempo_at(self, level: int) -> float:
        return self.speed_up ** min(max(0, level + 1 - len(self.phases)), 30)
