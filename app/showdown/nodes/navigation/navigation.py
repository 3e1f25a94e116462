"""Floors that can be walked on, and the agents that find their way across them."""

from __future__ import annotations

import math
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Annotated, Any

from showdown.canvas.outlines import box_around
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError
from showdown.nodes.node2d import Node2D, with_finite_transform
from showdown.physics.polygons import check_simple
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import Checked, LayerMask, NonNegative, within
from showdown.tree.node import Node, SceneTree
from showdown.tree.observed import checked, observed
from showdown.tree.script_values import fitting, number, vector
from showdown.tree.service import Service
from showdown.tree.signal import Signal

if TYPE_CHECKING:
    from showdown.navigation.mesh import NavigationMesh

_RADII_KEPT = 16


def check_outline(corners: tuple[Vector2, ...]) -> None:
    if corners:
        check_simple(corners)


class Navigation(Service):
    """All the regions of a tree as one floor, which is worked out again when a path is wanted after a change."""

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.regions: dict[NavigationRegion2D, None] = {}
        self.latest: NavigationMesh | None = None  # For the inspector, which must not make one and so change the run.
        self._world = tree.service(PhysicsWorld)
        self._known: object = None
        self._plan: object = None
        self._mesh_for: Any = None

    def mesh(self, radius: float) -> NavigationMesh:
        self._world.catch_up()
        outlines = [(each.__outline__(), each.collision_mask) for each in self.regions if each.enabled]
        if (outlines, self._world.tracker.scenery_version) != self._known:
            plan = [(corners, self._obstacles(corners, mask)) for corners, mask in outlines if corners]
            self._known = outlines, self._world.tracker.scenery_version
            if plan != self._plan:
                from showdown.navigation.mesh import NavigationMesh, floor_of  # Few games need shapely.

                self._plan, self._mesh_for = plan, lru_cache(_RADII_KEPT)(partial(NavigationMesh, floor_of(plan)))
        mesh: NavigationMesh = self._mesh_for(radius)
        self.latest = mesh
        return mesh

    def _obstacles(self, corners: list[Vector2], mask: int) -> list[tuple[list[Vector2], float]]:
        walls = (each for each in self._world.near(box_around(corners), mask) if each.owner.is_scenery)
        return [([w.placed.origin + point for point in w.trace()[0]], w.trace()[1]) for w in walls if not w.one_way]


@with_finite_transform
class NavigationRegion2D(Node2D):
    """A NavigationRegion2D is a floor for NavigationAgent2D nodes to walk on, round its static bodies and solid tiles.

    Regions that touch or overlap make one floor. The floor is worked out again whenever an obstacle changes, so keep
    walls that move all the time off its `collision_mask`.
    """

    polygon: Annotated[tuple[Vector2, ...], Checked(check_outline)] = checked(())
    """These are the corners of the floor. With none, the floor covers the parent, which may be a TileMap."""
    collision_mask: LayerMask = checked(1)
    """Static bodies and tile maps on these collision layers are obstacles."""
    enabled: bool = checked(True)
    """If false, the region is not part of the floor."""

    def find_path(self, from_: Pair, to: Pair, radius: float = 0.0) -> list[Vector2]:
        """Return the corners of a short path between two global points, which keeps `radius` away from walls.

        If `to` cannot be reached, the path ends as near to it as it can.
        """
        mesh = self.get_tree().service(Navigation).mesh(fitting("radius", number, radius))
        return mesh.find_path(fitting("from_", vector, from_), fitting("to", vector, to))

    def __outline__(self) -> list[Vector2]:
        source: Any = self
        corners = list[Pair](self.polygon)
        if not corners and hasattr(source := self.get_parent(), "get_rect"):
            x, y, width, height = source.get_rect()
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        place = source.get_global_transform() if corners else None
        return [place * corner for corner in corners] if place else []

    def __outlines__(self) -> list[list[Pair]]:
        navigation = self.get_tree().service(Navigation)
        is_first = self is next(iter(navigation.regions))
        return [list(self.__outline__()), *(navigation.latest.outlines() if navigation.latest and is_first else [])]

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(Navigation).regions[self] = None

    def __detach__(self, tree: SceneTree) -> None:
        del tree.service(Navigation).regions[self]
        super().__detach__(tree)


class NavigationAgent2D(Node):
    """A NavigationAgent2D finds a path for its parent to `target_position`, across the NavigationRegion2D nodes.

    It moves nothing itself. Each tick, move the parent towards `get_next_path_position()`. The agent looks for paths,
    and emits its signals, only while a script asks it about its path or its progress.
    """

    path_changed = Signal()
    """The agent has worked out a new path."""
    target_reached = Signal()
    """The parent has come within `target_desired_distance` of the target, on the last stretch of its path."""
    navigation_finished = Signal()
    """The parent has come to the end of its path, whether or not that is the target."""

    target_position: Vector2 | None = observed(None, "__forget_path")
    """The agent finds a path to this global point, or has no path if this is None."""
    radius: Annotated[float, within(0, 1e6)] = observed(10.0, "__forget_path")
    """The path keeps this many units away from walls."""
    path_desired_distance: NonNegative = checked(4.0)
    """The parent must come this near to a corner of its path before it heads for the next."""
    target_desired_distance: NonNegative = checked(10.0)
    """The target counts as reached when the parent is within this many units of it."""
    path_max_distance: NonNegative = checked(100.0)
    """If the parent strays further than this from its path, the agent looks for a new one."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__path: list[Vector2] = []
        self.__mesh: NavigationMesh | None = None
        self.__next = 0
        self.__is_finished = self.__has_arrived = False

    def get_next_path_position(self) -> Vector2:
        """Return the global point to head for, or the parent's own position if there is nowhere to go."""
        at = self.__update()
        return self.__path[self.__next] if self.__path and not self.__is_finished else at

    def is_navigation_finished(self) -> bool:
        """Return whether there is no target, or the parent has reached it or come as near as it can."""
        self.__update()
        return self.__is_finished or not self.__path

    def is_target_reached(self) -> bool:
        """Return whether the parent has come within `target_desired_distance` of the target."""
        self.__update()
        return self.__has_arrived

    def is_target_reachable(self) -> bool:
        """Return whether the path ends within `target_desired_distance` of the target."""
        end, target = self.get_final_position(), self.target_position
        return bool(self.__path) and target is not None and end.distance_to(target) <= self.target_desired_distance

    def get_final_position(self) -> Vector2:
        """Return the global point where the path ends, or the parent's own position if there is no path."""
        at = self.__update()
        return self.__path[-1] if self.__path else at

    def get_current_navigation_path(self) -> list[Vector2]:
        """Return the global corners of the whole path, from where the parent was when the path was found."""
        self.__update()
        return list(self.__path)

    def distance_to_target(self) -> float:
        """Return the straight-line distance from the parent to the target, or infinity if there is no target."""
        return math.inf if self.target_position is None else self.__position().distance_to(self.target_position)

    def __outlines__(self) -> list[list[Pair]]:
        rest: list[Pair] = [*self.__path[max(self.__next - 1, 0) :]]
        return [rest + rest[-2:0:-1]] if rest and not self.__is_finished and self.get_parent().__is_2d__ else []

    def __forget_path(self) -> None:
        self.__path, self.__mesh, self.__is_finished, self.__has_arrived = [], None, False, False

    def __position(self) -> Vector2:
        if not isinstance(parent := self.get_parent(), Node2D):
            raise ShowdownError(f"{self.get_path()}: a NavigationAgent2D must be a child of the Node2D that it guides")
        return parent.global_position

    def __update(self) -> Vector2:
        at, target, navigation = self.__position(), self.target_position, self.get_tree().service(Navigation)
        if self.__has_arrived and target is not None and at.distance_to(target) > self.target_desired_distance:
            self.__forget_path()  # It has been moved away again.
        if target is None or self.__has_arrived:
            return at
        if not navigation.regions:
            raise ShowdownError(f"{self.get_path()} has a target, but the scene has no NavigationRegion2D to walk on")
        if (mesh := navigation.mesh(self.radius)) is not self.__mesh or self.__has_strayed(at):
            self.__mesh, self.__path, self.__next, self.__is_finished = mesh, mesh.find_path(at, target), 0, False
            self.path_changed.emit()
        if not self.__path or self.__is_finished:
            return at
        last = len(self.__path) - 1
        while self.__next < last and self.__has_passed(at):
            self.__next += 1
        if self.__next == last:
            self.__has_arrived = has_arrived = at.distance_to(target) <= self.target_desired_distance
            falls_short = self.__path[last].distance_to(target) > self.target_desired_distance / 2
            self.__is_finished = is_finished = has_arrived or (falls_short and self.__has_passed(at))
            if has_arrived:
                self.target_reached.emit()
            if is_finished:
                self.navigation_finished.emit()
        return at

    def __has_passed(self, at: Vector2) -> bool:
        """A fast one may step right over a corner."""
        corner = self.__path[self.__next]
        is_beyond = self.__next > 0 and (at - corner).dot(corner - self.__path[self.__next - 1]) >= 0
        return is_beyond or at.distance_to(corner) <= self.path_desired_distance

    def __has_strayed(self, at: Vector2) -> bool:
        if not (self.__path and self.__next):
            return False
        start, leg = self.__path[self.__next - 1], self.__path[self.__next] - self.__path[self.__next - 1]
        share = min(max((at - start).dot(leg) / leg.length_squared(), 0.0), 1.0)
        return at.distance_to(start + leg * share) > self.path_max_distance
