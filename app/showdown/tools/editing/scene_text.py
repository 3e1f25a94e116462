"""Edits to a scene file's text. A node is named by its steps: the names that lead to it from the scene's root."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from showdown.errors import ShowdownError
from showdown.math.color import Color
from showdown.nodes.types import node_types
from showdown.tools.editing.yaml_text import Route, YamlText

Steps = tuple[str, ...]


class SceneText(YamlText):
    """What the file says of a part of an instance goes in that instance's `overrides`."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content, last_keys=("connect", "overrides", "children"))

    def set_property(self, steps: Steps, name: str, value: Any) -> None:
        """Where the file has another spelling of the same thing, that is what changes."""
        route = self._route(steps)
        spellings = {other: each for other, each in _other_spellings(name, value).items() if self.find((*route, other))}
        for other, each in spellings.items():
            self.set((*route, other), each)
        if self.find((*route, name)) or spellings.keys() not in ({"x", "y"}, {"rotation"}):
            self.set((*route, name), value)

    def keys_for(self, steps: Steps, name: str) -> list[str]:
        """Those by which this file sets a property."""
        route = self._route(steps)
        return [key for key in (name, *_SPELLINGS.get(name, ())) if self.find((*route, key))]

    def reset_property(self, steps: Steps, name: str) -> None:
        for key in self.keys_for(steps, name):
            self._delete_and_tidy((*self._route(steps), key))

    def add(self, parent: Steps, node: dict[str, Any]) -> None:
        children = self.find(route := (*self._route(parent), "children"))
        self.insert((*route, len(children.meant.parts) if children else 0), node)

    def duplicate(self, steps: Steps, name: str) -> None:
        self.repeat(route := self._own_route(steps, "copy"))
        self.set((*route[:-1], int(route[-1]) + 1, "name"), name)

    def move(self, steps: Steps, way: int) -> None:
        *siblings, index = self._own_route(steps, "reorder")
        if int(index) + way < 0 or not self.find((*siblings, int(index) + way)):
            raise ShowdownError(f"{steps[-1]} is already the {'first' if way < 0 else 'last'} that its file lists")
        self.swap_with_next((*siblings, min(int(index), int(index) + way)))

    def remove(self, steps: Steps) -> None:
        if (route := self._route(steps))[-2:-1] == ("children",) or not steps:
            self._delete_and_tidy(self._own_route(steps, "delete"))
        else:
            self.set(route, {"remove": True})
            while below := next((at for at, its in self._mappings((), ()) if its[: len(steps)] == steps != its), None):
                self._delete_and_tidy(below)

    def rename(self, steps: Steps, name: str) -> None:
        """This file's connections, node paths and animation tracks follow."""
        own = self._own_route(steps, "rename") if steps else ()
        for route, base, is_key in list(self._references()) if steps else ():
            span = self.find(route)
            path, colon, rest = (str(route[-1]) if is_key else span.meant.text if span else "").partition(":")
            if (followed := _after_renaming(path, base, steps, name)) != path and (colon or not is_key):
                (self.rename_key if is_key else self.set)(route, followed + colon + rest)
        self.set((*own, "name"), name)

    def _route(self, steps: Steps, route: Route = ()) -> Route:
        """To the mapping for a node, which may be an override that is not there yet."""
        found, rest = self._nearest(steps, route)
        return (*found, "overrides", "/".join(rest)) if rest else found

    def _nearest(self, steps: Steps, route: Route) -> tuple[Route, Steps]:
        """The deepest mapping on the way that lists a node, or is an override of it, and the steps left from there."""
        best = route, steps
        for inner, taken in self._inner(route) if steps else ():
            if steps[: len(taken)] == taken:
                found, rest = self._nearest(steps[len(taken) :], inner)
                if not rest or "children" in found[len(route) :]:
                    best = found, rest
        return best

    def _inner(self, route: Route) -> Iterator[tuple[Route, Steps]]:
        if overrides := self.find((*route, "overrides")):
            yield from (
                ((*route, "overrides", key), tuple(key.strip("/").split("/"))) for key in overrides.meant.entries()
            )
        for index, child in enumerate(children.meant.parts if (children := self.find((*route, "children"))) else ()):
            if name := child.child("name"):
                yield (*route, "children", index), (name.meant.text,)

    def _mappings(self, route: Route, steps: Steps) -> Iterator[tuple[Route, Steps]]:
        yield route, steps
        for inner, taken in self._inner(route):
            yield from self._mappings(inner, steps + taken)

    def _own_route(self, steps: Steps, verb: str) -> Route:
        if not steps:
            raise ShowdownError(f"cannot {verb} a scene's root")
        if (route := self._route(steps))[-2] != "children":
            raise ShowdownError(f"{steps[-1]} comes from another file; to {verb} it, open that scene")
        return route

    def _delete_and_tidy(self, route: Route) -> None:
        """An override, or a list of children, goes with the last thing in it."""
        while (owner := self.find(route[:-1])) and len(owner.meant.parts) == 1 + (owner.meant.kind == "map"):
            if not {"children", "overrides"} & set(route[-3:-1]) or isinstance(route[-2], int):
                break
            route = route[:-1]
        self.delete(route)

    def _references(self) -> Iterator[tuple[Route, Steps, bool]]:
        names = sorted({name for kind in node_types().values() for name in kind.__node_paths__})
        return (each for mapping in self._mappings((), ()) for each in self._references_in(*mapping, names))

    def _references_in(self, route: Route, steps: Steps, names: list[str]) -> Iterator[tuple[Route, Steps, bool]]:
        """Each value or key that starts with a node's path, and where that starts. A value comes before its key."""
        yield from (((*route, name), steps, False) for name in names if self.find((*route, name)))
        for key, (_, targets) in self._entries((*route, "connect")).items():
            indices = [(index,) for index in range(len(targets.parts))] if targets.kind == "list" else [()]
            yield from (((*route, "connect", key, *index), steps, False) for index in indices)
            yield (*route, "connect", key), steps, True
        for animation in self._entries((*route, "animations")):
            tracks = *route, "animations", animation, "tracks"
            yield from (((*tracks, key), steps[:-1], True) for key in self._entries(tracks))

    def _entries(self, route: Route) -> dict[str, Any]:
        return span.meant.entries() if (span := self.find(route)) else {}


_SPELLINGS = {"position": ("x", "y"), "rotation_degrees": ("rotation",), "modulate": ("alpha",)}


def _other_spellings(name: str, value: Any) -> dict[str, Any]:
    if name == "position":
        return {"x": value[0], "y": value[1]}
    if name == "rotation_degrees":
        return {"rotation": math.radians(value)}
    return {"alpha": round(Color.of(value).a, 4)} if name == "modulate" else {}


def _after_renaming(path: str, base: Steps, renamed: Steps, name: str) -> str:
    here, parts = list(base), path.split("/")
    for index, part in enumerate(parts if not path.startswith("/") else ()):
        if part == "..":
            here = here[:-1] if here else [".."]
        elif part == f"%{renamed[-1]}":
            here, parts[index] = list(renamed), f"%{name}"
        elif part not in ("", "."):
            here.append(part)
            parts[index] = name if tuple(here) == renamed else part
    return "/".join(parts)
