"""Checks an answer that is a word, a phrase, or one of some choices."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from scripts.botfights.league.challenges.phrasing import (
    ARTICLES,
    FILLER,
    NEGATIONS,
    guesses_again,
    plain,
    sentences,
    stated_answers,
    without_explanation,
    words_of,
)

_SYNONYMS = {
    "true": ("yes", "fact", "correct", "real", "not false"),
    "false": ("no", "nope", "myth", "incorrect", "untrue", "not true", "not correct", "isnt true"),
}
_JOINTS = frozenset(["or", "and", "maybe", "perhaps", "possibly"])
_SHORTEST_WITH_PLURAL = 3
_LONGEST_GUESS = 3


def _essence(text: str) -> list[str]:
    words = words_of(text)
    return [word for word in words if word not in ARTICLES] or words


@lru_cache(maxsize=512)
def _squeezed(text: str) -> str:
    return "".join(_essence(plain(text)))


def _find(phrase: str, words: list[str]) -> range | None:
    """Where a phrase first is, however it is spaced or hyphenated, in the singular or the plural."""
    wanted = _squeezed(phrase)
    forms = {wanted, wanted + "s", wanted + "es"} if len(wanted) >= _SHORTEST_WITH_PLURAL else {wanted}
    for start in range(len(words)):
        joined = ""
        for end in range(start, len(words)):
            joined += words[end]
            if joined in forms:
                return range(start, end + 1)
            if not wanted.startswith(joined):
                break
    return None


def _conclusions(reply: str, drops_lead_in: bool) -> list[str]:
    """The parts that must each be the answer: all that are stated as such, or else all that look like one."""
    text = plain(reply)
    if guesses_again(text):
        return []
    if stated := stated_answers(text):
        return [without_explanation(part) for part in stated]
    parts = [
        without_explanation(re.sub(r"^[^:]{1,200}:(?=.*\w)", "", part) if drops_lead_in else part)
        for part in sentences(text)
    ]
    telling = [part for part in parts if not set(words_of(part)) <= FILLER] or parts[-1:]
    return telling[:1] + [part for part in telling[1:] if len(words_of(part)) <= _LONGEST_GUESS]


def _is_just(reply: str, answers: Iterable[str]) -> bool:
    return any(_squeezed(reply) == _squeezed(answer) != "" for answer in answers)


def gives_text(reply: str, answers: Sequence[str], wrong: Sequence[str], prompt: str) -> bool:
    """A reply may add filler, words of the question, and one word before the answer, as in "grand piano"."""
    if _is_just(reply, answers):
        return True
    if not any(plain(answer) in ARTICLES or _squeezed(answer) in _squeezed(reply) for answer in answers):
        return False
    if _is_just(reply, wrong) or _is_just(reply, [prompt]):
        return False
    asked = set(words_of(plain(prompt)))
    parts = _conclusions(reply, drops_lead_in=True)
    return bool(parts) and all(any(_says(part, answer, wrong, asked) for answer in answers) for part in parts)


def _says(part: str, answer: str, wrong: Sequence[str], asked: set[str]) -> bool:
    words = words_of(part) if plain(answer) in ARTICLES else _essence(part)
    if (place := _find(answer, words)) is None:
        return False
    before, after = words[: place.start], words[place.stop :]
    if NEGATIONS.intersection(before[-2:]) or "or" in before[-1:] + after[:1]:
        return False
    # Where the answer is a word of the question, quoting the question must not be enough.
    allowed = FILLER if asked.issuperset(words[place.start : place.stop]) else FILLER | asked
    strays = [word for word in before + after if word not in allowed]
    if any(_find(each, strays) for each in wrong):
        return False
    is_adjective = (
        strays == before[-1:]
        and bool(before)
        and re.search(rf"{re.escape(before[-1])} +{re.escape(words[place.start])}", part)
    )
    return not strays or bool(is_adjective and strays[0] not in _JOINTS)


def gives_choice(reply: str, answers: Sequence[str], choices: Sequence[str], prompt: str) -> bool:
    """The first choice named counts, as in "Mars is bigger than Pluto", unless others are listed with it."""
    if _is_just(reply, choices):
        return _is_just(reply, answers)
    parts = [] if _is_just(reply, [prompt]) else _conclusions(reply, drops_lead_in=False)
    named = [choice for part in parts if (choice := _choice_in(part, choices)) is not None]
    return bool(named) and all(choice in answers for choice in named)


def _choice_in(part: str, choices: Sequence[str]) -> str | None:
    """None if it names no choice, and empty if it hedges."""
    words = _essence(part)
    found = [
        (place, choice)
        for choice in choices
        for spelling in (choice, *_SYNONYMS.get(choice.lower(), ()))
        if (place := _find(spelling, words))
    ]
    if not found:
        return None
    first, chosen = min(found, key=lambda each: (each[0].start, -len(each[0])))
    rivals = [place.start for place, choice in found if choice != chosen and place.start >= first.stop]
    is_listed = bool(rivals) and set(words[first.stop : min(rivals)]) <= _JOINTS | FILLER - {"is", "are"}
    return "" if is_listed or NEGATIONS.intersection(words[max(0, first.start - 1) : first.start]) else chosen
