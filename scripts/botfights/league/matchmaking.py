"""Who fights whom."""

import heapq
import random

from scripts.botfights.league.bot import Bot

NEAREST = 5


def pair_up(bots: list[Bot], most: int, rng: random.Random) -> list[tuple[Bot, Bot]]:
    """Real bots go first, and then whoever has waited longest. Each meets one of the nearest in rating."""
    waiting, pairs = sorted(bots, key=lambda bot: (bot.brain.kind == "mock", bot.last_fought)), list[tuple[Bot, Bot]]()
    while len(waiting) >= 2 and len(pairs) < most:
        first = waiting.pop(0)
        gaps = [(abs(bot.rating - first.rating), rng.random(), index) for index, bot in enumerate(waiting)]
        second = waiting.pop(rng.choice(heapq.nsmallest(NEAREST, gaps))[2])
        pairs.append((first, second) if rng.random() < 0.5 else (second, first))
    return pairs
