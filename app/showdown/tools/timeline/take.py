"""One playing of a run's history. Several can go on in a process, each with scripts of its own."""

from __future__ import annotations

import copy
import io
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from showdown.errors import ShowdownError
from showdown.resources.saves import stop_writing
from showdown.runtime.run import Run
from showdown.scene.files import Files
from showdown.scene.scripts import loaded_scripts, replace_scripts
from showdown.scene.source import Document, parse
from showdown.scene.values import read_value
from showdown.tools.reload.reload import plan_reload
from showdown.tree.faults import Fault, containing_faults
from showdown.tree.membership import Census
from showdown.tree.node import Node
from showdown.tree.properties import properties_of
from showdown.tree.signal import invoke
from showdown.tree.tween import let_go_of


class Poke(NamedTuple):
    """A value, as YAML, for a live node. It `lasts` if no file will hold it."""

    path: str
    name: str
    text: str
    lasts: bool = False


@dataclass(frozen=True, eq=False)
class Revision:
    """An edit that took effect after a tick. A run's first files are the revision at tick -1."""

    tick: int
    files: Files
    changed: frozenset[Path] = frozenset()
    pokes: tuple[Poke, ...] = ()


class Globals(NamedTuple):
    """What a game keeps outside its tree."""

    scripts: dict[str, ModuleType]
    census: WeakValueDictionary[int, Any] | None
    dice: tuple[Any, ...]
    numpys_dice: object

    @staticmethod
    def now() -> Globals:
        numpys = sys.modules.get("numpy.random")
        return Globals(loaded_scripts(), Census.nodes, random.getstate(), numpys and numpys.get_state())

    def install(self) -> None:
        replace_scripts(self.scripts)
        Census.nodes = self.census
        random.setstate(self.dice)
        if self.numpys_dice:
            sys.modules["numpy.random"].set_state(self.numpys_dice)


class Take:
    """While it is not the live one, `waiting` holds its globals, and it may be touched only when `entered`."""

    def __init__(self, run: Run, first: Revision) -> None:
        self.run = run
        self.applied = [first]
        self.failed: list[Fault] = []
        self.waiting: Globals | None = None

    @staticmethod
    def begin(like: Run, first: Revision, at_start: Globals) -> Take:
        """A silent one, which reads the same input and saves nothing."""
        take = Take(like, first)
        take.waiting = at_start._replace(scripts={}, census=WeakValueDictionary())
        with take.entered():
            (project := copy.copy(like.project)).reset(first.files)
            take.run = Run(project, like.replay)
        return take

    @property
    def tick(self) -> int:
        return self.run.tree.ticks

    @contextmanager
    def entered(self) -> Iterator[None]:
        outside = self.waiting and Globals.now()
        with redirect_stdout(unread := io.StringIO()), redirect_stderr(unread):
            try:
                if self.waiting:
                    self.waiting.install()
                yield
            finally:
                if outside:
                    self.waiting = Globals.now()
                    outside.install()

    def leads_to(self, revisions: Sequence[Revision], tick: int) -> bool:
        """Whether it can reach a tick of some history by going on."""
        count = len(self.applied)
        has_missed = any(each.tick < self.tick for each in revisions[count : count + 1])
        return self.tick <= tick and not has_missed and self.applied == list(revisions[:count])

    def advance(self) -> list[Fault]:
        """An exception that paused the run the first time was passed over then too."""
        with containing_faults() as faults:
            self.run.advance()
        self.failed = [fault for fault in self.failed if fault.is_setup] + faults
        return faults

    def catch_up(self, revisions: Sequence[Revision]) -> None:
        """Apply those that are due."""
        while len(self.applied) < len(revisions) and revisions[len(self.applied)].tick <= self.tick:
            self.apply(revisions[len(self.applied)])

    def apply(self, revision: Revision) -> None:
        """New files also make the calls that have failed again. A faulty file raises, and nothing has changed."""
        run = self.run
        if revision.changed:
            merge = plan_reload(run.tree, run.project, run.game, revision.files, set(revision.changed))
            with containing_faults() as faults:
                merge()
                for fault in self.failed:
                    if fault.retry:
                        fault.retry()
            self.failed = faults
        for poke in revision.pokes:
            node = run.tree.root.get_node_or_null(poke.path)
            if node is not None and poke.name in properties_of(type(node)):
                with containing_faults():
                    _set(node, poke.name, read_for(run, node, poke.name, poke.text))
        self.applied.append(revision)

    def close(self) -> None:
        stop_writing(self.run.tree.saves)
        with self.entered(), suppress(ShowdownError):
            self.run.close()


def read_for(run: Run, node: Node, name: str, text: str) -> Any:
    """YAML as a value for one of a node's properties. Raises ProjectError."""
    source = parse(Document(name, text.encode(errors="replace")))
    return read_value(source, properties_of(type(node))[name], run.project.context(run.game))


def _set(node: Node, name: str, value: object) -> None:
    for tween in node.get_tree().get_processed_tweens():
        let_go_of(tween, node, name)
    invoke(node, setattr, node, name, value)
    invoke(node, node.__edited__, {name})
