"""How Ctrl-C and SIGTERM end a run."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from showdown.live.session import Session

GRACE_SECONDS = 2


@contextmanager
def ending_between_ticks(session: Session) -> Iterator[None]:
    """Let the tick finish, so that the dump is one that the recording gives again. A stuck script is cut off."""
    overdue = threading.Event()

    def insist() -> None:
        overdue.set()
        os.kill(os.getpid(), signal.SIGTERM)  # Only a real signal wakes a script that is blocked.

    def stop(*arguments: object) -> None:
        if overdue.is_set():
            raise KeyboardInterrupt
        if not session.stopping:
            session.stopping = True
            grace.start()

    grace = threading.Timer(GRACE_SECONDS, insist)
    on_ctrl_c = signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        # `timeout uv run ...` sends a second SIGTERM, which must not cut the writing of the outputs short.
        signal.signal(signal.SIGTERM, lambda *arguments: None)
        signal.signal(signal.SIGINT, on_ctrl_c)
        grace.cancel()
