"""Easing curves. Each is written once as an ease-in; its other three forms are derived."""

import math
from collections.abc import Callable

from showdown.errors import did_you_mean

Curve = Callable[[float], float]

_OVERSHOOT = 1.70158


def _bounce(t: float) -> float:
    # Four parabolas of the same curvature, each peak a quarter of the one after it.
    peaks = ((1.0, 1.0), (5 / 11, 1 / 4), (2 / 11, 1 / 16), (1 / 22, 1 / 64))
    return max(height - 7.5625 * (t - centre) ** 2 for centre, height in peaks)


_EASE_IN: dict[str, Curve] = {
    "sine": lambda t: 1 - math.cos(t * math.pi / 2),
    "quad": lambda t: t**2,
    "cubic": lambda t: t**3,
    "quart": lambda t: t**4,
    "quint": lambda t: t**5,
    "expo": lambda t: (math.exp2(10 * t) - 1) / 1023,
    "circ": lambda t: 1 - math.sqrt(1 - t * t),
    "back": lambda t: t * t * ((_OVERSHOOT + 1) * t - _OVERSHOOT),
    "elastic": lambda t: (math.exp2(10 * t) - 1) / 1023 * math.cos((1 - t) * math.tau / 0.3),
    "spring": lambda t: t**2.2 * math.cos((1 - t) * math.tau * 2),
    "bounce": _bounce,
}


def _forms(name: str, ease_in: Curve) -> dict[str, Curve]:
    def ease_out(t: float) -> float:
        return 1 - ease_in(1 - t)

    def joined(first: Curve, second: Curve) -> Curve:
        return lambda t: first(2 * t) / 2 if t < 0.5 else (1 + second(2 * t - 1)) / 2

    return {
        f"{name}_in": ease_in,
        f"{name}_out": ease_out,
        f"{name}_in_out": joined(ease_in, ease_out),
        f"{name}_out_in": joined(ease_out, ease_in),
    }


EASINGS: dict[str, Curve] = {"linear": lambda t: t, "step": lambda t: 0.0} | {
    form: curve for name, ease_in in _EASE_IN.items() for form, curve in _forms(name, ease_in).items()
}


def check_easing(name: str) -> str:
    """Return the name, or raise ValueError if there is no such easing."""
    if name not in EASINGS:
        raise ValueError(f"unknown easing '{name}'{did_you_mean(name, EASINGS)}")
    return name


def ease(name: str, progress: float) -> float:
    """Return `progress`, from 0 to 1, as an easing such as "back_out" shapes it.

    The result is exactly 0 at the start and 1 at the end.
    """
    return 0.0 if progress <= 0 else 1.0 if progress >= 1 else EASINGS[check_easing(name)](progress)
