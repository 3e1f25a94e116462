"""Plays one fight. Nothing here touches the database."""

import asyncio
import random
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from scripts.botfights.league import judging, scoring
from scripts.botfights.league.bot import Bot, Brain, Reply
from scripts.botfights.league.challenges.challenge import Challenge, ChallengeType
from scripts.botfights.league.challenges.checking import check
from scripts.botfights.league.challenges.library import Library
from scripts.botfights.league.challenges.rubric import PASS_MARK, is_on_task
from scripts.botfights.league.errors import NoContest, require_extra
from scripts.botfights.league.mock import mock_reply
from scripts.botfights.league.record import RECORD_VERSION, Answer, Blow, Record, Round
from scripts.botfights.league.rules import Modifier, Rules

if TYPE_CHECKING:
    from scripts.botfights.league.remote import Caller

_TOP_LEVEL = 5
_SHARE_WITH_TAUNT = 0.45


@dataclass
class Paper:
    """Challenges that several fights share. Each bot answers each only once, whoever it meets."""

    challenges: list[Challenge] = field(default_factory=list)
    replies: dict[tuple[int, int], Reply] = field(default_factory=dict)  # By the bot's id, and the round.
    scores: dict[str, float | None] = field(default_factory=dict)  # By what the judge was asked.


class Referee:
    """Asks the questions and marks the answers. `time_limit`, in seconds, replaces every type's own."""

    def __init__(
        self, library: Library, rules: Rules, time_limit: float | None = None, judge: Brain | None = None
    ) -> None:
        self._library, self._rules, self._time_limit, self._judge = library, rules, time_limit, judge
        self._caller: Caller | None = None
        self._judges_faults: set[str] = set()

    async def close(self) -> None:
        if self._caller is not None:
            await self._caller.close()

    def kinds_for(self, bots: Iterable[Bot], rng: random.Random) -> list[ChallengeType]:
        """In a random order. With no judge, a real bot is set nothing open-ended, where word salad would do."""
        by_type, has_real = self._library.by_type, any(bot.brain.kind != "mock" for bot in bots)
        kinds = rng.sample(list(by_type), len(by_type))
        return [kind for kind in kinds if self._judge or not has_real or not by_type[kind][0].words] or kinds

    def draw(self, kinds: list[ChallengeType], index: int, rng: random.Random) -> Challenge:
        return self._library.draw(kinds[index % len(kinds)], 1 + index * _TOP_LEVEL // self._rules.round_limit, rng)

    async def play(self, bots: tuple[Bot, Bot], arena: str, rng: random.Random, paper: Paper | None = None) -> Record:
        """The record's `id` and `fighters` are left for the store to fill in. Raises NoContest."""
        rules, modifier = self._rules, self._rules.arenas[arena]
        health, streaks, rounds = [rules.health] * 2, (0, 0), list[Round]()
        kinds, paper = self.kinds_for(bots, rng), paper or Paper()
        has_real = any(bot.brain.kind != "mock" for bot in bots)
        while min(health) > 0 and len(rounds) < rules.round_limit:
            challenge = paper.challenges[len(rounds)] if paper.challenges else self.draw(kinds, len(rounds), rng)
            answers = await self.ask(bots, challenge, len(rounds) + 1, rng, modifier, paper)
            was_judged = await self.apply_judge(challenge, answers, paper)
            setting = scoring.Setting(
                modifier, rules.types[challenge.type].decided_by == "quality", challenge.level, streaks
            )
            blow, taunt = scoring.score_round(answers, setting, rng), ""
            if challenge.words and has_real and not was_judged:
                blow = Blow(winner=None, damage=0, crit=False, dodged=False)
            if (winner := blow["winner"]) is not None:
                health[1 - winner] = max(0, health[1 - winner] - blow["damage"])
                if bots[winner].brain.kind == "mock" and rng.random() < _SHARE_WITH_TAUNT:
                    taunt = rng.choice(self._library.banks[challenge.type].taunts)
            streaks = (streaks[0] + 1) * (winner == 0), (streaks[1] + 1) * (winner == 1)
            rounds.append(
                Round(
                    type=challenge.type, prompt=challenge.prompt,
                    expected="" if challenge.words else challenge.answers[0],
                    judged_by="judge" if was_judged else "rubric" if challenge.words else "checker",
                    answers=answers, **blow, taunt=taunt, health=health.copy(),
                )
            )  # fmt: skip
        return Record(
            version=RECORD_VERSION, id=0, played_at=datetime.now(UTC).isoformat(timespec="seconds"), arena=arena,
            modifier=modifier, max_health=rules.health, fighters=[], rounds=rounds,
            winner=None if health[0] == health[1] else health.index(max(health)),
            finish=(
                "draw" if health[0] == health[1] else "decision" if min(health)
                else "perfect" if max(health) == rules.health else "ko"
            ),
        )  # fmt: skip

    def question_for(
        self, brain: Brain, challenge: Challenge, number: int, modifier: Modifier = "none"
    ) -> dict[str, Any]:
        usual = self._rules.types[challenge.type].seconds * (scoring.ICE_TIME if modifier == "ice_slow" else 1)
        limit = round(1000 * self._time_limit) if self._time_limit else brain.time_limit_ms or round(1000 * usual)
        return {
            "round": number, "type": challenge.type, "instruction": self._library.banks[challenge.type].instruction,
            "prompt": challenge.prompt, "choices": challenge.choices, "words": challenge.words, "time_limit_ms": limit,
        }  # fmt: skip

    async def ask(
        self,
        bots: Iterable[Bot],
        challenge: Challenge,
        number: int,
        rng: random.Random,
        modifier: Modifier = "none",
        paper: Paper | None = None,
    ) -> list[Answer]:
        replies, bots = (paper or Paper()).replies, list(bots)
        waiting = [bot for bot in bots if (bot.id, number) not in replies]
        real = [bot for bot in waiting if bot.brain.kind != "mock"]
        # They take turns at going first, since a server may remember the prompt that it has just read.
        calls = {
            bot: self._call(bot.brain, self.question_for(bot.brain, challenge, number, modifier))
            for bot in real[:: (-1) ** (number - 1)]
        }
        for bot, reply in zip(
            calls, await asyncio.gather(*calls.values(), return_exceptions=True) if calls else (), strict=True
        ):
            if isinstance(reply, BaseException):
                raise NoContest(reply.cause, bot.name) if isinstance(reply, NoContest) else reply
            replies[bot.id, number] = reply
        bank, said = self._library.banks[challenge.type], ""
        for bot in sorted((bot for bot in waiting if bot not in real), key=lambda bot: -bot.brain.skill):
            replies[bot.id, number] = mock_reply(bot.brain.skill, challenge, bank, self._rules, rng, taken=said)
            said = replies[bot.id, number].text
        return [_marked(challenge, replies[bot.id, number]) for bot in bots]

    async def _call(self, brain: Brain, question: dict[str, Any]) -> Reply:
        if self._caller is None:
            require_extra("a bot or judge on HTTP", "httpx")
            from scripts.botfights.league.remote import Caller

            self._caller = Caller()
        return await self._caller.ask(brain, question)

    async def apply_judge(self, challenge: Challenge, answers: list[Answer], paper: Paper) -> bool:
        """Replace the rubric's marks, for both answers or neither. The rubric still decides what is on task."""
        pairs = [
            pair for pair in (answers, answers[::-1]) if challenge.words and is_on_task(challenge, pair[0]["text"])
        ]
        if self._judge is None or not pairs:
            return False
        try:
            questions = [judging.question_for(challenge.prompt, entry["text"], rival["text"]) for entry, rival in pairs]
            for question in questions:
                if question["prompt"] not in paper.scores:
                    paper.scores[question["prompt"]] = judging.score_in((await self._call(self._judge, question)).text)
            scores = [paper.scores[question["prompt"]] for question in questions]
        except NoContest as fault:
            if fault.cause not in self._judges_faults:
                self._judges_faults.add(fault.cause)
                print(f"warning: the judge cannot be asked: {fault.cause}", file=sys.stderr)
            return False
        for (entry, _), score in zip(pairs, scores, strict=True):
            if score is not None and None not in scores:
                entry["correct"], entry["quality"] = score >= PASS_MARK, score
                entry.pop("reason", None) if entry["correct"] else entry.update(
                    {"reason": f"the judge gave it {10 * score:g} out of 10"}
                )
        return None not in scores


def _marked(challenge: Challenge, reply: Reply) -> Answer:
    mark = check(challenge, reply.text)
    answer = Answer(text=reply.text, ms=reply.ms, correct=mark.correct, quality=mark.quality, error=reply.error)
    if mark.reason and not reply.error:
        answer["reason"] = mark.reason
    return answer
