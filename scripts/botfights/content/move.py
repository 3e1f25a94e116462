"""The format of a file of moves. The vocabulary is in docs/botfights-show.md."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from scripts.botfights.content.archetype import Pose
from scripts.botfights.content.drawing import Art
from scripts.botfights.league.challenges.challenge import ChallengeType
from showdown import Color, Easing, Vector2, within

Role = Literal["attack", "dodge", "whiff", "clash", "taunt", "ko", "perfect"]
Pool = ChallengeType | Literal["crit", "wild"]
Burst = Literal["sparks", "dust", "smoke", "exhaust", "fire", "splash", "stars", "confetti", "debris", "glow"]
Effect = Literal["rgb_split", "scanline_glitch", "vhs_tracking", "dimensional_shift"]
Mark = Literal["bruise", "holes", "soot", "splat", "plaster"]
Sound = Literal[
    "bell", "boing", "bonk", "boom", "buzz", "charge", "cheer", "chomp", "clang", "crunch", "ding", "engine",
    "freeze", "glitch", "honk", "kazoo", "kick", "laser", "launch", "magic", "pew", "pop", "punch", "right", "roar",
    "rumble", "screech", "shatter", "slam", "slash", "slide_down", "slide_up", "splash", "splat", "squeak", "throw",
    "thud", "whoosh", "wrong", "zap",
]  # fmt: skip
Seconds = Annotated[float, within(0, 5)]

VERBS = ("wait", "move", "prop", "remove", "shoot", "zoom", "effect", "impact", "together", "steps")


class Point(NamedTuple):
    """From where an actor or a landmark is at that moment. x runs towards the foe, and y down."""

    anchor: str
    x: float = 0.0
    y: float = 0.0


@dataclass(frozen=True)
class Step:
    """At most one of the verbs. `pose`, `sound`, `say`, `particles` and `shake` may go with any, at its start."""

    wait: Seconds | None = None
    move: str | None = None
    prop: str | None = None
    remove: str | None = None
    shoot: str | None = None
    zoom: Annotated[float, within(1, 3)] | None = None
    effect: Effect | None = None
    impact: Mark | None = None
    together: tuple["Step", ...] | None = None
    steps: tuple["Step", ...] | None = None

    pose: Pose | None = None
    foe_pose: Pose | None = None
    sound: Sound | None = None
    say: str = ""
    particles: Burst | None = None
    shake: Annotated[float, within(0, 3)] = 0.0

    time: Seconds = 0.3
    at: Point | None = None
    to: Point | None = None
    arc: float = 0.0
    spin: float = 0.0
    angle: float | None = None
    scale: Vector2 | None = None
    alpha: Annotated[float, within(0, 1)] | None = None
    ease: Easing = "linear"
    trail: Burst | None = None
    colors: tuple[Color, ...] = ()
    name: str = ""
    held_by: str = ""
    behind: bool = False
    repeat: Annotated[int, within(1, 30)] = 1
    gap: Seconds = 0.06
    spread: float = 0.0

    def __post_init__(self) -> None:
        if len(verbs := [verb for verb in VERBS if getattr(self, verb) is not None]) > 1:
            raise ValueError(f"a step has one verb, not {' and '.join(verbs)}; use `together` or `steps`")
        if ((self.prop or self.shoot) and self.at is None) or (self.shoot and self.to is None):
            raise ValueError("`prop` needs `at`, and `shoot` needs `at` and `to`")


@dataclass(frozen=True)
class Move:
    steps: tuple[Step, ...]
    pools: tuple[Pool, ...] = ()


@dataclass(frozen=True)
class Family:
    """A move may use its own family's `props`."""

    moves: dict[str, Move]
    role: Role = "attack"
    props: dict[str, Art] = field(default_factory=dict)
