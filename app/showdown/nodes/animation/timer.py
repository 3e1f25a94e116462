"""A countdown in the tree."""

from __future__ import annotations

from typing import Annotated, Any

from showdown.resources.rules import Positive, ScriptRange
from showdown.tree.clock import TICK, TIME_TOLERANCE
from showdown.tree.membership import is_advancing, set_advancing
from showdown.tree.node import Node
from showdown.tree.observed import checked
from showdown.tree.signal import Signal


class Timer(Node):
    """A Timer counts down from `wait_time`, emits `timeout`, and starts again unless it is `one_shot`.

    ```yaml
    - {name: Fuse, type: Timer, wait_time: 2, one_shot: true, autostart: true, connect: {timeout: "..:queue_free"}}
    ```

    It emits at most once a tick. Time that is left over counts towards the next `timeout`, so it does not drift.
    """

    timeout = Signal()
    """The countdown has reached zero."""

    wait_time: Annotated[Positive, ScriptRange()] = checked(1.0)
    """Each countdown lasts this many seconds."""
    one_shot: bool = checked(False)
    """If true, the timer stops after one `timeout` instead of starting again."""
    autostart: bool = checked(False)
    """If true, the timer starts when it is ready, and this property then goes back to false."""
    paused: bool = checked(False)
    """While this is true, the countdown holds where it is."""
    ignore_time_scale: bool = checked(False)
    """If true, the timer counts real seconds, even through slow motion and freeze frames."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__time_left = 0.0
        set_advancing(self, False)

    @property
    def time_left(self) -> float:
        """Seconds until the next `timeout`; 0 when stopped."""
        return self.__time_left

    def start(self, seconds: float | None = None) -> None:
        """Start the countdown again from `wait_time`. Giving `seconds` sets `wait_time` first."""
        self.get_tree()
        if seconds is not None:
            self.wait_time = seconds
        self.__time_left = self.wait_time
        set_advancing(self, True)

    def stop(self) -> None:
        """Stop the countdown without emitting `timeout`."""
        self.__time_left = 0.0
        set_advancing(self, False)

    def is_stopped(self) -> bool:
        """True before `start`, after `stop`, and once a one-shot has fired."""
        return not is_advancing(self)

    def __start__(self) -> None:
        if self.autostart:
            self.autostart = False
            self.start()

    def __copy_to__(self, twin: Timer) -> None:
        twin.autostart = self.autostart or not self.is_stopped()

    def __edited__(self, properties: set[str]) -> None:
        self.__time_left = min(self.__time_left, self.wait_time)
        if "autostart" in properties:
            self.__start__() if self.autostart else self.stop()

    def __advance__(self, delta: float) -> None:
        if self.paused or self.is_stopped():
            return
        self.__time_left -= TICK if self.ignore_time_scale else delta
        if self.__time_left <= TIME_TOLERANCE:
            self.__time_left = max(self.__time_left + self.wait_time, 2 * TIME_TOLERANCE)
            if self.one_shot:
                self.stop()
            self.timeout.emit()
