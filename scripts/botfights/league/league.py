"""One league: its database, its rules and its referee."""

import asyncio
import random
from collections.abc import AsyncIterator
from functools import cached_property
from pathlib import Path
from typing import Any

from scripts.botfights.content.catalogue import Catalogue
from scripts.botfights.league import rules
from scripts.botfights.league.bot import Bot, Brain, printable
from scripts.botfights.league.challenges.library import Library
from scripts.botfights.league.chat import system_message
from scripts.botfights.league.errors import Invalid
from scripts.botfights.league.fight import Paper, Referee
from scripts.botfights.league.record import Record
from scripts.botfights.league.store import Store
from showdown import Resources, data_folder, did_you_mean


class League:
    """Challenges are loaded only when a fight needs them."""

    def __init__(
        self,
        resources: Resources,
        file: Path | None = None,
        time_limit: float | None = None,
        judge: Brain | None = None,
    ) -> None:
        self.resources, self.time_limit, self.judge = resources, time_limit, judge
        self.rules = resources.load_asset(rules.Rules, rules.PATH)
        self.store = Store(file or data_folder() / "botfights.db")

    @cached_property
    def library(self) -> Library:
        return Library.load(self.resources)

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.library, self.rules, self.time_limit, self.judge)

    async def hang_up(self) -> None:
        """Close any connections. Call it before the event loop that made them ends."""
        if referee := vars(self).pop("referee", None):
            await referee.close()

    async def play(
        self, bots: tuple[Bot, Bot], rng: random.Random, arena: str | None = None, paper: Paper | None = None
    ) -> Record:
        """A fight that is not yet stored."""
        if bots[0].id == bots[1].id:
            raise Invalid("a bot cannot fight itself")
        if arena is not None and arena not in self.rules.arenas:
            shown = printable(arena[:60])
            raise Invalid(f"there is no arena '{shown}'{did_you_mean(shown, self.rules.arenas)}")
        return await self.referee.play(bots, arena or rng.choice(list(self.rules.arenas)), rng, paper)

    async def fight(
        self, bots: tuple[Bot, Bot], rng: random.Random, arena: str | None = None, paper: Paper | None = None
    ) -> Record:
        # Waiting for the database's lock on this thread would count against bots that are answering elsewhere.
        record = await asyncio.to_thread(self.store.add_fight, await self.play(bots, rng, arena, paper), bots)
        assert record is not None
        return record

    async def try_out(self, bot: Bot, count: int, rng: random.Random) -> AsyncIterator[dict[str, Any]]:
        """Unrated: each request, and its answer as a record would hold it. Raises NoContest."""
        kinds = self.referee.kinds_for([bot], rng)
        for index in range(count):
            challenge = self.referee.draw(kinds, index, rng)
            question = self.referee.question_for(bot.brain, challenge, index + 1)
            if bot.brain.kind == "openai":
                question["instruction"] = system_message(bot.brain, question)
            (answer,) = await self.referee.ask([bot], challenge, index + 1, rng)
            await self.referee.apply_judge(challenge, [answer, answer | {"text": ""}], Paper())
            yield {"request": question, "answer": answer}

    def leaderboard(self) -> list[dict[str, object]]:
        return [{"rank": rank, **bot.public()} for rank, bot in enumerate(self.store.bots(), 1)]

    def stats(self) -> dict[str, object]:
        bots = self.store.bots()
        return {
            "bots": len(bots),
            "fights": self.store.fight_count(),
            "tiers": {str(tier): sum(bot.tier == tier for bot in bots) for tier in range(6)},
            "content": {**self.library.counts(), **Catalogue(self.resources).counts()},
        }
