"""Games are written against what released.txt lists. A line may be added, or widened, but never broken."""

import dataclasses
import re
from pathlib import Path
from unittest.mock import Mock

import click
import pytest

from api.public import public_api
from scripts.botfights.league.server import make_app
from showdown.cli.app import app
from showdown.input.events import CONTROLS
from showdown.input.state import UI_ACTIONS
from showdown.math.easing import EASINGS
from showdown.nodes.types import node_types
from showdown.pattern.song import WAVES, Layer, Song
from showdown.scene.compiler import STRUCTURE_KEYS
from showdown.scene.game_extensions import declared, resolve, scene_named


def member_line(owner, member):
    kind = f": {member.type}" if member.kind in ("property", "field") else ""
    return f"{member.kind} {owner}{member.name}{member.parameters}{kind}{member.default and f' = {member.default}'}"


def python_lines():
    classes, others = public_api()
    yield from (member_line("", member) for member in others)
    for cls in classes:
        yield f"class {cls.name}({cls.base})"
        yield from (member_line(f"{cls.name}.", member) for member in cls.members)


def file_lines():
    words = {
        "scene key": STRUCTURE_KEYS,
        "node type": node_types(),
        "control": CONTROLS,
        "action": UI_ACTIONS,
        "easing": EASINGS,
        "wave": WAVES,
    }
    for name, record in (("song key", Song), ("layer key", Layer)):
        words[name] = [field.name for field in dataclasses.fields(record) if field.init]
    return [f"{kind} {word}" for kind, listed in words.items() for word in listed]


def command_lines(name, command):
    arguments = [each.make_metavar(click.Context(command)) for each in command.params if type(each) is click.Argument]
    yield " ".join(["command", name, *arguments])
    for option in command.params:
        if isinstance(option, click.Option):
            yield from (f"flag {name} {flag}{'' if option.is_flag else ' VALUE'}" for flag in option.opts)
    for subname, subcommand in getattr(command, "commands", {}).items():
        yield from command_lines(f"{name} {subname}", subcommand)


def route_lines():
    for path, methods in make_app(Mock(), Mock(), "").openapi()["paths"].items():
        for method, operation in methods.items():
            yield (route := f"route {method.upper()} {path}")
            queries = [each["name"] for each in operation.get("parameters", ()) if each["in"] == "query"]
            yield from (f"{route}?{name}" for name in queries)


@pytest.fixture(scope="module")
def current(resources):
    lines = {*python_lines(), *file_lines(), *command_lines("showdown", app), *route_lines()}
    for name, reference in declared(resources, "commands"):
        if scene_named(resources, reference):
            lines.add(f"command showdown {name}")
            continue
        lines.update(command_lines(f"showdown {name}", resolve(resources, reference, click.Command, "command")))
    return lines


@pytest.fixture(scope="module")
def released():
    return set(Path(__file__).with_name("released.txt").read_text(encoding="utf-8").splitlines())


def is_kept(line, current, bases):
    """A member may move up to a base class, a property may take more kinds of value, and a call more keywords."""
    if line in current or not (parts := re.fullmatch(r"(\w+) (\w+)\.(\w+)(.*)", line)):
        return line in current
    kind, owner, name, rest = parts.groups()
    declared, _, default = rest.partition(" = ")
    for each in current if kind in ("property", "field") else ():
        if each.startswith(f"{kind} {owner}.{name}:") and each.partition(" = ")[2] == default:
            return set(re.findall(r"\w+", declared)) <= set(re.findall(r"\w+", each))
    for each in current if kind == "method" else ():
        if each.startswith(f"method {owner}.{name}("):
            return re.sub(r"=[^,)]*", "", re.sub(r"(, )?\*(, \w+=[^,)]*)+\)", ")", each)) == line
    return bool(bases.get(owner)) and is_kept(f"{kind} {bases[owner]}.{name}{rest}", current, bases)


def test_all_that_was_released_is_still_there(current, released):
    bases = {cls.name: cls.base for cls in public_api()[0]}
    gone = "\n".join(sorted(line for line in released if not is_kept(line, current, bases)))
    assert not gone, f"this would break games that use:\n{gone}"


def test_a_narrowed_or_missing_member_is_not_kept():
    current = {"property Base.mode: a or b = 1", "method Base.go(x=0, *, fast=False)"}
    lines = ["property Sub.mode: a = 1", "method Sub.go(x)", "property Sub.mode: a or c = 1", "method Sub.go(x, y)"]
    assert [is_kept(line, current, {"Sub": "Base"}) for line in lines] == [True, True, False, False]


def test_nothing_becomes_public_by_accident(current, released):
    new = "\n".join(sorted(current - released))
    assert not new, f"make these private, or add them at the end of released.txt:\n{new}"
