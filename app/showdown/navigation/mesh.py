"""Paths round polygons: the floor is cut into triangles, A* picks a run of them, and a funnel pulls the path taut."""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import shapely

from showdown.core.vector import Pair, Vector2

Portal = tuple[Vector2, Vector2]  # Its left and right ends, for someone going through.

_BLUNTEST_CORNER = 1.1  # How far a corner of a wall's margin sticks out, in radii.
_HAIR = 1e-3


def floor_of(regions: Iterable[tuple[Sequence[Pair], Iterable[tuple[Sequence[Pair], float]]]]) -> Any:
    """The union of some outlines, each less its own obstacles, which are the points within a radius of a hull."""
    floors = []
    for outline, obstacles in regions:
        solids = [shapely.MultiPoint(points).convex_hull.buffer(radius + _HAIR, 3) if radius or len(points) < 3
                  else shapely.MultiPoint(points).convex_hull for points, radius in obstacles]  # fmt: skip
        floors.append(shapely.Polygon(outline).buffer(_HAIR, join_style="mitre") - shapely.union_all(solids))
    return shapely.union_all(floors)


class NavigationMesh:
    """Where the middle of an agent of one radius can be."""

    def __init__(self, floor: Any, radius: float) -> None:
        shrunk = floor.buffer(-max(radius - _HAIR, _HAIR), join_style="mitre", mitre_limit=_BLUNTEST_CORNER)
        self._islands = [each for each in shapely.get_parts(shrunk.simplify(_HAIR / 10).normalize()) if each.area]
        self._index = shapely.STRtree(self._islands)
        self._triangulated: dict[int, _Island] = {}

    def outlines(self) -> list[list[Pair]]:
        return [list(ring.coords)[:-1] for ring in shapely.get_rings(self._islands)] if self._islands else []

    def find_path(self, start: Pair, goal: Pair) -> list[Vector2]:
        """From the nearest place to the start, to the nearest to the goal that can be reached from there."""
        if not self._islands:
            return []
        number = int(self._index.query_nearest(shapely.Point(start)).min())
        if number not in self._triangulated:
            self._triangulated[number] = _Island(self._islands[number])
        return self._triangulated[number].find_path(start, goal)


class _Island:
    def __init__(self, polygon: Any) -> None:
        self._triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(polygon).normalize())
        self._index = shapely.STRtree(self._triangles)
        edges: dict[Portal, int] = {}
        for number, corners in enumerate(shapely.get_coordinates(self._triangles).reshape(-1, 4, 2).tolist()):
            edges |= dict.fromkeys(pairwise(map(Vector2._make, corners)), number)  # Normalised, all wind one way.
        self._ways_out: list[list[tuple[Portal, int]]] = [[] for _ in self._triangles]
        for (right, left), number in edges.items():
            if (left, right) in edges:
                self._ways_out[number].append(((left, right), edges[left, right]))

    def find_path(self, start: Pair, goal: Pair) -> list[Vector2]:
        (first, begin), (last, end) = self._nearest(start), self._nearest(goal)
        return list(dict.fromkeys(_pulled_taut(begin, end, self._portals(first, last, begin, end))))

    def _nearest(self, point: Pair) -> tuple[int, Vector2]:
        number = int(self._index.query_nearest(at := shapely.Point(point)).min())
        return number, Vector2(*shapely.shortest_line(self._triangles[number], at).coords[0])

    def _portals(self, first: int, last: int, start: Vector2, goal: Vector2) -> list[Portal]:
        """Each way is measured from the last corner that it bent at, so long thin triangles mislead it little."""
        came_by: dict[Portal, Portal | None] = {}
        queue: list[Any] = [(0.0, 0, first, None, None, start, 0.0, None)]
        count = 0
        while True:
            _, _, number, portal, before, bend, cost, window = heapq.heappop(queue)
            if portal in came_by:
                continue
            came_by[portal] = before
            if number == last:
                break
            for way, beyond in self._ways_out[number]:
                if way not in came_by and way[::-1] != portal:
                    root, paid, seen = _through(bend, cost, window, way)
                    count += 1
                    guess = paid + _least_via(root, seen, way, goal)
                    heapq.heappush(queue, (guess, count, beyond, way, portal, root, paid, seen))
        portals = []
        while portal is not None:
            portals.append(portal)
            portal = came_by[portal]
        return portals[::-1]


def _through(bend: Vector2, cost: float, window: Portal | None, portal: Portal) -> tuple[Vector2, float, Portal]:
    """Narrow what is in sight from a corner to a further portal. If none of that is, bend at the corner in the way."""
    if window is None or bend in window:
        return bend, cost, portal
    (left, right), (new_left, new_right) = window, portal
    if (left - bend).cross(new_right - bend) <= 0:
        return left, cost + bend.distance_to(left), portal
    if (right - bend).cross(new_left - bend) >= 0:
        return right, cost + bend.distance_to(right), portal
    left = new_left if (left - bend).cross(new_left - bend) >= 0 else left
    return bend, cost, (left, new_right if (right - bend).cross(new_right - bend) <= 0 else right)


def _least_via(bend: Vector2, window: Portal, portal: Portal, goal: Vector2) -> float:
    """The length of the shortest way from a corner, between the two sides of a window, to the goal."""
    (left, right), along = window, portal[1] - portal[0]
    if (side := along.cross(goal - portal[0])) > 0:  # It is on this side, so the way must come back.
        goal += Vector2(along.y, -along.x) * (2 * side / along.length_squared())
    if (left - bend).cross(goal - bend) < 0 or (right - bend).cross(goal - bend) > 0:
        return min(math.dist(bend, corner) + math.dist(corner, goal) for corner in window)
    return math.dist(bend, goal)


def _pulled_taut(start: Vector2, goal: Vector2, portals: list[Portal]) -> Iterator[Vector2]:
    portals, apex, index = [*portals, (goal, goal)], start, 0
    sides, found_at = [start, start], [-1, -1]
    yield start
    while index < len(portals):
        for side, inwards in ((0, 1), (1, -1)):
            own, other, new = sides[side] - apex, sides[1 - side] - apex, portals[index][side] - apex
            if own.cross(new) * inwards < 0:
                continue
            if other.cross(new) * inwards > 0:
                apex, index = sides[1 - side], found_at[1 - side]
                sides, found_at = [apex, apex], [index, index]
                yield apex
                break
            sides[side], found_at[side] = portals[index][side], index
        index += 1
    yield goal
