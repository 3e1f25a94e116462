"""Where nodes are on the screen, for the inspector to outline and to pick."""

from __future__ import annotations

import math
from typing import Any, cast

from showdown.core.vector import Vector2
from showdown.nodes import Button, CollisionShape2D, Label, Node2D, TileMap
from showdown.nodes.types import node_type_of
from showdown.physics.shape import shape_outline
from showdown.tree.membership import lineage
from showdown.tree.node import Node, SceneTree


def outline_of(node: Node) -> list[Vector2]:
    """The corners of what a node itself covers, in screen units. Empty if it covers nothing."""
    if isinstance(node, CollisionShape2D):
        corners = shape_outline(node.shape) if node.shape else []
    elif isinstance(node, Node2D) and hasattr(node_type_of(type(node)), "get_rect"):
        x, y, width, height = (
            node.get_text_rect()
            if isinstance(node, Label) and not isinstance(node, Button)
            else cast(Any, node).get_rect()
        )
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    else:
        return []
    return [node.get_screen_transform() * corner for corner in corners]


def _area_around(point: Vector2, corners: list[Vector2]) -> float:
    """The area of a convex outline if the point is in it, and otherwise infinity."""
    wedges = [(corners[index - 1] - point).cross(corner - point) for index, corner in enumerate(corners)]
    inside = any(wedges) and (min(wedges) >= 0 or max(wedges) <= 0)
    return abs(sum(wedges)) / 2 if inside else math.inf


def _is_shown(node: Node) -> bool:
    return isinstance(node, Node2D) and node.is_visible_in_tree() and all(getattr(n, "alpha", 1) for n in lineage(node))


def _area_at(node: Node, point: Vector2) -> float:
    """A tile map counts only where it has a tile, and is then as large as a few, so that things on it win."""
    if not isinstance(node, TileMap):
        return _area_around(point, outline_of(node))
    scale = abs((own := node.get_screen_transform()).determinant())
    is_on_a_tile = scale and node.get_tile(node.local_to_map(own.affine_inverse() * point))
    return scale * 4 * node.tile_size.x * node.tile_size.y if is_on_a_tile else math.inf


def covers(node: Node, point: Vector2) -> bool:
    """Whether a node, or any below it, is seen at a point."""
    return any(_area_around(point, outline_of(each)) < math.inf for each in node.walk() if _is_shown(each))


def pick(tree: SceneTree, point: Vector2) -> Node | None:
    """The smallest thing at a point or, as in Godot's editor, the instance that it is a part of."""
    areas = {node: _area_at(node, point) for node in tree.root.walk() if _is_shown(node)}
    node = min((node for node in reversed(areas) if areas[node] < math.inf), key=areas.__getitem__, default=None)
    if isinstance(node, CollisionShape2D):
        node = node.get_parent()
    while node is not None and isinstance(node.owner, Node2D) and node.owner is not tree.current_scene:
        node = node.owner
    return node
