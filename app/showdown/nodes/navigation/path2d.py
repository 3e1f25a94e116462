"""A line through some points, and a node that rides it."""

from __future__ import annotations

import bisect
import math
from itertools import accumulate, pairwise
from typing import Any

from showdown.math.geometry import clamp
from showdown.math.vector import Vector2
from showdown.nodes.node2d import Node2D
from showdown.tree.properties import observed
from showdown.tree.tree import SceneTree

_PIECES_PER_CURVE = 16


class Path2D(Node2D):
    """Runs through `points`, in straight lines or in a `smooth` curve, and back to the first if `closed`."""

    points: tuple[Vector2, ...] = observed((), "_bake")
    closed: bool = observed(False, "_bake")
    smooth: bool = observed(False, "_bake")

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._line: list[Vector2] = []
        self._distances = [0.0]

    def get_length(self) -> float:
        """The distance from end to end."""
        return self._distances[-1]

    def sample(self, distance: float) -> Vector2:
        """The point so far along, in this node's coordinates."""
        start, end, share = self._piece_at(distance)
        return start.lerp(end, share)

    def _piece_at(self, distance: float) -> tuple[Vector2, Vector2, float]:
        if len(self._line) < 2:
            only = self._line[0] if self._line else Vector2.ZERO
            return only, only, 0.0
        index = max(1, min(bisect.bisect_right(self._distances, distance), len(self._line) - 1))
        before, after = self._distances[index - 1 : index + 1]
        return self._line[index - 1], self._line[index], clamp((distance - before) / (after - before), 0, 1)

    def _bake(self) -> None:
        points = [Vector2(*point) for point in self.points]
        line = points + points[:1] if self.closed else points
        if self.smooth and len(points) > 2:
            guides = [points[-1], *line, points[1]] if self.closed else [points[0], *line, points[-1]]
            steps = [step / _PIECES_PER_CURVE for step in range(_PIECES_PER_CURVE)]
            line = [_catmull_rom(guides[at : at + 4], t) for at in range(len(line) - 1) for t in steps] + line[-1:]
        self._line = line[:1] + [after for before, after in pairwise(line) if after != before]
        self._distances = [0.0, *accumulate(math.dist(*ends) for ends in pairwise(self._line))]
        for follower in self.get_children(PathFollow2D):
            follower._place()


def _catmull_rom(guides: list[Vector2], t: float) -> Vector2:
    a, b, c, d = guides
    return b + ((c - a) + ((a * 2 - b * 5 + c * 4 - d) + (b * 3 - a - c * 3 + d) * t) * t) * (t / 2)


class PathFollow2D(Node2D):
    """Sits `progress` along its parent Path2D. With `loop` it wraps round, and otherwise it stops at the ends."""

    loop: bool = observed(True, "_place")
    rotates: bool = observed(True, "_place")
    """Turn to face along the path."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._progress = 0.0
        self._pending_ratio: float | None = None

    @property
    def progress(self) -> float:
        """The distance from the start."""
        return self._progress

    @progress.setter
    def progress(self, distance: float) -> None:
        self._progress, self._pending_ratio = distance, None
        self._place()

    @property
    def progress_ratio(self) -> float:
        """`progress`, from 0 at the start to 1 at the end."""
        length = self._parent.get_length() if isinstance(self._parent, Path2D) else 0.0
        return self._progress / length if length else self._pending_ratio or 0.0

    @progress_ratio.setter
    def progress_ratio(self, ratio: float) -> None:
        self._pending_ratio = ratio
        self._place()

    def _attach(self, tree: SceneTree) -> None:
        super()._attach(tree)
        self._place()

    def _place(self) -> None:
        if not isinstance(path := self._parent, Path2D):
            return
        if length := path.get_length():
            if self._pending_ratio is not None:
                self._progress, self._pending_ratio = self._pending_ratio * length, None
            if not 0 <= self._progress <= length:
                self._progress = self._progress % length if self.loop else clamp(self._progress, 0, length)
        start, end, share = path._piece_at(self._progress)
        self.position = start.lerp(end, share)
        if self.rotates:
            self.rotation = (end - start).angle()
