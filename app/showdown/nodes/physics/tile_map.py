"""A level drawn as text."""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import numpy as np

from showdown.canvas.draw_list import DrawList
from showdown.errors import ShowdownError, warn
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.math.vector import Pair, Vector2
from showdown.nodes.physics.collision_object2d import CollisionObject2D, slots_above
from showdown.nodes.visual.sprite2d import sheet_frame
from showdown.physics.shape import Shape
from showdown.physics.terrain import Chunk, Terrain
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import Checked, within
from showdown.resources.texture import AnyTexture, art_for
from showdown.tree.node import SceneTree
from showdown.tree.observed import observed
from showdown.tree.script_values import fitter_for, fitting
from showdown.tree.signal import Signal

EMPTY = "."
BLANKS = EMPTY + " "
MAX_CELLS = 250_000
_CHUNK = 16
_MOST_WHOLE_CELLS, _MOST_WHOLE_RUNS = 16_384, 600

Cell = tuple[int, int]
Frame = Annotated[int, within(0)]


@dataclass(frozen=True)
class Tile:
    """What one character of a grid stands for. With neither a `frame` nor a `color` it is not drawn."""

    frame: Frame | None = None
    top_frame: Frame | None = None
    """Used instead of `frame` for a cell with open air above it."""
    color: Color | None = None
    collision: Literal["solid", "one_way", "slope_up", "slope_down", "none"] = "solid"
    data: dict[str, Any] = field(default_factory=dict)
    """Anything that scripts should know about it."""


_NOTHING = Tile(collision="none")


def _check_character(text: str) -> None:
    if len(text) != 1 or text in BLANKS:
        raise ValueError(f"a tile is named by one character other than a dot or a space, not '{text}'")


def _check_area(width: int, height: int) -> None:
    if width * height > MAX_CELLS:
        raise ValueError(f"a grid may have at most {MAX_CELLS:,} cells, not {width:,} by {height:,}")


def _check_grid(grid: str) -> None:
    lines = grid.splitlines()
    _check_area(max(map(len, lines), default=0), len(lines))


def _check_tile_size(size: Vector2) -> None:
    if min(size) <= 0:
        raise ValueError("a tile's width and height must be above 0")


_fit_tiles = fitter_for(dict[Annotated[str, Checked(_check_character)], Tile])


def unknown_tile(character: str) -> str:
    return f"the grid holds {character!r}, which is not one of the `tiles`; a dot or a space is an empty cell"


class _Legend(dict[str, Tile]):
    """A copy of a map's `tiles`, which passes a change on to the map."""

    def __init__(self, tile_map: TileMap, tiles: dict[str, Tile]) -> None:
        super().__init__(tiles)
        self._map = tile_map

    def __setitem__(self, character: str, tile: Tile) -> None:
        self._map.tiles = {**self, character: tile}
        super().__setitem__(character, tile)

    def __delitem__(self, character: str) -> None:
        super().__delitem__(character)
        self._map.tiles = dict(self)


class _Ground:
    """A map's cells as few shapes: like cells merge into a run, and solid runs of one width into a block."""

    def __init__(self, tile_map: TileMap) -> None:
        self._map = tile_map
        self.side = _CHUNK

    def chunks_in(self, area: Rect2) -> Iterable[Chunk]:
        size, end = self._map.tile_size * self.side, self._map.get_rect().end
        low, high = area.position.clamp((0, 0), end) / size, area.end.clamp(-size, end) / size
        columns, rows = (range(math.floor(low[axis]), math.floor(high[axis]) + 1) for axis in (0, 1))
        return itertools.product(columns, rows)

    def shapes_in(self, chunk: Chunk) -> Iterator[tuple[Shape, bool]]:
        blocks: dict[tuple[str, int, int, int], int] = {}  # Its top, by its kind, left, right and bottom.
        first_column, first_row = chunk[0] * self.side, chunk[1] * self.side
        for y, row in enumerate(self._map.__collisions__(first_column, first_row, self.side), first_row):
            left = first_column
            for kind, run in itertools.groupby(row):
                right = left + len(list(run))
                if kind.startswith("slope"):
                    blocks.update({(kind, x, x + 1, y + 1): y for x in range(left, right)})
                elif kind != "none":
                    blocks[kind, left, right, y + 1] = blocks.pop((kind, left, right, y), y) if kind == "solid" else y
                left = right
        for (kind, left, right, bottom), top in blocks.items():
            corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
            if kind.startswith("slope"):
                del corners[kind == "slope_down"]
            yield Shape(polygon=tuple(self._map.tile_size * corner for corner in corners)), kind == "one_way"


class TileMap(CollisionObject2D):
    """Each character of `grid` is a cell, and `tiles` says how it looks and collides. Cell (0, 0) is at the origin."""

    changed = Signal()
    """A cell has changed."""

    tile_size: Annotated[Vector2, Checked(_check_tile_size)] = observed(Vector2(32.0, 32.0), "__change")
    texture: AnyTexture = observed("", "queue_redraw")
    hframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    vframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__rows: list[list[str]] = []
        self.__tiles: dict[str, Tile] = {}
        self.__width = 0
        self.__unknown: set[str] = set()
        self.__ground = _Ground(self)
        self.__terrain: Terrain | None = None

    @property
    def tiles(self) -> dict[Annotated[str, Checked(_check_character)], Tile]:
        """The legend. Assign a whole one, or one of its characters."""
        return _Legend(self, self.__tiles)

    @tiles.setter
    def tiles(self, tiles: dict[str, Tile]) -> None:
        self.__tiles = dict(fitting("tiles", _fit_tiles, tiles))
        self.__change()

    @property
    def grid(self) -> Annotated[str, Checked(_check_grid)]:
        """A line of text for each row. Short lines end in empty cells."""
        return "".join("".join(row) + "\n" for row in self.__rows)

    @grid.setter
    def grid(self, grid: str) -> None:
        _check_grid(fitting("grid", fitter_for(str), grid))
        self.__rows = [list(line.rstrip().replace(" ", EMPTY)) for line in grid.splitlines()]
        self.__width = max(map(len, self.__rows), default=0)
        self.__change()

    def get_cell(self, cell: Cell) -> str:
        """The character at a column and row. Outside the grid it is a dot."""
        column, row = cell
        return (
            self.__rows[row][column] if 0 <= row < len(self.__rows) and 0 <= column < len(self.__rows[row]) else EMPTY
        )

    def get_tile(self, cell: Cell) -> Tile | None:
        """The tile at a column and row, or None if the cell is empty."""
        return self.__tiles.get(self.get_cell(cell))

    def set_cell(self, cell: Cell, character: str = EMPTY) -> None:
        """Change one cell, or empty it. The grid grows to the right and downwards as needed."""
        column, row = cell
        if character not in (*BLANKS, *self.__tiles):
            raise ShowdownError(f"{self.get_path()}: {unknown_tile(character)}")
        if min(cell) < 0:
            raise ShowdownError(f"{self.get_path()} has no cell {cell}: columns and rows start at 0")
        _check_area(max(self.__width, column + 1), max(len(self.__rows), row + 1))
        self.__width = max(self.__width, column + 1)
        self.__rows += [[] for _ in range(row + 1 - len(self.__rows))]
        self.__rows[row] += EMPTY * (column + 1 - len(self.__rows[row]))
        self.__rows[row][column] = character.replace(" ", EMPTY)
        self.__change(cell)

    def get_used_cells(self, character: str | None = None) -> list[Cell]:
        """The cells that hold anything, or one character, row by row."""
        return [cell for cell, held in self.__cells() if character in (None, held)]

    def get_rect(self) -> Rect2:
        """What the grid covers, empty cells included, in this node's coordinates."""
        return Rect2(0.0, 0.0, *(self.tile_size * (self.__width, len(self.__rows))))

    def local_to_map(self, point: Pair) -> Cell:
        """The cell that a point of this node's is in."""
        return math.floor(point[0] / self.tile_size.x), math.floor(point[1] / self.tile_size.y)

    def map_to_local(self, cell: Cell) -> Vector2:
        """The middle of a cell, in this node's coordinates."""
        return self.tile_size * (cell[0] + 0.5, cell[1] + 0.5)

    def __cells(self) -> Iterator[tuple[Cell, str]]:
        return (((x, y), held) for y, row in enumerate(self.__rows) for x, held in enumerate(row) if held != EMPTY)

    def __tile(self, character: str) -> Tile:
        """A script may set `grid` and `tiles` in either order, so neither can be refused for not fitting the other."""
        if character not in self.__tiles and character not in self.__unknown:
            self.__unknown.add(character)
            warn(f"{self.get_path()}: {unknown_tile(character)}")
        return self.__tiles.get(character, _NOTHING)

    def __change(self, cell: Cell | None = None) -> None:
        self.queue_redraw()
        if (terrain := self.__terrain) is not None:
            if cell is None or terrain.is_whole:
                self.__start_over(terrain)
            else:
                terrain.outdated[cell[0] // _CHUNK, cell[1] // _CHUNK] = None
            self.changed.emit()

    def __start_over(self, terrain: Terrain) -> None:
        """A small map is one chunk, so that no seam cuts its floors."""
        runs = (1 for row in self.__rows for character, _ in itertools.groupby(row) if character != EMPTY)
        is_small = self.__width * len(self.__rows) <= _MOST_WHOLE_CELLS and sum(runs) <= _MOST_WHOLE_RUNS
        if not (is_small and terrain.is_whole):
            terrain.owner.world.drop(terrain)
        terrain.is_whole, self.__ground.side = is_small, MAX_CELLS if is_small else _CHUNK
        if is_small:
            terrain.outdated[0, 0] = None

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        self.__terrain = Terrain(self.__physics__, self.__ground, self.get_global_transform, slots_above(self))
        tree.service(PhysicsWorld).terrains[self.__terrain] = None
        self.__start_over(self.__terrain)

    def __detach__(self, tree: SceneTree) -> None:
        assert self.__terrain is not None
        tree.service(PhysicsWorld).drop(self.__terrain)
        del tree.service(PhysicsWorld).terrains[self.__terrain]
        self.__terrain = None
        super().__detach__(tree)

    def __collisions__(self, left: int, top: int, side: int) -> list[list[str]]:
        rows = (row[left : left + side] for row in self.__rows[top : top + side])
        return [["none" if each == EMPTY else self.__tile(each).collision for each in row] for row in rows]

    def __draw__(self, pen: DrawList) -> None:
        groups: defaultdict[tuple[int | None, Color | None], list[Cell]] = defaultdict(list)
        for (x, y), character in self.__cells():
            tile, above = self.__tile(character), self.get_tile((x, y - 1))
            is_top = tile.top_frame is not None and (above is None or above.collision in ("none", "one_way"))
            groups[tile.top_frame if is_top else tile.frame, tile.color].append((x, y))
        rect = Rect2(*(-self.tile_size / 2), *self.tile_size)
        for (frame, color), cells in groups.items():
            if frame is not None and self.texture:
                region = sheet_frame(art_for(self.texture, pen.__load__).size, self.hframes, self.vframes, frame)
                pen.draw_texture_rect_region(self.texture, rect, region, color or Color.WHITE)
            elif color is not None:
                pen.draw_rect(rect, color)
            else:
                continue
            pen.draw_copies((np.array(cells) + 0.5) * self.tile_size)
