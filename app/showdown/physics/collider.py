"""One shape in the pymunk space, and how it follows its node."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import pymunk

from showdown.errors import ShowdownError
from showdown.math.geometry import Transform2D
from showdown.math.vector import Pair, Vector2
from showdown.physics.shape import Shape

Core = tuple[tuple[Pair, ...], float]  # The points within a radius of a convex set of corners.

# Body has a __setattr__ of its own, which doubles the cost of `body.position = ...`.
set_position = vars(pymunk.Body)["position"].fset


class Owner(Protocol):
    """A node that has colliders."""

    collision_layer: int
    _number: int

    @property
    def _is_solid(self) -> bool: ...
    @property
    def _is_swept(self) -> bool: ...
    @property
    def _contact_mask(self) -> int:
        """The layers that the physics step must find contacts with."""

    def _dynamic_body(self) -> pymunk.Body | None:
        """The simulated body that carries its shapes, if it has one, moved to where the node is."""

    def _review_overlap(self, other: Any) -> None:
        """Contact with `other` may have begun or ended."""


def shape_filter(layer: int, mask: int, group: int = 0) -> pymunk.ShapeFilter:
    # pymunk wants both masks to match. Giving it each side's bits twice, crossed over, makes a match
    # either way enough. Folding 32 layers into 16 lets a few extra pairs by, which the callers ignore.
    layer, mask = ((bits | bits >> 16) & 0xFFFF for bits in (layer, mask))
    return pymunk.ShapeFilter(group, layer | mask << 16, mask | layer << 16)


def make_solid(body: pymunk.Body | None, points: Sequence[Pair], radius: float) -> pymunk.Shape:
    points = list(dict.fromkeys(points))
    return pymunk.Circle(body, radius, points[0]) if len(points) == 1 else pymunk.Poly(body, points, radius=radius)


class Collider:
    """`locate` gives its global transform, which depends on the canvas rows in `slots` alone."""

    def __init__(
        self, owner: Owner, shape: Shape, locate: Callable[[], Transform2D], slots: list[int], one_way: bool = False
    ) -> None:
        self.owner = owner
        self.shape = shape
        self.locate = locate
        self.slots = slots
        self.one_way = one_way
        self.serial = 0
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid: pymunk.Shape | None = None
        self.is_plain_sensor = False  # Neither solid nor swept, so its last place does not matter.
        self.followed = Transform2D()  # Where `follow` last found it.
        self.stepped: Transform2D | None = None  # Where the last physics step saw it.
        self.last_travel = Vector2.ZERO  # How far it had moved between the last two steps.
        self._stretch: Transform2D | None = None
        self._core: Core | None = None

    @property
    def placed(self) -> Transform2D:
        """Its global transform, as pymunk has it."""
        return Transform2D(*self.followed[:4], *self.body.position) if self.is_plain_sensor else self.followed

    @property
    def core(self) -> Core:
        """The shape as it is turned and scaled, around `placed.origin`."""
        if self._core is None:
            points, radius = self.shape._stretched(self.placed._replace(ox=0, oy=0))
            self._core = tuple(points), radius
        return self._core

    @property
    def up(self) -> Vector2:
        """The side of a one-way collider that can be stood on."""
        return Vector2(-self.placed.yx, -self.placed.yy).normalized()

    def stops_from(self, normal: Vector2) -> bool:
        """Whether a one-way collider is solid to something that meets it on this side."""
        return self.up.dot(normal) > 0.7

    def filter(self) -> pymunk.ShapeFilter:
        return shape_filter(self.owner.collision_layer, self.owner._contact_mask, self.owner._number)

    def follow(self) -> bool:
        """Move to where the node is. True if the pymunk shape no longer fits, and must be made again."""
        before, now = self.followed, self.locate()
        if not math.isfinite(sum(now)):
            raise ShowdownError(f"{self.owner!r} has a position, rotation or scale that is not finite")
        self.followed, turned = now, before[:4] != now[:4] or self._stretch is None
        if turned:
            self._core = None
        if (body := self.owner._dynamic_body()) is None:
            body = self.body
            set_position(body, now[4:])
            if not turned:
                return False
            body.angle = now.get_rotation()
        stretch = Transform2D.from_parts(*body.position, body.angle, 1, 1).affine_inverse() * now
        if self._stretch and all(abs(new - old) < 1e-7 for new, old in zip(stretch, self._stretch, strict=True)):
            return False
        self._stretch = Transform2D(*(round(part, 9) for part in stretch))
        return True

    def build(self) -> pymunk.Shape | None:
        """A new pymunk shape, unless it is scaled to nothing."""
        if self._stretch is None or self._stretch.determinant() == 0:
            return None
        solid = make_solid(self.owner._dynamic_body() or self.body, *self.shape._stretched(self._stretch))
        solid.sensor, solid.filter = not self.owner._is_solid, self.filter()
        # pymunk multiplies the two sides' values, so 1 leaves the choice to a rigid body.
        solid.friction = solid.elasticity = 1.0
        return solid
