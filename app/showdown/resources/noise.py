"""Smooth random numbers. Only sums and products are used, so a seed gives the same on every machine."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np

from showdown.core.vector import Pair
from showdown.resources.rules import NonNegative, within
from showdown.resources.texture import MAX_SIDE, Texture

_BITS = 0xFFFFFFFF
_STRETCH = 1.8  # Brings all but the rarest peaks of one octave to within 1.
_SHIFT = 0.37  # Or every octave would be 0 at the same points.


@dataclass
class FastNoiseLite:
    """A FastNoiseLite gives smooth random values from -1 to 1, which are Perlin noise.

    Its names are Godot's, but the values that it gives are not. A script's property may have this type.
    """

    seed: int = 0
    """Each seed gives a different pattern, which is the same on every machine."""
    frequency: Annotated[float, within(0, 1e6)] = 0.01
    """The peaks of the noise are about 1 / `frequency` apart."""
    fractal_type: Literal["none", "fbm", "ridged"] = "fbm"
    """`none` gives one smooth layer, `fbm` adds layers of finer detail, and `ridged` adds them as sharp crests."""
    fractal_octaves: Annotated[int, within(1, 10)] = 5
    """The noise has this many layers of ever finer detail, unless `fractal_type` is `none`."""
    fractal_lacunarity: Annotated[float, within(0, 10)] = 2.0
    """Each layer has this many times the frequency of the one before."""
    fractal_gain: NonNegative = 0.5
    """Each layer has this many times the strength of the one before."""

    def get_noise_1d(self, x: float) -> float:
        """The value at a place on a line, or at a time."""
        return float(self.get_noise_2d(x, 0.0))

    def get_noise_2d(self, x: Any, y: Any) -> Any:
        """The value at a point. Given numpy arrays, it gives an array."""
        if self.fractal_type not in ("none", "fbm", "ridged") or not 1 <= self.fractal_octaves <= 10:
            raise ValueError("fractal_type is 'none', 'fbm' or 'ridged', and fractal_octaves is from 1 to 10")
        value, strength, strengths, frequency = 0.0, 1.0, 0.0, self.frequency
        for octave in range(1 if self.fractal_type == "none" else self.fractal_octaves):
            shift = _SHIFT * (octave + 1)
            layer = _perlin(
                x * frequency + shift, y * frequency + shift, (self.seed * 16 + octave) * 0x9E3779B1 & _BITS
            )
            value = value + strength * (1 - 2 * abs(layer) if self.fractal_type == "ridged" else layer)
            strengths, strength, frequency = (
                strengths + strength,
                strength * self.fractal_gain,
                frequency * self.fractal_lacunarity,
            )
        return value / strengths

    def get_noise_2dv(self, point: Pair) -> float:
        """Return the value at a point that is given as one vector."""
        return float(self.get_noise_2d(*point))

    def get_image(self, width: int, height: int) -> Texture:
        """Return a grey picture in which each pixel shows the value at its own coordinates, from (0, 0)."""
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise ValueError(f"a texture's width and height are from 1 to {MAX_SIDE}")
        rows = [self.get_noise_2d(np.arange(width), np.full(1, y)) * 127.5 + 128 for y in range(height)]
        return Texture(np.array(rows).clip(0, 255).astype(np.uint8)[:, :, None].repeat(3, axis=2))


def _perlin(x: Any, y: Any, seed: int) -> Any:
    is_many = isinstance(x, np.ndarray) or isinstance(y, np.ndarray)
    column, row = (np.floor(each).astype(np.int64) if is_many else math.floor(each) for each in (x, y))
    x, y = x - column, y - row
    a, b, c, d = (_slope(column + i, row + j, seed, x - i, y - j) for j in (0, 1) for i in (0, 1))
    across, down = (t * t * t * (t * (t * 6 - 15) + 10) for t in (x, y))
    top, bottom = a + (b - a) * across, c + (d - c) * across
    value = (top + (bottom - top) * down) * _STRETCH
    return value.clip(-1, 1) if is_many else max(-1.0, min(value, 1.0))


def _slope(column: Any, row: Any, seed: int, x: Any, y: Any) -> Any:
    """The height at an offset from a lattice point, whose tilt is a hash of its place."""
    bits = ((column & _BITS) * 0x2C1B3C6D ^ (row & _BITS) * 0x297A2D39 ^ seed) & _BITS
    for _ in range(2):
        bits = (bits ^ bits >> 15) * 0x45D9F3B5 & _BITS
    return ((bits >> 24) / 127.5 - 1) * x + ((bits >> 16 & 255) / 127.5 - 1) * y
