"""What a scrolling view adds and takes away: repeats of parallax layers, clipping, and quads off the screen."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from showdown.canvas.canvas_node import CanvasNode
from showdown.math.geometry import Rect2, Transform2D
from showdown.math.vector import Pair, Vector2
from showdown.nodes import MultiSprite2D
from showdown.render.quad_store import QuadPool
from showdown.render.quads import KIND, SHADED, SLOT, half_sizes

MOST_QUADS_WORTH_CULLING = 50_000

_MOST_REPEATS = 4096


def gather_with_repeats(
    pool: QuadPool, shown: np.ndarray, world: np.ndarray, layers: Iterable[Any], screen: Vector2
) -> tuple[np.ndarray, np.ndarray]:
    """The quads of these slots, with those below each layer copied across the screen onto new rows of `world`."""
    copies = np.ones(len(world), np.intp)
    first_row, new_rows = np.arange(len(world)), list[list[float]]()
    for layer in layers:
        if not any(layer.repeat_size) or not world[layer._slot, -1]:
            continue
        rows = {
            node._slot: world[node._slot].tolist()
            for node in layer.walk()
            if isinstance(node, CanvasNode) and node._paints and not isinstance(node, MultiSprite2D)
        }
        boxes = [Transform2D(*row[:6]) * extent for slot, row in rows.items() if (extent := pool.extent(slot))]
        xx, _, _, yy = world[layer._slot, :4].tolist()
        shifts = _shifts(boxes, layer.repeat_size * (abs(xx), abs(yy)), screen) if boxes else []
        for slot, row in rows.items():
            copies[slot], first_row[slot] = len(shifts), len(world) + len(new_rows)
            new_rows += [[*row[:4], row[4] + x, row[5] + y, *row[6:]] for x, y in shifts]
    counts = copies[shown]
    sources = shown.repeat(counts)
    slots = (first_row[shown] - counts.cumsum() + counts).repeat(counts) + np.arange(len(sources))
    return pool.gather(sources, slots), np.concatenate(
        [world, np.array(new_rows, np.float32).reshape(-1, world.shape[1])]
    )


def _shifts(boxes: list[Rect2], steps: Vector2, screen: Vector2) -> list[Pair]:
    """The moves that bring some of these boxes onto the screen."""
    moves = []
    for axis, (step, side) in enumerate(zip(steps, screen, strict=True)):
        start, end = min(box[axis] for box in boxes), max(box[axis] + box[axis + 2] for box in boxes)
        first, last = (math.floor(-end / step) + 1, math.ceil((side - start) / step)) if step else (0, 1)
        moves.append([step * count for count in range(first, last)[:_MOST_REPEATS]])
    return [(x, y) for y in moves[1][: _MOST_REPEATS // (len(moves[0]) or 1)] for x in moves[0]]


def clip_boxes(clippers: Iterable[Any], world: np.ndarray, screen: Vector2) -> np.ndarray:
    """The left, top, right and bottom of where each slot may draw."""
    boxes = np.tile(np.array([0, 0, *screen], np.float32), (len(world), 1))
    for clipper in clippers:
        box = Transform2D(*world[clipper._slot, :6].tolist()) * clipper.get_rect()
        slots = [node._slot for node in clipper.walk() if isinstance(node, CanvasNode)]
        boxes[slots, :2] = np.maximum(boxes[slots, :2], box.position)
        boxes[slots, 2:] = np.minimum(boxes[slots, 2:], box.end)
    return boxes


def on_screen(quads: np.ndarray, world: np.ndarray, screen: Vector2) -> np.ndarray:
    """Software pays for each quad even if none of it shows."""
    matrix = world[:, :6].T.take(quads[:, SLOT].astype(np.intp), axis=1)
    (half_width, half_height), middle = half_sizes(quads), np.array(screen, np.float32)[:, None] / 2
    centers = matrix[0:2] * quads[:, 0] + matrix[2:4] * quads[:, 1] + matrix[4:6]
    fits = abs(centers - middle) - abs(matrix[0:2]) * half_width - abs(matrix[2:4]) * half_height <= middle + 1
    return quads.compress(fits[0] & fits[1] | (quads[:, KIND] >= SHADED), axis=0)
