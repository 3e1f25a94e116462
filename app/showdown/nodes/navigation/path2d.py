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
    """Runs through `points`, in straight lines or in a `smooth` curve, and back to the first if `closed`."""

    points: tuple[Vector2, ...] = observed((), "__bake")
    closed: bool = observed(False, "__bake")
    smooth: bool = observed(False, "__bake")
    handles: tuple[tuple[Vector2, Vector2], ...] = added((), "__bake")
    """For Bézier curves: each point's handle in and its handle out, as offsets from it. It overrules `smooth`."""

    __added__ = ("handles",)
    __kept_handles__: tuple[tuple[Vector2, Vector2], ...]

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__line: list[Vector2] = []
        self.__distances = [0.0]

    def get_length(self) -> float:
        """The distance from end to end."""
        return self.__distances[-1]

    def sample(self, distance: float) -> Vector2:
        """The point so far along, in this node's coordinates."""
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
    """Sits `progress` along its parent Path2D. With `loop` it wraps round, and otherwise it stops at the ends."""

    loop: bool = observed(True, "__place__")
    rotates: bool = observed(True, "__place__")
    """Turn to face along the path."""

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__progress = 0.0
        self.__pending_ratio: float | None = None

    @property
    def progress(self) -> float:
        """The distance from the start."""
        return self.__progress

    @progress.setter
    def progress(self, distance: float) -> None:
        self.__progress, self.__pending_ratio = fitting("progress", number, distance), None
        self.__place__()

    @property
    def progress_ratio(self) -> float:
        """`progress`, from 0 at the start to 1 at the end."""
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
