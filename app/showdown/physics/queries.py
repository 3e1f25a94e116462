"""Questions about the physics world, answered at once."""

from __future__ import annotations

import math
from collections.abc import Collection
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from showdown.core.sweep import Core, Hit, Obstacle
from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import Rect2, Transform2D
from showdown.physics.collider import ALL_LAYERS
from showdown.physics.motion import POINT, bounds_of, contact_point
from showdown.physics.shape import Shape, pieces_of, stretched
from showdown.physics.world import PhysicsWorld

_RAY_PIECE, _MOST_PIECES = 256, 256


class RayHit(NamedTuple):
    """Where a ray first met a shape, in global coordinates."""

    collider: Any
    """This is the body, tile map or area that the ray hit."""
    position: Vector2
    """The ray met the shape at this global point."""
    normal: Vector2
    """This unit vector points straight out of the surface that the ray hit."""


class World2D:
    """A World2D says what is at a point, in a shape or along a ray. `Node2D.get_world_2d()` returns one.

    Each query finds bodies and tile maps on the layers in `collision_mask`, and areas too with `collide_with_areas`.
    Answers include nodes that were added or moved earlier in this tick.
    """

    def __init__(self, world: PhysicsWorld) -> None:
        self._world = world

    def intersect_point(
        self,
        point: Pair,
        collision_mask: int = ALL_LAYERS,
        *,
        collide_with_bodies: bool = True,
        collide_with_areas: bool = False,
    ) -> list[Any]:
        """The nodes that have a shape at a global point, oldest first."""
        return self._overlapping([POINT], point, collision_mask, collide_with_bodies, collide_with_areas)

    def intersect_shape(
        self,
        shape: Shape,
        at: Pair | Transform2D,
        collision_mask: int = ALL_LAYERS,
        *,
        collide_with_bodies: bool = True,
        collide_with_areas: bool = False,
    ) -> list[Any]:
        """The nodes that a shape would touch at a global position or transform, oldest first."""
        place = at if isinstance(at, Transform2D) else Transform2D(ox=at[0], oy=at[1])
        cores = _cores(shape, place)
        return self._overlapping(cores, place.origin, collision_mask, collide_with_bodies, collide_with_areas)

    def __sweep__(
        self, shape: Shape, place: Transform2D, motion: Vector2, mask: int, bodies: bool, areas: bool
    ) -> list[tuple[float, RayHit]]:
        """All that a moving shape would meet, each with the share of the motion that comes first, nearest first."""
        start, met = place.origin, []
        for core in _cores(shape, place):
            ends = tuple(corner + shift for corner in map(Vector2._make, core[0]) for shift in (Vector2.ZERO, motion))
            for obstacle in self._candidates(core, bounds_of((ends, core[1]), start), mask, bodies, areas):
                gap, away = obstacle.gap(start)
                if hit := Hit(0.0, away, obstacle) if gap <= 0 else obstacle.cast(start, motion) if motion else None:
                    point = contact_point(hit, start + motion * hit.fraction)
                    met.append((hit.fraction, RayHit(obstacle.collider.owner.node, point, hit.normal)))
        return sorted(met, key=itemgetter(0))

    def intersect_ray(
        self,
        start: Pair,
        end: Pair,
        collision_mask: int = ALL_LAYERS,
        *,
        collide_with_bodies: bool = True,
        collide_with_areas: bool = False,
        exclude: Collection[object] = (),
    ) -> RayHit | None:
        """Return the first hit on the line between two global points, or None.

        The ray ignores the nodes in `exclude`, and any shape that it starts in.
        """
        origin, ray = Vector2(*start), Vector2(*end) - start
        self._world.catch_up()
        # Piece by piece, so that a long ray builds no more of a large map than it crosses.
        pieces = min(int(ray.length() / _RAY_PIECE) + 1, _MOST_PIECES) if ray.length() < math.inf else 0
        for step in range(pieces) if self._world.terrains else ():
            ends = origin + ray * (step / pieces), origin + ray * ((step + 1) / pieces)
            self._world.make_ground(bounds_of((ends, 0.0), (0, 0)), collision_mask)
        hits = [
            hit
            for obstacle in self._candidates(
                POINT,
                bounds_of(((start, end), 0.0), (0, 0)),
                collision_mask,
                collide_with_bodies,
                collide_with_areas,
                False,
            )
            if obstacle.collider.owner.node not in exclude and (hit := obstacle.cast(origin, ray)) and hit.fraction
        ]
        if not hits:
            return None
        first = min(hits, key=lambda hit: hit.fraction)
        return RayHit(first.obstacle.collider.owner.node, origin + ray * first.fraction, first.normal)

    def _overlapping(self, cores: list[Core], at: Pair, mask: int, bodies: bool, areas: bool) -> list[Any]:
        candidates = (
            each for core in cores for each in self._candidates(core, bounds_of(core, at), mask, bodies, areas)
        )
        owners = {obstacle.collider.owner for obstacle in candidates if obstacle.gap(at)[0] <= 0}
        return [owner.node for owner in sorted(owners, key=attrgetter("number"))]

    def _candidates(
        self, core: Core, bounds: Rect2, mask: int, bodies: bool, areas: bool, make_ground: bool = True
    ) -> list[Obstacle]:
        self._world.catch_up()
        near = self._world.near(bounds, mask, make_ground)
        return [Obstacle(collider, core) for collider in near if (bodies if collider.owner.is_solid else areas)]


def _cores(shape: Shape, place: Transform2D) -> list[Core]:
    pieces = (stretched(piece, place._replace(ox=0, oy=0)) for piece in pieces_of(shape))
    return [(tuple(points), radius) for points, radius in pieces]
