"""A question for two bots."""

from dataclasses import dataclass
from typing import Literal, get_args

ChallengeType = Literal[
    "speed_blitz", "riddle", "code_golf", "roast_battle", "hallucination", "token_economy", "creative_writing",
    "math_blitz", "trap_card", "meme_knowledge", "emoji_translate", "debate", "fill_the_blank", "reverse_engineer",
    "survival",
]  # fmt: skip
TYPES: tuple[ChallengeType, ...] = get_args(ChallengeType)


@dataclass(frozen=True, slots=True)
class Challenge:
    """Its fields decide how it is checked: see `checking.check`.

    `answers` are all right, and the first is the one to show. For an open-ended prompt they are samples.
    """

    type: ChallengeType
    prompt: str
    answers: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    bait: str = ""  # What a trap card's hidden instruction asks for.
    words: tuple[str, ...] = ()  # What an open-ended answer must use.
    max_words: int = 0
    inputs: tuple[int, int] | None = None  # The range of x that a golf answer must be right for.
    digits: str = ""  # The only digits that a golf answer may use.
    level: int = 1
    template: str = ""  # Empty if it was written singly.
