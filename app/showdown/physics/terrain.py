"""The many still shapes of a map, which are made a chunk at a time, when something first comes near."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Protocol

from showdown.canvas.canvas import CanvasItem
from showdown.math.geometry import Rect2, Transform2D
from showdown.physics.collider import Collider, Owner
from showdown.physics.shape import Shape

Chunk = tuple[int, int]


class Ground(Protocol):
    """What a terrain asks of its node."""

    def chunks_in(self, area: Rect2) -> Iterable[Chunk]:
        """Those whose shapes could reach into an area of the node's own coordinates."""

    def shapes_in(self, chunk: Chunk) -> Iterable[tuple[Shape, bool]]:
        """Each shape, and whether it is one-way."""


class Terrain:
    """`built` has the colliders of each chunk that has been asked for."""

    def __init__(self, owner: Owner, ground: Ground, items: list[CanvasItem]) -> None:
        self.owner = owner
        self.built: dict[Chunk, list[Collider]] = {}
        self.outdated: dict[Chunk, None] = {}
        self.is_unsettled = True  # So sensors that have not moved may be near chunks that are not built.
        self.is_whole = False  # It is one chunk, which is built at once.
        self._ground = ground
        self._items = items
        self._place = Transform2D()
        self._to_local: Transform2D | None = self._place

    def follow(self) -> None:
        if (place := self.owner.node.get_global_transform()) != self._place:
            self._place, self.is_unsettled = place, True
            self._to_local = place.affine_inverse() if place.determinant() and math.isfinite(sum(place)) else None

    def missing_near(self, bounds: Rect2) -> list[Chunk]:
        if self._to_local is None or self.is_whole:
            return []
        return [chunk for chunk in self._ground.chunks_in((self._to_local * bounds).grow(1)) if chunk not in self.built]

    def build(self, chunk: Chunk) -> list[Collider]:
        shapes = self._ground.shapes_in(chunk)
        self.built[chunk] = [
            Collider(self.owner, shape, self.owner.node, self._items, one_way) for shape, one_way in shapes
        ]
        return self.built[chunk]
