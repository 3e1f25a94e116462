"""What a property's type can say about the values that it takes."""

from __future__ import annotations

import math
from collections.abc import Callable, Sized
from dataclasses import dataclass
from typing import Annotated, Any

MAX_STOPS = 256


@dataclass(frozen=True)
class Checked:
    """`Annotated` metadata: a function that raises ValueError for a value that is not allowed."""

    check: Callable[[Any], object]
    rule: str = ""  # In words, for the reference.
    bounds: tuple[float, float] | None = None


@dataclass(frozen=True)
class ScriptRange:
    """`Annotated` metadata: scripts have always been able to give any number in this range, whatever files may."""

    low: float = -1e15
    high: float = 1e15


@dataclass(frozen=True)
class Parsed:
    """In `Annotated[Thing, Parsed(function)]`, this marks a value that a file gives as text for a function to read."""

    parse: Callable[[str], object]
    """This function turns the file's text into the value, and raises ValueError or TextError for bad text."""


def within(low: float, high: float = float("inf")) -> Checked:
    """In `Annotated[float, within(0, 1)]`, this refuses a number from a file that is outside two bounds.

    The bounds themselves are allowed.
    """

    bounds = f"at least {low:.10g}" if high == float("inf") else f"from {low:.10g} to {high:.10g}"

    def check(value: float) -> None:
        if not low <= value <= high:
            raise ValueError(f"expected a number {bounds}, got {value:g}")

    return Checked(check, bounds, (low, high))


def _check_positive(value: float) -> None:
    if value <= 0:
        raise ValueError(f"expected a number above 0, got {value:g}")


Positive = Annotated[float, Checked(_check_positive, "above 0", (1e-6, math.inf))]
"""A property's type: a float above 0."""


NonNegative = Annotated[float, within(0)]
"""A property's type: a float of 0 or more."""


Fraction = Annotated[float, within(0, 1)]


class LayerNames:
    """`Annotated` metadata: a scene may give these bits as a list of layer names from game.yaml."""


LayerMask = Annotated[int, LayerNames, within(0, 2**32 - 1)]
"""A property's type: a bit mask, which a scene may give as a list of layer names."""


def _check_stops(stops: Sized) -> None:
    if len(stops) > MAX_STOPS:
        raise ValueError(f"expected at most {MAX_STOPS} values")


Stops = Checked(_check_stops)
"""`Annotated` metadata for values that are spread evenly along something."""
