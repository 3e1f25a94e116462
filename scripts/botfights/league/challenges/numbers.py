"""Checks an answer that is a number."""

import re
from decimal import Decimal

from scripts.botfights.league.challenges.phrasing import guesses_again, plain, sentences, stated_answers

_SMALL = (
    "zero one two three four five six seven eight nine "
    "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split())
}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}

_UNDER_100 = (
    rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{'|'.join(_SMALL.split()[1:10])}))?|{_SMALL.replace(' ', '|')})\b"
)
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_SPELT = re.compile(rf"\b(?:{_UNDER_100}|a(?= {_SCALE}))(?: {_SCALE}(?:(?: and)? {_UNDER_100})?)*")
_DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
_NUMBER = re.compile(rf"(?:(?<![\w)])-|\b(?:minus|negative) )?(?<![\d.]){_DIGITS}")
_LISTED = re.compile(r"\d[\s,/]*(?:[\s,/]|\b(?:or|maybe|perhaps|possibly|to)\b[\s,]*)+-?\d|\bor\b")


def is_number(text: str) -> bool:
    return re.fullmatch(rf"-?{_DIGITS}", text) is not None


def _spelt_value(words: str) -> int:
    total = group = 0
    for word in re.split(r"[ -]", words):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        else:
            group += _VALUES.get(word, 0)
    return total + group


def _in_digits(text: str) -> str:
    """Spelt numbers become digits, and thousands lose their commas. Beside digits, "one" is taken for a pronoun."""
    if text.isdecimal():
        return text
    has_digits = re.search(r"\d", text)
    text = _SPELT.sub(lambda m: m[0] if has_digits and m[0] == "one" else str(_spelt_value(m[0])), text)
    return re.sub(_DIGITS, lambda match: match[0].replace(",", ""), text) if "," in text else text


def _numbers(text: str) -> set[Decimal]:
    return {Decimal(found.replace("minus ", "-").replace("negative ", "-")) for found in _NUMBER.findall(text)}


def gives_number(reply: str, answer: str, prompt: str) -> bool:
    """Working and restating the question are allowed. A second guess is not."""
    text, wanted = _in_digits(plain(reply)), Decimal(answer.replace(",", ""))
    if wanted not in _numbers(text) or guesses_again(text):
        return False
    given = _numbers(_in_digits(plain(prompt)))
    parts = [part for part in sentences(text) if re.search(r"\d", part)]
    claims = [claim for claim in stated_answers(text) if re.search(r"\d", claim)]
    if not claims and "=" in text:
        # Working ends in its result, which may also be given first.
        bare = [
            part for part in parts[:-1] if "=" not in part and not _numbers(part) <= given and len(part.split()) < 3
        ]
        claims = bare + parts[-1:]
    return bool(parts) and all(_claims(part, wanted, given) for part in claims or [" ; ".join(parts)])


def _claims(sentence: str, wanted: Decimal, given: set[Decimal]) -> bool:
    if "?" in sentence or re.search(r"\bor\b|\b(?:not|isn't) -?\d", sentence.partition(", not ")[0]):
        return False
    outcome = sentence.partition(", not ")[0].rpartition("=")[2]
    if _LISTED.search(outcome):
        return False
    found = _numbers(outcome)
    return found == {wanted} or found - given == {wanted}
