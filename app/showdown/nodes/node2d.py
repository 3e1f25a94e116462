"""Nodes with a place in the plane."""

from __future__ import annotations

import math
import struct
from typing import Annotated, Any, Literal

from showdown.canvas.canvas import DEPTH, LAYER_SLOT, SCALE_X, SCALE_Y, WORLD, Canvas
from showdown.canvas.canvas_node import CanvasNode
from showdown.math.geometry import Transform2D
from showdown.math.vector import Pair, Vector2
from showdown.nodes.canvas_layer import CanvasLayer
from showdown.physics.queries import World2D
from showdown.tree.properties import observed, within

_new: Any = tuple.__new__
_read_transform = struct.Struct("5d").unpack_from  # Three times as fast as slicing a row.

MAX_Z_INDEX = 4096


class Node2D(CanvasNode):
    """Has a position, rotation and scale, relative to its parent if that is a Node2D too."""

    z_index: Annotated[int, within(-MAX_Z_INDEX, MAX_Z_INDEX)] = observed(0, "_relink")
    """Higher draws in front."""
    z_as_relative: bool = observed(True, "_relink")
    """Add the parent's `z_index` to its own."""
    top_level: bool = observed(False, "_relink")
    """Ignore the parent's transform."""
    blend_mode: Literal["mix", "add"] = observed("mix", "queue_redraw")

    _computed = ("global_position",)
    _is_2d = True

    @property
    def x(self) -> float:
        """`position.x`, and the fastest way to move."""
        return self._row[0]  # type: ignore[no-any-return]

    @x.setter
    def x(self, x: float) -> None:
        self._row[0] = x

    @property
    def y(self) -> float:
        """`position.y`, and the fastest way to move."""
        return self._row[1]  # type: ignore[no-any-return]

    @y.setter
    def y(self, y: float) -> None:
        self._row[1] = y

    @property
    def position(self) -> Vector2:
        """Relative to the parent."""
        row = self._row
        return _new(Vector2, (row[0], row[1]))  # type: ignore[no-any-return]

    @position.setter
    def position(self, position: Pair) -> None:
        row = self._row
        row[0] = position[0]
        row[1] = position[1]

    @property
    def rotation(self) -> float:
        """Radians, clockwise."""
        return self._row[2]  # type: ignore[no-any-return]

    @rotation.setter
    def rotation(self, radians: float) -> None:
        self._row[2] = radians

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
        return Vector2(self._row[SCALE_X], self._row[SCALE_Y])

    @scale.setter
    def scale(self, scale: Pair) -> None:
        self._row[SCALE_X], self._row[SCALE_Y] = scale

    @property
    def global_position(self) -> Vector2:
        """In the coordinates of the world, or of the CanvasLayer that this node is in."""
        return _new(Vector2, self.get_global_transform()[4:])  # type: ignore[no-any-return]

    @global_position.setter
    def global_position(self, position: Pair) -> None:
        parent = self._transform_parent()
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
        return Transform2D.from_parts(*_read_transform(self._row))

    def get_global_transform(self) -> Transform2D:
        """From this node's coordinates to global ones."""
        # Sensors call this every tick, so it works in plain floats and skips the turns that are not there.
        xx, xy, yx, yy, ox, oy = 1.0, 0.0, 0.0, 1.0, 0.0, 0.0
        node: Any = self
        while True:
            x, y, rotation, scale_x, scale_y = _read_transform(node._row)
            if rotation or scale_x != 1.0 or scale_y != 1.0:
                outer = Transform2D.from_parts(0.0, 0.0, rotation, scale_x, scale_y)
                xx, xy, yx, yy, ox, oy = outer._after(Transform2D(xx, xy, yx, yy, ox, oy))
            ox += x
            oy += y
            if (parent := node._parent) is None or not parent._is_2d or node.top_level:
                return _new(Transform2D, (xx, xy, yx, yy, ox, oy))  # type: ignore[no-any-return]
            node = parent

    def get_screen_transform(self) -> Transform2D:
        """From this node's coordinates to the screen's, through the camera or CanvasLayer."""
        return self._view() * self.get_global_transform()

    def to_global(self, local_point: Pair) -> Vector2:
        """A point of this node's, in global coordinates."""
        return self.get_global_transform() * local_point

    def to_local(self, global_point: Pair) -> Vector2:
        """A global point, in this node's coordinates."""
        return self.get_global_transform().affine_inverse() * global_point

    def get_global_mouse_position(self) -> Vector2:
        """Where the pointer is, in global coordinates."""
        return self._view().affine_inverse() * self.get_tree().input.mouse_position

    def get_world_2d(self) -> World2D:
        """The physics world, to ask what is at a point, in a shape or along a ray."""
        return self.get_tree()._service(World2D)

    def look_at(self, global_point: Pair) -> None:
        """Turn so that the x axis points at a global point."""
        self.rotation += (self.to_local(global_point) * self.scale).angle()

    def reparent(self, new_parent: Any, keep_global_transform: bool = True) -> None:
        """Move to the end of another node's children, staying where it is on screen unless told not to."""
        place = self.get_global_transform()
        super().reparent(new_parent)
        if keep_global_transform:
            if parent := self._transform_parent():
                place = parent.get_global_transform().affine_inverse() * place
            self.position, self.rotation, self.scale = place.origin, place.get_rotation(), place.get_scale()

    def reset_physics_interpolation(self) -> None:
        """Call after a teleport, so that the node is neither drawn nor, as a continuous area, swept in between."""
        if self._canvas is not None:
            self._canvas.skip_interpolation(self._slot)
            for node in self._branch():
                if isinstance(node, Node2D):
                    node._was_teleported()

    def _was_teleported(self) -> None:
        """This node, or one above it, has jumped to where it is."""

    def _view(self) -> Transform2D:
        canvas = self.get_tree()._service(Canvas)
        return Transform2D.from_parts(*canvas._view(canvas.links.item(self._slot, LAYER_SLOT))[:5])

    def _transform_parent(self) -> Node2D | None:
        return self._parent if isinstance(self._parent, Node2D) and not self.top_level else None

    def _tint_parent(self) -> CanvasNode | None:
        above: Any = self._parent
        if above is None or above._is_2d:
            return above  # type: ignore[no-any-return]
        while above is not None and not isinstance(above, CanvasLayer):
            above = above._parent
        return above

    def _link(self, canvas: Canvas) -> tuple[int, ...]:
        above = self._tint_parent()
        tint_slot = above._slot if above else WORLD
        depth, layer_slot = canvas.links.item(tint_slot, DEPTH), canvas.links.item(tint_slot, LAYER_SLOT)
        parent_slot = layer_slot if self.top_level else tint_slot
        return parent_slot, tint_slot, depth + 1, layer_slot, 0, int(self.z_index), bool(self.z_as_relative)


class Marker2D(Node2D):
    """A named point, such as where something spawns."""
