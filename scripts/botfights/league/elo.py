"""Ratings and tiers."""

import bisect

START = 1200.0
NEWCOMER_K, SETTLED_K = 64, 32
NEWCOMER_FIGHTS = 10
TIER_CUTOFFS = (1065, 1165, 1245, 1320, 1410)


def tier_of(rating: float) -> int:
    return bisect.bisect_right(TIER_CUTOFFS, rating)


def rating_after(rating: float, fights: int, opponent: float, score: float) -> float:
    """`score` is 1, a half or 0, and `fights` is how many the bot has had before."""
    expected = 1 / (1 + 10 ** ((opponent - rating) / 400))
    return round(rating + (NEWCOMER_K if fights < NEWCOMER_FIGHTS else SETTLED_K) * (score - expected), 2)
