"""Checks an answer that is a number."""

import re
from decimal import Decimal

from scripts.botfights.league.challenges.phrasing import (
    final_thoughts,
    guesses_again,
    inferred,
    plain,
    question_words,
    sentences,
    stated_answers,
    words_of,
)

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
_LISTED = re.compile(r"\d(?:[\s,/?]|\b(?:or|maybe|perhaps|possibly|to)\b)+-?\d|\d[^\d]{0,20}\bor\b[^\d]{0,20}\d")
_ASIDE = re.compile(r"\([^()]*\)|(?:, not|\brather than|\binstead of|\bbecause|\bsince)\b.*|^\W*step \d+\W*")
_RESULT = re.compile(
    r"=|≈|\b(?:gives?|makes?|equals?|leaves?|leaving|giving|for a total of|rounds? (?:up |down )?to|which is)\b"
)
_DENIED = re.compile(r"(?:\bnot|n't|\bcannot|\bnever)(?: be| equal| exactly)? -?\d")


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


def _in_digits(text: str, prompt: str = "") -> str:
    """Spelt numbers become digits, and thousands lose their commas. "One" is a pronoun unless it counts something."""
    if text.isdecimal():
        return text

    def in_digits(match: re.Match[str]) -> str:
        following = re.match(r" ([a-z]+)", text[match.end() :])
        counts = following is None or following[1].removesuffix("s") in prompt or following[1] in ("is", "left")
        return match[0] if match[0] == "one" and (re.search(r"\d", text) or not counts) else str(_spelt_value(match[0]))

    text = _SPELT.sub(in_digits, text)
    return re.sub(_DIGITS, lambda match: match[0].replace(",", ""), text) if "," in text else text


def _numbers(text: str) -> list[Decimal]:
    return [Decimal(found.replace("minus ", "-").replace("negative ", "-")) for found in _NUMBER.findall(text)]


def gives_number(reply: str, answer: str, prompt: str) -> bool:
    """Working and restating the question are allowed. A second guess is not."""
    text, wanted = _in_digits(final_thoughts(plain(reply)), plain(prompt)), Decimal(answer.replace(",", ""))
    if wanted not in _numbers(text) or guesses_again(text):
        return False
    given = set(_numbers(_in_digits(plain(prompt))))
    claims = [claim for claim in stated_answers(text) if _numbers(claim)] or _conclusions(text, prompt, given)
    return bool(claims) and all(_claims(claim, wanted, given) for claim in claims)


def _conclusions(text: str, prompt: str, given: set[Decimal]) -> list[str]:
    """Every number that stands alone; else the last inference; else the sentence that best fits the question."""
    parts, asked = (
        [part for part in sentences(re.sub(r"(?m)^\d+[.)] +(?=[a-z])", "", text)) if _numbers(part)],
        question_words(prompt),
    )
    if alone := [part for part in parts if len(words_of(part)) - len(_numbers(part)) < 2 and not _RESULT.search(part)]:
        return alone
    if drawn := [inferred(part) for part in parts if _numbers(inferred(part))]:
        return drawn[-1:]

    def fit(index: int) -> tuple[bool, int, int]:
        shared = len(asked & {word.removesuffix("s") for word in words_of(parts[index])})
        leads = index == 0 and not _RESULT.search(parts[0]) and bool(_numbers(" ".join(parts[0].split()[:2])))
        is_worked = index == len(parts) - 1 and bool(_RESULT.search(parts[index]))
        return bool(set(_numbers(parts[index])) - given), shared + leads + 3 * (is_worked and not leads), index

    return [parts[max(range(len(parts)), key=fit)]] if parts else []


def _claims(sentence: str, wanted: Decimal, given: set[Decimal]) -> bool:
    sentence = inferred(sentence) if _numbers(inferred(sentence)) else sentence
    sentence = bare if _numbers(bare := _ASIDE.sub(" ", sentence)) else sentence
    outcome = next(part for part in reversed(_RESULT.split(sentence)) if _numbers(part))
    if _DENIED.search(sentence) or _LISTED.search(outcome) or re.search(r"\d\W+or\b", sentence):
        return False
    found = set(_numbers(outcome))
    return found == {wanted} or found - given == {wanted}
