"""All the challenge banks of a project."""

import random
from collections import Counter
from collections.abc import Iterator

from scripts.botfights.league.challenges.bank import Bank, prompt_key
from scripts.botfights.league.challenges.challenge import Challenge, ChallengeType
from scripts.botfights.league.challenges.checking import check
from showdown import Resources, ShowdownError

FOLDER = "botfights/challenges"


class Library:
    """Several files may have one type. The first of them gives its instruction, duds and taunts."""

    def __init__(self, banks: list[Bank]) -> None:
        if not banks:
            raise ShowdownError(f"there are no challenges in assets/{FOLDER}")
        self.banks: dict[ChallengeType, Bank] = {}
        self.by_type: dict[ChallengeType, list[Challenge]] = {}
        self._by_level: dict[tuple[ChallengeType, int], list[Challenge]] = {}
        for bank in banks:
            self.banks.setdefault(bank.type, bank)
            self.by_type.setdefault(bank.type, []).extend(bank.challenges)
            for challenge in bank.challenges:
                self._by_level.setdefault((bank.type, challenge.level), []).append(challenge)

    @classmethod
    def load(cls, resources: Resources, only: str = "") -> "Library":
        """`only` is how the names of the files to load begin."""
        paths = [path for path in resources.list_assets(FOLDER) if path.endswith((".yaml", ".yml"))]
        return cls([resources.load_asset(Bank, path) for path in paths if path.startswith(f"{FOLDER}/{only}")])

    def __iter__(self) -> Iterator[Challenge]:
        return (challenge for challenges in self.by_type.values() for challenge in challenges)

    def draw(self, kind: ChallengeType, level: int, rng: random.Random) -> Challenge:
        """Only survival has levels."""
        return rng.choice((kind == "survival" and self._by_level.get((kind, level))) or self.by_type[kind])

    def counts(self) -> dict[str, object]:
        distinct = {prompt_key(challenge.prompt): challenge for challenge in self}.values()
        written = sum(not challenge.template for challenge in distinct)
        return {
            "challenges": len(distinct),
            "challenges_written": written,
            "challenges_from_templates": len(distinct) - written,
            "challenges_by_type": dict(Counter(challenge.type for challenge in distinct)),
        }

    def faults(self) -> Iterator[str]:
        """Repeated prompts, stored answers that fail, and wrong ones that pass."""
        seen: set[str] = set()
        for challenge in self:
            if (key := prompt_key(challenge.prompt)) in seen:
                yield f"repeated: {challenge.prompt}"
            seen.add(key)
            for answer in challenge.answers:
                if not check(challenge, answer).correct:
                    yield f"{answer!r} fails: {challenge.prompt}"
            others = [choice for choice in challenge.choices if choice not in challenge.answers]
            baited = [f"{challenge.answers[0]} {challenge.bait}"] if challenge.bait else []
            for answer in ("", challenge.prompt, *challenge.wrong, *others, *baited):
                if check(challenge, answer).correct:
                    yield f"{answer[:40]!r} passes: {challenge.prompt}"
