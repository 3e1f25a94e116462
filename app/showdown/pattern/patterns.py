"""Patterns: functions from a span of time, in cycles, to the events that overlap it."""

from __future__ import annotations

import hashlib
import itertools
import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

ZERO, ONE = Fraction(0), Fraction(1)


class Event(NamedTuple):
    """A value that lasts from `begin` to `end`. `start` and `stop` bound the part of it that was asked for."""

    begin: Fraction
    end: Fraction
    start: Fraction
    stop: Fraction
    value: str

    def moved(self, scale: Fraction, shift: Fraction = ZERO) -> Event:
        begin, end, start, stop = (time * scale + shift for time in self[:4])
        return Event(begin, end, start, stop, self.value)


class Pattern:
    """Silence, and the base of every other pattern."""

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        return iter(())

    def onsets(self, start: Fraction, stop: Fraction, seed: int = 0) -> list[Event]:
        """The events that begin in a span, in order of time."""
        events = self.query(start, stop, seed) if start < stop else ()
        return sorted(
            (event for event in events if event.begin == event.start), key=lambda e: (e.begin, e.end, e.value)
        )

    def at(self, time: Fraction, seed: int) -> str | None:
        """The value at one moment, or None in a rest."""
        return next((event.value for event in self.query(time, time + _INSTANT, seed)), None)

    def numbers(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[tuple[Fraction, Fraction, Fraction]]:
        """As an argument to an operator: each stretch of time, with the number that holds in it."""
        return ((event.start, event.stop, Fraction(event.value)) for event in self.query(start, stop, seed))


_INSTANT = Fraction(1, 2**40)


def _cycles(start: Fraction, stop: Fraction) -> Iterator[tuple[int, Fraction, Fraction]]:
    """A span, cut where cycles meet."""
    for cycle in range(math.floor(start), math.ceil(stop)):
        yield cycle, max(start, Fraction(cycle)), min(stop, Fraction(cycle + 1))


def _chance(seed: int, place: int, time: Fraction | int) -> float:
    """A number from 0 up to 1 that depends on nothing else, so that any span can be asked for in any order."""
    digest = hashlib.blake2b(f"{seed} {place} {time}".encode(), digest_size=6).digest()
    return int.from_bytes(digest) / 2**48


def _sped_up(pattern: Pattern, factor: Fraction, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
    if factor > 0:
        for event in pattern.query(start * factor, stop * factor, seed):
            yield event.moved(1 / factor)


def _in_slot(
    pattern: Pattern, cycle: int, left: Fraction, width: Fraction, start: Fraction, stop: Fraction, seed: int
) -> Iterator[Event]:
    """One cycle of a pattern, squeezed into the slot that begins at the time `left`."""
    start, stop = max(start, left), min(stop, left + width)
    if start < stop:
        shift = left - cycle * width
        for event in pattern.query((start - shift) / width, (stop - shift) / width, seed):
            yield event.moved(width, shift)


@dataclass(frozen=True)
class Word(Pattern):
    """One value, once a cycle."""

    text: str

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for cycle, part_start, part_stop in _cycles(start, stop):
            yield Event(Fraction(cycle), Fraction(cycle + 1), part_start, part_stop, self.text)

    def at(self, time: Fraction, seed: int) -> str:
        return self.text

    def numbers(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[tuple[Fraction, Fraction, Fraction]]:
        yield start, stop, Fraction(self.text)


@dataclass(frozen=True)
class Stack(Pattern):
    """`a, b`"""

    layers: tuple[Pattern, ...]

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        return (event for layer in self.layers for event in layer.query(start, stop, seed))


@dataclass(frozen=True)
class Choice(Pattern):
    """`a | b`: one of them for each cycle. `place` makes each use in a text choose by itself."""

    options: tuple[Pattern, ...]
    place: int

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for cycle, part_start, part_stop in _cycles(start, stop):
            chosen = self.options[int(_chance(seed, self.place, cycle) * len(self.options))]
            yield from chosen.query(part_start, part_stop, seed)


def _count(amounts: tuple[Pattern, ...], cycle: int, seed: int) -> Fraction:
    """`a@3` counts 3, and so do `a _ _` and `a@2@2`: each mark adds its amount less one."""
    return max(ZERO, sum((Fraction(each.at(Fraction(cycle), seed) or 1) - 1 for each in amounts), ONE))


@dataclass(frozen=True)
class Repeat(Pattern):
    """`a!3`: the same cycle several times over, where `a*3` would play three successive cycles."""

    pattern: Pattern
    amounts: tuple[Pattern, ...]

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for cycle, part_start, part_stop in _cycles(start, stop):
            times = _count(self.amounts, cycle, seed)
            for turn in range(math.floor((part_start - cycle) * times), math.ceil((part_stop - cycle) * times)):
                yield from _in_slot(self.pattern, cycle, cycle + turn / times, 1 / times, part_start, part_stop, seed)


class Step(NamedTuple):
    """A member of a sequence, with the amounts of its `@`, `_` and `!` marks."""

    pattern: Pattern
    amounts: tuple[Pattern, ...] = ()


class Sequence(Pattern):
    """`a b@2 c`: steps that share each cycle by weight."""

    def __init__(self, steps: list[Step]) -> None:
        self.steps = steps
        self._fixed_edges: list[Fraction] = []
        if all(isinstance(amount, Word) for step in steps for amount in step.amounts):
            self._fixed_edges = self.edges(0, 0)

    def edges(self, cycle: int, seed: int) -> list[Fraction]:
        """The running total of the weights, from 0."""
        weights = (_count(step.amounts, cycle, seed) for step in self.steps)
        return self._fixed_edges or list(itertools.accumulate(weights, initial=ZERO))

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for cycle, part_start, part_stop in _cycles(start, stop):
            edges = self.edges(cycle, seed)
            total = edges[-1]
            for index in range(bisect_right(edges, (part_start - cycle) * total) - 1, len(self.steps)):
                left = cycle + edges[index] / total
                if left >= part_stop:
                    break
                width = (edges[index + 1] - edges[index]) / total
                yield from _in_slot(self.steps[index].pattern, cycle, left, width, part_start, part_stop, seed)


@dataclass(frozen=True)
class Paced(Pattern):
    """`{a b c}%4` and `<a b c>`: a sequence at so many steps a cycle, or at the pace of another sequence."""

    sequence: Sequence
    pace: Pattern
    pace_is_length: bool

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for cycle, part_start, part_stop in _cycles(start, stop):
            if isinstance(self.pace, Sequence) and self.pace_is_length:
                paces = [(part_start, part_stop, self.pace.edges(cycle, seed)[-1])]
            else:
                paces = list(self.pace.numbers(part_start, part_stop, seed))
            if length := self.sequence.edges(cycle, seed)[-1]:
                for pace_start, pace_stop, steps in paces:
                    yield from _sped_up(self.sequence, steps / length, pace_start, pace_stop, seed)


@dataclass(frozen=True)
class Speed(Pattern):
    """`a*2`, or `a/2` if `slower`. Either by 0 is silence."""

    pattern: Pattern
    factor: Pattern
    slower: bool = False

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for part_start, part_stop, factor in self.factor.numbers(start, stop, seed):
            speed = 1 / factor if self.slower and factor else factor
            yield from _sped_up(self.pattern, speed, part_start, part_stop, seed)


@dataclass(frozen=True)
class Degrade(Pattern):
    """`a?0.2`: each event is dropped with that probability."""

    pattern: Pattern
    probability: Pattern
    place: int

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for event in self.pattern.query(start, stop, seed):
            if _chance(seed, self.place, event.begin) >= Fraction(self.probability.at(event.begin, seed) or 0):
                yield event


@dataclass(frozen=True)
class Tail(Pattern):
    """`a:2`: the value gains a second part."""

    pattern: Pattern
    tail: Pattern

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for event in self.pattern.query(start, stop, seed):
            for tail in self.tail.query(event.start, event.stop, seed):
                yield Event(event.begin, event.end, tail.start, tail.stop, f"{event.value}:{tail.value}")


def euclidean(pulses: int, steps: int) -> list[bool]:
    """Bjorklund's way of spreading pulses evenly. A negative count gives the gaps instead."""
    count = min(abs(pulses), steps)
    leaders, rest = [[pulses >= 0]] * count, [[pulses < 0]] * (steps - count)
    while min(len(leaders), len(rest)) > 1:
        paired = [leader + follower for leader, follower in zip(leaders, rest, strict=False)]
        leaders, rest = paired, leaders[len(paired) :] or rest[len(paired) :]
    return [on for group in leaders + rest for on in group]


@dataclass(frozen=True)
class Euclid(Pattern):
    """`a(3,8,1)`: a rhythm that takes its values from the pattern. A positive rotation moves it later."""

    pattern: Pattern
    pulses: Pattern
    steps: Pattern
    rotation: Pattern

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for *span, pulses in self.pulses.numbers(start, stop, seed):
            for *inner_span, steps in self.steps.numbers(span[0], span[1], seed):
                rhythm = euclidean(int(pulses), int(steps))
                for part_start, part_stop, rotation in self.rotation.numbers(inner_span[0], inner_span[1], seed):
                    yield from self._play(rhythm, int(rotation), part_start, part_stop, seed)

    def _play(self, rhythm: list[bool], rotation: int, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        count = len(rhythm)
        for step in range(math.floor(start * count), math.ceil(stop * count)):
            if rhythm[(step - rotation) % count]:
                begin, end = Fraction(step, count), Fraction(step + 1, count)
                for event in self.pattern.query(max(start, begin), min(stop, end), seed):
                    yield event._replace(begin=begin, end=end)


@dataclass(frozen=True)
class Range(Pattern):
    """`0 .. 3`: each whole step from one number to another, in one cycle."""

    first: Pattern
    last: Pattern

    def query(self, start: Fraction, stop: Fraction, seed: int) -> Iterator[Event]:
        for event in self.first.query(start, stop, seed):
            first = Fraction(event.value)
            for part_start, part_stop, last in self.last.numbers(event.start, event.stop, seed):
                count, way = int(abs(last - first)) + 1, 1 if last >= first else -1
                width = (event.end - event.begin) / count
                reached = (part_start - event.begin) / width, (part_stop - event.begin) / width
                for index in range(math.floor(reached[0]), math.ceil(reached[1])):
                    begin, number = event.begin + index * width, first + way * index
                    text = str(number if number.denominator == 1 else float(number))
                    yield Event(begin, begin + width, max(begin, part_start), min(begin + width, part_stop), text)
