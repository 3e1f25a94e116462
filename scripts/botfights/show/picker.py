"""Chooses the move that acts out a round."""

import random
from collections import deque

from scripts.botfights.content.catalogue import Entry

_SHARE_FROM_POOL = 0.45
_SHARE_WILD = 0.12
_MEMORY = 150


class Picker:
    """It takes no move again while there is one that has been left for longer."""

    def __init__(self) -> None:
        self._recent: deque[str] = deque(maxlen=_MEMORY)

    def pick(self, moves: dict[str, Entry], rng: random.Random, challenge_type: str = "", crit: bool = False) -> Entry:
        fresh = [entry for entry in moves.values() if entry.name not in self._recent]
        luck = rng.random()
        pool = (
            "crit"
            if crit
            else "wild"
            if luck < _SHARE_WILD
            else challenge_type
            if luck < _SHARE_WILD + _SHARE_FROM_POOL
            else ""
        )
        pooled = [entry for entry in fresh if pool in entry.move.pools]
        ordinary = [entry for entry in fresh if "crit" not in entry.move.pools]
        chosen = (
            rng.choice(pooled or ordinary or fresh)
            if fresh
            else min(moves.values(), key=lambda entry: self._recent.index(entry.name))
        )
        if chosen.name in self._recent:
            self._recent.remove(chosen.name)
        self._recent.append(chosen.name)
        return chosen
