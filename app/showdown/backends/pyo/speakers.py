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

from showdown.errors import warn
from showdown.tree.audio import Effect, Levels, Message, Music

READY, WARNING = "ready", "warning:"


def _warn_of_silence(reason: str) -> None:
    warn(f"{reason}; playing on without sound")


class Speakers:
    """Starts the process when something is first to be heard. If it ends, `on_failure` is told why, once."""

    def __init__(self, on_failure: Callable[[str], None] = _warn_of_silence) -> None:
        self.ready = threading.Event()
        self.process: subprocess.Popen[bytes] | None = None
        self._on_failure = on_failure
        self._outbox: queue.SimpleQueue[tuple[float, Message] | None] = queue.SimpleQueue()
        self._held_back: dict[object, Message] = {}
        self._thread: threading.Thread | None = None
        self._muted = False
        self._ended = False

    def send(self, message: Message) -> None:
        if isinstance(message, Levels):
            self._muted = message.muted
        if self._ended or (self._muted and isinstance(message, Effect) and message.volume):
            return
        if self._thread is not None:
            self._outbox.put((time.time(), message))
            return
        key = message.player if isinstance(message, Music) else Levels if isinstance(message, Levels) else object()
        self._held_back[key] = message
        if not self._muted and set(self._held_back) != {Levels}:
            self._thread = threading.Thread(target=self._run, name="speakers", daemon=True)
            self._thread.start()
            for held in self._held_back.values():
                self.send(held)

    def close(self) -> None:
        self._ended = True
        if self.process is not None:
            self.process.kill()
        if self._thread is not None:
            self._thread.join(2)

    def _run(self) -> None:
        reason = "the sound process ended"
        # -P: a file in the game's folder must not stand in for a module that the engine imports.
        command = [sys.executable, "-P", "-m", "showdown.backends.pyo.child"]
        try:
            with subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            ) as process:
                self.process = process
                if self._ended:
                    process.kill()
                threading.Thread(target=self._write, args=(process,), daemon=True).start()
                for line in (raw.decode().strip() for raw in process.stdout or ()):
                    if line == READY:
                        self.ready.set()
                    elif line.startswith(WARNING):
                        warn(line.removeprefix(WARNING).strip())
                    else:
                        reason = line
        except BrokenPipeError:
            pass
        except OSError as error:
            reason = f"the sound process could not start ({error})"
        was_closed, self._ended = self._ended, True
        self._outbox.put(None)
        if not was_closed:
            self._on_failure(reason)

    def _write(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin is not None
        # Either means that the process has gone, which `_run` reports.
        with suppress(OSError, ValueError):
            while (timed := self._outbox.get()) is not None:
                process.stdin.write(pickle.dumps(timed))
                process.stdin.flush()
