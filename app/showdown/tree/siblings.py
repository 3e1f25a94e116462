"""The order of one node's children, kept so that finding or moving one does not visit the rest."""

from __future__ import annotations

from bisect import bisect_left
from fractions import Fraction
from operator import attrgetter
from typing import Any

Rank = int | Fraction

_rank_of = attrgetter("__state__.rank")


def index_in(sequence: list[Any], child: Any) -> int:
    """Where a child is, in a list that is sorted by rank."""
    return bisect_left(sequence, child.__state__.rank, key=_rank_of)


def rank_between(before: Rank, after: Rank) -> Rank:
    """The mediant, whose digits grow far more slowly than a midpoint's."""
    return Fraction(before.numerator + after.numerator, before.denominator + after.denominator)
