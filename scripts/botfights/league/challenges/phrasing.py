"""Finds the answer inside a reply, as people and models phrase one."""

import re
import unicodedata
from functools import lru_cache

_STATED = re.compile(r"\b(?:answer|solution|result|guess)(?: would be\b| must be\b| is\b|'s\b| ?:)[:\s]*|\\boxed\{")
_SENTENCE_END = re.compile(r"[.!?…;]+(?=\s|$)|\n")
_EXPLANATION = re.compile(r"\b(?:because|since)\b|, (?:which|as|not|it|they)\b| [-–—] |—|\(")
_ANOTHER_GUESS = re.compile(r"^\W*(?:or|maybe|perhaps|possibly|alternatively|could also|might also|otherwise)\b")
_WORD = re.compile(r"[^\W_]+")

ARTICLES = frozenset(["a", "an", "the"])
NEGATIONS = frozenset(["not", "isnt", "never", "neither", "nor", "arent", "wasnt", "cant"])
FILLER = ARTICLES | frozenset(
    """it its that thats this is are was be would must should i im id you youre your my me we they theyre think
    guess say believe am answer final word missing blank phrase definitely obviously clearly probably surely simply just
    course of to in on with go going pick choose sure ok okay well hmm oh ah lol easy too next done classic
    called known as means spells one so here heres please thanks correct right certainly actually duh""".split()  # noqa: SIM905
)


@lru_cache(maxsize=512)
def plain(text: str) -> str:
    """Lower case, with no accents, Markdown or typographic quotes."""
    text = text.casefold().replace("’", "'").replace("−", "-")  # noqa: RUF001
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.sub(r"\*\*|__|`|\$|\\[()\[\]]", "", text).strip()


def words_of(text: str) -> list[str]:
    """Of text that is already plain."""
    return _WORD.findall(text.replace("'", "").replace("&", " and "))


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text) if _WORD.search(part)]


def stated_answers(text: str) -> list[str]:
    """What follows each "the answer is", to the end of its sentence."""
    return [parts[0] for match in _STATED.finditer(text) if (parts := sentences(text[match.end() :]))]


def without_explanation(sentence: str) -> str:
    head = _EXPLANATION.split(sentence, maxsplit=1)[0]
    return head if _WORD.search(head) else sentence


def guesses_again(text: str) -> bool:
    """Whether a later sentence or bracket opens as a second guess does."""
    return any(_ANOTHER_GUESS.match(part) for part in re.split(r"[.!?\n;(—]| - ", text)[1:])
