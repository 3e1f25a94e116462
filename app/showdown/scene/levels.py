"""Turns a level's pieces into blueprints, so that it is checked, built and hot-reloaded as any scene is."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from showdown.core.vector import Vector2
from showdown.errors import Problem, ProjectError, ShowdownError, display_path
from showdown.nodes import CollisionShape2D, Label, LevelObject, Node2D, Parallax2D, Polygon2D, Sprite2D, StaticBody2D
from showdown.nodes.tiles.levels import Level, LevelLayer
from showdown.nodes.types import node_type_of
from showdown.physics.polygons import convex_pieces
from showdown.physics.shape import Shape
from showdown.resources.levels.level import Footprint, Piece, plain_values
from showdown.scene.blueprint import Blueprint, build, provenance
from showdown.scene.source import Document, Mapping, Scalar, Sequence, Source
from showdown.scene.values import Context, read_value
from showdown.tree.node import ILLEGAL_IN_NAMES, Node
from showdown.tree.properties import properties_of, unknown_property
from showdown.tree.resources import Resources

_TYPES: dict[str, type[Node]] = {
    "group": Node2D, "tiles": LevelLayer, "picture": Sprite2D, "fill": Polygon2D, "parallax": Parallax2D,
    "marker": LevelObject, "text": Label, "wall": StaticBody2D,
}  # fmt: skip
MADE_BY_SCRIPT = Document("a script", b"")
_FIRST_LINE = SimpleNamespace(line=0, column=0)


def choices_of(blueprint: Blueprint) -> dict[str, Any]:
    """The values that decide a level's children. One that failed to read counts as left out."""
    cls: Any = blueprint.cls
    given = cls.__traits__.assigned | blueprint.properties
    return {name: default if given.get(name) is None else given[name] for name, default in cls.__choices__.items()}


def is_level(blueprint: Blueprint) -> bool:
    return blueprint.cls is not None and issubclass(blueprint.cls, Level)


def lacks_its_layers(blueprint: Blueprint) -> bool:
    """Whether it is a level whose file is faulty, which has been reported."""
    return is_level(blueprint) and "file" in blueprint.properties and not (blueprint.chosen or {}).get("file")


def fill_level(
    resources: Resources,
    context: Context,
    screen: Vector2,
    level: Blueprint,
    chosen: dict[str, Any],
    instance: Callable[[str], Blueprint],
) -> None:
    """Raises ShowdownError if what is chosen is not in the file, and ProjectError for faults in its objects."""
    _Layers(resources, context, screen, instance).fill(level, chosen)


def refill(node: Level, as_chosen: Callable[[Level, Blueprint, dict[str, Any]], Blueprint], afresh: bool) -> None:
    """Replace the layers of a level whose properties a script has set."""
    record, chosen = provenance(node), node.__chosen__()
    old = record.blueprint or Blueprint(node.name, type(node), Source(MADE_BY_SCRIPT, _FIRST_LINE), "")
    if chosen == old.chosen and not afresh:
        return
    try:
        new = as_chosen(node, old, chosen)
    except ShowdownError:
        node.__choose__(old.chosen or node.__choices__)
        raise
    layers = {
        name: build(each, {}, {each.placed_by: node.owner or node})
        for name, each in new.children.items()
        if each.is_from_level
    }
    for name, each in old.children.items():
        if each.is_from_level and (layer := record.children.pop(name)).get_parent() is node:
            layer.name = f"{name} (leaving)"  # One of its objects, such as a door, may be the caller.
            layer.queue_free()
    node.__state__.provenance, record.blueprint, record.children = record, new, layers | record.children
    for index, layer in enumerate(layers.values()):
        node.move_child(node.add_child(layer), index)


def _unique_names(pieces: list[Piece]) -> Iterator[tuple[str, Piece]]:
    """The oldest of several objects with one name keeps it, so that adding another renames nothing."""
    names, taken = dict[int, str](), set[str]()
    for index, piece in sorted(enumerate(pieces), key=lambda each: str(getattr(each[1].footprint, "id", "")).zfill(12)):
        name = ILLEGAL_IN_NAMES.sub("_", str(piece.name))
        while name in taken:
            name += f"_{piece.footprint.id if piece.footprint else index}"
        taken.add(names.setdefault(index, name))
    return ((names[index], piece) for index, piece in enumerate(pieces))


class _Layers:
    def __init__(
        self, resources: Resources, context: Context, screen: Vector2, instance: Callable[[str], Blueprint]
    ) -> None:
        self._problems: set[Problem] = set()
        self._resources, self._context, self._screen, self._instance = resources, context, screen, instance
        self._paths: dict[object, str] = {}

    def fill(self, level: Blueprint, chosen: dict[str, Any]) -> None:
        layers: dict[str, Blueprint] = {}
        if chosen["file"]:
            cls: Any = level.cls
            whole, self._level, self._objects = cls.__read__(chosen, self._context.load_asset), level, chosen["objects"]
            self._document = Document(display_path(self._resources.asset_file(chosen["file"])), b"")
            self._note_paths(whole, "/")
            layers = self._children(whole, "/")
        own = {name: child for name, child in level.children.items() if not child.is_from_level}
        level.children, level.chosen = {name: layer for name, layer in layers.items() if name not in own} | own, chosen
        if self._problems:
            raise ProjectError(*self._problems)

    def _note_paths(self, parent: Piece, path: str) -> None:
        for name, piece in _unique_names(parent.children):
            if piece.footprint:
                self._paths[piece.footprint.id] = path + name
            self._note_paths(piece, f"{path}{name}/")

    def _children(self, parent: Piece, path: str) -> dict[str, Blueprint]:
        return {name: self._blueprint(piece, name, path + name) for name, piece in _unique_names(parent.children)}

    def _blueprint(self, piece: Piece, name: str, path: str) -> Blueprint:
        def path_to(target: object) -> object:
            return posixpath.relpath(self._paths[target], path) if target in self._paths else target

        custom = plain_values(piece.custom, self._resources.__project_path__, path_to)
        place, source = piece.footprint, self._source(None, piece.line)
        if place and place.class_name not in self._objects:
            for listed in (each for each in self._objects if each.lower() == place.class_name.lower()):
                self._problems.add(
                    source.problem(f"{name} has the class '{place.class_name}', but `objects` lists '{listed}'")
                )
        if place and place.class_name in self._objects:
            made = self._instance(self._objects[place.class_name].path).fork()
            self._place(made, piece, place)
            self._customise(made, piece, custom, is_strict=True)
        else:
            made = Blueprint(name, _TYPES[piece.kind], source, "", properties=dict(piece.settings))
            if piece.kind == "marker" and place:
                made.properties |= {"position": place.middle, "class_name": place.class_name, "size": place.size}
                made.properties |= {"points": place.points, "data": custom}
            elif piece.kind == "parallax":  # Editors go by the middle of the view, and the node by its corner.
                made.properties["scroll_offset"] += self._screen / 2 * (Vector2.ONE - piece.settings["scroll_scale"])
            else:
                self._customise(made, piece, custom, is_strict=False)
            made.children = self._children(piece, f"{path}/")
            for number, (shape, is_one_way) in enumerate(_shapes(piece), 1):
                settings = {"shape": shape, "one_way_collision": is_one_way}
                made.children[f"Shape{number}"] = Blueprint(
                    f"Shape{number}", CollisionShape2D, source, made.placed_by, properties=settings
                )
            made.measure()
        made.name, made.source, made.placed_by, made.is_from_level = name, source, self._level.placed_by, True
        return made

    def _place(self, instance: Blueprint, piece: Piece, place: Footprint) -> None:
        if (cls := instance.cls) is None or not issubclass(cls, Node2D):
            return
        own = properties_of(cls).keys() - properties_of(node_type_of(cls)).keys()
        values: dict[str, Any] = {}
        for name in sorted(own & {"size", "points"}):
            with suppress(ProjectError):  # The script may mean something else by the name.
                source = self._source(getattr(place, name), piece.line)
                values[name] = read_value(source, properties_of(cls)[name], self._context)
        values["position"] = place.middle
        values |= {
            name: value
            for name, value in piece.settings.items()
            if (name, value) == ("visible", False) or (name == "rotation" and value)
        }
        for name, value in values.items():
            instance.properties.pop(name, None)  # Last, so that it wins over the scene's own `x` and `y`.
            instance.properties[name] = value

    def _customise(self, made: Blueprint, piece: Piece, custom: dict[str, Any], is_strict: bool) -> None:
        """A layer or a picture may have properties for other uses, so only those that its node has are set."""
        if made.cls is None:
            return
        declared = properties_of(made.cls)
        for typed, value in custom.items():
            name, source = typed if typed in declared else _snake_case(typed), self._source(value, piece.line)
            try:
                if name in declared and name != "content":
                    made.properties.pop(name, None)
                    made.properties[name], made.sources[name] = (
                        read_value(source, declared[name], self._context),
                        source,
                    )
                elif is_strict:
                    raise ProjectError(source.problem(unknown_property(made.cls, typed)))
            except ProjectError as error:
                self._problems.update(
                    each._replace(message=f"{piece.name}, '{typed}': {each.message}") for each in error.problems
                )

    def _source(self, value: object, line: int) -> Source:
        """A value as if a scene file held it."""
        place = self._document, SimpleNamespace(line=line - 1, column=0)
        if isinstance(value, dict):
            mapping = Mapping(*place)
            mapping.entries = {key: (self._source(key, line), self._source(item, line)) for key, item in value.items()}  # type: ignore[misc]
            return mapping
        if isinstance(value, list | tuple):
            sequence = Sequence(*place)
            sequence.items = [self._source(item, line) for item in value]
            return sequence
        scalar = Scalar(*place)
        scalar.plain = not isinstance(value, str)
        scalar.text = "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
        return scalar


def _shapes(piece: Piece) -> Iterator[tuple[Shape, bool]]:
    if piece.wall:
        convex = (each for polygon in piece.wall.polygons for each in convex_pieces(polygon))
        yield from ((Shape(polygon=tuple(each)), piece.wall.is_one_way) for each in convex)


def _snake_case(name: str) -> str:
    """LDtk capitalises names unless it is told not to."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()
