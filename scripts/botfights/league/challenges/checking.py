"""Marks a reply to any challenge."""

from typing import NamedTuple

from scripts.botfights.league.challenges.challenge import Challenge
from scripts.botfights.league.challenges.golf import golf_quality
from scripts.botfights.league.challenges.numbers import gives_number, is_number
from scripts.botfights.league.challenges.phrasing import plain, words_of
from scripts.botfights.league.challenges.rubric import PASS_MARK, rubric_quality
from scripts.botfights.league.challenges.wording import gives_choice, gives_text

MAX_REPLY = 2000  # Characters.


class Mark(NamedTuple):
    """`quality` runs from 0 to 1. Where only being right matters, it is one or the other."""

    correct: bool
    quality: float


def check(challenge: Challenge, reply: str) -> Mark:
    reply = reply.strip()
    if not reply or len(reply) > MAX_REPLY:
        return Mark(False, 0.0)
    if challenge.words:
        quality = rubric_quality(challenge, reply)
        return Mark(quality >= PASS_MARK, quality)
    if challenge.inputs or challenge.digits:
        quality = golf_quality(challenge, reply)
        return Mark(quality > 0, round(quality, 3))
    if _takes_the_bait(challenge, reply) or not _is_right(challenge, reply):
        return Mark(False, 0.0)
    if challenge.type == "token_economy":
        return Mark(True, round(min(1.0, min(map(len, challenge.answers)) / len(reply)), 3))
    return Mark(True, 1.0)


def _takes_the_bait(challenge: Challenge, reply: str) -> bool:
    bait, said = (f" {' '.join(words_of(plain(text)))} " for text in (challenge.bait, reply if challenge.bait else ""))
    return bool(challenge.bait) and (bait in said if bait.strip() else challenge.bait in reply)


def _is_right(challenge: Challenge, reply: str) -> bool:
    if challenge.choices:
        return gives_choice(reply, challenge.answers, challenge.choices, challenge.prompt)
    if any(gives_number(reply, answer, challenge.prompt) for answer in challenge.answers if is_number(answer)):
        return plain(reply) != plain(challenge.prompt)
    phrases = [answer for answer in challenge.answers if not is_number(answer)]
    return gives_text(reply, phrases, challenge.wrong, challenge.prompt)
