"""How Ctrl-C and SIGTERM end a run."""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from showdown.runtime.session import Session

GRACE_SECONDS = 2
# The last is for a terminal that is closed, unless the game was started under nohup.
_HANG_UP = getattr(signal, "SIGHUP", None) or getattr(signal, "SIGBREAK")  # noqa: B009
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, *[_HANG_UP] * (signal.getsignal(_HANG_UP) != signal.SIG_IGN))


def _handle_with(handler: Callable[..., None]) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, handler)


@contextmanager
def ending_between_ticks(session: Session) -> Iterator[None]:
    """Let the tick finish, so that the dump is one that the recording gives again. A stuck script is cut off."""
    overdue = threading.Event()

    def insist() -> None:
        overdue.set()
        # Only a real signal wakes a script that is blocked. On Windows, os.kill would end the process outright.
        signal.raise_signal(signal.SIGINT) if sys.platform == "win32" else os.kill(os.getpid(), signal.SIGTERM)

    def stop(*arguments: object) -> None:
        if overdue.is_set():
            raise KeyboardInterrupt
        if not session.stopping:
            session.stopping = True
            grace.start()

    def abort_unless_an_echo(*arguments: object) -> None:
        """`timeout` and `uv run` each pass a signal on, and the second must not cut the outputs short."""
        if time.monotonic() - ended > GRACE_SECONDS:
            raise KeyboardInterrupt

    grace = threading.Timer(GRACE_SECONDS, insist)
    _handle_with(stop)
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        ended = time.monotonic()
        _handle_with(abort_unless_an_echo)
        grace.cancel()
