"""Notices saves."""

from __future__ import annotations

import queue
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from showdown.scene.files import Snapshot

_QUIET_MS = 12
# Also catches what the system does not report: a new top folder, or a save on a network drive.
_RESCAN_MS = 400
# How long an editor may leave a file missing or empty before that is taken as meant.
_BLANK_PATIENCE, _BLANK_STEP = 0.5, 0.02


class Watcher:
    """A thread that takes a new snapshot once each save has settled."""

    def __init__(self, first: Snapshot) -> None:
        self._latest = first
        self._snapshots: queue.SimpleQueue[Snapshot] = queue.SimpleQueue()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._thread.start()

    def take(self) -> Snapshot | None:
        """The newest snapshot, if anything has been saved since the last call."""
        snapshot = None
        while not self._snapshots.empty():
            snapshot = self._snapshots.get()
        return snapshot

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _alarms(self) -> Iterator[set[Path]]:
        folders = [root for root in self._latest.roots if root.is_dir()]
        with suppress(OSError, RuntimeError):  # watchfiles raises the second for a name that is not UTF-8.
            for changes in watchfiles.watch(
                *folders, step=_QUIET_MS, rust_timeout=_RESCAN_MS, yield_on_timeout=True, stop_event=self._stop
            ):
                yield {Path(path) for _, path in changes}
        # The system has no watches left to give, a folder has gone, or the watch has failed.
        while not self._stop.wait(_RESCAN_MS / 4000):
            yield set()

    def _run(self) -> None:
        for touched in self._alarms():
            snapshot = self._latest.refreshed(touched)
            changed = snapshot.changes_since(self._latest)
            for _ in range(round(_BLANK_PATIENCE / _BLANK_STEP)):
                if not any(map(snapshot.is_blank, changed)) or self._stop.wait(_BLANK_STEP):
                    break
                snapshot = snapshot.refreshed(changed)
                changed = snapshot.changes_since(self._latest)
            self._latest = snapshot
            if changed:
                self._snapshots.put(snapshot)
