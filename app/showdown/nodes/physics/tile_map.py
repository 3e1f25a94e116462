"""A level drawn as text."""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import numpy as np

from showdown.canvas.draw_list import DrawList
from showdown.errors import ShowdownError
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.math.vector import Pair, Vector2
from showdown.nodes.physics.collision_object2d import CollisionObject2D, add_collider
from showdown.nodes.visual.sprite2d import sheet_frame
from showdown.physics.shape import Shape
from showdown.physics.world import PhysicsWorld
from showdown.resources.image import TexturePath
from showdown.resources.rules import Checked, within
from showdown.resources.texture import art_for
from showdown.tree.node import SceneTree
from showdown.tree.properties import observed
from showdown.tree.signal import Signal

EMPTY = "."
BLANKS = EMPTY + " "
MAX_CELLS = 250_000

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


def unknown_tile(character: str) -> str:
    return f"the grid holds {character!r}, which is not one of the `tiles`; a dot or a space is an empty cell"


class TileMap(CollisionObject2D):
    """Each character of `grid` is a cell, and `tiles` says how it looks and collides. Cell (0, 0) is at the origin."""

    changed = Signal()
    """A cell has changed."""

    tile_size: Annotated[Vector2, Checked(_check_tile_size)] = observed(Vector2(32.0, 32.0), "__change")
    texture: TexturePath = observed("", "queue_redraw")
    hframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    vframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__rows: list[list[str]] = []
        self.__tiles: dict[str, Tile] = {}
        self.__width = 0
        self.__own_colliders: list[Any] = []

    @property
    def tiles(self) -> dict[Annotated[str, Checked(_check_character)], Tile]:
        """The legend. To change it, assign a whole new one."""
        return dict(self.__tiles)

    @tiles.setter
    def tiles(self, tiles: dict[str, Tile]) -> None:
        self.__tiles = {name: Tile(**tile) if isinstance(tile, dict) else tile for name, tile in tiles.items()}
        self.__change()

    @property
    def grid(self) -> Annotated[str, Checked(_check_grid)]:
        """A line of text for each row. Short lines end in empty cells."""
        return "".join("".join(row) + "\n" for row in self.__rows)

    @grid.setter
    def grid(self, grid: str) -> None:
        _check_grid(grid)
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
        self.__change()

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
        if character not in self.__tiles:
            raise ShowdownError(f"{self.get_path()}: {unknown_tile(character)}")
        return self.__tiles[character]

    def __change(self) -> None:
        self.queue_redraw()
        if self.__state__.tree is not None:
            self.__state__.tree.service(PhysicsWorld).rebuilds[self] = self.__rebuild
            self.changed.emit()

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        tree.service(PhysicsWorld).rebuilds[self] = self.__rebuild

    def __detach__(self, tree: SceneTree) -> None:
        tree.service(PhysicsWorld).rebuilds.pop(self, None)
        self.__withdraw()
        super().__detach__(tree)

    def __withdraw(self) -> None:
        while self.__own_colliders:
            self.__physics__.world.remove(self.__own_colliders.pop())

    def __rebuild(self) -> None:
        self.__withdraw()
        for collision, left, top, right, bottom in self.__blocks():
            corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
            if collision.startswith("slope"):
                del corners[collision == "slope_down"]
            shape = Shape(polygon=tuple(self.tile_size * corner for corner in corners))
            self.__own_colliders.append(add_collider(self, shape, self, collision == "one_way"))

    def __blocks(self) -> list[tuple[str, int, int, int, int]]:
        """Like cells side by side merge into a run, and solid runs of one width into a block."""
        blocks: dict[tuple[str, int, int, int], int] = {}  # Its top, by its kind, left, right and bottom.
        for y, row in enumerate(self.__rows):
            left = 0
            for kind, run in itertools.groupby("none" if c == EMPTY else self.__tile(c).collision for c in row):
                right = left + len(list(run))
                if kind.startswith("slope"):
                    blocks.update({(kind, x, x + 1, y + 1): y for x in range(left, right)})
                elif kind != "none":
                    blocks[kind, left, right, y + 1] = blocks.pop((kind, left, right, y), y) if kind == "solid" else y
                left = right
        return [(kind, left, top, right, bottom) for (kind, left, right, bottom), top in blocks.items()]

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
