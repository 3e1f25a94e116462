"""A session whose files can be edited, and whose time can be turned back."""

from __future__ import annotations

import sys
from pathlib import Path

from showdown.errors import ShowdownError, display_path
from showdown.runtime.session import Session
from showdown.scene.files import Files, Snapshot
from showdown.tools.timeline import Timeline
from showdown.tree.clock import TICKS_PER_SECOND

REWIND_SECONDS = 5


class DesignSession(Session):
    """Saves, drags in the inspector and rewinds all go through the timeline of the current run."""

    _timeline: Timeline | None = None

    @property
    def timeline(self) -> Timeline:
        assert self.run is not None
        if self._timeline is None or self._timeline.run is not self.run:
            self._timeline = Timeline(self.run)
        return self._timeline

    def rewind(self) -> None:
        """Go back five seconds, and play them again with the files as they are now."""
        if self.run is not None:
            timeline, self.run, self.paused, self.script_error = self.timeline, None, False, ""
            latest = self.project.files
            try:
                self._timeline = timeline.rewound(REWIND_SECONDS * TICKS_PER_SECOND)
                self.run, self.faults = self._timeline.run, []
                print(f"rewound to tick {self.tree.ticks}", file=sys.stderr)
            except ShowdownError as error:
                self.project.reset(latest)
                self.reject(error)
            self.missed_input = True

    def offer(self, files: Snapshot) -> None:
        """Take up newly saved files, if they are good."""
        assert isinstance(self.project.files, Snapshot)
        if self.run is None:
            self.project.reset(files)
            self.restart()
        else:
            self.reload(files, files.changes_since(self.project.files))

    def reload(self, files: Files, changed: set[Path]) -> None:
        try:
            raised = self.timeline.reload(files, changed, self.faults) if changed else self.faults
        except ShowdownError as error:
            return self.reject(error)
        if self.watching and (changed or self.file_error):
            names = ", ".join(sorted(display_path(file) for file in changed)[:5])
            print(f"reloaded {names}" if changed else "mended: the files match the running game again", file=sys.stderr)
        self.file_error = ""
        if changed:
            if self.script_error:
                self.toggle_pause()
            self.faults = raised
            for fault in raised[:1]:
                self.fail(fault.error)
        return None
