"""A node's path through a looped span, before and after the latest edit."""

from __future__ import annotations

from showdown.core.vector import Vector2
from showdown.nodes import Node2D
from showdown.tools.design_session import DesignSession
from showdown.tree.node import Node


class Trail:
    """`before` and `now` map ticks to global positions."""

    def __init__(self, session: DesignSession) -> None:
        self._session = session
        self.before: dict[int, Vector2] = {}
        self.now: dict[int, Vector2] = {}
        self._subject: object = None
        self._edits = 0
        self._is_whole = False

    def note(self, path: str, node: Node | None) -> None:
        """Call after each tick, and each frame."""
        session, tick = self._session, self._session.tree.ticks
        if (subject := (path, session.loop_start, session.loop_end)) != self._subject:
            self._subject, self.before, self.now, self._is_whole = subject, {}, {}, False
        if session.edits != self._edits:
            self._edits, self.before = session.edits, self.now if self._is_whole else self.before
            self.now, self._is_whole = {}, False
        if session.loop_start is None or session.loop_end is None or session.seeking:
            return
        if isinstance(node, Node2D) and session.loop_start <= tick <= session.loop_end:
            self.now[tick] = node.global_position
        self._is_whole |= tick >= session.loop_end and session.loop_start + 1 in self.now
