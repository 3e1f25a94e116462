"""Mistakes in a script's class that Python itself lets pass."""

from __future__ import annotations

import dis
from functools import cache
from pathlib import Path
from types import CodeType

from showdown.core.dump import engine_type
from showdown.core.errors import Location, Problem, ProjectError, did_you_mean, display_path, warn
from showdown.core.node import CALLBACKS, Node

_GODOT_ONLY = {
    "_init": "; use __init__ or _ready",
    "_draw": "; draw with nodes such as ColorRect, Polygon2D and Line2D",
}


def check_script_class(cls: type[Node], file: Path) -> None:
    """Warn of callbacks that will never run, and refuse a private name that would break the node type's own."""
    base, problems = engine_type(cls), []
    taken = _private_names(base)

    def clash(name: str, line: int | None) -> None:
        message = f"{base.__name__} uses '{name}' for itself; choose another name"
        problems.append(Problem(Location(display_path(file), line or 1), message))

    for name, member in vars(cls).items():
        code: CodeType | None = getattr(member, "__code__", None)
        if name in taken:
            clash(name, code.co_firstlineno if code else None)
        elif code and name.startswith("_") and name not in CALLBACKS:
            hint = _GODOT_ONLY.get(name) or did_you_mean(name, CALLBACKS, cutoff=0.9)
            if hint:
                warn(f"{display_path(file)}:{code.co_firstlineno}: the engine never calls {name}{hint}")
        if code and not taken.isdisjoint(code.co_names):
            for step in dis.get_instructions(code):
                if step.opname == "STORE_ATTR" and step.argval in taken:
                    clash(step.argval, step.positions.lineno if step.positions else None)
    if problems:
        raise ProjectError(*problems)


@cache
def _private_names(base: type[Node]) -> frozenset[str]:
    names = {name for name in dir(base()) if name.startswith("_") and not name.startswith(("__", "_observed_"))}
    # The engine puts these on every class, a script's included.
    return frozenset(names - {*CALLBACKS, *vars(type("Script", (base,), {})), "_declared_properties"})
