"""A heuristic for open-ended answers. It cannot tell wit from word salad, so all that pass get the same mark."""

import re

from scripts.botfights.league.challenges.challenge import Challenge
from scripts.botfights.league.challenges.phrasing import FILLER, plain, words_of

PASS_MARK = 0.5

_FEWEST_WORDS = 6
_MOST_COPIED = 0.6
_FEWEST_OWN_WORDS = 3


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
    words = words_of(plain(reply))
    own = {word for word in words if re.search("[aeiouy]", word)} - FILLER - set(words_of(plain(challenge.prompt)))
    passes = is_on_task(challenge, reply) and len(own) >= _FEWEST_OWN_WORDS and 2 * len(set(words)) > len(words)
    return PASS_MARK * passes
