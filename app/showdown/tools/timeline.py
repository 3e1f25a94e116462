"""A run's reloads, and going back in time by repeating both them and its input."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from showdown.errors import ShowdownError
from showdown.resources.saves import stop_writing
from showdown.runtime.run import Run
from showdown.scene.files import Files
from showdown.tools.reload.reload import plan_reload
from showdown.tree.faults import Fault, containing_faults
from showdown.tree.membership import Census


class Revision(NamedTuple):
    """A reload that took effect after a tick."""

    tick: int
    files: Files
    changed: set[Path]


class Timeline:
    """The edits that were merged into a run, each at its tick."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.revisions: list[Revision] = []

    def reload(self, files: Files, changed: set[Path], failed: list[Fault]) -> list[Fault]:
        """Merge in some files, and make the calls that have `failed` again. Gives what scripts raised meanwhile.

        A faulty file raises, and nothing has changed.
        """
        run = self.run
        apply = plan_reload(run.tree, run.project, run.game, files, changed)
        self.revisions.append(Revision(run.tree.ticks, files, changed))
        with containing_faults() as faults:
            apply()
            for fault in failed:
                if fault.retry:
                    fault.retry()
        return faults

    def rewound(self, ticks: int) -> Timeline:
        """End this run and repeat it up to some ticks ago, with today's files merged in from there on.

        The new run saves nothing, and has the rest of the recorded input still to play.
        """
        run = self.run
        target, latest = max(0, run.tree.ticks - ticks), run.project.files
        replay = replace(run.replay, input=dict(run.replay.input))
        stop_writing(run.tree.saves)
        with suppress(ShowdownError):
            run.close()
        run.project.reset(run.first_files)
        Census.nodes = WeakValueDictionary()
        again, failed = Timeline(Run(run.project, replay)), list[Fault]()
        for revision in [*(each for each in self.revisions if each.tick <= target), None]:
            while again.run.tree.ticks < (revision.tick if revision else target):
                # An exception that paused the run the first time was passed over then too.
                with containing_faults() as faults:
                    again.run.advance()
                failed = [fault for fault in failed if fault.is_setup] + faults
            if revision:
                failed = again.reload(revision.files, revision.changed, failed)
        if later := {file for each in self.revisions if each.tick > target for file in each.changed}:
            again.reload(latest, later, failed)
        return again
