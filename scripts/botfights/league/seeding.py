"""Fills a new league with mock bots, and really plays their first fights."""

import random
from collections.abc import AsyncIterator
from statistics import NormalDist

from scripts.botfights.league.bot import Bot, Brain
from scripts.botfights.league.league import League
from showdown import clamp

SEEDED_FIGHTS = 500

_SKILLS = NormalDist(0.5, 0.21)
_BLUR = 60.0  # How loosely a round is sorted by rating, so that neighbours do not keep meeting.


def mock_brains(names: tuple[str, ...], rng: random.Random) -> dict[str, Brain]:
    """Skills are spread evenly over a bell curve."""
    shares = [(index + 0.5) / len(names) for index in range(len(names))]
    rng.shuffle(shares)
    return {
        name: Brain("mock", round(clamp(_SKILLS.inv_cdf(share), 0, 1), 3))
        for name, share in zip(names, shares, strict=True)
    }


async def seed(league: League, seed: int = 0) -> AsyncIterator[int]:
    """Yields the number of seeded fights so far. It carries on from where an earlier seeding stopped."""
    store, names = league.store, league.rules.mock_names
    store.add_missing(mock_brains(names, random.Random(seed)))
    pairs: list[tuple[Bot, Bot]] = []
    while (done := store.seeded_count()) < SEEDED_FIGHTS:
        rng = random.Random(f"{seed}/{done}")
        if not pairs:
            # A Swiss round: each fights once, against a neighbour in the table.
            bots = [bot for bot in store.bots() if bot.name in names and bot.brain.kind == "mock"]
            bots.sort(key=lambda bot: bot.rating + rng.gauss(0, _BLUR))
            if not (pairs := list(zip(bots[::2], bots[1::2], strict=False))):
                return
        pair = pairs.pop(rng.randrange(len(pairs)))
        store.add_fight(await league.play(pair, rng), pair, seed_number=done)
        yield done + 1
