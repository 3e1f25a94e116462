"""Nodes with a place in the plane."""

from __future__ import annotations

import inspect
import math
import struct
from collections.abc import Callable, Sequence
from typing import Annotated, Any, ClassVar, Literal, TypeVar, cast

from showdown.canvas.canvas import ROTATION, SCALE_X, SCALE_Y, WORLD, Drawing, X, Y
from showdown.canvas.canvas_node import CanvasNode, item_of
from showdown.canvas.commands import Placement
from showdown.canvas.draw_list import DrawList, Pen
from showdown.errors import ShowdownError
from showdown.math.geometry import Transform2D
from showdown.math.vector import Pair, Vector2
from showdown.physics.queries import World2D
from showdown.physics.world import PhysicsWorld
from showdown.resources.asset import AssetLoader, AssetPath
from showdown.resources.rules import Checked, within
from showdown.resources.shader import Shader, ShaderParameters, wrong_shader
from showdown.resources.texture import Texture
from showdown.tree.membership import branch
from showdown.tree.node import Node
from showdown.tree.observed import Unchosen, added, observed
from showdown.tree.properties import Managed
from showdown.tree.script_values import fitting, number, vector

# The hottest accessors spell X, Y and ROTATION as 0, 1 and 2.
_new: Any = tuple.__new__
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
    """Has a position, rotation and scale, relative to its parent if that is a Node2D too."""

    z_index: Annotated[int, within(-MAX_Z_INDEX, MAX_Z_INDEX)] = observed(0, "__link__")
    """Higher draws in front."""
    z_as_relative: bool = observed(True, "__link__")
    """Add the parent's `z_index` to its own."""
    top_level: bool = observed(False, "__link__")
    """Ignore the parent's transform."""
    y_sort_enabled: bool = added(False, "__link__")
    """Draw it and its children from the top of the screen down, within each `z_index`."""
    clip_children: Literal["disabled", "only", "and_draw"] = added("disabled", "__link__")
    """Show what is below it only where it draws something. With `only`, it is not seen itself."""
    blend_mode: Literal["mix", "add", "multiply"] = observed("mix", "queue_redraw")
    texture_filter: Literal["linear", "nearest"] = added(USUAL_FILTER, "queue_redraw")
    """`nearest` is for pixel art. With `pixel_art` in game.yaml, that is what a node has until it sets this."""
    shader: Annotated[str, AssetPath(Shader), Checked(_check_shader_path)] = added("", "queue_redraw")
    """A `.glsl` file that colours what this node draws."""
    shader_parameters: ShaderParameters = added({})
    """Values for the shader's uniforms, by name."""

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

    __computed__ = ("global_position",)
    __is_2d__ = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__has_own_draw__ = is_callback(cls, Node2D, "_draw") and not inspect.iscoroutinefunction(cls._draw)
        cls.__paints__ = cls.__has_own_draw__ or cls.__draw__ is not Node2D.__draw__

    @property
    def x(self) -> float:
        """`position.x`, and the fastest way to move."""
        return self.__row__[0]  # type: ignore[no-any-return]

    @x.setter
    def x(self, x: float) -> None:
        self.__row__[0] = x

    @property
    def y(self) -> float:
        """`position.y`, and the fastest way to move."""
        return self.__row__[1]  # type: ignore[no-any-return]

    @y.setter
    def y(self, y: float) -> None:
        self.__row__[1] = y

    @property
    def position(self) -> Vector2:
        """Relative to the parent."""
        row = self.__row__
        return _new(Vector2, (row[0], row[1]))  # type: ignore[no-any-return]

    @position.setter
    def position(self, position: Pair) -> None:
        row = self.__row__
        row[0] = position[0]
        row[1] = position[1]

    @property
    def rotation(self) -> float:
        """Radians, clockwise."""
        return self.__row__[2]  # type: ignore[no-any-return]

    @rotation.setter
    def rotation(self, radians: float) -> None:
        self.__row__[2] = radians

    @property
    def rotation_degrees(self) -> float:
        """`rotation`, in degrees."""
        return math.degrees(self.rotation)

    @rotation_degrees.setter
    def rotation_degrees(self, degrees: float) -> None:
        self.rotation = math.radians(degrees)

    @property
    def scale(self) -> Vector2:
        """A negative component mirrors."""
        return Vector2(self.__row__[SCALE_X], self.__row__[SCALE_Y])

    @scale.setter
    def scale(self, scale: Pair) -> None:
        self.__row__[SCALE_X], self.__row__[SCALE_Y] = scale

    @property
    def global_position(self) -> Vector2:
        """In the coordinates of the world, or of the CanvasLayer that this node is in."""
        return _new(Vector2, self.get_global_transform()[4:])  # type: ignore[no-any-return]

    @global_position.setter
    def global_position(self, position: Pair) -> None:
        parent = transform_parent(self)
        self.position = parent.to_local(position) if parent else position

    @property
    def global_rotation(self) -> float:
        """Radians, with every ancestor's included."""
        return self.get_global_transform().get_rotation()

    @property
    def global_scale(self) -> Vector2:
        """The lengths of the global axes."""
        return self.get_global_transform().get_scale()

    def get_transform(self) -> Transform2D:
        """From this node's coordinates to its parent's."""
        return Transform2D.from_parts(*_read_transform(self.__row__))

    def get_global_transform(self) -> Transform2D:
        """From this node's coordinates to global ones."""
        # Sensors call this every tick, so it works in plain floats and skips the turns that are not there.
        xx, xy, yx, yy, ox, oy = 1.0, 0.0, 0.0, 1.0, 0.0, 0.0
        node: Any = self
        while True:
            x, y, rotation, scale_x, scale_y = _read_transform(node.__row__)
            if rotation or scale_x != 1.0 or scale_y != 1.0:
                cos, sin = math.cos(rotation), math.sin(rotation)
                a, b, c, d = cos * scale_x, sin * scale_x, -sin * scale_y, cos * scale_y
                xx, xy, yx, yy = a * xx + c * xy, b * xx + d * xy, a * yx + c * yy, b * yx + d * yy
                ox, oy = a * ox + c * oy + 0.0, b * ox + d * oy + 0.0
            ox += x
            oy += y
            if (parent := node.__state__.parent) is None or not parent.__is_2d__ or node.top_level:
                return _new(Transform2D, (xx, xy, yx, yy, ox, oy))  # type: ignore[no-any-return]
            node = parent

    def get_screen_transform(self) -> Transform2D:
        """From this node's coordinates to the screen's, through the camera or CanvasLayer."""
        return view_of(self) * self.get_global_transform()

    def to_global(self, local_point: Pair) -> Vector2:
        """A point of this node's, in global coordinates."""
        return self.get_global_transform() * local_point

    def to_local(self, global_point: Pair) -> Vector2:
        """A global point, in this node's coordinates."""
        return self.get_global_transform().affine_inverse() * global_point

    def get_global_mouse_position(self) -> Vector2:
        """Where the pointer is, in global coordinates."""
        return view_of(self).affine_inverse() * self.get_tree().input.mouse_position

    def get_world_2d(self) -> World2D:
        """The physics world, to ask what is at a point, in a shape or along a ray."""
        return World2D(self.get_tree().service(PhysicsWorld))

    def look_at(self, global_point: Pair) -> None:
        """Turn so that the x axis points at a global point."""
        self.rotation += (self.to_local(global_point) * self.scale).angle()

    def reparent(self, new_parent: Any, keep_global_transform: bool = True) -> None:
        """Move to the end of another node's children, staying where it is on screen unless told not to."""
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
        """Call after a teleport, so that the node is neither drawn nor, as a continuous area, swept in between."""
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
        """Override it to draw, over what the type itself shows. It runs when first seen, and after `queue_redraw`."""

    def __draw__(self, pen: DrawList) -> None:
        """A node type's own look. It runs only for a frame that is drawn, so it must not change how a run goes."""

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
            return _new(Drawing, (commands, self.blend_mode, nearest, None, dict))  # type: ignore[no-any-return]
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
        parent_slot = item.layer_slot if self.top_level else tint_slot
        item.link(parent_slot, tint_slot, 0, int(self.z_index), bool(self.z_as_relative), self.__kept_y_sort_enabled__)
        if self.__kept_clip_children__ != "disabled":
            item.canvas.masks[item] = self.__kept_clip_children__ == "and_draw"
        elif item.canvas.masks:
            item.canvas.masks.pop(item, None)


class Marker2D(Node2D):
    """A named point, such as where something spawns."""


def with_finite_transform(cls: N) -> N:
    """Make a type refuse NaN and infinity in its transform. Others skip that test, to keep crowds quick."""

    def one_number(name: str, column: int) -> Callable[[Node2D, Any], None]:
        def store(node: Node2D, value: Any) -> None:
            if value - value:  # NaN, for NaN and for infinity.
                fitting(name, number, value)
            node.__row__[column] = value

        return store

    def two_numbers(name: str, column: int) -> Callable[[Node2D, Any], None]:
        def store(node: Node2D, value: Any) -> None:
            is_plain = type(value) in (Vector2, tuple) and len(value) == 2
            if not (
                is_plain and type(value[0]) is type(value[1]) is float and (both := value[0] + value[1]) - both == 0
            ):
                value = fitting(name, vector, value)
            node.__row__[column], node.__row__[column + 1] = value

        return store

    for make, columns in (
        (one_number, {"x": X, "y": Y, "rotation": ROTATION}),
        (two_numbers, {"position": X, "scale": SCALE_X}),
    ):
        for name, column in columns.items():
            plain = vars(Node2D)[name]
            setattr(cls, name, Managed(plain.fget, make(name, column), doc=plain.__doc__))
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


def view_of(node: Node2D) -> Transform2D:
    """From global coordinates to the screen's."""
    item = item_of(node)
    viewport = item.canvas.viewport_of(item)
    return own_view(node) if viewport is None else viewport.__to_screen__() * own_view(node)


def parent_to_screen(node: Node2D) -> Transform2D:
    """From the coordinates that a node's `position` is in to the screen's."""
    parent = transform_parent(node)
    return parent.get_screen_transform() if parent else view_of(node)
