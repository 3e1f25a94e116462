"""Built-in bots. They take no real time: their timings are made up from their skill."""

import random

from scripts.botfights.league.bot import Reply
from scripts.botfights.league.challenges.bank import Bank
from scripts.botfights.league.challenges.challenge import Challenge
from scripts.botfights.league.challenges.checking import check
from scripts.botfights.league.rules import Rules

_SLOWEST_MS, _FASTEST_MS = 7000, 600
_HARDER_EACH_LEVEL = 0.04
_SHARE_OF_DUDS = 0.25


def mock_reply(
    skill: float, challenge: Challenge, bank: Bank, rules: Rules, rng: random.Random, taken: str = ""
) -> Reply:
    """`taken` is what the other bot has said, so that two mocks never tell the same joke."""
    ms = round(_SLOWEST_MS * (_FASTEST_MS / _SLOWEST_MS) ** skill * rng.lognormvariate(0, 0.16))
    knows = rng.random() < 0.04 + 0.9 * skill**1.25 - _HARDER_EACH_LEVEL * (challenge.level - 1)
    return Reply(_right(skill, challenge, rules, rng, taken) if knows else _wrong(challenge, bank, rng), ms)


def _right(skill: float, challenge: Challenge, rules: Rules, rng: random.Random, taken: str) -> str:
    """Where quality counts, a better bot adds a flourish, and a worse one wastes characters."""
    is_polished = rng.random() < skill
    if challenge.words:
        ad_lib = rng.choice(rules.ad_libs).replace("{}", " and ".join(challenge.words))
        answer = rng.choice([sample for sample in challenge.answers if sample not in taken] or [ad_lib])
        longer = f"{answer} {rng.choice(rules.flourishes)}"
        return longer if is_polished and len(longer.split()) <= challenge.max_words else answer
    if challenge.inputs or challenge.digits:
        return challenge.answers[0] if is_polished else f"(({challenge.answers[0]}))"
    if is_polished:
        return min(challenge.answers, key=len) if challenge.type == "token_economy" else challenge.answers[0]
    return rng.choice(rules.padding).replace("{}", challenge.answers[0])


def _wrong(challenge: Challenge, bank: Bank, rng: random.Random) -> str:
    near_misses = [*challenge.wrong, *(choice for choice in challenge.choices if choice not in challenge.answers)]
    if not challenge.choices and (number := challenge.answers[0]).isdecimal():
        near_misses.append(str(int(number) + rng.choice([-1, 1, 2, 10])))
    if near_misses and rng.random() > _SHARE_OF_DUDS:
        return rng.choice(near_misses)
    dud = rng.choice(bank.duds)
    return "Pass." if check(challenge, dud).correct else dud  # Now and then a dud happens to name the answer.
