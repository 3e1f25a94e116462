"""What fast things meet between two steps."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from showdown.core.sweep import Obstacle
from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Rect2
from showdown.physics.collider import ALL_LAYERS, LINE_RADIUS, Collider
from showdown.physics.motion import bounds_of

Near = Callable[[Rect2, int], list[Collider]]
Blocks = Callable[[Collider, Collider, Callable[[], Pair]], bool]

_OVERLAP = 0.05  # Enough for pymunk to find the contact, and too little for it to push apart.


def _along(collider: Collider, start: Vector2, motion: Vector2, mask: int, near: Near) -> list[Collider]:
    box = bounds_of(collider.trace(), start)
    swept = Rect2(box.x + min(0, motion.x), box.y + min(0, motion.y), *(box.size + motion.abs()))
    return [other for other in near(swept, mask) if other.owner is not collider.owner]


def crossed(collider: Collider, start: Vector2, end: Vector2, near: Near) -> Iterator[tuple[Collider, float]]:
    """What a shape ran into, each with the share of its way that came first. What it began in is left out."""
    for other in _along(collider, start, end - start, ALL_LAYERS, near) if start != end else ():
        obstacle = Obstacle(other, collider.trace())
        if (hit := obstacle.cast(start, end - start)) and hit.fraction:
            yield other, hit.fraction


def is_fast(collider: Collider, motion: Vector2) -> bool:
    """Whether one step could carry its middle into something that it does not touch yet."""
    return motion.length() > min(bounds_of(collider.trace(), (0, 0)).size) / 2


def share_before_impact(collider: Collider, motion: Vector2, delta: float, near: Near, blocks: Blocks) -> float:
    """How much of a rigid body's motion brings it just into the first solid that it would sink into or pass."""
    start, (points, radius), share = collider.placed.origin, collider.trace(), 1.0
    radius = radius or (LINE_RADIUS if len(points) == 2 else 0.0)
    middle = bounds_of(collider.trace(), (0, 0)).get_center()
    # At half its size it clears the floor that it rolls on, and the seams in that.
    heart = tuple(middle.lerp(point, 0.5) for point in points), radius / 2
    for other in _along(collider, start, motion, ALL_LAYERS, near):
        if not other.owner.is_solid or not other.is_live:
            continue
        closing = motion - Vector2(*(other.solid.body.velocity if other.solid and other.solid.body else (0, 0))) * delta
        if not (deep := Obstacle(other, heart).cast(start, closing)) or not deep.fraction:
            continue
        hit = Obstacle(other, (points, radius)).cast(start, closing)
        if hit and blocks(collider, other, hit.normal.__neg__):
            share = min(share, hit.fraction - _OVERLAP / min(hit.normal.dot(closing), -_OVERLAP), deep.fraction)
    return share
