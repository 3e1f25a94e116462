"""One shape in the pymunk space, and how it follows its node."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import pymunk

from showdown.errors import ShowdownError
from showdown.math.geometry import Transform2D
from showdown.math.vector import Pair, Vector2
from showdown.physics.shape import Shape, stretched

ALL_LAYERS = 2**32 - 1
# A solid that moves further than this in a tick has been teleported, and neither throws nor lifts anything.
LONGEST_PUSH = 64.0

_FURTHEST = 1e12

Core = tuple[tuple[Pair, ...], float]  # The points within a radius of a convex set of corners.

# Body has a __setattr__ of its own, which doubles the cost of `body.position = ...`.
set_position = vars(pymunk.Body)["position"].fset


class Owner:
    """A node that has colliders, as the physics world knows it: its layers, and what it overlaps."""

    __slots__ = (
        "colliders", "disposed", "ignored", "is_swept", "layer", "mask", "node", "number", "seen", "seen_by", "world",
    )  # fmt: skip

    is_solid: ClassVar[bool] = True
    is_scenery: ClassVar[bool] = True  # Whether paths go round it.
    senses: ClassVar[bool] = False  # Whether the physics step must find its contacts.

    def __init__(self, node: Any) -> None:
        self.node = node
        self.world: Any = None
        self.number = 0
        self.layer = self.mask = 1
        self.is_swept = self.disposed = False
        self.colliders: dict[Collider, None] = {}
        self.seen: dict[Owner, None] = {}
        self.seen_by: dict[Owner, None] = {}
        self.ignored: dict[Owner, int] = {}  # Solids that it passes through, each with the number of reasons.

    @property
    def contact_mask(self) -> int:
        return self.mask if self.senses else 0

    def dynamic_body(self) -> pymunk.Body | None:
        """The simulated body that carries its shapes, if it has one, moved to where the node is."""
        return None

    def looks_for(self, other: Owner) -> bool:
        """Whether it has signals for a node on one of its layers."""
        return False

    def announce(self, other: Owner, entered: bool) -> None:
        raise NotImplementedError

    def ignore(self, other: Owner, change: int) -> None:
        """Add or take away a reason for two solids to pass through each other."""
        for one, another in ((self, other), (other, self)):
            if count := one.ignored.pop(another, 0) + change:
                one.ignored[another] = count
        if self.world is not None and self.world.touching(self, other):
            self.world.meet_again(min(self, other, key=lambda each: len(each.colliders)))

    def review_overlap(self, other: Owner) -> None:
        """Contact with `other` may have begun or ended."""
        sees = (
            self.mask & other.layer != 0
            and self.looks_for(other)
            and not (self.disposed or other.disposed)
            and self.world is not None
            and self.world.touching(self, other)
        )
        if sees and other not in self.seen:
            self.seen[other] = other.seen_by[self] = None
            self.announce(other, entered=True)
        elif not sees and other in self.seen:
            del self.seen[other], other.seen_by[self]
            self.announce(other, entered=False)

    def dispose(self) -> None:
        """End every overlap, since the node is about to be freed."""
        self.disposed = True
        for other in list(self.seen):
            self.review_overlap(other)
        for other in list(self.seen_by):
            other.review_overlap(self)

    def nodes_seen(self, solid: bool) -> list[Any]:
        return [other.node for other in self.seen if other.is_solid == solid and other.node.is_inside_tree()]

    def sees(self, node: Any) -> bool:
        return getattr(node, "__physics__", None) in self.seen and node.is_inside_tree()


def shape_filter(layer: int, mask: int, group: int = 0) -> pymunk.ShapeFilter:
    # pymunk wants both masks to match. Giving it each side's bits twice, crossed over, makes a match
    # either way enough. Folding 32 layers into 16 lets a few extra pairs by, which the callers ignore.
    layer, mask = ((bits | bits >> 16) & 0xFFFF for bits in (layer, mask))
    return pymunk.ShapeFilter(group, layer | mask << 16, mask | layer << 16)


def make_solid(body: pymunk.Body | None, points: Sequence[Pair], radius: float) -> pymunk.Shape:
    points = list(dict.fromkeys(points))
    if len(points) == 2 and not radius:
        return pymunk.Segment(body, points[0], points[1], 0)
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
        self.is_parked = False  # Static for now, since pymunk wakes whatever touches a kinematic body.
        self.followed = Transform2D()  # Where `follow` last found it.
        self.stepped: Transform2D | None = None  # Where the last physics step saw it.
        self.last_travel = Vector2.ZERO  # How far it had moved between the last two steps.
        self.added_at = locate().origin if one_way else Vector2.ZERO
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
            points, radius = stretched(self.shape, self.placed._replace(ox=0, oy=0))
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
        return shape_filter(self.owner.layer, self.owner.contact_mask, self.owner.number)

    def follow(self) -> bool:
        """Move to where the node is. True if the pymunk shape no longer fits, and must be made again."""
        before, now = self.followed, self.locate()
        if not math.hypot(*now) < _FURTHEST:
            raise ShowdownError(
                f"{self.owner.node!r} has a position, rotation or scale that is not finite, or is beyond 10¹²"
            )
        self.followed, turned = now, before[:4] != now[:4] or self._stretch is None
        if turned:
            self._core = None
        if (body := self.owner.dynamic_body()) is None:
            body = self.body
            if self.is_parked:
                self.unpark()
            set_position(body, now[4:])
            if not turned:
                return False
            body.angle = now.get_rotation()
        stretch = Transform2D.from_parts(*body.position, body.angle, 1, 1).affine_inverse() * now
        if self._stretch and all(abs(new - old) < 1e-7 for new, old in zip(stretch, self._stretch, strict=True)):
            return False
        self._stretch = Transform2D(*(round(part, 9) for part in stretch))
        return True

    def park(self) -> None:
        self.body.body_type, self.is_parked = pymunk.Body.STATIC, True

    def unpark(self) -> None:
        """Sleepers must wake while it is still static, or pymunk loses their contacts with it."""
        resting: list[pymunk.Body] = []
        self.body.each_arbiter(lambda arbiter: resting.append(arbiter.bodies[1]))
        for body in resting:
            body.activate()
        self.body.body_type, self.is_parked = pymunk.Body.KINEMATIC, False

    def build(self) -> pymunk.Shape | None:
        """A new pymunk shape, unless it is scaled to nothing."""
        if self._stretch is None or self._stretch.determinant() == 0:
            return None
        solid = make_solid(self.owner.dynamic_body() or self.body, *stretched(self.shape, self._stretch))
        solid.sensor, solid.filter = not self.owner.is_solid, self.filter()
        # pymunk multiplies the two sides' values, so 1 leaves the choice to a rigid body.
        solid.friction = solid.elasticity = 1.0
        return solid
