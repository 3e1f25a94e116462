"""One shape in the pymunk space, and how it follows its node."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, ClassVar

import pymunk

from showdown.canvas.canvas import CanvasItem
from showdown.core.sweep import Core, Obstacle
from showdown.core.tracking import Spot
from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Transform2D
from showdown.physics.shape import Shape, stretched

ALL_LAYERS = 2**32 - 1
# A solid that moves further than this in a tick has been teleported, and neither throws nor lifts anything.
LONGEST_PUSH = 64.0
LINE_RADIUS = 1.0  # On a rigid body. Two lines with no thickness at all would never be found to touch.

_ONE_WAY_SLACK = 1.0
_UNSTRETCHED = Transform2D()

# Body has a __setattr__ of its own, which doubles the cost of `body.position = ...`.
set_position = vars(pymunk.Body)["position"].fset


class Owner:
    """A node that has colliders, as the physics world knows it: its layers, and what it overlaps."""

    __slots__ = (
        "colliders",
        "contacts",
        "disposed",
        "ignored",
        "is_swept",
        "layer",
        "mask",
        "node",
        "number",
        "seen",
        "seen_by",
        "world",
    )  # fmt: skip

    is_solid: ClassVar[bool] = True
    is_scenery: ClassVar[bool] = True  # Whether paths go round it.
    velocity = Vector2.ZERO  # As far as pymunk gives it one.
    senses: ClassVar[bool] = False  # Whether the physics step must find its contacts.

    def __init__(self, node: Any) -> None:
        self.node = node
        self.world: Any = None
        self.number = 0
        self.layer = self.mask = 1
        self.is_swept = self.disposed = False
        self.contacts: dict[Owner, int] = {}  # With each other node, the pairs of shapes that touch.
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

    def shapes_changed(self) -> None:
        """One of its pymunk shapes has come or gone."""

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
        if other in self.contacts:
            self.world.meet_again(min(self, other, key=lambda each: len(each.colliders)))

    def review_overlap(self, other: Owner) -> None:
        """Contact with `other` may have begun or ended."""
        sees = (
            self.mask & other.layer != 0
            and self.looks_for(other)
            and not (self.disposed or other.disposed)
            and other in self.contacts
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
        if body is None or body.body_type != pymunk.Body.DYNAMIC:
            return pymunk.Segment(body, points[0], points[1], 0.0)
        radius = LINE_RADIUS
    return pymunk.Circle(body, radius, points[0]) if len(points) == 1 else pymunk.Poly(body, points, radius=radius)


@lru_cache(maxsize=4096)
def _outline(shape: Shape, *axes: float) -> tuple[Core, tuple[float, ...]]:
    """A shape's core, and its left, top, right and bottom. Like shapes share theirs, which sweeps make use of."""
    points, radius = stretched(shape, Transform2D(*axes))
    xs, ys = zip(*points, strict=True)
    return (tuple(points), radius), (min(xs) - radius, min(ys) - radius, max(xs) + radius, max(ys) + radius)


class Collider(Spot):
    """It is where its `node` is, which depends on the canvas `items` alone. pymunk hears of moves from `sync`."""

    __slots__ = (
        "_stretch",
        "added_at",
        "body",
        "is_parked",
        "items",
        "last_travel",
        "shape",
        "solid",
    )

    owner: Owner

    def __init__(self, owner: Owner, shape: Shape, node: Any, items: list[CanvasItem], one_way: bool = False) -> None:
        super().__init__(node, owner, one_way, _UNSTRETCHED)
        self.shape = shape
        self.items = items
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid: pymunk.Shape | None = None
        self.is_parked = False  # Static for now, since pymunk wakes whatever touches a kinematic body.
        self.last_travel = Vector2.ZERO  # How far it had moved between the last two steps.
        self.added_at = node.global_position if one_way else Vector2.ZERO
        self._stretch: Transform2D | None = None

    def trace(self) -> Core:
        """Its `core`, which is worked out only when it is wanted, since a turn changes it."""
        if self.core is None:
            xx, xy, yx, yy, _, _ = self.placed
            if self.shape.circle and xx == yy and xy == -yx:
                xx, xy, yx, yy = (size := math.hypot(xx, xy)), 0.0, 0.0, size
            try:
                self.core, self.extent = _outline(self.shape, xx, xy, yx, yy)
            except TypeError:  # A script gave the shape lists, which cannot be hashed.
                self.core, self.extent = _outline.__wrapped__(self.shape, xx, xy, yx, yy)
        core: Core = self.core
        return core

    @property
    def up(self) -> Vector2:
        """The side of a one-way collider that can be stood on."""
        return Vector2(-self.placed.yx, -self.placed.yy).normalized()

    def stops_from(self, normal: Vector2) -> bool:
        """Whether a one-way collider is solid to something that meets it on this side."""
        return self.up.dot(normal) > 0.7

    def gap_above(self, platform: Obstacle, position: Vector2, velocity: Vector2) -> tuple[float, Vector2]:
        """Being one-way, it lifts only what it has just risen into, and is not jumping faster than it rises."""
        up = self.up
        since_step = self.travel() if self.has_stepped else self.placed.origin - self.added_at
        rise = max([0.0, *(up.dot(each) for each in (since_step, self.last_travel) if each.length() < LONGEST_PUSH)])
        reach = rise + _ONE_WAY_SLACK
        hit = platform.cast(position + up * reach, up * -2 * reach)
        if velocity.dot(up) > rise or hit is None or not hit.fraction or not self.stops_from(hit.normal):
            return float("inf"), up
        return (2 * hit.fraction - 1) * reach, up

    def filter(self) -> pymunk.ShapeFilter:
        return shape_filter(self.owner.layer, self.owner.contact_mask, self.owner.number)

    def sync(self) -> bool:
        """Move its pymunk body. True if the pymunk shape no longer fits, and must be made again."""
        now, turned, self.is_turned = self.placed, self.is_turned, False
        if (body := self.owner.dynamic_body()) is not None:
            stretch = Transform2D.from_parts(*body.position, body.angle, 1, 1).affine_inverse() * now
        else:
            if self.is_parked:
                self.unpark()
            set_position(self.body, now[4:])
            self.shift = self.shift or partial(set_position, self.body)
            if not turned:
                return False
            stretch = _UNSTRETCHED
            if (angle := now.get_rotation()) or self._stretch:
                self.body.angle = angle
            if now[:4] != _UNSTRETCHED[:4]:
                stretch = Transform2D.from_parts(0, 0, -angle, 1, 1) * Transform2D(*now[:4])
        if self._stretch and math.dist(stretch, self._stretch) < 1e-7:
            return False
        self._stretch = stretch if stretch is _UNSTRETCHED else Transform2D(*(round(part, 9) for part in stretch))
        return True

    def park(self) -> None:
        self.body.body_type, self.is_parked = pymunk.Body.STATIC, True
        self.shift = None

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
