"""A list that stays in tree order as its members come and go."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, MutableSequence
from typing import Any, Generic, TypeVar

M = TypeVar("M")


class Roster(Generic[M]):
    """Only nodes with work to do are listed, which is why idle nodes cost nothing per tick."""

    def __init__(self, sort_key: Callable[[M], Any], members: MutableSequence[M] | None = None) -> None:
        self.members = [] if members is None else members
        self._sort_key = sort_key
        self._key_of: dict[M, Any] = {}
        self._snapshot: list[M] | None = None

    def __contains__(self, member: M) -> bool:
        return member in self._key_of

    def add(self, member: M) -> None:
        if member not in self._key_of:
            members, key_of = self.members, self._key_of
            key = key_of[member] = self._sort_key(member)
            if members and key < key_of[members[-1]]:
                members.insert(bisect_left(members, key, key=key_of.__getitem__), member)
            else:
                members.append(member)
            self._snapshot = None

    def discard(self, member: M) -> None:
        if member in (key_of := self._key_of):
            members = self.members
            # The oldest goes first when things expire, and the newest when a branch leaves.
            end = 0 if members[0] == member else -1
            del members[end if members[end] == member else bisect_left(members, key_of[member], key=key_of.__getitem__)]
            del key_of[member]
            self._snapshot = None

    def forget_snapshot(self) -> None:
        self._snapshot = None

    def snapshot(self) -> list[M]:
        """A copy, so that callbacks may add and remove nodes during a pass."""
        if self._snapshot is None:
            self._snapshot = list(self.members)
        return self._snapshot
