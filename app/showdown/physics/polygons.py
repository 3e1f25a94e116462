"""Checks polygons, and splits those with dents into convex parts."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from showdown.canvas.outlines import filled
from showdown.core.vector import Pair, Vector2
from showdown.math.color import Color

MAX_CORNERS = 1000

_SLIVER = 1e-3


def is_convex(corners: Sequence[Pair]) -> bool:
    """Going round a convex polygon turns one way only, through one full turn."""
    edges = [Vector2(*corner) - corners[index - 1] for index, corner in enumerate(corners)]
    edges = [edge for edge in edges if edge]
    turns = [math.atan2(edges[i - 1].cross(edge), edges[i - 1].dot(edge)) for i, edge in enumerate(edges)]
    one_turn = math.isclose(abs(sum(turns)), math.tau) and math.isclose(sum(map(abs, turns)), math.tau)
    return one_turn and sum(1e-9 < abs(turn) < math.pi - 1e-9 for turn in turns) >= 3


def check_simple(corners: Sequence[Pair]) -> None:
    """Raise ValueError unless the corners go round an area without crossing their own edges."""
    if len(corners) > MAX_CORNERS:
        raise ValueError(f"a polygon with dents has at most {MAX_CORNERS:,} corners")
    starts = np.array(corners, float).reshape(-1, 2)
    ends = np.roll(starts, -1, axis=0)
    (x, y), (across, down) = starts.T[:, :, None], (ends - starts).T[:, :, None]
    start_side, end_side = (across * (each[:, 1] - y) - down * (each[:, 0] - x) for each in (starts, ends))
    straddles = start_side * end_side < -(_SLIVER**2)
    for first, second in np.argwhere(straddles & straddles.T)[:1].tolist():
        raise ValueError(f"a polygon's edges must not cross, but those from corners {first + 1} and {second + 1} do")
    if not convex_pieces(corners):
        raise ValueError("a polygon needs three or more corners that are not in a line")


def convex_pieces(corners: Sequence[Pair]) -> list[list[Vector2]]:
    """A polygon as it is or, if it has a dent, as triangles that are joined wherever that leaves them convex."""
    if is_convex(corners):
        return [[Vector2(*corner) for corner in corners]]
    listed = [mesh.corners[each].tolist() for mesh in filled(corners, Color.WHITE) for each in mesh.triangles]
    pieces: dict[int, list[Vector2]] = {}
    piece_with: dict[tuple[Vector2, Vector2], int] = {}  # By each of its edges.
    for number, triangle in enumerate(listed):
        a, b, c = piece = [Vector2(*corner) for corner in triangle]
        if abs((b - a).cross(c - a)) <= _SLIVER or not is_convex(piece):
            continue
        for start, end in ((a, b), (b, c), (c, a)):
            other = pieces.get(found := piece_with.get((end, start), -1))
            if other and start in piece and is_convex(both := _from(piece, end)[:-1] + _from(other, start)[:-1]):
                piece = both
                del pieces[found]
        pieces[number] = piece
        piece_with |= {(piece[index - 1], corner): number for index, corner in enumerate(piece)}
    return list(pieces.values())


def _from(corners: list[Vector2], first: Vector2) -> list[Vector2]:
    index = corners.index(first)
    return corners[index:] + corners[:index]
