"""Checks what a scene says about other nodes: connections and animation tracks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import get_args, get_origin

from showdown.errors import Location, Problem, ProjectError, did_you_mean
from showdown.nodes import AnimationPlayer
from showdown.nodes.animation.animation_player import Key
from showdown.scene.blueprint import Blueprint, missing_method
from showdown.scene.levels import lacks_its_layers
from showdown.scene.node_checks import node_problems
from showdown.scene.source import Mapping, Scalar, Sequence, Source
from showdown.scene.values import Context, read_value
from showdown.tree.node import Node
from showdown.tree.paths import NodePath, path_steps
from showdown.tree.properties import properties_of, unknown_property, unwrap


class WiringCheck:
    """A path that leaves the scene is passed over here, and checked in the scene that instances it."""

    def __init__(self, autoloads: dict[str, Blueprint], context: Context) -> None:
        self._autoloads = autoloads
        self._context = context
        self._lineage: list[Blueprint] = []
        self.problems: set[Problem] = set()

    def visit(self, blueprint: Blueprint) -> None:
        self._lineage.append(blueprint)
        for link in blueprint.links:
            emitter = self._class_at(link.emitter, link.signal_at)
            receiver = self._class_at(link.receiver, link.method_at)
            if receiver and not hasattr(receiver, link.method) and (path := self._ancestor_with(link.method)):
                message = f"{receiver.__name__} has no method '{link.method}'; did you mean '{path}:{link.method}'?"
                self.problems.add(Problem(link.method_at, message))
                receiver = None
            self.problems.update(link.problems(emitter, receiver))
        if blueprint.cls and blueprint.cls.__node_paths__:
            self._check_paths(blueprint, blueprint.cls)
        if blueprint.cls and issubclass(blueprint.cls, AnimationPlayer):
            self._check_animations(blueprint)
        parent = self._lineage[-2].cls if len(self._lineage) > 1 else None
        self.problems.update(node_problems(blueprint, parent, self._context))
        for child in blueprint.children.values():
            self.visit(child)
        self._lineage.pop()

    def _check_paths(self, blueprint: Blueprint, cls: type[Node]) -> None:
        for name in cls.__node_paths__:
            path, rule = blueprint.properties.get(name), NodePath.of(properties_of(cls)[name])
            found = self._class_at(path, blueprint.sources[name].location) if path else None
            if found and rule and (fault := rule.mismatch(name, found)):
                self.problems.add(blueprint.sources[name].problem(fault))

    def _ancestor_with(self, method: str) -> str:
        """The path to the nearest node above this one that has a method."""
        above = enumerate(reversed(self._lineage[:-1]), 1)
        return next(("/".join([".."] * levels) for levels, each in above if hasattr(each.cls, method)), "")

    def _class_at(self, path: str, where: Location) -> type[Node] | None:
        steps = path_steps(path)
        lineage = list(self._lineage)
        if path.startswith("/"):
            if steps[:1] != ("root",):
                self.problems.add(Problem(where, "absolute paths start with /root"))
            top = "".join(steps[1:2])
            if top not in self._autoloads:
                if top != lineage[0].name and (hint := did_you_mean(top, self._autoloads, cutoff=0.8)):
                    self.problems.add(Problem(where, f"there is no autoload '{top}'{hint}"))
                return None
            lineage, steps = [self._autoloads[top]], steps[2:]
        for step in steps:
            here = lineage[-1]
            if step.startswith("%") or (step == ".." and len(lineage) == 1):
                return None
            if step == "..":
                lineage.pop()
            elif step in here.children:
                lineage.append(here.children[step])
            else:
                if here.cls is not None and not lacks_its_layers(here):
                    hint = _found_above(step, lineage) or did_you_mean(step, here.children)
                    self.problems.add(Problem(where, f"{here.name} has no child '{step}'{hint}"))
                return None
        return lineage[-1].cls

    def _check_animations(self, player: Blueprint) -> None:
        animations = player.properties.get("animations", {})
        if animations is None:
            return
        root = player.properties.get("root_node") or ".."
        for title, animation in _entries(player.sources.get("animations")):
            for key, keys in _entries(_part(animation, "tracks", 0)):
                path, _, name = key.text.partition(":")
                if cls := self._class_at(path if path.startswith("/") else f"{root}/{path}", key.location):
                    self._read_track(cls, name, key, keys, animations[title.text].tracks[key.text])
            calls = _part(animation, "calls", 0)
            for call in calls.items if isinstance(calls, Sequence) else ():
                path, _, name = getattr(_part(call, "method", 1), "text", "").partition(":")
                cls = self._class_at(path if path.startswith("/") else f"{root}/{path}", call.location)
                if cls and (fault := missing_method(cls, name, ())):
                    self.problems.add(call.problem(fault))

    def _read_track(self, cls: type[Node], track: str, where: Source, source: Source, keys: list[Key]) -> None:
        """Only here is the target known, so this is where the keys' values get their types."""
        name, _, component = track.partition(":")
        if name not in properties_of(cls):
            return self.problems.add(where.problem(unknown_property(cls, name)))
        declared = properties_of(cls)[name]
        is_mapping = get_origin(unwrap(declared)) is dict
        if component and not is_mapping and component not in getattr(unwrap(declared), "_fields", ()):
            return self.problems.add(where.problem(f"'{name}' has no component '{component}'"))
        kind = declared if not component else get_args(unwrap(declared))[1] if is_mapping else float
        for index, key in enumerate(source.items if isinstance(source, Sequence) else [source]):
            try:
                value = read_value(_part(key, "value", 1) or key, kind, self._context)
                keys[index] = keys[index]._replace(value=value)
            except ProjectError as error:
                self.problems.update(error.problems)
        return None


def _found_above(name: str, lineage: list[Blueprint]) -> str:
    """A hint for a path that names an ancestor, or an ancestor's child, as if it were a child."""
    for levels, above in enumerate(reversed(lineage[:-1]), 1):
        if name == above.name or name in above.children:
            steps = [".."] * levels + [name] * (name in above.children)
            return f"; paths start at this node, so did you mean '{'/'.join(steps)}'?"
    return ""


def _entries(source: Source | None) -> Iterator[tuple[Scalar, Source]]:
    return iter(source.entries.values() if isinstance(source, Mapping) else ())


def _part(record: Source, name: str, index: int) -> Source | None:
    """A field of a record that was written either as a mapping or as a list."""
    if isinstance(record, Sequence):
        return record.items[index]
    return record.get(name) if isinstance(record, Mapping) else None
