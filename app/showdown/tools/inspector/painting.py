"""Paints the cells of a TileMap that is written as text."""

from __future__ import annotations

import re

from showdown.core.vector import Vector2
from showdown.nodes import TileMap
from showdown.resources.tiles.cells import Cell
from showdown.resources.tiles.notation import EMPTY
from showdown.scene.blueprint import provenance

_MOST_NUMBERS = 1024
_FARTHEST_BEYOND = 1000  # Cells past the edge of the grid.


def brushes_for(tile_map: TileMap) -> list[str]:
    """None, for a layer of an editor's file."""
    if getattr(provenance(tile_map).blueprint, "is_from_level", False):
        return []
    if not tile_map.__kept_number_grid__:
        return list(tile_map.tiles)
    numbers = {*range(min(tile_map.hframes * tile_map.vframes, _MOST_NUMBERS)), *tile_map.__kept_numbered_tiles__}
    return [str(number) for number in sorted(numbers)]


class Stroke:
    """It starts from the grid in the file, so that cells which the game has changed are not saved with it."""

    def __init__(self, tile_map: TileMap, brush: str) -> None:
        self.name = "number_grid" if tile_map.__kept_number_grid__ else "grid"
        self._map, self._brush = tile_map, brush
        text = getattr(provenance(tile_map).blueprint, "properties", {}).get(self.name, getattr(tile_map, self.name))
        self._lines, self._ending = text.splitlines(), "\n" * (text.endswith("\n") or not text)
        self._last: Vector2 | None = None
        self.has_left_the_grid = False

    @property
    def text(self) -> str:
        return "\n".join(self._lines) + self._ending * bool(self._lines)

    def reach(self, point: Vector2) -> bool:
        """Go on to a point of the map's. True if that changed anything."""
        start, self._last, before = self._last or point, point, list(self._lines)
        steps = min(1000, int(3 * start.distance_to(point) / min(self._map.tile_size))) + 1
        for cell in dict.fromkeys(self._map.local_to_map(start.lerp(point, step / steps)) for step in range(steps + 1)):
            self._paint(cell)
        return bool(self._lines != before)

    def _paint(self, cell: Cell) -> None:
        column, row = cell
        line = self._lines[row] if 0 <= row < len(self._lines) else ""
        cells = list(re.finditer(r"." if self.name == "grid" else r"[^\s,]+", line))
        beyond = max(column - len(cells), row - len(self._lines))
        self.has_left_the_grid |= min(cell) < 0
        if min(cell) < 0 or beyond > _FARTHEST_BEYOND or (self._brush == EMPTY and column >= len(cells)):
            return
        self._lines += [EMPTY] * (row + 1 - len(self._lines))
        if column < len(cells):
            self._lines[row] = line[: cells[column].start()] + self._brush + line[cells[column].end() :]
        else:
            comma = "" if self.name == "grid" else ", " if "," in self._lines[0] else " "
            kept = line if self.name == "grid" else line.rstrip(", ")
            self._lines[row] = comma.join([*filter(None, [kept]), *[EMPTY] * (column - len(cells)), self._brush])
