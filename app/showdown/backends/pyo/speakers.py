"""The game's side of the sound process. No call here ever waits for it."""

from __future__ import annotations

import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from showdown.backends.pyo.library import NO_PYO
from showdown.errors import warn
from showdown.tree.audio import Effect, Levels, Message, Music

READY, WARNING = "ready", "warning:"
CHILD_FLAG = "--sound-process"

# Seconds between tries. Each costs a process start, so they grow rare where there has never been a device.
_FIRST_PAUSE, _PAUSE_AFTER_A_LOSS, _PAUSE_WITH_NO_DEVICE = 1.0, 4.0, 30.0

_Outbox = queue.SimpleQueue[tuple[float, Message] | None]


def _warn_of_silence(reason: str) -> None:
    warn(f"{reason}; playing on without sound")


class Speakers:
    """Starts the process when something is first to be heard, and again whenever it ends, until `close`.

    `on_failure` is told why there is no sound, once each time that it goes.
    """

    def __init__(self, on_failure: Callable[[str], None] = _warn_of_silence) -> None:
        self.ready = threading.Event()
        self.process: subprocess.Popen[bytes] | None = None
        self._on_failure = on_failure
        self._lock = threading.Lock()
        self._outbox: _Outbox | None = queue.SimpleQueue()  # None between two processes.
        self._standing: dict[object, tuple[float, Message]] = {}  # What a new process must be told.
        self._thread: threading.Thread | None = None
        self._muted = False
        self._closed = threading.Event()

    def send(self, message: Message) -> None:
        if isinstance(message, Levels):
            self._muted = message.muted
        if self._closed.is_set() or (
            self._muted and isinstance(message, Effect) and (message.volume or message.number)
        ):
            return
        with self._lock:
            if isinstance(message, Music) and message.song is None:
                self._standing.pop(message.player, None)
            elif isinstance(message, Music | Levels):
                self._standing[message.player if isinstance(message, Music) else Levels] = time.time(), message
            if self._outbox is not None and (self._thread is not None or isinstance(message, Effect)):
                self._outbox.put((time.time(), message))
            has_work = (
                not isinstance(message, Levels)
                or len(self._standing) > 1
                or not (self._outbox and self._outbox.empty())
            )
            if self._thread is None and not self._muted and has_work:
                self._thread = threading.Thread(target=self._run, name="speakers", daemon=True)
                self._open_outbox()
                self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self.process is not None:
            self.process.kill()
        if self._thread is not None:
            self._thread.join(2)

    def _open_outbox(self) -> None:
        self._outbox = self._outbox or queue.SimpleQueue()
        for timed in self._standing.values():
            self._outbox.put(timed)

    def _run(self) -> None:
        pause, longest_pause, has_warned = _FIRST_PAUSE, _PAUSE_WITH_NO_DEVICE, False
        while True:
            outbox = self._outbox
            assert outbox is not None
            reason = self._run_process(outbox)
            with self._lock:
                self._outbox = None
            outbox.put(None)
            if self.ready.is_set():
                pause, longest_pause, has_warned = _FIRST_PAUSE, _PAUSE_AFTER_A_LOSS, False
                self.ready.clear()
            if not has_warned and not self._closed.is_set():
                self._on_failure(reason)
            if reason.startswith(NO_PYO) or self._closed.wait(pause):
                return
            pause, has_warned = min(2 * pause, longest_pause), True
            with self._lock:
                self._open_outbox()

    def _run_process(self, outbox: _Outbox) -> str:
        """Gives the reason that it ended."""
        reason = "the sound process ended"
        # -P: a file in the game's folder must not stand in for a module that the engine imports.
        is_exported = getattr(sys, "frozen", False)  # Then the executable is the game, and knows this flag.
        command = [sys.executable, *([CHILD_FLAG] if is_exported else ["-P", "-m", "showdown.backends.pyo.child"])]
        try:
            with subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            ) as process:
                self.process = process
                if self._closed.is_set():
                    process.kill()
                threading.Thread(target=_write, args=(outbox, process), daemon=True).start()
                for line in (raw.decode().strip() for raw in process.stdout or ()):
                    if line == READY:
                        self.ready.set()
                    elif line.startswith(WARNING):
                        warn(line.removeprefix(WARNING).strip())
                    else:
                        reason = line
        except OSError as error:
            if self.process is None:
                reason = f"the sound process could not start ({error})"
        return reason


def _write(outbox: _Outbox, process: subprocess.Popen[bytes]) -> None:
    assert process.stdin is not None
    # Either means that the process has gone, which is reported elsewhere.
    with suppress(OSError, ValueError):
        while (timed := outbox.get()) is not None:
            process.stdin.write(pickle.dumps(timed))
            process.stdin.flush()
