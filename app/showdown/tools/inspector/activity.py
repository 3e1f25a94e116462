"""What the game is doing: the selected node's signals, and where the scripts' time goes."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import Any

from showdown.nodes import ItemList
from showdown.tools.design_session import DesignSession
from showdown.tools.editing.spelling import for_file, in_one_line
from showdown.tree.clock import TICKS_PER_SECOND
from showdown.tree.node import Node
from showdown.tree.signal import Signal, listened_to, signals_of

# A listener on one of these makes its node take clicks.
_POINTER_SIGNALS = ("gui_input", "input_event", "mouse_entered", "mouse_exited")


class SignalLog(ItemList):
    """The latest is at the top."""

    def __init__(self, session: DesignSession, **properties: Any) -> None:
        super().__init__()
        self.name = "Signals"
        self._session = session
        self._node: Node | None = None
        self._path = ""
        self._listeners: list[tuple[Signal, Callable[..., None]]] = []
        self._lines: deque[str] = deque(maxlen=100)

    def follow(self, node: Node | None) -> None:
        if node is self._node:
            return
        for signal, listener in self._listeners:
            if signal.is_connected(listener):
                signal.disconnect(listener)
        if node is not None and node.get_path() != self._path:
            self._path = node.get_path()
            self._lines.clear()
        self._node, self._listeners = node, []
        for name in dict.fromkeys(signals_of(type(node))):
            declared, signal = getattr(type(node), name), getattr(node, name)
            if isinstance(signal, Signal) and (name not in _POINTER_SIGNALS or listened_to(node, declared)):
                signal.connect(listener := partial(self._note, name))
                self._listeners.append((signal, listener))

    def _note(self, name: str, *arguments: object) -> None:
        shown = ", ".join(in_one_line(for_file(each)) for each in arguments)
        self._lines.appendleft(f"{self._session.tree.ticks}   {name}({shown[:80]})")

    def refresh(self) -> None:
        if (items := tuple(self._lines) or ("The selected node's signals appear here, by tick.",)) != self.items:
            self.items = items


class Costs(ItemList):
    """Each callback's milliseconds a tick over the latest second, for all the nodes that have it."""

    def __init__(self, session: DesignSession, **properties: Any) -> None:
        super().__init__()
        self.name = "Costs"
        self._session = session
        self._ticks = 0
        self.items = ("Let the game run for a second.",)

    def count_tick(self) -> None:
        if (costs := self._session.costs) is not None:
            self._ticks += 1
            if self._ticks >= TICKS_PER_SECOND:
                dearest = sorted(costs.items(), key=lambda each: -each[1])
                lines = (f"{1000 * seconds / self._ticks:.3f} ms   {name}" for name, seconds in dearest)
                self.items, self._ticks = tuple(lines) or ("No script has run in this second.",), 0
                costs.clear()

    def measure(self, is_wanted: bool) -> None:
        if is_wanted != (self._session.costs is not None):
            self._session.costs, self._ticks = defaultdict(float) if is_wanted else None, 0
