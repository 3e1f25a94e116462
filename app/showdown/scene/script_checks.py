"""Mistakes in a script's class that Python itself lets pass."""

from __future__ import annotations

import dis
import inspect
import random
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from types import FunctionType

from showdown.errors import Location, Problem, ProjectError, did_you_mean, display_path, warn
from showdown.nodes.node2d import Node2D, calls_own
from showdown.nodes.ui.responder import WIDGET_CALLBACKS, Responder
from showdown.tree.membership import CALLBACKS
from showdown.tree.node import Node

_GODOT_ONLY = {
    "_init": "; use __init__ or _ready",
}
_UNSEEDED = 'the random module makes replays and rewinds go differently; use self.get_tree().rng("name")'

Finding = tuple[int, str]  # A line, and what is wrong on it.


def check_script_class(cls: type[Node], file: Path) -> None:
    """Warn of what will not do as its author meant, and refuse what would break the node."""
    shown = display_path(file)
    methods = {name: member for name, member in vars(cls).items() if isinstance(member, FunctionType)}
    for line, message in [*_idle_callbacks(cls, methods), *list(_unseeded_calls(methods))[:1]]:
        warn(f"{shown}:{line}: {message}")
    if faults := list(_wrong_signatures(methods)):
        raise ProjectError(*(Problem(Location(shown, line), message) for line, message in faults))


def _idle_callbacks(cls: type[Node], methods: dict[str, FunctionType]) -> Iterator[Finding]:
    for name, method in methods.items():
        is_private = name.startswith("_") and not hasattr(Node, name)
        if is_private and (hint := _GODOT_ONLY.get(name) or did_you_mean(name, CALLBACKS, cutoff=0.9)):
            yield method.__code__.co_firstlineno, f"the engine never calls {name}{hint}"
    for name in sorted({*methods}.intersection(WIDGET_CALLBACKS) - getattr(cls, "__callbacks__", set())):
        if issubclass(cls, Responder) and not calls_own(cls, Responder, name):
            arguments = ", ".join(inspect.signature(getattr(Responder, name)).parameters)
            yield methods[name].__code__.co_firstlineno, f"the engine calls {name} only as `def {name}({arguments})`"
    if "_draw" in methods and not getattr(cls, "__has_own_draw__", False) and not calls_own(cls, Node2D, "_draw"):
        yield methods["_draw"].__code__.co_firstlineno, "the engine calls _draw only as `def _draw(self)`, on a Node2D"


def _wrong_signatures(methods: dict[str, FunctionType]) -> Iterator[Finding]:
    for name in methods.keys() & CALLBACKS:
        wanted = inspect.signature(getattr(Node, name)).parameters
        try:
            inspect.signature(methods[name]).bind(*wanted)
        except TypeError:
            yield methods[name].__code__.co_firstlineno, f"the engine calls this as {name}({', '.join(wanted)})"


def _unseeded_calls(methods: dict[str, FunctionType]) -> Iterator[Finding]:
    shared = vars(random)["_inst"]
    for method in methods.values():
        used = {name: method.__globals__.get(name) for name in method.__code__.co_names}
        suspects = {name for name, it in used.items() if it is random or getattr(it, "__self__", None) is shared}
        for step, following in pairwise(dis.get_instructions(method)) if suspects else ():
            if step.opname == "LOAD_GLOBAL" and step.argval in suspects and following.argval != "Random":
                yield _line_of(step), _UNSEEDED


def _line_of(step: dis.Instruction) -> int:
    return (step.positions and step.positions.lineno) or 1
