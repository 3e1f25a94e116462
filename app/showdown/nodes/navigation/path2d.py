"""A line through some points, and a node that rides it."""

from __future__ import annotations

import bisect
import math
from itertools import accumulate, pairwise
from typing import Any

from showdown.core.vector import Pair, Vector2
from showdown.math.geometry import clamp
from showdown.nodes.node2d import Node2D
from showdown.tree.node import SceneTree
from showdown.tree.observed import added, observed
from showdown.tree.script_values import fitting, number

_PIECES_PER_CURVE = 16
_PIECES_PER_BEZIER = 32


class Path2D(Node2D):
    """A Path2D is an invisible line through `points`, along which its PathFollow2D children move.

    ```yaml
    - name: Patrol
      type: Path2D
      points: [[100, 100], [300, 60], [500, 200]]
      smooth: true
      children: [{name: Guard, type: PathFollow2D, progress_ratio: 0.5}]
    ```
    """

    points: tuple[Vector2, ...] = observed((), "__bake")
    """The path runs through these points in order, in this node's coordinates."""
    closed: bool = observed(False, "__bake")
    """If true, the path goes on from the last point back to the first."""
    smooth: bool = observed(False, "__bake")
    """If true, the path curves through its points instead of joining them with straight lines."""
    handles: tuple[tuple[Vector2, Vector2], ...] = added((), "__bake")
    """Each point may have two Bézier handles, in and out, which are given as offsets from that point.

    If there are any, `smooth` is ignored.
    """

    __added__ = ("handles",)
    __kept_handles__: tuple[tuple[Vector2, Vector2], ...]

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__line: list[Vector2] = []
        self.__distances = [0.0]

    def get_length(self) -> float:
        """Return the length of the path, measured along it."""
        return self.__distances[-1]

    def sample(self, distance: float) -> Vector2:
        """Return the point that lies `distance` along the path, in this node's coordinates."""
        start, end, share = self.__piece_at__(distance)
        return start.lerp(end, share)

    def __outlines__(self) -> list[list[Pair]]:
        return [[self.to_global(point) for point in self.__line + self.__line[-2:0:-1]]]

    def __piece_at__(self, distance: float) -> tuple[Vector2, Vector2, float]:
        if len(self.__line) < 2:
            only = self.__line[0] if self.__line else Vector2.ZERO
            return only, only, 0.0
        index = max(1, min(bisect.bisect_right(self.__distances, distance), len(self.__line) - 1))
        before, after = self.__distances[index - 1 : index + 1]
        return self.__line[index - 1], self.__line[index], clamp((distance - before) / (after - before), 0, 1)

    def __bake(self) -> None:
        points = [Vector2(*point) for point in self.points]
        line = points + points[:1] if self.closed else points
        if self.__kept_handles__ and len(points) > 1:
            handles = [*self.__kept_handles__, *[(Vector2.ZERO, Vector2.ZERO)] * len(points)][: len(points)]
            spans = pairwise(zip(line, handles + handles[:1], strict=False))
            line = [at for (a, out), (b, in_) in spans for at in _bezier(a, a + out[1], b + in_[0], b)] + line[-1:]
        elif self.smooth and len(points) > 2:
            guides = [points[-1], *line, points[1]] if self.closed else [points[0], *line, points[-1]]
            steps = [step / _PIECES_PER_CURVE for step in range(_PIECES_PER_CURVE)]
            line = [_catmull_rom(guides[at : at + 4], t) for at in range(len(line) - 1) for t in steps] + line[-1:]
        self.__line = line[:1] + [after for before, after in pairwise(line) if after != before]
        self.__distances = [0.0, *accumulate(math.dist(*ends) for ends in pairwise(self.__line))]
        for follower in self.get_children(PathFollow2D):
            follower.__place__()


def _bezier(a: Vector2, b: Vector2, c: Vector2, d: Vector2) -> list[Vector2]:
    steps = ((1 - step / _PIECES_PER_BEZIER, step / _PIECES_PER_BEZIER) for step in range(_PIECES_PER_BEZIER))
    return [a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t) for s, t in steps]


def _catmull_rom(guides: list[Vector2], t: float) -> Vector2:
    a, b, c, d = guides
    return b + ((c - a) + ((a * 2 - b * 5 + c * 4 - d) + (b * 3 - a - c * 3 + d) * t) * t) * (t / 2)


class PathFollow2D(Node2D):
    """A PathFollow2D places itself, and so its children, `progress` units along its parent Path2D."""

    loop: bool = observed(True, "__place__")
    """If true, `progress` wraps round at the ends of the path, and otherwise it stops there."""
    rotates: bool = observed(True, "__place__")
    """If true, the node turns so that its x axis points along the path."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__progress = 0.0
        self.__pending_ratio: float | None = None

    @property
    def progress(self) -> float:
        """The node is this many units from the start of the path, measured along it."""
        return self.__progress

    @progress.setter
    def progress(self, distance: float) -> None:
        self.__progress, self.__pending_ratio = fitting("progress", number, distance), None
        self.__place__()

    @property
    def progress_ratio(self) -> float:
        """This is `progress` as a share of the path's length, from 0 at the start to 1 at the end."""
        length = self.__state__.parent.get_length() if isinstance(self.__state__.parent, Path2D) else 0.0
        return self.__progress / length if length else self.__pending_ratio or 0.0

    @progress_ratio.setter
    def progress_ratio(self, ratio: float) -> None:
        self.__pending_ratio = fitting("progress_ratio", number, ratio)
        self.__place__()

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        self.__place__()

    def __place__(self) -> None:
        if not isinstance(path := self.__state__.parent, Path2D):
            return
        if length := path.get_length():
            if self.__pending_ratio is not None:
                self.__progress, self.__pending_ratio = self.__pending_ratio * length, None
            if not 0 <= self.__progress <= length:
                self.__progress = self.__progress % length if self.loop else clamp(self.__progress, 0, length)
        start, end, share = path.__piece_at__(self.__progress)
        self.position = start.lerp(end, share)
        if self.rotates:
            self.rotation = (end - start).angle()
