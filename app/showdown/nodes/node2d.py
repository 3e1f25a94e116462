"""Nodes with a place in the plane."""

from __future__ import annotations

import inspect
import math
import struct
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, ClassVar, Literal, TypeVar, cast

from showdown.canvas.canvas import ROTATION, SCALE_X, SCALE_Y, WORLD, Drawing, X, Y
from showdown.canvas.canvas_node import CanvasNode, item_of
from showdown.canvas.commands import Placement
from showdown.canvas.draw_list import DrawList, Pen
from showdown.canvas.views import Viewport
from showdown.core import transforms
from showdown.core.native import new
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError
from showdown.math.geometry import Transform2D
from showdown.physics.queries import World2D
from showdown.physics.world import PhysicsWorld
from showdown.resources.asset import AssetLoader, AssetPath
from showdown.resources.rules import Checked, within
from showdown.resources.shader import Shader, ShaderParameters, wrong_shader
from showdown.resources.texture import Texture
from showdown.tree.membership import branch
from showdown.tree.node import Node
from showdown.tree.observed import Unchosen, added, observed
from showdown.tree.properties import Managed, accessor
from showdown.tree.script_values import fitting, number, vector

_read_transform = struct.Struct("5d").unpack_from  # Three times as fast as slicing a row.

MAX_Z_INDEX = 4096
USUAL_FILTER: Any = Unchosen("linear")

N = TypeVar("N", bound="type[Node2D]")


def _check_shader_path(path: str) -> None:
    if path and not path.lower().endswith(".glsl"):
        raise ValueError(f"a shader's name ends in .glsl, unlike '{path}'")


def is_callback(cls: type[Node], owner: type[Node], name: str) -> bool:
    """Whether a script overrides a callback that `owner` has gained.

    It may have had the name first. A method with other arguments, or one that the script calls, is its own.
    """
    own, declared = inspect.getattr_static(cls, name), vars(owner)[name]
    if not inspect.isfunction(own) or own is declared or inspect.isgeneratorfunction(own):
        return False
    return len(inspect.signature(own).parameters) == declared.__code__.co_argcount and not calls_own(cls, owner, name)


def calls_own(cls: type[Node], owner: type[Node], name: str) -> bool:
    def mentions(code: object) -> bool:
        return inspect.iscode(code) and (name in code.co_names or any(map(mentions, code.co_consts)))

    members = (each for base in cls.__mro__ if base not in owner.__mro__ for each in vars(base).items())
    callbacks = [each for each in owner.__added__ if each.startswith("_")]
    return any(mentions(getattr(member, "__code__", None)) for each, member in members if each not in callbacks)


class Node2D(CanvasNode, Pen):
    """A Node2D has a position, rotation and scale, which are relative to its parent if that is a Node2D too.

    ```python
    def _process(self, delta: float) -> None:
        self.x += 120 * delta  # 120 units a second, to the right.
        self.look_at(self.get_global_mouse_position())
    ```
    """

    z_index: Annotated[int, within(-MAX_Z_INDEX, MAX_Z_INDEX)] = observed(0, "__link__")
    """A node with a higher `z_index` is drawn in front of one with a lower."""
    z_as_relative: bool = observed(True, "__link__")
    """If true, the parent's `z_index` is added to this node's own."""
    top_level: bool = observed(False, "__link__")
    """If true, the node does not move, turn or scale with its parent."""
    y_sort_enabled: bool = added(False, "__link__")
    """If true, of this node and its children, those lower on the screen are drawn in front.

    The sorting is done within each `z_index`.
    """
    clip_children: Literal["disabled", "only", "and_draw"] = added("disabled", "__link__")
    """With `and_draw`, this node's descendants show only where the node itself draws something.

    `only` does the same, but the node itself is not seen.
    """
    blend_mode: Literal["mix", "add", "multiply"] = observed("mix", "queue_redraw")
    """With `mix` the node is painted over what is behind it, while `add` brightens that and `multiply` tints it."""
    texture_filter: Literal["linear", "nearest"] = added(USUAL_FILTER, "queue_redraw")
    """`linear` smooths a scaled picture, and `nearest` keeps its pixels sharp.

    With `pixel_art` in game.yaml, a node that has not set this uses `nearest`.
    """
    shader: Annotated[str, AssetPath(Shader), Checked(_check_shader_path)] = added("", "queue_redraw")
    """The `.glsl` file at this path under assets/ colours what this node draws."""
    shader_parameters: ShaderParameters = added({})
    """This maps the names of the shader's uniforms to their values."""

    __added__ = (
        "clip_children", "y_sort_enabled", "texture_filter", "shader", "shader_parameters", "set_shader_parameter",
        "get_shader_parameter", "_draw", *(name for name in vars(Pen) if name.startswith("draw_")),
    )  # fmt: skip
    __kept_y_sort_enabled__: bool
    __kept_clip_children__: str
    __kept_texture_filter__: str
    __kept_shader__: str
    __kept_shader_parameters__: dict[str, Any]
    __shades_screen__: ClassVar[bool] = False

    __tells_of_moves__: ClassVar[bool] = False  # By way of `Canvas.moved`, so that physics need not look.
    __computed__ = ("global_position",)
    __is_2d__ = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__has_own_draw__ = is_callback(cls, Node2D, "_draw") and not inspect.iscoroutinefunction(cls._draw)
        cls.__paints__ = cls.__has_own_draw__ or cls.__draw__ is not Node2D.__draw__

    x = accessor(transforms.get_x, transforms.set_x)
    """This is `position.x`. Changing `x` and `y` is the fastest way to move a node."""
    y = accessor(transforms.get_y, transforms.set_y)
    """This is `position.y`, which grows downwards. Changing `x` and `y` is the fastest way to move a node."""
    position = accessor(transforms.get_position, transforms.set_position)
    """The node's origin is at this point, in its parent's coordinates."""
    rotation = accessor(transforms.get_rotation, transforms.set_rotation)
    """The node is turned clockwise by this many radians, relative to its parent."""

    @property
    def rotation_degrees(self) -> float:
        """This is `rotation` in degrees, and setting either changes the other."""
        return math.degrees(self.rotation)

    @rotation_degrees.setter
    def rotation_degrees(self, degrees: float) -> None:
        self.rotation = math.radians(degrees)

    @property
    def scale(self) -> Vector2:
        """The node's width and height are multiplied by these two numbers. A negative one mirrors it."""
        return Vector2(self.__row__[SCALE_X], self.__row__[SCALE_Y])

    @scale.setter
    def scale(self, scale: Pair) -> None:
        self.__row__[SCALE_X], self.__row__[SCALE_Y] = scale

    def __set_global_position(self, position: Pair) -> None:
        self.position = position if transforms.is_untransformed(self) else self.get_parent().to_local(position)

    global_position = accessor(transforms.get_global_position, __set_global_position)
    """This is the node's position in the world, or in the CanvasLayer that the node is in."""

    @property
    def global_rotation(self) -> float:
        """This is the node's rotation in radians, with that of every ancestor included."""
        return self.get_global_transform().get_rotation()

    @property
    def global_scale(self) -> Vector2:
        """This is the node's scale, with that of every ancestor included. A mirror shows as a negative y."""
        return self.get_global_transform().get_scale()

    def get_transform(self) -> Transform2D:
        """Return the transform from this node's coordinates to its parent's."""
        return Transform2D.from_parts(*_read_transform(self.__row__))

    def get_global_transform(self) -> Transform2D:
        """Return the transform from this node's coordinates to global ones."""
        return transforms.global_transform(self, Transform2D)  # type: ignore[no-any-return]

    def get_screen_transform(self) -> Transform2D:
        """Return the transform from this node's coordinates to the screen's, through the camera or CanvasLayer."""
        return view_of(self) * self.get_global_transform()

    def to_global(self, local_point: Pair) -> Vector2:
        """Convert a point from this node's coordinates to global ones."""
        return self.get_global_transform() * local_point

    def to_local(self, global_point: Pair) -> Vector2:
        """Convert a point from global coordinates to this node's."""
        return self.get_global_transform().affine_inverse() * global_point

    def get_global_mouse_position(self) -> Vector2:
        """Where the pointer is, in global coordinates."""
        pointer = self.get_tree().input.mouse_position
        return view_at(self, pointer).affine_inverse() * pointer

    def get_world_2d(self) -> World2D:
        """The physics world, to ask what is at a point, in a shape or along a ray."""
        return World2D(self.get_tree().service(PhysicsWorld))

    def look_at(self, global_point: Pair) -> None:
        """Turn so that the x axis points at a global point."""
        self.rotation += (self.to_local(global_point) * self.scale).angle()

    def reparent(self, new_parent: Any, keep_global_transform: bool = True) -> None:
        """Make this node the last child of another.

        It keeps its global position, rotation and scale, unless `keep_global_transform` is false.
        """
        place = self.get_global_transform()
        super().reparent(new_parent)
        if keep_global_transform:
            if parent := transform_parent(self):
                place = parent.get_global_transform().affine_inverse() * place
            rotation, scale = place.get_rotation(), place.get_scale()
            if self.scale.x < 0:  # The same matrix, said the way that this node says it.
                rotation, scale = rotation + math.pi, -scale
            turn = math.remainder(rotation - self.rotation, math.tau)
            self.position, self.scale = place.origin, scale
            self.rotation = rotation if abs(rotation - self.rotation - turn) < 1 else self.rotation + turn

    def reset_physics_interpolation(self) -> None:
        """Call this after a teleport, so that the node is not drawn part of the way between the two places.

        It also keeps a `continuous` Area2D from sensing what lies between them.
        """
        if (item := self.__item__) is not None:
            item.canvas.skip_interpolation(item.slot)
            for node in branch(self):
                if node.__is_2d__:
                    node.__teleported__()

    def set_shader_parameter(self, name: str, value: float | Sequence[float] | str | Texture) -> None:
        """Give one of the shader's uniforms a number, a Vector2, a colour or a texture."""
        if (item := self.__item__) is not None:
            try:
                if not (path := self.__kept_shader__):
                    raise ValueError("there is no shader to give a parameter to")
                held = item.canvas.load_asset(Shader, path).value_for(name, value, item.canvas.load_asset)
            except ValueError as error:
                raise ShowdownError(f"{self.get_path()}: {error}") from None
            if isinstance(held, tuple) and not isinstance(value, bool):
                value = held if len(held) > 1 else held[0]
        if self.__parameters__() is Node2D.__kept_shader_parameters__:  # The default, which all nodes share.
            Node2D.shader_parameters.__set__(self, {})  # type: ignore[attr-defined]
        self.__parameters__()[name] = value

    def get_shader_parameter(self, name: str) -> Any:
        """The value that a uniform was given, or None."""
        return self.__parameters__().get(name)

    def _draw(self) -> None:
        """Override this to draw with the `draw_` methods, over what the node's type shows.

        It runs when the node is first seen, and after each `queue_redraw`.
        """

    def __draw__(self, pen: DrawList) -> None:
        """Override this in a new node type to draw its own look with `pen`.

        It runs only for a frame that is drawn, so it must not change anything that the game reads.
        """

    def __outlines__(self) -> list[list[Pair]]:
        """Loops of global points, for the inspector to show what cannot be seen."""
        return []

    def __teleported__(self) -> None:
        """This node, or one above it, has jumped to where it is."""

    def __parameters__(self) -> dict[str, Any]:
        return self.__kept_shader_parameters__

    def __draw_list__(self) -> DrawList:
        if (item := self.__item__) is None or not item.is_drawing or item.own_drawing is None:
            raise ShowdownError("drawing works only inside `_draw`; call queue_redraw() to have the engine run that")
        return item.own_drawing

    def __drawing__(self, load_asset: AssetLoader) -> Drawing:
        self.__draw__(pen := DrawList(load_asset))
        commands, nearest = pen.__commands__, self.__kept_texture_filter__ == "nearest"
        if self.__kept_texture_filter__ is USUAL_FILTER and (tree := self.__state__.tree) is not None:
            nearest = tree.settings.pixel_art
        if self.__has_own_draw__ and (item := self.__item__) and item.own_drawing:
            commands += [Placement(), *item.own_drawing.__commands__]
        if not (path := self.__kept_shader__):
            return new(Drawing, (commands, self.blend_mode, nearest, None, dict))
        shader: Shader = load_asset(Shader, path)
        if shader.is_effect != self.__shades_screen__:
            if self.__shades_screen__ or self.__traits__.is_node_type:
                raise ShowdownError(wrong_shader(shader))
            return Drawing(commands, self.blend_mode, nearest)  # A script's own `shader`, for some ScreenEffect.
        return Drawing(commands, self.blend_mode, nearest, shader, self.__parameters__)

    def __tint_parent__(self) -> CanvasNode | None:
        above: Any = self.__state__.parent
        if above is None or above.__is_2d__:
            return above  # type: ignore[no-any-return]
        while above is not None and not getattr(above, "__is_layer__", False):
            above = above.__state__.parent
        return cast(CanvasNode | None, above)

    def __link__(self) -> None:
        if (item := self.__item__) is None:
            return
        tint_slot, item.depth, item.layer_slot = WORLD, 1, WORLD
        if (above := self.__tint_parent__()) and (upper := above.__item__):
            tint_slot, item.depth, item.layer_slot = upper.slot, upper.depth + 1, upper.layer_slot
        self.__above__ = above if above is not None and above.__is_2d__ and not self.top_level else None
        parent_slot = item.layer_slot if self.top_level else tint_slot
        item.link(parent_slot, tint_slot, 0, int(self.z_index), bool(self.z_as_relative), self.__kept_y_sort_enabled__)
        if self.__tells_of_moves__:
            item.canvas.moved[item] = None
        if self.__kept_clip_children__ != "disabled":
            item.canvas.masks[item] = self.__kept_clip_children__ == "and_draw"
        elif item.canvas.masks:
            item.canvas.masks.pop(item, None)


class Marker2D(Node2D):
    """A named point, such as where something spawns."""


def with_finite_transform(cls: N) -> N:
    """Make a type refuse NaN and infinity in its transform. Others skip that test, to keep crowds quick."""
    places = {"x": (X, 1), "y": (Y, 1), "rotation": (ROTATION, 1), "position": (X, 2), "scale": (SCALE_X, 2)}
    for name, (column, width) in places.items():
        check = partial(fitting, name, number if width == 1 else vector)
        store = transforms.finite_setter(column, width, check, cls.__tells_of_moves__)
        setattr(cls, name, Managed(vars(Node2D)[name].fget, store))
    return cls


def transform_parent(node: Node2D) -> Node2D | None:
    """The node whose transform this one's is relative to."""
    parent = node.__state__.parent
    return parent if isinstance(parent, Node2D) and not node.top_level else None


def own_view(node: Node2D) -> Transform2D:
    """From global coordinates to those of the screen or its SubViewport, through the camera or its CanvasLayer."""
    item = item_of(node)
    return Transform2D.from_parts(*_read_transform(item.canvas.row_of(item.layer_slot)))


def view_size(node: Node2D) -> Vector2:
    """The size of the screen, or of the SubViewport that a node is in."""
    item = item_of(node)
    return (item.canvas.viewport_of(item) or item.canvas.tree).size


def views_of(node: Node2D) -> list[tuple[Transform2D, Viewport | None]]:
    """Its `own_view` and its viewport, and then the same for each SubViewport that borrows its world."""
    canvas, layer = (item := item_of(node)).canvas, item.layer_slot
    views = [(own_view(node), canvas.viewport_of(item))]
    for slot, viewport in canvas.viewports.items():
        if slot != layer and viewport.__world__() == layer and viewport.__is_wanted__():
            views.append((Transform2D.from_parts(*_read_transform(canvas.row_of(slot))), viewport))
    return views


def view_at(node: Node2D, point: Vector2) -> Transform2D:
    """Like `view_of`, through whichever view shows the node's world at a point of the screen."""
    for view, viewport in views_of(node)[:0:-1] if item_of(node).canvas.viewports else ():
        if viewport and viewport.__is_at__(point):
            return viewport.__to_screen__() * view
    return view_of(node)


def view_of(node: Node2D) -> Transform2D:
    """From global coordinates to the screen's."""
    item = item_of(node)
    viewport = item.canvas.viewport_of(item)
    return own_view(node) if viewport is None else viewport.__to_screen__() * own_view(node)


def parent_to_screen(node: Node2D) -> Transform2D:
    """From the coordinates that a node's `position` is in to the screen's."""
    parent = transform_parent(node)
    return parent.get_screen_transform() if parent else view_of(node)
