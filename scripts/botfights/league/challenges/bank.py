"""The format of a file of challenges."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any

from scripts.botfights.league.challenges.challenge import Challenge, ChallengeType
from scripts.botfights.league.challenges.formula import compile_formula
from scripts.botfights.league.challenges.template import FUNCTIONS, fill_in, fillings, options_of
from showdown import within

MOST_FROM_A_TEMPLATE = 100
_TRIES_EACH = 60


def prompt_key(prompt: str) -> str:
    """Prompts that differ only in case or spacing are the same prompt."""
    return "".join(prompt.casefold().split())


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One challenge, written singly. See `Challenge` for what each field means."""

    prompt: str
    answer: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    bait: str = ""
    words: tuple[str, ...] = ()
    max_words: Annotated[int, within(8, 200)] = 40
    inputs: tuple[int, int] | None = None
    digits: str = ""
    level: Annotated[int, within(1, 5)] = 1

    def __post_init__(self) -> None:
        if not self.prompt.strip() or not self.answer or not all(self.answer):
            raise ValueError("a challenge needs a prompt and an answer")
        if self.inputs and not 0 <= self.inputs[1] - self.inputs[0] <= 200:
            raise ValueError("`inputs` is the lowest and highest x, at most 200 apart")

    def make(self, bank: "Bank", fill: Callable[[str], str] = str, template: str = "") -> Challenge:
        """The prompt gains what a bot needs to know about how it will be checked."""
        prompt, choices, words = (
            fill(self.prompt),
            tuple(map(fill, self.choices)) or bank.choices,
            tuple(map(fill, self.words)),
        )
        digits = fill(self.digits)
        if self.choices:
            choices = tuple(sorted(choices, key=str.casefold))  # So that their order gives nothing away.
            prompt += f" Pick one: {' / '.join(choices)}"
        if words:
            prompt += f" Use {' and '.join(map(repr, words))}, in at most {self.max_words} words."
        if self.inputs:
            prompt += " (x runs from {} to {}.)".format(*self.inputs)
        if digits:
            prompt += f" (The only digits you may type: {', '.join(digits)}.)"
        answers, wrong = tuple(map(fill, self.answer)), tuple(map(fill, self.wrong))
        return Challenge(
            bank.type, prompt, answers, tuple(each for each in wrong if each not in answers), choices, fill(self.bait),
            words, self.max_words if words else 0, self.inputs, digits, self.level, template,
        )  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Template(Entry):
    """`count` challenges, whose texts hold `{formulas}` over `slots`. Fillings that fail `where` are passed over."""

    count: Annotated[int, within(1, MOST_FROM_A_TEMPLATE)]
    slots: dict[str, list[Any]]
    where: str = "True"

    def expand(self, bank: "Bank") -> Iterator[Challenge]:
        slots = {name: options_of(slot, bank.lists) for name, slot in self.slots.items()}
        if not all(slots.values()):
            raise ValueError("a slot has nothing to choose from")
        is_allowed, seen = compile_formula(self.where, FUNCTIONS, allows_text=True), set()
        for names in fillings(slots, self.prompt, self.count * _TRIES_EACH):
            if is_allowed(names):
                challenge = self.make(bank, partial(fill_in, names=names), self.prompt)
                if (key := prompt_key(challenge.prompt)) not in seen:
                    seen.add(key)
                    yield challenge
                    if len(seen) == self.count:
                        return
        raise ValueError(f"it gives only {len(seen)} different prompts, not {self.count}")


@dataclass(frozen=True)
class Bank:
    """`instruction` is sent with each prompt. `choices` stand for any entry that has none of its own.

    Mock bots say a dud when they know no better wrong answer, and a taunt after winning a round.
    """

    type: ChallengeType
    instruction: str
    duds: tuple[str, ...]
    taunts: tuple[str, ...]
    choices: tuple[str, ...] = ()
    lists: dict[str, list[Any]] = field(default_factory=dict)
    written: tuple[Entry, ...] = ()
    templates: tuple[Template, ...] = ()
    challenges: list[Challenge] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        self.challenges.extend(entry.make(self) for entry in self.written)
        for template in self.templates:
            try:
                self.challenges.extend(template.expand(self))
            except ValueError as error:
                raise ValueError(f'in the template "{template.prompt[:50]}": {error}') from None
        for text, count in Counter(each.template for each in self.challenges if each.template).items():
            if count > MOST_FROM_A_TEMPLATE:
                raise ValueError(
                    f'templates with the prompt "{text[:50]}" give {count} in all; the most is {MOST_FROM_A_TEMPLATE}'
                )
        if not (self.challenges and self.duds and self.taunts):
            raise ValueError("a bank needs at least one challenge, one dud and one taunt")
