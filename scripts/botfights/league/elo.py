"""Ratings and tiers."""

import bisect
import math
from collections.abc import Iterable

START = 1200.0
NEWCOMER_K, SETTLED_K = 64, 32
NEWCOMER_FIGHTS = 10
TIER_CUTOFFS = (1065, 1165, 1245, 1320, 1410)

_UNKNOWN_SPREAD = 250.0


def tier_of(rating: float) -> int:
    return bisect.bisect_right(TIER_CUTOFFS, rating)


def _expected(rating: float, opponent: float) -> float:
    return 1 / (1 + math.pow(10, (opponent - rating) / 400))


def uncertainty(pairings: Iterable[tuple[float, float]]) -> float:
    """Half of a 95% interval, from both ratings before each of a bot's fights.

    Even fights tell most. However many there are, a rating still wanders with its latest results.
    """
    scale, chances = 400 / math.log(10), (_expected(*pair) for pair in pairings)
    information = _UNKNOWN_SPREAD**-2 + math.fsum(chance * (1 - chance) for chance in chances) / scale**2
    return 1.96 * max(1 / math.sqrt(information), math.sqrt(SETTLED_K * scale / 2))


def rating_after(rating: float, fights: int, opponent: float, score: float) -> float:
    """`score` is 1, a half or 0, and `fights` is how many the bot has had before."""
    return round(
        rating + (NEWCOMER_K if fights < NEWCOMER_FIGHTS else SETTLED_K) * (score - _expected(rating, opponent)), 2
    )
