"""Checks an answer that is a word, a phrase, or one of some choices."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from scripts.botfights.league.challenges.phrasing import (
    ARTICLES,
    FILLER,
    NEGATIONS,
    PLEASANTRIES,
    final_thoughts,
    guesses_again,
    inferred,
    plain,
    question_words,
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
_VERBS = frozenset("is are was were be am its thats youre im means stands has have refers called".split())  # noqa: SIM905
_SET_ASIDE = re.compile(r"\b(?:behind|unlike|than|compared (?:with|to)|instead of|ahead of|whereas|not)\b[^,:]*")
_OPPOSITES = [
    ({"heavier", "heaviest"}, {"lighter", "lightest"}),
    (
        {"bigger", "larger", "biggest", "largest", "more", "greater", "taller", "longer", "higher"},
        {"smaller", "smallest", "less", "fewer", "shorter", "lower"},
    ),
    ({"faster", "quicker"}, {"slower"}),
    ({"hotter", "warmer"}, {"colder", "cooler"}),
    ({"older", "earlier", "first"}, {"younger", "newer", "later"}),
]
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


def _conclusions(reply: str, prompt: str, answers: Iterable[str]) -> list[str]:
    """The parts that must each be the answer: all that are stated as such, or else the main one and any short ones."""
    text = re.sub(r"\b(?:no|without (?:a )?) ?doubt\b", "", final_thoughts(plain(reply)))
    if guesses_again(text):
        return []
    if stated := stated_answers(text):
        return [without_explanation(part) for part in stated]
    parts, idle = sentences(text), FILLER | PLEASANTRIES
    restating = idle | set(words_of(plain(prompt)))

    def tells(part: str, empty: frozenset[str]) -> bool:
        return not set(words_of(part)) <= empty or any(_find(each, _essence(part)) for each in answers)

    short = [part for part in parts if len(words_of(part)) <= _LONGEST_GUESS and tells(part, idle)]
    telling = [part for part in parts if part in short or tells(part, restating)] or parts[-1:]
    drawn = [inferred(part) for part in parts if tells(inferred(part), idle)]
    main = telling[:1] if telling[:1] == short[:1] else drawn[-1:] or telling[:1]
    return [without_explanation(part) for part in dict.fromkeys([*main, *short])]


def _is_just(reply: str, answers: Iterable[str]) -> bool:
    return any(_squeezed(reply) == _squeezed(answer) != "" for answer in answers)


def gives_text(reply: str, answers: Sequence[str], wrong: Sequence[str], prompt: str) -> bool:
    """A sentence may say what it likes round the answer. Bare words may add only one before it, as in "grand piano"."""
    if _is_just(reply, answers):
        return True
    if not any(plain(answer) in ARTICLES or _squeezed(answer) in _squeezed(reply) for answer in answers):
        return False
    if _is_just(reply, wrong) or _is_just(reply, [prompt]):
        return False
    parts = [re.sub(r"^[^:]{1,200}:(?=.*\w)", "", part) for part in _conclusions(reply, prompt, answers)]
    return bool(parts) and all(any(_says(part, answer, wrong, prompt) for answer in answers) for part in parts)


def _says(part: str, answer: str, wrong: Sequence[str], prompt: str) -> bool:
    split, asked = words_of if plain(answer) in ARTICLES else _essence, set(words_of(plain(prompt)))
    part = part if _SET_ASIDE.search(plain(answer)) else _SET_ASIDE.sub("", part)
    if (place := _find(answer, words := split(part))) is None:
        return False
    before, after = words[: place.start], words[place.stop :]
    is_quoted = asked.issuperset(words[place.start : place.stop])
    if "or" in before[-1:] + after[:1] or (NEGATIONS - asked).intersection(before[-2:] + after[:2]):
        return False
    strays = [word for word in before + after if word not in FILLER and (is_quoted or word not in asked)]
    if any(_find(each, strays) for each in wrong):
        return False
    if not strays or (
        strays == before[-1:] and strays[0] not in _JOINTS and f"{strays[0]} {words[place.start]}" in part
    ):
        return True
    # Where the answer is a word of the prompt, retelling its story must not be enough.
    if is_quoted:
        gives_a_place = "where" in question_words(prompt) and before[-1:] in (["in"], ["at"], ["on"])
        if gives_a_place and part.count(",") < 2 and asked.isdisjoint(set(after) - FILLER):
            return True
        clause = next((each for each in re.split(r",| and | but ", part) if _find(answer, split(each))), "")
        return not question_words(prompt).isdisjoint(
            {word.removesuffix("s") for word in words_of(clause)} - set(words[place.start : place.stop])
        )
    is_a_sentence = not _VERBS.isdisjoint(words) or len(asked.intersection(before + after) - FILLER) >= 2
    return is_a_sentence and not _is_in_a_list(part, answer, asked)


def _is_in_a_list(part: str, answer: str, asked: set[str]) -> bool:
    """Whether what is joined to it by a comma, a slash or "and" is only another name."""
    items = [_essence(each) for each in re.split(r"[,/]|\b(?:and|or)\b", part) if words_of(each)]
    at = next((index for index, words in enumerate(items) if _find(answer, words)), None)
    if at is None or (place := _find(answer, items[at])) is None:
        return False
    is_bare = [len(set(words) - FILLER - asked) > 0 and len(words) <= 2 for words in items]
    return (place.stop == len(items[at]) and any(is_bare[at + 1 : at + 2])) or (at > 0 and is_bare[at])


def gives_choice(reply: str, answers: Sequence[str], choices: Sequence[str], prompt: str) -> bool:
    """The first choice named counts, as in "Mars is bigger than Pluto", unless others are listed with it."""
    if _is_just(reply, choices):
        return _is_just(reply, answers)
    spellings = [each for choice in choices for each in (choice, *_SYNONYMS.get(choice.lower(), ()))]
    parts = [] if _is_just(reply, [prompt]) else _conclusions(reply, prompt, spellings)
    named = [choice for part in parts if (choice := _choice_in(part, choices, prompt)) is not None]
    if parts and not named:  # It may have reasoned first.
        later = (_choice_in(part, choices, prompt) for part in reversed(sentences(plain(reply))))
        named = [choice for choice in later if choice is not None][:1]
    return bool(named) and all(choice in answers for choice in named)


def _choice_in(part: str, choices: Sequence[str], prompt: str) -> str | None:
    """None if it names no choice, and empty if it hedges."""
    words = _essence(re.sub(r"^(?:compared (?:with|to)|unlike|between|of)\b[^,]*,|\btrue or false\W*:", "", part))
    found = [
        (place, choice)
        for choice in choices
        for spelling in (choice, *_SYNONYMS.get(choice.lower(), ()))
        if (place := _find(spelling, words))
        and (spelling not in ("yes", "no") or spelling == choice or place.start == 0)
    ]
    if not found:
        return None
    first, chosen = min(found, key=lambda each: (each[0].start, -len(each[0])))
    rivals = [place.start for place, choice in found if choice != chosen and place.start >= first.stop]
    if rivals and set(words[first.stop : min(rivals)]) <= _JOINTS | FILLER - {"is", "are"}:
        return ""
    openings = {word for choice in choices if choice != chosen for word in _essence(choice)[:1]} - FILLER
    if any(word == "or" and then in openings for word, then in pairwise(words[first.stop :])):
        return ""  # The others may be misspelt, and still be guesses.
    asked, said = question_words(prompt), set(words[first.stop :])
    is_reversed = any(asked & one and said & other - asked for pair in _OPPOSITES for one, other in (pair, pair[::-1]))
    is_doubted = "dont" in words[: first.start] and "think" in words[: first.start]
    if is_reversed or is_doubted:
        return next(choice for choice in choices if choice != chosen) if len(choices) == 2 else ""
    return "" if NEGATIONS.intersection(words[max(0, first.start - 1) : first.start]) else chosen
