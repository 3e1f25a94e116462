"""A round robin, in which every bot sits the same papers."""

import csv
import io
import itertools
import random
import re
from collections.abc import AsyncIterator
from typing import Any

from scripts.botfights.league.analysis import figures_of, reason_for
from scripts.botfights.league.bot import Bot
from scripts.botfights.league.errors import Invalid
from scripts.botfights.league.fight import Paper
from scripts.botfights.league.league import League
from scripts.botfights.league.record import Answer, Record

MOST_BOTS = 64


class Tournament:
    """Each bot answers a paper once, and every pair then fights on those answers, in an arena with no modifier."""

    def __init__(self, league: League, bots: list[Bot], papers: int) -> None:
        if not 2 <= len({bot.id for bot in bots}) == len(bots) <= MOST_BOTS:
            raise Invalid(f"a tournament takes 2 to {MOST_BOTS} different bots")
        self._league, self._bots, self._papers = league, bots, papers
        self.steps = papers * league.rules.round_limit
        self.records: list[Record] = []
        self.answers: list[Any] = []  # Each has the keys of an Answer, and of the Round that it would be in.

    async def play(self, rng: random.Random) -> AsyncIterator[None]:
        """Yields after each challenge. Its fights are rated."""
        league, referee = self._league, self._league.referee
        arenas = [name for name, modifier in league.rules.arenas.items() if modifier == "none"] or [
            *league.rules.arenas
        ]
        for number in range(1, self._papers + 1):
            kinds = referee.kinds_for(self._bots, rng)
            paper = Paper([referee.draw(kinds, index, rng) for index in range(league.rules.round_limit)])
            for index, challenge in enumerate(paper.challenges, 1):
                asked = {"paper": number, "round": index, "type": challenge.type, "prompt": challenge.prompt}
                asked["expected"] = "" if challenge.words else challenge.answers[0]
                answers = await referee.ask(self._bots, challenge, index, rng, paper=paper)
                for answer, rival in zip(answers, [*answers[1:], answers[0]], strict=True):
                    await referee.apply_judge(challenge, [answer, rival.copy()], paper)
                self.answers += [
                    asked | {"bot": bot.name, **each} for bot, each in zip(self._bots, answers, strict=True)
                ]
                yield
            for pair in itertools.combinations(self._bots, 2):
                self.records.append(await league.fight(pair, rng, rng.choice(arenas), paper))

    def standings(self) -> list[dict[str, Any]]:
        """Best first: by wins, with a draw as half, and then by accuracy."""
        rows = []
        for bot in self._bots:
            sides = [
                (record, side)
                for record in self.records
                for side in (0, 1)
                if record["fighters"][side]["name"] == bot.name
            ]
            won, drawn = (
                sum(record["winner"] == (side if wins else None) for record, side in sides) for wins in (True, False)
            )
            answers: list[Answer] = [each for each in self.answers if each["bot"] == bot.name]
            rows.append(
                {
                    "name": bot.name,
                    "wins": won,
                    "losses": len(sides) - won - drawn,
                    "draws": drawn,
                    **figures_of(answers),
                }
            )
        return sorted(rows, key=lambda row: (-2 * row["wins"] - row["draws"], -row["accuracy"]))

    def as_csv(self) -> bytes:
        """A row for each answer. The byte order mark is for Excel."""
        columns, text = (
            ["paper", "round", "type", "bot", "prompt", "expected", "text", "correct", "ms", "reason"],
            io.StringIO(),
        )
        rows: list[Any] = [each | {"reason": reason_for(each, each)} for each in self.answers]
        csv.writer(text).writerows([columns, *([_as_text(row[column]) for column in columns] for row in rows)])
        return text.getvalue().encode("utf-8-sig")


def _as_text(value: object) -> object:
    """A spreadsheet runs what starts like a formula, also after a semicolon where that parts its columns."""
    if not isinstance(value, str) or re.fullmatch(r"-?\d+(\.\d+)?", value):
        return value
    return re.sub(r"(^|[;\t\n\r])(?=[\s\"]*[-=+@\uff1d\uff0b\uff0d\uff20])", r"\1'", value.replace("\0", ""))
