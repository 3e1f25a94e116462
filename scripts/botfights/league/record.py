"""The fight record: all that a replay needs. Pairs are in the order of `fighters`."""

import json
from typing import Literal, NotRequired, TypedDict, cast

from showdown import ShowdownError

RECORD_VERSION = 1


class Fighter(TypedDict):
    name: str
    kind: str
    tier: int
    rating_before: float
    rating_after: float


class Answer(TypedDict):
    """`error` is empty, or why there was no usable answer. `reason` is why one was wrong, where that is known."""

    text: str
    ms: int
    correct: bool
    quality: float
    error: str
    reason: NotRequired[str]


class Blow(TypedDict):
    winner: int | None
    damage: int
    crit: bool
    dodged: bool


class Round(Blow):
    type: str
    prompt: str
    expected: str
    judged_by: Literal["checker", "rubric", "judge"]
    answers: list[Answer]
    taunt: str
    health: list[int]


class Record(TypedDict):
    version: int
    id: int
    played_at: str
    arena: str
    modifier: str
    max_health: int
    fighters: list[Fighter]
    rounds: list[Round]
    winner: int | None
    finish: Literal["ko", "perfect", "decision", "draw"]


def read_record(text: str | bytes) -> Record:
    record = json.loads(text)
    if record["version"] > RECORD_VERSION:
        raise ShowdownError(f"fight {record['id']} was recorded by a newer version of Botfights")
    return cast(Record, record)
