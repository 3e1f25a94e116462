"""The outlines of what cannot be seen: shapes, tiles' walls, joints, casts, paths and lights."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from showdown.core.vector import Pair, Vector2
from showdown.math.color import Color
from showdown.math.geometry import Rect2, Transform2D
from showdown.nodes import CollisionShape2D, Node2D, TileMap
from showdown.nodes.node2d import view_of
from showdown.nodes.physics.collision_object2d import CollisionObject2D
from showdown.nodes.tiles.ground import TileGround
from showdown.physics.shape import shape_outline
from showdown.resources.tiles.cells import span_of
from showdown.scene.blueprint import provenance
from showdown.tools.look import BLUE, GREEN, PINK, RED
from showdown.tree.node import SceneTree

Loop = tuple[list[Vector2], Color]
Walls = dict[
    object, list[tuple[list[Pair], bool]]
]  # For each chunk of a map as it stands: corners, and whether one way.

_MOST_OUTLINES = 500
_MOST_CHUNKS = 64
_DISABLED = Color.of("#808080")


class Outlines:
    def __init__(self) -> None:
        self._walls: Walls = {}

    def seen(self, tree: SceneTree, view: Transform2D, screen: Rect2) -> list[Loop]:
        """Those that a `view` of the game's screen brings into a box."""
        known, self._walls = self._walls, {}
        loops = ((corners, color) for corners, color in self._all(tree, view, screen, known) if corners)
        return list(islice((loop for loop in loops if _bounds(loop[0]).grow(1).intersects(screen)), _MOST_OUTLINES))

    def _all(self, tree: SceneTree, view: Transform2D, screen: Rect2, known: Walls) -> Iterator[Loop]:
        for node in tree.root.walk():
            if isinstance(node, TileMap) and (own := view * node.get_screen_transform()).determinant():
                ground = TileGround(node, tree.resources.load_asset)
                for chunk in islice(ground.chunks_in(own.affine_inverse() * screen), _MOST_CHUNKS):
                    key = (
                        node,
                        chunk,
                        node.__cells__.window(span_of(chunk)).tobytes(),
                        provenance(node).blueprint,
                        node.tile_size,
                    )
                    self._walls[key] = walls = (
                        known[key]
                        if key in known
                        else [(shape_outline(shape), is_one_way) for shape, is_one_way in ground.shapes_in(chunk)]
                    )
                    yield from (
                        ([own * corner for corner in wall], BLUE if is_one_way else GREEN) for wall, is_one_way in walls
                    )
            for loop in getattr(node, "__outlines__", list)():
                color, own = PINK, view * view_of(node if isinstance(node, Node2D) else node.get_parent())
                if isinstance(node, CollisionShape2D):
                    touching = isinstance(parent := node.get_parent(), CollisionObject2D) and parent.__physics__.seen
                    color = _DISABLED if node.disabled else RED if touching else GREEN
                yield [own * corner for corner in loop], color


def cell_outline(tile_map: TileMap, point: Vector2) -> list[Vector2]:
    """Of the cell at a point, in the map's coordinates."""
    corner = tile_map.__lattice__.corner(*tile_map.local_to_map(point))
    return [each + corner for each in tile_map.__lattice__.outline()]


def _bounds(corners: list[Vector2]) -> Rect2:
    xs, ys = zip(*corners, strict=True)
    return Rect2(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
