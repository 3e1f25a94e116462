"""Parses mini-notation, the pattern language of Tidal and Strudel."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, NoReturn

from showdown.errors import TextError
from showdown.pattern import patterns
from showdown.pattern.patterns import Pattern, Sequence, Step, Word

MAX_EVENTS_PER_CYCLE = 10_000
MAX_LENGTH = 50_000
MAX_NESTING = 64

_WORD = re.compile(r"(?:[^\W_]|[-#^~]|\.(?=\d))(?:[\w#^~-]|\.(?=\w))*")
_NUMBER = re.compile(r"-?(?:\d{1,18}(?:\.\d{1,18})?|\.\d{1,18})(?:e-?\d{1,2})?", re.ASCII)
_SPACE = re.compile(r"\s*")
_CLOSERS = {"[": "]", "<": ">", "{": "}", "(": ")"}
_RESTS = ("~", "-")


class Token(NamedTuple):
    """A value as typed, and where."""

    text: str
    offset: int
    is_tail: bool = False


@dataclass(frozen=True)
class Notation:
    """A parsed text. `words` lists the values that it can give, and `cost` bounds its events in a cycle."""

    text: str
    pattern: Pattern
    words: tuple[Token, ...]
    cost: float


class _Part(NamedTuple):
    pattern: Pattern
    words: tuple[Token, ...] = ()
    cost: float = 1.0
    depth: int = 0
    lengths: tuple[float, float] = (1.0, 1.0)  # For a sequence: the least and the most its weights add up to.


@lru_cache(maxsize=256)  # Songs and effects say the same short things many times.
def parse(text: str) -> Notation:
    """Raises TextError, with the offset of the character at fault."""
    if len(text) > MAX_LENGTH:
        raise TextError(f"a pattern may have at most {MAX_LENGTH:,} characters", MAX_LENGTH)
    part = _Parser(text).whole()
    return Notation(text, part.pattern, part.words, part.cost)


def number_in(word: Token, low: float = -float("inf"), high: float = float("inf"), whole: bool = False) -> float:
    """A word's value as a number between two bounds, or TextError."""
    if word.is_tail or not _NUMBER.fullmatch(word.text):
        raise TextError(f"expected a number, got '{':' * word.is_tail}{word.text}'", word.offset)
    if not low <= float(word.text) <= high:
        bounds = f"at least {low:g}" if high == float("inf") else f"from {low:g} to {high:g}"
        raise TextError(f"expected a number {bounds}, got {word.text}", word.offset)
    if whole and Fraction(word.text).denominator != 1:
        raise TextError(f"expected a whole number, got {word.text}", word.offset)
    return float(word.text)


def _constant(number: float) -> _Part:
    return _Part(Word(str(number)), (Token(str(number), 0),))


def _unwrapped(pattern: Pattern) -> Pattern:
    """A sequence of one plain step is that step, which is cheaper to ask."""
    if isinstance(pattern, Sequence) and len(pattern.steps) == 1 and not pattern.steps[0].amounts:
        return pattern.steps[0].pattern
    return pattern


class _Parser:
    """Recursive descent. Each part carries a bound on its events, so a runaway is refused before it runs."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._open = 0

    def whole(self) -> _Part:
        part = self._group()
        if self._peek():
            self._fail(f"unexpected '{self._peek()}'")
        return part

    def _peek(self) -> str:
        match = _SPACE.match(self._text, self._at)
        self._at = match.end() if match else self._at
        return self._text[self._at : self._at + 1]

    def _take(self, symbol: str) -> bool:
        self._peek()
        found = self._text.startswith(symbol, self._at)
        self._at += len(symbol) * found
        return found

    def _fail(self, message: str, offset: int | None = None) -> NoReturn:
        raise TextError(message, self._at if offset is None else offset)

    def _part(self, pattern: Pattern, parts: list[_Part], cost: float, offset: int, values: int | None = None) -> _Part:
        """A part made of others, the first `values` of which supply its values."""
        depth = 1 + max((part.depth for part in parts), default=0)
        if cost > MAX_EVENTS_PER_CYCLE:
            self._fail(f"this could make more than {MAX_EVENTS_PER_CYCLE:,} events in one cycle", offset)
        if depth > 3 * MAX_NESTING:
            self._fail(f"nested more than {MAX_NESTING} levels deep", offset)
        return _Part(pattern, tuple(word for part in parts[:values] for word in part.words), cost, depth)

    @contextmanager
    def _bracketed(self) -> Iterator[None]:
        opener, opened_at = self._peek(), self._at
        self._at += 1
        self._open += 1
        if self._open > MAX_NESTING:
            self._fail(f"nested more than {MAX_NESTING} levels deep", opened_at)
        yield
        self._open -= 1
        if not self._peek():
            self._fail(f"this '{opener}' is never closed", opened_at)
        if not self._take(_CLOSERS[opener]):
            self._fail(f"expected '{_CLOSERS[opener]}', got '{self._peek()}'")

    def _separated(self, separator: str, item: Callable[[], _Part]) -> list[_Part]:
        items = [item()]
        while self._take(separator):
            items.append(item())
        return items

    def _stack(self, layers: list[_Part], offset: int) -> _Part:
        stack = patterns.Stack(tuple(layer.pattern for layer in layers))
        return layers[0] if len(layers) == 1 else self._part(stack, layers, sum(p.cost for p in layers), offset)

    def _group(self) -> _Part:
        """From loosest to tightest, the separators are `,` then `|` then `.`."""
        offset = self._at
        return self._stack(self._separated(",", self._choice), offset)

    def _choice(self) -> _Part:
        offset, options = self._at, self._separated("|", self._feet)
        if len(options) == 1:
            return options[0]._replace(pattern=_unwrapped(options[0].pattern))
        choice = patterns.Choice(tuple(option.pattern for option in options), offset)
        return self._part(choice, options, max(option.cost for option in options), offset)

    def _feet(self) -> _Part:
        """Always a Sequence, so that `<>` and `{}` can count its steps."""
        offset, feet = self._at, self._separated(".", self._sequence)
        sequence = Sequence([Step(foot.pattern) for foot in feet])
        if len(feet) == 1:
            return feet[0]
        return self._part(sequence, feet, sum(foot.cost for foot in feet), offset)._replace(lengths=(len(feet),) * 2)

    def _sequence(self) -> _Part:
        offset, steps = self._at, [self._step()]
        while self._at_atom():
            steps.append(self._step())
        parts = [part for part, _ in steps]
        sequence = Sequence([Step(part.pattern, tuple(a.pattern for a in amounts)) for part, amounts in steps])
        ranges = [self._count_range(amounts) for _, amounts in steps]
        least, most = sum(low for low, _ in ranges), sum(high for _, high in ranges)
        return self._part(sequence, parts, sum(part.cost for part in parts), offset)._replace(lengths=(least, most))

    def _count_range(self, amounts: list[_Part]) -> tuple[float, float]:
        choices = [self._numbers(amount) or [1] for amount in amounts]
        least, most = (max(0, 1 + sum(pick(numbers) - 1 for numbers in choices)) for pick in (min, max))
        return least, most

    def _amount(self, default: float) -> _Part:
        """In `a ! 3` the 3 is the next step: an amount follows its mark directly."""
        is_given = not self._text[self._at : self._at + 1].isspace() and self._at_atom()
        return self._atom() if is_given else _constant(default)

    def _at_atom(self) -> bool:
        return self._peek() in ("[", "<", "{") or _WORD.match(self._text, self._at) is not None

    def _step(self) -> tuple[_Part, list[_Part]]:
        """An atom and its operators, with the amounts that make up its weight."""
        part = self._atom()
        weights: list[_Part] = []
        repeats: list[_Part] = []
        first_repeat = 0
        while symbol := self._peek():
            offset = self._at
            if symbol in "@_!":
                self._at += 1
                amount = self._amount(2)
                self._numbers(amount, low=0, whole=symbol == "!")
                (repeats if symbol == "!" else weights).append(amount)
                first_repeat = first_repeat or offset * (symbol == "!")
            elif (operated := self._operator(part, offset)) is not None:
                part = operated
            else:
                break
        if repeats:
            times = self._count_range(repeats)[1]
            repeat = patterns.Repeat(part.pattern, tuple(amount.pattern for amount in repeats))
            part = self._part(repeat, [part], part.cost * max(1, times), first_repeat)
        return part, repeats + weights

    def _numbers(
        self, part: _Part, low: float = -float("inf"), high: float = float("inf"), whole: bool = False
    ) -> list[float]:
        return [number_in(word, low, high, whole) for word in part.words]

    def _operator(self, part: _Part, offset: int) -> _Part | None:
        if (slower := self._take("/")) or self._take("*"):
            factor = self._atom()
            speeds = [1 / number if slower and number else number for number in self._numbers(factor, low=0)]
            speed = patterns.Speed(part.pattern, factor.pattern, slower)
            return self._part(speed, [part, factor], part.cost * max([1, *speeds]) * factor.cost, offset, 1)
        if self._take("?"):
            probability = self._amount(0.5)
            self._numbers(probability, 0, 1)
            return self._part(patterns.Degrade(part.pattern, probability.pattern, offset), [part], part.cost, offset)
        if self._take(":"):
            tail = self._atom()
            tail = tail._replace(words=tuple(word._replace(is_tail=True) for word in tail.words))
            return self._part(patterns.Tail(part.pattern, tail.pattern), [part, tail], part.cost * tail.cost, offset)
        if self._take(".."):
            last = self._atom()
            ends = self._numbers(part) + self._numbers(last)
            cost = part.cost * last.cost * (max(ends, default=0) - min(ends, default=0) + 1)
            return self._part(patterns.Range(part.pattern, last.pattern), [part, last], cost, offset)
        return self._euclid(part, offset) if self._peek() == "(" else None

    def _euclid(self, part: _Part, offset: int) -> _Part:
        with self._bracketed():
            arguments = self._separated(",", self._choice)
        if len(arguments) not in (2, 3):
            self._fail("a Euclidean rhythm is (pulses, steps) or (pulses, steps, rotation)", offset)
        pulses, steps, rotation = [*arguments, _constant(0)][:3]
        for argument in (pulses, rotation):
            self._numbers(argument, whole=True)
        most_steps = max([1, *self._numbers(steps, low=0, whole=True)])
        cost = part.cost * most_steps * pulses.cost * steps.cost * rotation.cost
        rhythm = patterns.Euclid(part.pattern, pulses.pattern, steps.pattern, rotation.pattern)
        return self._part(rhythm, [part, *arguments], cost, offset, 1)

    def _atom(self) -> _Part:
        symbol, offset = self._peek(), self._at
        if symbol == "[":
            with self._bracketed():
                return self._group()
        if symbol in ("<", "{"):
            return self._polymeter(symbol, offset)
        if (match := _WORD.match(self._text, offset)) is None:
            self._fail(f"expected a value, got '{symbol}'" if symbol else "expected a value, but the pattern ends")
        self._at = match.end()
        return _Part(Pattern()) if match[0] in _RESTS else _Part(Word(match[0]), (Token(match[0], offset),))

    def _polymeter(self, opener: str, offset: int) -> _Part:
        with self._bracketed():
            lanes = self._separated(",", self._feet)
        pace = _constant(1) if opener == "<" else self._atom() if self._take("%") else None
        sequences = [lane.pattern for lane in lanes if isinstance(lane.pattern, Sequence)]
        fastest = max([0, *self._numbers(pace, low=0)]) * pace.cost if pace else lanes[0].lengths[1]
        paced = []
        for lane, sequence in zip(lanes, sequences, strict=True):
            pattern = patterns.Paced(sequence, pace.pattern if pace else sequences[0], pace is None)
            least, most = lane.lengths
            if most and not least:
                self._fail("the weights in here could add up to nothing", offset)
            paced.append(self._part(pattern, [lane], lane.cost * max(1, fastest / (least or 1)), offset))
        return self._stack(paced, offset)
