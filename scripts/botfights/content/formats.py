"""The formats of the show's smaller files, and the checks that need a whole file."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from scripts.botfights.content.drawing import Art
from scripts.botfights.content.move import Family
from scripts.botfights.content.timeline import Timeline
from showdown import Color, Positive, SongPath, SoundPath, Vector2, within

Intensity = Literal["low", "medium", "high", "max"]
Genre = Literal["lofi", "jazz_fusion", "chiptune", "synthwave", "ska_punk", "metal", "drum_and_bass", "boss_fight"]
Moment = Literal[
    "intro", "hit", "crit", "dodge", "whiff", "no_answer", "low_health", "ko", "perfect", "decision", "draw"
]

GENRES: dict[Intensity, tuple[Genre, ...]] = {
    "low": ("lofi", "jazz_fusion", "chiptune"),
    "medium": ("synthwave", "ska_punk"),
    "high": ("metal", "drum_and_bass"),
    "max": ("boss_fight",),
}
PLACEHOLDER = re.compile(r"\{(\w+)\}")

_NAMES_IN_LINES = {"winner", "loser", "arena", "move"}


@dataclass(frozen=True)
class MoveFile(Family):
    def __post_init__(self) -> None:
        for name, move in self.moves.items():
            try:
                Timeline(move, self)
            except ValueError as error:
                raise ValueError(f"in the move {name}: {error}") from None


@dataclass(frozen=True)
class Layer:
    """A drawing around `at`. `amount` is in pixels, or for `sway` in degrees. `drift` wraps round the stage."""

    art: Art
    at: Vector2
    motion: Literal["still", "drift", "bob", "sway", "spin", "blink", "pulse"] = "still"
    amount: Vector2 = Vector2.ZERO
    period: Positive = 2.0
    phase: float = 0.0
    in_front: bool = False


@dataclass(frozen=True)
class Weather:
    """Specks that cross the stage at `velocity`, in pixels a second."""

    colors: tuple[Color, ...]
    velocity: Vector2
    each_second: Annotated[float, within(1, 60)] = 12.0
    size: Annotated[float, within(1, 8)] = 1.0
    sway: float = 0.0


@dataclass(frozen=True)
class Crowd:
    """One onlooker at rest and cheering, drawn up from the feet, and where the row stands. Their palettes vary."""

    rest: Art
    cheer: Art
    y: float = 100.0
    spans: tuple[tuple[float, float], ...] = ((8, 312),)
    spacing: Annotated[float, within(10, 200)] = 20.0


@dataclass(frozen=True)
class Arena:
    """`light` tints the fighters, and dips by `flicker`."""

    back: Art
    layers: tuple[Layer, ...]
    weather: Weather
    crowd: Crowd
    ambience: SongPath
    light: Color = Color.WHITE
    flicker: Annotated[float, within(0, 0.3)] = 0.0


@dataclass(frozen=True)
class Arenas:
    arenas: dict[str, Arena]


@dataclass(frozen=True)
class Track:
    title: str
    genre: Genre
    song: SongPath


@dataclass(frozen=True)
class Tracks:
    tracks: tuple[Track, ...]


@dataclass(frozen=True)
class Voice:
    """The first four are espeak-ng's settings. Without it, `babble` is played for each syllable, at a varying pitch."""

    espeak: str
    pitch: Annotated[int, within(0, 99)]
    speed: Annotated[int, within(80, 450)]
    gap: Annotated[int, within(0, 50)]
    babble: SoundPath
    babble_pitch: Annotated[float, within(0.25, 4)]
    wobble: Annotated[float, within(0, 12)]  # Semitones.
    catchphrases: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z][\w+-]*", self.espeak, re.ASCII):
            raise ValueError("`espeak` is a voice's name, such as en-us+m3")


@dataclass(frozen=True)
class Voices:
    voices: dict[str, Voice]


@dataclass(frozen=True)
class Lines:
    lines: dict[Moment, tuple[str, ...]]

    def __post_init__(self) -> None:
        if missing := [moment for moment in get_args(Moment) if not self.lines.get(moment)]:
            raise ValueError(f"there are no lines for {', '.join(missing)}")
        used = {name for lines in self.lines.values() for line in lines for name in PLACEHOLDER.findall(line)}
        if unknown := used - _NAMES_IN_LINES:
            raise ValueError(f"a line may name {', '.join(sorted(_NAMES_IN_LINES))}, but not {min(unknown)}")
