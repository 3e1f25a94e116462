"""Checks that a node's properties agree with each other, and that it has the parent it needs."""

from __future__ import annotations

from collections.abc import Iterator

from showdown.errors import Problem, ProjectError, ShowdownError, did_you_mean
from showdown.nodes import (
    AnimatedSprite2D,
    AnimationPlayer,
    CollisionShape2D,
    NavigationAgent2D,
    Path2D,
    PathFollow2D,
    Sprite2D,
    TileMap,
)
from showdown.nodes.node2d import Node2D
from showdown.nodes.physics.collision_object2d import CollisionObject2D
from showdown.nodes.types import is_script_class
from showdown.nodes.ui.lists import Chooser
from showdown.nodes.ui.rich_text_label import RichTextLabel
from showdown.nodes.ui.slider import HSlider
from showdown.nodes.ui.tab_container import TabContainer
from showdown.nodes.visual.animated_sprite2d import animations_in
from showdown.resources.image import Image
from showdown.resources.shader import Shader, wrong_shader
from showdown.resources.sheet import Grid, find_frame
from showdown.resources.tiles.notation import BLANKS, unknown_tile
from showdown.scene.blueprint import Blueprint
from showdown.scene.source import Mapping, Scalar
from showdown.scene.values import Context
from showdown.text import bbcode
from showdown.tree.node import Node
from showdown.tree.observed import hidden_properties

_MOST_MISTAKES = 20
_PARENTS: dict[type[Node], tuple[type[Node], str]] = {
    CollisionShape2D: (CollisionObject2D, "a CollisionShape2D must be a child of an Area2D or a body"),
    PathFollow2D: (Path2D, "a PathFollow2D must be a child of a Path2D"),
    NavigationAgent2D: (Node2D, "a NavigationAgent2D must be a child of the Node2D that it guides"),
}


def node_problems(blueprint: Blueprint, parent: type[Node] | None, context: Context) -> Iterator[Problem]:
    """A property that failed to read is None here, and has been reported already."""
    if (cls := blueprint.cls) is None:
        return
    for kind, (needed, message) in _PARENTS.items():
        if parent and issubclass(cls, kind) and not issubclass(parent, needed):
            yield blueprint.source.problem(message)
    if issubclass(cls, AnimationPlayer | AnimatedSprite2D):
        yield from _autoplay_problems(blueprint, context)
    elif issubclass(cls, TileMap):
        yield from _grid_problems(blueprint, cls)
    elif issubclass(cls, RichTextLabel):
        yield from _tag_problems(blueprint, context)
    elif issubclass(cls, Chooser | TabContainer | HSlider):
        yield from _range_problems(blueprint, cls)
    if issubclass(cls, Sprite2D | TileMap):
        yield from _sheet_problems(blueprint, cls, context)
    if issubclass(cls, Node2D) and "shader" in blueprint.properties and "shader" not in hidden_properties(cls):
        yield from _shader_problems(blueprint, cls, context)


def _autoplay_problems(blueprint: Blueprint, context: Context) -> Iterator[Problem]:
    first, animations = blueprint.properties.get("autoplay"), blueprint.properties.get("animations")
    if blueprint.cls and issubclass(blueprint.cls, AnimatedSprite2D):
        animations = animations_in(blueprint.properties.get("texture"), context.load_asset) | (animations or {})
    if first and animations and first not in animations:
        hint = did_you_mean(first, animations) or f"; there are {', '.join(list(animations)[:12])}"
        yield blueprint.sources["autoplay"].problem(f"there is no animation '{first}'{hint}")


def _tag_problems(blueprint: Blueprint, context: Context) -> Iterator[Problem]:
    text, source = blueprint.properties.get("text"), blueprint.sources.get("text")
    if not (text and isinstance(source, Scalar) and blueprint.properties.get("bbcode_enabled", True)):
        return
    pieces, mistakes = bbcode.parse(text)
    for path in dict.fromkeys(piece.picture for piece in pieces if piece.picture):
        try:
            context.load_asset(Image, path)
        except ProjectError as error:
            yield from error.problems
        except (ValueError, ShowdownError) as error:
            mistakes.append((text.index(path), str(error)))
    yield from (Problem(source.location_of(index), cause) for index, cause in mistakes[:_MOST_MISTAKES])


def _range_problems(blueprint: Blueprint, cls: type[Node]) -> Iterator[Problem]:
    """A list or a set of pages that is empty in its file may be filled by a script."""
    given = blueprint.properties
    if issubclass(cls, HSlider):
        low, high = given.get("min_value") or 0, given.get("max_value", 100)
        if high is not None and low > high and not is_script_class(cls):
            source = blueprint.sources.get("max_value") or blueprint.sources["min_value"]
            yield source.problem(f"max_value is {high:g}, which is less than min_value")
        return
    name, count = (
        ("selected", len(given.get("items") or ()))
        if issubclass(cls, Chooser)
        else ("current_tab", len(blueprint.children))
    )
    if 0 < count <= (given.get(name) or 0):
        yield blueprint.sources[name].problem(
            f"{name} counts from 0, so with {count} to choose from it is at most {count - 1}"
        )


def _sheet_problems(blueprint: Blueprint, cls: type[Node], context: Context) -> Iterator[Problem]:
    given, names = blueprint.properties, ("sheet_margin", "sheet_spacing")
    gaps = [name for name in names if given.get(name) and name not in hidden_properties(cls)]
    if gaps and (texture := given.get("texture")):
        margin, spacing = (given[name] if name in gaps else 0 for name in names)
        grid = Grid(given.get("hframes") or 1, given.get("vframes") or 1, margin, spacing)
        if not all(find_frame(texture, grid, 0, context.load_asset)[1].size):
            yield blueprint.sources[gaps[0]].problem("that margin and spacing leave no room for the sheet's frames")


def _grid_problems(blueprint: Blueprint, cls: type[TileMap]) -> Iterator[Problem]:
    grid, source = blueprint.properties.get("grid"), blueprint.sources.get("grid")
    if grid and source and blueprint.properties.get("number_grid") and "number_grid" not in hidden_properties(cls):
        yield source.problem("a map takes either a `grid` or a `number_grid`")
    tiles = blueprint.properties.get("tiles", cls.__traits__.assigned.get("tiles"))
    if not grid or tiles is None or not isinstance(source, Scalar):
        return
    for character in {*"".join(line.rstrip() for line in grid.splitlines())} - {*BLANKS, *tiles}:
        yield Problem(source.location_of(grid.index(character)), unknown_tile(character))


def _shader_problems(blueprint: Blueprint, cls: type[Node2D], context: Context) -> Iterator[Problem]:
    path, source = blueprint.properties["shader"], blueprint.sources.get("shader_parameters")
    if not path or not isinstance(shader := context.load_asset(Shader, path), Shader):
        return
    if shader.is_effect != cls.__shades_screen__:
        yield blueprint.sources["shader"].problem(wrong_shader(shader))
    for name, value in (blueprint.properties.get("shader_parameters") or {}).items():
        try:
            shader.value_for(name, value, context.load_asset)
        except ProjectError as error:
            yield from error.problems
        except (ValueError, ShowdownError) as error:
            assert isinstance(source, Mapping)
            yield source.entries[name][0].problem(str(error))
