"""Finds what is under the pointer, in the order in which it is drawn."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from showdown.canvas.canvas import TRANSFORM
from showdown.canvas.canvas_node import CanvasNode, item_of
from showdown.core.vector import Vector2
from showdown.nodes.node2d import Node2D, transform_parent, views_of
from showdown.nodes.ui.responder import Responder, local_point
from showdown.tree.membership import lineage, tree_order
from showdown.tree.node import Node

_COVERING_OPACITY = 0.5


def _host_of(node: Node2D) -> Any:
    """The parent of the SubViewport that a node is in, if any."""
    viewport: Any = (item := item_of(node)).canvas.viewport_of(item)
    return viewport and viewport.get_parent()


def _shows_at(node: Node2D, point: Vector2) -> bool:
    """Whether a point of the screen is on any view of a node."""
    return any(viewport is None or viewport.__is_at__(point) for _, viewport in views_of(node))


def draw_order(node: Node2D) -> list[tuple[int, int, list[Any]]]:
    """A key that sorts nodes as the renderer does: by layer, `z_index`, y where that is sorted, and tree order."""
    item = item_of(node)
    links, slot, z_index = item.canvas.links, item.slot, 0
    while True:
        z_index += int(links["z_index"][slot])
        if not links["z_relative"][slot]:
            break
        slot = links["tint_parent"][slot]
    place: list[Any] = []
    head, start = node, 0
    for each in reversed(list(lineage(node))):
        parent = transform_parent(each) if each.__is_2d__ else None
        if parent is not None and parent.__kept_y_sort_enabled__:
            to_head = head.get_global_transform()
            height = (to_head.affine_inverse() * each.global_position).y if to_head.determinant() else 0.0
            place[start:] = [(height, tree_order(each))]
        else:
            place.append((0.0, tree_order(each)))
            if each.__is_2d__ and each.__kept_y_sort_enabled__:
                head, start = each, len(place)
                place.append(place[-1])
    own = int(links["layer"][item.layer_slot]), z_index, place
    return [*draw_order(host), own] if isinstance(host := _host_of(node), Node2D) else [own]


def _covers(control: Responder) -> bool:
    opacity = control.__opacity__() if control.__kept_mouse_filter__ == "auto" else 0.0
    node: CanvasNode | None = control
    while node is not None and opacity >= _COVERING_OPACITY:
        opacity, node = opacity * min(1.0, node.alpha), node.__tint_parent__()
    return opacity >= _COVERING_OPACITY


def pick(point: Vector2, controls: Iterable[Any], areas: Iterable[Any], within: Node | None) -> list[Any]:
    """The topmost thing at a point of the screen, and then those of its ancestors that are there too."""

    to_parent = cache(lambda parent: local_point(parent, point))

    def is_near(control: Any) -> bool:
        """A quick look, which shares its sums between siblings."""
        x, y, rotation, scale_x, scale_y = control.__row__[TRANSFORM]
        if rotation or scale_x != 1 or scale_y != 1 or (parent := transform_parent(control)) is None:
            return True
        return (at := to_parent(parent)) is not None and control.get_rect().has_point((at[0] - x, at[1] - y))

    def is_there(node: Any) -> bool:
        is_open = node.is_visible_in_tree() and (within is None or within in lineage(node))
        return is_open and node.__is_at__(point) and _shows_at(node, point)

    hits = [each for each in controls if each.__filter__() != "ignore" and is_near(each) and is_there(each)]
    hits += [each for each in areas if each.__filter__() != "ignore" and is_there(each)]
    if not hits:
        return []
    covers = [each for each in controls if _covers(each) and is_near(each) and is_there(each)]
    return [node for node in lineage(max(hits + covers, key=draw_order)) if node in hits]
