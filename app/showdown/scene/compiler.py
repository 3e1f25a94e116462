"""Turns one scene file into a blueprint, collecting every problem on the way."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from showdown.errors import Problem, ProjectError, ShowdownError, did_you_mean
from showdown.godot_names import advice_for_type
from showdown.nodes.types import BUILT_IN_NODES, node_type_of, node_types
from showdown.scene.blueprint import Blueprint, Link
from showdown.scene.levels import choices_of, is_level, lacks_its_layers
from showdown.scene.source import (
    MAX_DEPTH,
    MAX_NODES,
    TOO_DEEP,
    TOO_MANY,
    Document,
    Mapping,
    Scalar,
    Sequence,
    Source,
    parse,
)
from showdown.scene.values import Context, read_value
from showdown.tree.node import ILLEGAL_IN_NAMES, Node
from showdown.tree.properties import properties_of, unknown_property

T = TypeVar("T")

STRUCTURE_KEYS = ("name", "type", "script", "scene", "children", "groups", "connect", "overrides")

_CALL = re.compile(r"([^:]*):([^\W\d]\w*)(?:\((.*)\))?")


class LimitExceeded(ProjectError):
    """A fault that ends the check at once, because going on could take any amount of time."""


class Compiler:
    """`instance` and `script` load what the file names, raising ShowdownError if they cannot."""

    def __init__(
        self,
        scene_path: str,
        context: Context,
        instance: Callable[[str, int], Blueprint],
        script: Callable[[str], type[Node]],
        fill_level: Callable[[Blueprint, dict[str, Any], Callable[[str], Blueprint]], None],
    ) -> None:
        self.problems: set[Problem] = set()
        self._scene_path = scene_path
        self._context = context
        self._instance = instance
        self._script = script
        self._fill_level = fill_level
        self._already_read: dict[Source, Blueprint | None] = {}
        self._nodes_read = 0

    def compile(self, source: Source, default_name: str, depth: int) -> Blueprint | None:
        """`depth` counts the levels above this file, when it is being instanced."""
        self.problems.update(source.document.problems)
        root = self._node(source, depth, ILLEGAL_IN_NAMES.sub("_", default_name))
        if root is not None:
            root.root_of = (self._scene_path, *root.root_of)
        return root

    def _report(self, source: Source, message: str) -> None:
        self.problems.add(source.problem(message))

    def _read(self, source: Source, annotation: Any) -> Any:
        try:
            return read_value(source, annotation, self._context)
        except ProjectError as error:
            self.problems.update(error.problems)
            return None

    def _load(self, source: Source, load: Callable[[str], T]) -> T | None:
        with self._collecting(source):
            path = self._read(source, str)
            return None if path is None else load(path)
        return None

    @contextmanager
    def _collecting(self, source: Source) -> Iterator[None]:
        """Notes a fault and goes on. One that has no place of its own is put at `source`."""
        try:
            yield
        except LimitExceeded:
            raise
        except ProjectError as error:
            self.problems.update(error.problems)
        except ShowdownError as error:
            self._report(source, str(error))

    def _node(self, source: Source, depth: int, default_name: str = "") -> Blueprint | None:
        # Aliases lead to the same source again and again, which is how a small file can be a bomb.
        if source in self._already_read:
            return self._already_read[source]
        self._nodes_read += 1
        if depth > MAX_DEPTH or self._nodes_read > MAX_NODES:
            raise LimitExceeded(source.problem(TOO_DEEP if depth > MAX_DEPTH else TOO_MANY))
        if not isinstance(source, Mapping):
            self._report(source, "expected a node: a mapping with a name and a type, script or scene")
            return None
        blueprint = Blueprint(default_name, None, source, self._scene_path)
        if (scene := source.get("scene")) is not None:
            if base := self._load(scene, lambda path: self._instance(path, depth + 1)):
                blueprint = base.fork()
                blueprint.name, blueprint.source, blueprint.placed_by = default_name, source, self._scene_path
        elif "type" not in source.entries and "script" not in source.entries:
            self._report_missing(source, ("type", "script", "scene"), "a node needs a type, script or scene")
        if (name := source.get("name")) is not None:
            blueprint.name = self._name(name)
        elif not default_name:
            self._report_missing(source, ("name",), "this node needs a name")
        self._apply(blueprint, source, depth, is_known=scene is None or blueprint.cls is not None)
        self._already_read[source] = blueprint
        return blueprint

    def _report_missing(self, source: Mapping, wanted: tuple[str, ...], message: str) -> None:
        for name, (key, _) in source.entries.items():
            if name == "instance" and "scene" in wanted:
                return self._report(key, f"{message}; an instance is written `scene: file.yaml`")
            if name not in STRUCTURE_KEYS and (hint := did_you_mean(name, wanted)) and len(name) < 8:
                return self._report(key, f"{message}, and '{name}' is not one{hint}")
        return self._report(source, message)

    def _name(self, source: Source) -> str:
        name: str | None = self._read(source, str)
        if name is not None and (not name or ILLEGAL_IN_NAMES.search(name)):
            self._report(source, f"a name cannot be empty or hold any of . / : @ % \", unlike '{name}'")
        return name or ""

    def _apply(self, blueprint: Blueprint, source: Mapping, depth: int, is_known: bool) -> None:
        """Lay a mapping over a blueprint. `is_known` is false where the scene below it failed to load."""
        blueprint.last_applied = source
        if is_known:
            self._choose_class(blueprint, source)
        for name, (key, value) in source.entries.items():
            if name not in STRUCTURE_KEYS and name != "remove" and blueprint.cls is not None:
                self._set_property(blueprint, blueprint.cls, key, value)
            elif name == "remove" and source is blueprint.source:
                self._report(key, "'remove' belongs in an instance's overrides")
        if is_level(blueprint) and (chosen := choices_of(blueprint)) != blueprint.chosen:
            self._add_layers(blueprint, chosen, source, depth)
        if (groups := source.get("groups")) is not None:
            blueprint.groups = tuple(dict.fromkeys([*blueprint.groups, *(self._read(groups, list[str]) or ())]))
        if connections := self._entries(source, "connect"):
            links = [*blueprint.links, *(link for entry in connections for link in self._links(*entry))]
            blueprint.links = tuple({link.ends: link for link in links}.values())
        forks: dict[Blueprint, None] = {}
        for key, changes in self._entries(source, "overrides") if is_known else ():
            self._override(blueprint, key, changes, depth, forks)
        for fork in reversed(forks):
            fork.measure()
        if (children := source.get("children")) is not None and not children.is_null():
            self._add_children(blueprint, children, depth)
        if blueprint.children or blueprint.size > 1:
            blueprint.measure()
            if blueprint.size > MAX_NODES or blueprint.height > MAX_DEPTH:
                raise LimitExceeded(source.problem(TOO_MANY if blueprint.size > MAX_NODES else TOO_DEEP))

    def fill_level(self, level: Blueprint, chosen: dict[str, Any], depth: int = 1) -> None:
        """Give a level its layers. The overrides of its earlier ones apply again wherever the names match."""
        self._fill_level(level, chosen, lambda path: self._instance(path, depth + 3))
        earlier, forks = level.layer_overrides, dict[Blueprint, None]()
        for steps, key, changes in earlier:
            reached: Blueprint | None = level
            for step in steps:
                reached = reached and reached.children.get(step)
            if reached:
                self._override(level, key, changes, depth, forks, steps)
        level.layer_overrides = earlier

    def _add_layers(self, level: Blueprint, chosen: dict[str, Any], source: Mapping, depth: int) -> None:
        with self._collecting(source):
            self.fill_level(level, chosen, depth)

    def _entries(self, source: Mapping, key: str) -> list[tuple[Scalar, Source]]:
        value = source.get(key)
        if isinstance(value, Mapping):
            return list(value.entries.values())
        if value is not None and not value.is_null():
            self._report(value, f"'{key}' takes a mapping")
        return []

    def _choose_class(self, blueprint: Blueprint, source: Mapping) -> None:
        inherited = blueprint.cls
        script, type_name = source.get("script"), source.get("type")
        declared = None if type_name is None else self._load(type_name, _node_type)
        if script is not None:
            blueprint.cls = self._load(script, self._script)
            if blueprint.cls and inherited and not issubclass(blueprint.cls, node_type_of(inherited)):
                self._report(script, f"this script must extend {node_type_of(inherited).__name__}")
            elif blueprint.cls and (lost := blueprint.properties.keys() - properties_of(blueprint.cls).keys()):
                self._report(script, f"this script lacks '{min(lost)}', which the scene that it replaces sets")
        elif inherited is None:
            blueprint.cls = declared
        if type_name and declared and blueprint.cls and not issubclass(blueprint.cls, declared):
            origin = "script extends" if script else "scene has"
            actual = node_type_of(blueprint.cls).__name__
            self._report(type_name, f"the type is {declared.__name__}, but the {origin} {actual}")

    def _set_property(self, blueprint: Blueprint, cls: type[Node], key: Scalar, value: Source) -> None:
        declared, name = properties_of(cls), key.text
        if name == "file" and name not in declared and issubclass(cls, BUILT_IN_NODES["TileMap"]):
            return self._report(key, "a TileMap has no 'file'; an editor's map is a TiledMap or an LdtkLevel")
        if name not in declared:
            return self._report(key, unknown_property(cls, name, STRUCTURE_KEYS))
        # Last, so that `x: 5` wins over an inherited `position`.
        blueprint.properties.pop(name, None)
        blueprint.properties[name] = self._read(value, declared[name])
        blueprint.sources[name] = value
        return None

    def _links(self, key: Scalar, targets: Source) -> Iterator[Link]:
        emitter, _, signal = key.text.rpartition(":")
        for target in targets.items if isinstance(targets, Sequence) else [targets]:
            call = _CALL.fullmatch(target.text) if isinstance(target, Scalar) else None
            if call is None:
                self._report(target, "expected NodePath:method, such as ..:on_hit or Animations:play(jump)")
                continue
            arguments = None if call[3] is None else self._arguments(call[3], target)
            yield Link(emitter or ".", signal, call[1] or ".", call[2], arguments, key.location, target.location)

    def _arguments(self, text: str, where: Source) -> tuple[object, ...]:
        try:
            values = read_value(parse(Document("", f"[{text}]".encode())), list, self._context)
            if not any(isinstance(value, list | dict) for value in values):
                return tuple(values)
        except ProjectError:
            pass
        self._report(where, "arguments are numbers, words or quoted text, with commas between")
        return ()

    def _override(
        self,
        top: Blueprint,
        key: Scalar,
        changes: Source,
        depth: int,
        forks: dict[Blueprint, None],
        steps: list[str] | None = None,
    ) -> None:
        """Each node on the way down is shared with other instances until it is in `forks`."""
        if not isinstance(changes, Mapping):
            return self._report(changes, "an override is a mapping of properties, or {remove: true}")
        parent = child = top
        for index, name in enumerate(steps := steps or key.text.strip("/").split("/")):
            parent, depth = child, depth + 1
            if name not in parent.children:
                if lacks_its_layers(parent):
                    return None
                hint = did_you_mean(name, parent.children)
                return self._report(key, f"nothing to override: {parent.name} has no child '{name}'{hint}")
            if parent.children[name].is_from_level and is_level(parent):
                parent.layer_overrides += ((steps[index:], key, changes),)
            if (child := parent.children[name]) not in forks:
                child = parent.children[name] = child.fork()
                forks[child] = None
        self._nodes_read += 1
        if self._nodes_read > MAX_NODES:
            raise LimitExceeded(key.problem(TOO_MANY))
        if (remove := changes.get("remove")) is not None and self._read(remove, bool):
            del parent.children[child.name]
            return None
        for fixed in {"name", "scene"} & changes.entries.keys():
            self._report(changes.entries[fixed][0], f"an override cannot change '{fixed}'")
        return self._apply(child, changes, depth, is_known=child.cls is not None)

    def _add_children(self, parent: Blueprint, children: Source, depth: int) -> None:
        if not isinstance(children, Sequence):
            return self._report(children, "'children' takes a list; start each child with -")
        for source in children.items:
            child = self._node(source, depth + 1)
            if child is None or not child.name:
                continue
            if (twin := parent.children.get(child.name)) is None:
                parent.children[child.name] = child
            elif twin.is_from_level:
                self._report(source, f"the level has a layer named '{child.name}': use overrides to change it")
            elif twin.placed_by != self._scene_path:
                self._report(source, f"duplicate name '{child.name}': use overrides to change the existing one")
            else:
                self._report(source, f"duplicate name '{child.name}', first used on line {twin.source.location.line}")
        return None


def _node_type(name: str) -> type[Node]:
    if (found := BUILT_IN_NODES.get(name) or node_types().get(name)) is None:
        raise ShowdownError(f"unknown type '{name}'{advice_for_type(name) or did_you_mean(name, node_types())}")
    return found
