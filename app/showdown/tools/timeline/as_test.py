"""Writes a run, up to the tick that it is at, as a test."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from showdown.errors import ShowdownError, display_path
from showdown.nodes.types import node_type_of
from showdown.resources.replacing import write_atomically
from showdown.runtime.run import Run
from showdown.scene.dump import dump_node
from showdown.tree.node import Node

_REPEATED = ("type", "script", "groups", "name", "x", "y", "rotation", "alpha")
_TEST = """\
from pathlib import Path

from pytest import approx


def test_{name}(scene):
    game = scene.replay(Path(__file__).with_suffix(".replay"))
    node = game.dump()["nodes"][{path}]
{assertions}
"""


def write_test(run: Run, node: Node) -> Path:
    """It asserts the node's position, its script's properties, and the others that are not at their defaults."""
    tick, folder = run.tree.ticks, run.project.folder / "tests"
    stem = f"{re.sub(r'[^a-z0-9]+', '_', node.name.lower()).strip('_') or 'node'}_at_tick_{tick}"
    files = (folder / f"test_{stem}{f'_{number}' * (number > 1)}.py" for number in count(1))
    file = next(each for each in files if not (each.exists() or each.with_suffix(".replay").exists()))
    usual, values = dump_node(node_type_of(type(node))()), dump_node(node)
    names = [
        name
        for name in values
        if name == "position" or (name not in _REPEATED and (name not in usual or usual[name] != values[name]))
    ]
    lines = [f"    assert node[{_literal(name)}] {_comparison(values[name])}" for name in names or ["type"]]
    text = _TEST.format(name=stem, path=_literal(node.get_path()), assertions="\n".join(lines))
    text = text if "approx(" in text else text.replace("\nfrom pytest import approx\n", "")
    replay = run.recording()
    try:
        replace(replay, input={at: each for at, each in replay.input.items() if at <= tick}).write(
            file.with_suffix(".replay")
        )
        write_atomically(file, text.encode())
    except OSError as error:
        raise ShowdownError(f"cannot write {display_path(file)}: {error.strerror}") from None
    return file


def _literal(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) and value.isprintable() else repr(value)


def _comparison(value: Any) -> str:
    numbers = value if isinstance(value, list) else [value]
    if numbers and all(isinstance(each, float) for each in numbers):
        rounded = [float(f"{each:.9g}") for each in numbers]
        return f"== approx({rounded if isinstance(value, list) else rounded[0]})"
    return f"{'is' if value is None or isinstance(value, bool) else '=='} {_literal(value)}"
