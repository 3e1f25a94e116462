"""What a scrolling view adds and takes away: repeats of parallax layers, and quads that are off the screen."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from showdown.core.canvas_node import CanvasNode
from showdown.core.vector import Vector2
from showdown.render.quads import KIND, SHADED, SLOT

MOST_QUADS_WORTH_CULLING = 50_000

_MOST_REPEATS = 4096


def with_repeats(quads: np.ndarray, world: np.ndarray, layer: Any, screen: Vector2) -> tuple[np.ndarray, np.ndarray]:
    """Copy the quads below a parallax layer across the screen. Each copy gets rows of `world` of its own."""
    if not any(layer.repeat_size) or not world[layer._slot, -1]:
        return quads, world
    slots = np.array([node._slot for node in layer.walk() if isinstance(node, CanvasNode)])
    row_of = np.full(len(world), -1)
    row_of[slots] = np.arange(len(slots))
    rows = row_of[quads[:, SLOT].astype(np.intp)]
    below = np.flatnonzero(rows >= 0)
    if not len(below):
        return quads, world
    centers, reaches = _bounds(quads[below], world)
    shifts = _shifts(layer, world, (centers - reaches).min(axis=0), (centers + reaches).max(axis=0), screen)
    copied_rows = np.tile(world[slots], (len(shifts), 1))
    copied_rows[:, 4:6] += np.repeat(shifts, len(slots), axis=0)
    # A quad's copies follow it, so that each keeps its place in the draw order.
    counts = np.where(rows >= 0, len(shifts), 1)
    quads = np.repeat(quads, counts, axis=0)
    new_slots = len(world) + rows[below, None] + np.arange(len(shifts)) * len(slots)
    quads[np.repeat(rows >= 0, counts), SLOT] = new_slots.ravel()
    return quads, np.concatenate([world, copied_rows])


def _shifts(layer: Any, world: np.ndarray, low: np.ndarray, high: np.ndarray, screen: Vector2) -> np.ndarray:
    """The moves, on the screen, that bring content between two corners into view."""
    xx, _, _, yy = world[layer._slot, :4].tolist()
    moves = []
    for step, start, end, side in zip(layer.repeat_size * (abs(xx), abs(yy)), low, high, screen, strict=True):
        first, last = (math.floor(-end / step) + 1, math.ceil((side - start) / step)) if step else (0, 1)
        moves.append([step * count for count in range(first, last)[:_MOST_REPEATS]])
    return np.array([(x, y) for y in moves[1][: _MOST_REPEATS // (len(moves[0]) or 1)] for x in moves[0]]).reshape(
        -1, 2
    )


def on_screen(quads: np.ndarray, world: np.ndarray, screen: Vector2) -> np.ndarray:
    """Software pays for each quad even if none of it shows."""
    centers, reaches = _bounds(quads, world)
    middle = np.array(screen, np.float32) / 2
    shown = (abs(centers - middle) <= middle + reaches + 1).all(axis=1) | (quads[:, KIND] == SHADED)
    return quads if shown.all() else quads[shown]


def _bounds(quads: np.ndarray, world: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each quad's middle on the screen, and how far at most it reaches from there on each axis."""
    matrix = world[:, :6].take(quads[:, SLOT].astype(np.intp), axis=0)
    x_axis, y_axis = matrix[:, 0:2], matrix[:, 2:4]
    half = abs(quads[:, 2:4]) / 2 + quads[:, KIND - 1, None]
    half = np.where(quads[:, SLOT + 1, None] != 0, half[:, :1] + half[:, 1:], half)
    centers = x_axis * quads[:, 0:1] + y_axis * quads[:, 1:2] + matrix[:, 4:6]
    return centers, abs(x_axis) * half[:, :1] + abs(y_axis) * half[:, 1:]
