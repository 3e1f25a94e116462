"""The frames of a picture file that has several, and the animations that it names."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from showdown.resources.bitmap import Art

MAX_FRAMES = 10_000
MAX_REEL_PIXELS = 64_000_000
USUAL_DURATION = 0.1
DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")


class Tag(NamedTuple):
    frames: tuple[int, ...]
    loop: bool = True


@dataclass(eq=False)
class Reel:
    """`durations` are in seconds, and `names` gives the number of each frame that has one."""

    frames: list[Art]
    durations: list[float]
    names: dict[str, int] = field(default_factory=dict)
    tags: dict[str, Tag] = field(default_factory=dict)

    def add_tag(self, name: str, first: int, last: int, direction: str, repeats: int) -> None:
        """As Aseprite plays it: each way of a ping-pong counts as a repeat, and 0 repeats is for ever."""
        if not 0 <= first <= last < len(self.frames):
            raise ValueError(f"the tag '{name}' runs from frame {first} to {last}, of {len(self.frames)}")
        if direction not in DIRECTIONS or (last - first + 1) * repeats > MAX_FRAMES:
            raise ValueError(f"the tag '{name}' has an unknown direction, or plays more than {MAX_FRAMES:,} frames")
        run = list(range(first, last + 1))[:: -1 if direction.endswith("reverse") else 1]
        if not direction.startswith("pingpong") or first == last:
            frames = run * (repeats or 1)
        elif repeats:
            frames = run[:1] + [frame for way in range(repeats) for frame in run[:: -1 if way % 2 else 1][1:]]
        else:
            frames = run + run[-2:0:-1]
        self.tags[name] = Tag(tuple(frames), loop=not repeats)


def check_reel_size(frames: int, width: int, height: int) -> None:
    if not (0 < frames <= MAX_FRAMES and 0 < frames * width * height <= MAX_REEL_PIXELS):
        limits = f"from 1 to {MAX_FRAMES:,} frames, and {MAX_REEL_PIXELS:,} pixels in all"
        raise ValueError(f"a picture may have {limits}, not {frames:,} frames of {width} by {height}")
