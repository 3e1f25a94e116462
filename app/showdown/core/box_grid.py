"""Finds the boxes that touch a box."""

from __future__ import annotations

from typing import Any

from showdown.core.native import Int, c_class, c_function, whole


@c_class
class _Box:
    item: Any
    serial: Any
    layer: Int
    level: Int
    key: Int
    left: float
    top: float
    right: float
    bottom: float


@c_function
def _cell(place: float, side: float) -> Int:
    return whole(min(max(place / side, -5e8), 5e8))


@c_class
class BoxGrid:
    """A box is listed in one cell, where its top left corner is, on the finest grid whose cells are as large as it."""

    boxes: dict[Any, Any]
    levels: dict[Any, Any]  # For each side of cell, the boxes by cell.

    def __init__(self) -> None:
        self.boxes, self.levels = {}, {}

    def put(self, item: Any, serial: Any, layer: Int, extent: Any, x: float, y: float) -> None:
        """Add or move an item, whose left, top, right and bottom are `extent` from a point."""
        box: _Box | None = self.boxes.get(item)
        if box is None:
            box = self.boxes[item] = _Box()
            box.item, box.serial, box.level, box.key = item, serial, 0, 0
        box.left, box.top, box.right, box.bottom = extent
        level: Int = 32
        while level < box.right - box.left or level < box.bottom - box.top:
            if level > 1e15:
                break
            level *= 4
        box.left, box.top, box.right, box.bottom = box.left + x, box.top + y, box.right + x, box.bottom + y
        box.layer = layer
        key: Int = _cell(box.left, level) * 2147483647 + _cell(box.top, level)
        if level != box.level or key != box.key:
            self.unlist(box)
            box.level, box.key = level, key
            self.levels.setdefault(level, {}).setdefault(key, {})[box] = None

    def drop(self, item: Any) -> None:
        if item in self.boxes:
            self.unlist(self.boxes.pop(item))

    @c_function
    def unlist(self, box: _Box) -> None:
        if box.level:
            cells = self.levels[box.level]
            del cells[box.key][box]
            if not cells[box.key]:
                del cells[box.key]
            if not cells:
                del self.levels[box.level]

    def find(self, left: float, top: float, right: float, bottom: float, mask: Int) -> list[Any]:
        """The items on some layers, by serial."""
        found = []
        box: _Box
        listed: dict[Any, None]
        cells: dict[Any, Any]
        side: float
        column: Int
        row: Int
        for side, cells in self.levels.items():
            first_column, last_column = _cell(left - side, side), _cell(right, side)
            first_row, last_row = _cell(top - side, side), _cell(bottom, side)
            if (last_column - first_column + 1) * (last_row - first_row + 1) >= len(cells):
                near = list(cells.values())
            else:
                near = []
                for column in range(first_column, last_column + 1):
                    for row in range(first_row, last_row + 1):
                        if (cell := cells.get(column * 2147483647 + row)) is not None:
                            near.append(cell)
            for listed in near:
                for box in listed:
                    if (
                        box.layer & mask
                        and box.left <= right
                        and left <= box.right
                        and box.top <= bottom
                        and top <= box.bottom
                    ):
                        found.append((box.serial, box.item))
        found.sort()
        return [pair[1] for pair in found]
