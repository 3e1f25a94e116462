"""A heuristic for open-ended answers. It rewards the form of a good answer, and cannot tell whether one is funny."""

import re

from scripts.botfights.league.challenges.challenge import Challenge
from scripts.botfights.league.challenges.phrasing import FILLER, plain, words_of

PASS_MARK = 0.5

_FEWEST_WORDS = 6
_MOST_COPIED = 0.6
_TURNS = frozenset(["like", "than", "but", "because", "so", "even", "yet", "until", "only", "if", "when", "still"])


def is_on_task(challenge: Challenge, reply: str) -> bool:
    """It uses the required words, is of an allowed length, and is not mostly copied from the prompt."""
    words, asked = words_of(plain(reply)), words_of(plain(challenge.prompt))
    text, pairs = " " + " ".join(words), list(zip(words, words[1:], words[2:], strict=False))
    return (
        _FEWEST_WORDS <= len(reply.split()) <= challenge.max_words
        and all(" " + " ".join(words_of(plain(word))) in text for word in challenge.words)
        and len(set(pairs) & set(zip(asked, asked[1:], asked[2:], strict=False))) < _MOST_COPIED * len(set(pairs))
    )


def rubric_quality(challenge: Challenge, reply: str) -> float:
    if not is_on_task(challenge, reply):
        return 0.0
    words = words_of(plain(reply))
    fresh = {word for word in words if re.search("[aeiouy]", word) and len(word) < 16}
    fresh -= FILLER | set(words_of(plain(challenge.prompt)))
    variety = min(1.0, len(set(words)) / len(words) / 0.75)
    substance = min(1.0, len(fresh) / 4) * 0.5 + min(1.0, len(fresh) / 14) * 0.3
    has_turn, has_shape = not _TURNS.isdisjoint(words), bool(re.search(r"[,.!?:;\n]\s*\w", reply))
    return round(variety * (substance + 0.1 * has_turn + 0.1 * has_shape), 3)
