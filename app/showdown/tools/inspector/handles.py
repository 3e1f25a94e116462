"""The points by which a node can be moved, turned, scaled and reshaped with the mouse."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from showdown.core.vector import Vector2
from showdown.math.geometry import Transform2D
from showdown.nodes import CollisionShape2D, Control, Node2D, Path2D
from showdown.nodes.node2d import parent_to_screen
from showdown.nodes.types import node_type_of
from showdown.physics.shape import Shape
from showdown.tree.properties import properties_of

_ARM = 56.0
_MOST_POINTS = 400


class Handle(NamedTuple):
    """`value` gives the property for a place of the pointer. `removed` is the property without this point."""

    look: Literal["move", "turn", "scale", "point", "new point"]
    at: Vector2
    name: str
    value: Callable[[Vector2], Any]
    removed: Callable[[], Any] | None = None


class Handles:
    """Places are on the tools' screen, where `view` takes the game's. With a `snap` of 1, values are only rounded."""

    def __init__(self, node: Node2D, view: Transform2D, snap: int) -> None:
        self._node, self._snap = node, snap
        self._own, self._parents = view * node.get_screen_transform(), view * parent_to_screen(node)

    def all(self) -> list[Handle]:
        """Of two at one place, the earlier is the one to take."""
        if not self._parents.determinant() or not math.isfinite(sum(self._own)):
            return []
        outline = [*self._of_outline(), *self._turning_and_scaling()] if self._own.determinant() else []
        return [*outline, self.moving(self._own.origin)]

    def moving(self, grabbed_at: Vector2) -> Handle:
        to_parent, start = self._parents.affine_inverse(), self._node.position
        return Handle(
            "move", grabbed_at, "position", lambda at: self._snapped(start + to_parent * at - to_parent * grabbed_at)
        )

    def _snapped(self, point: Vector2) -> Vector2:
        return Vector2(*(float(round(part / self._snap) * self._snap) for part in point))

    def _local(self, at: Vector2) -> Vector2:
        return self._own.affine_inverse() * at

    def _turning_and_scaling(self) -> Iterator[Handle]:
        origin, to_parent = self._own.origin, self._parents.affine_inverse()
        across, down = ((self._own * axis - origin).normalized() for axis in (Vector2.RIGHT, Vector2.DOWN))
        lever, corner = origin - down * _ARM, origin + (across - down) * _ARM * 0.75
        degrees, scale, centre = self._node.rotation_degrees, self._node.scale, to_parent * origin
        turn_step, scale_step = (15, 0.25) if self._snap > 1 else (1, 0.01)

        def turned(at: Vector2) -> float:
            angle = (to_parent * lever - centre).angle_to(to_parent * at - centre)
            return float(round((degrees + math.degrees(angle)) / turn_step) * turn_step)

        def scaled(at: Vector2) -> Vector2:
            wanted = scale * self._local(at) / self._local(corner)
            return Vector2(*(round((round(part / scale_step) or 1) * scale_step, 2) for part in wanted))

        yield Handle("turn", lever, "rotation_degrees", turned)
        yield Handle("scale", corner, "scale", scaled)

    def _of_outline(self) -> Iterator[Handle]:
        node = self._node
        if isinstance(node, CollisionShape2D) and node.shape:
            yield from self._of_shape(node.shape)
        elif isinstance(node, Control) and any(node.size):
            reach = 2 if node.centered else 1
            yield Handle("point", self._own * node.get_rect().end, "size", lambda at: self._length(at, reach))
        for name in {"polygon", "points"} & properties_of(node_type_of(type(node))).keys():
            has_curves = isinstance(node, Path2D) and bool(node.__kept_handles__)
            least = None if has_curves else 3 if name == "polygon" else 2
            yield from self._of_points(name, getattr(node, name), lambda points: points, least)
        if isinstance(node, Path2D):
            yield from self._of_curves(node.points, node.__kept_handles__)

    def _length(self, at: Vector2, reach: int) -> Vector2:
        return Vector2(*(part or float(self._snap) for part in self._snapped(self._local(at).abs() * reach)))

    def _of_shape(self, shape: Shape) -> Iterator[Handle]:
        def handle(x: float, y: float, value: Callable[[Vector2], Any]) -> Handle:
            return Handle("point", self._own * (x, y), "shape", value)

        if shape.circle:
            yield handle(
                shape.circle, 0, lambda at: {"circle": self._snapped(Vector2(self._local(at).length(), 0)).x or 1}
            )
        for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1)) if shape.rectangle else ():
            yield handle(*(shape.get_rect().end * (x, y)), lambda at: {"rectangle": list(self._length(at, 2))})
        if shape.capsule:
            radius, height = shape.capsule
            yield handle(radius, 0, lambda at: {"capsule": [min(self._length(at, 1).x, height / 2), height]})
            yield handle(0, height / 2, lambda at: {"capsule": [radius, max(self._length(at, 2).y, 2 * radius)]})
        for key, least in (("polygon", 3), ("chain", 2), ("segment", None)):
            yield from self._of_points(
                "shape", getattr(shape, key) or (), partial(lambda key, points: {key: points}, key), least
            )

    def _of_points(
        self, name: str, given: Sequence[Vector2], wrap: Callable[[list[Vector2]], Any], least: int | None
    ) -> Iterator[Handle]:
        """With no `least`, their number is fixed. Three means that they close."""
        points = [Vector2(*each) for each in given] if len(given) <= _MOST_POINTS else []

        def spliced(start: int, end: int, at: Vector2 | None = None) -> Any:
            return wrap([*points[:start], *([] if at is None else [self._snapped(self._local(at))]), *points[end:]])

        for index, point in enumerate(points):
            without = partial(spliced, index, index + 1)
            yield Handle("point", self._own * point, name, without, without if least and len(points) > least else None)
        for index in range(1, len(points) + (least == 3)) if least else ():
            middle = points[index - 1].lerp(points[index % len(points)], 0.5)
            yield Handle("new point", self._own * middle, name, partial(spliced, index, index))

    def _of_curves(self, points: Sequence[Vector2], arms: Sequence[Sequence[Vector2]]) -> Iterator[Handle]:
        def bent(index: int, side: int, at: Vector2) -> Any:
            changed = [list(pair) for pair in arms]
            changed[index][side] = self._snapped(self._local(at) - points[index])
            return changed

        for index, (point, pair) in enumerate(zip(points, arms, strict=False)):
            for side, arm in enumerate(pair):
                yield Handle("new point", self._own * (point + arm), "handles", partial(bent, index, side))
