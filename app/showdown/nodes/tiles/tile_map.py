"""A level made of cells."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from operator import index
from typing import Annotated, Any

import numpy as np

from showdown.canvas.canvas_node import item_of
from showdown.canvas.draw_list import DrawList
from showdown.canvas.strips import drop_strips
from showdown.core.vector import Pair, Vector2
from showdown.errors import ShowdownError, warn
from showdown.math.geometry import Rect2
from showdown.nodes.physics.collision_object2d import CollisionObject2D, items_above
from showdown.nodes.tiles.ground import TileGround
from showdown.nodes.tiles.painter import TilePainter
from showdown.nodes.tiles.shadows import TileShadows
from showdown.nodes.tiles.tile_set import reach_of
from showdown.physics.terrain import Terrain
from showdown.physics.world import PhysicsWorld
from showdown.resources.rules import Checked, NonNegative, within
from showdown.resources.sheet import Grid
from showdown.resources.texture import AnyTexture
from showdown.resources.tiles.cells import (
    CHARACTER,
    FLIP_H,
    FLIP_V,
    MAX_NUMBER,
    TILE_BITS,
    TRANSPOSE,
    Cell,
    Cells,
    Span,
    tile_key,
)
from showdown.resources.tiles.layout import Lattice, TileLayout
from showdown.resources.tiles.notation import (
    BLANKS,
    EMPTY,
    check_character,
    check_grid,
    check_numbers,
    codes_of_lines,
    codes_of_numbers,
    lines_of_codes,
    unknown_tile,
)
from showdown.resources.tiles.tile import Tile
from showdown.tree.node import SceneTree
from showdown.tree.observed import added, observed
from showdown.tree.script_values import fitter_for, fitting
from showdown.tree.signal import Signal

_NOTHING = Tile(collision="none")
_FLIPS = FLIP_H, FLIP_V, TRANSPOSE
_USUAL_SIZE, _USUAL_LAYOUT = Vector2(32.0, 32.0), TileLayout()

_fit_tiles = fitter_for(dict[Annotated[str, Checked(check_character)], Tile])


def _check_tile_size(size: Vector2) -> None:
    if min(size) <= 0:
        raise ValueError("a tile's width and height must be above 0")


@lru_cache(maxsize=4096)
def _scenery(number: int) -> Tile:
    return Tile(frame=number, collision="none")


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


class TileMap(CollisionObject2D):
    """A TileMap is a grid of cells that draws and collides.

    ```yaml
    - name: Ground
      type: TileMap
      tiles: {"#": {color: sienna}, "=": {color: tan, collision: one_way}}
      grid: |
        ..==..
        ######
    ```

    Each character of `grid` is a cell, and `tiles` says how it looks and collides. Cell (0, 0) is at the node's origin.
    A cell may hold a number instead, which is a frame of the sheet or one of the `numbered_tiles`.
    """

    changed = Signal()
    """The map's cells, its tiles or its layout have changed while it is in the tree."""

    tile_size: Annotated[Vector2, Checked(_check_tile_size)] = observed(_USUAL_SIZE, "__lay_out")
    """Each cell is this many units wide and high."""
    texture: AnyTexture = observed("", "queue_redraw")
    """The tiles' frames are cut from this sheet, which is a path under assets/ or a Texture."""
    hframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    """The sheet has this many columns of frames."""
    vframes: Annotated[int, within(1, 4096)] = observed(1, "queue_redraw")
    """The sheet has this many rows of frames."""
    sheet_margin: NonNegative = added(0.0, "queue_redraw")
    """There are this many pixels between the sheet's edges and its frames."""
    sheet_spacing: NonNegative = added(0.0, "queue_redraw")
    """There are this many pixels between one frame of the sheet and the next."""
    tile_layout: TileLayout = added(_USUAL_LAYOUT, "__lay_out")
    """This decides whether the cells are rectangles, diamonds or hexagons, and how they fit together."""
    number_grid: Annotated[str, Checked(check_numbers)] = added("", "__fill_with_numbers")
    """This fills the map in place of `grid`, with a line of tile numbers for each row.

    `h` or `v` after a number flips that tile, and `t` swaps its x and y. A dot or -1 is an empty cell.
    """
    numbered_tiles: dict[Annotated[int, within(0, MAX_NUMBER)], Tile] = added({}, "__change")
    """This maps the numbers in cells to tiles.

    A number that is not listed shows that frame of the sheet, and does not collide. To change an entry, assign a whole
    new dict.
    """
    occlusion_enabled: bool = added(False)
    """If true, solid tiles and slopes cast shadows, unless a tile's `occludes` says otherwise."""

    __added__ = (
        "sheet_margin", "sheet_spacing", "tile_layout", "number_grid", "numbered_tiles", "get_cell_flips",
        "set_cell_flips", "occlusion_enabled",
    )  # fmt: skip
    __kept_sheet_margin__: float
    __kept_sheet_spacing__: float
    __kept_tile_layout__: TileLayout
    __kept_number_grid__: str
    __kept_numbered_tiles__: dict[int, Tile]

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.__cells__ = Cells()
        self.__lattice__ = Lattice(_USUAL_LAYOUT, _USUAL_SIZE)
        self.__file_tiles: Mapping[int, Tile] = {}
        self.__line_lengths: list[int] = []
        self.__text: str | None = None
        self.__tiles: dict[str, Tile] = {}
        self.__unknown: set[str] = set()
        self.__reach: float | None = None
        self.__painter = TilePainter(self)
        self.__physical: tuple[TileGround, Terrain, TileShadows] | None = None

    @property
    def tiles(self) -> dict[Annotated[str, Checked(check_character)], Tile]:
        """This maps each character of `grid` to its Tile. A script may assign the whole dict, or one entry of it."""
        return _Legend(self, self.__tiles)

    @tiles.setter
    def tiles(self, tiles: dict[str, Tile]) -> None:
        self.__tiles = dict(fitting("tiles", _fit_tiles, tiles))
        self.__change()

    @property
    def grid(self) -> Annotated[str, Checked(check_grid)]:
        """Each line of this text is a row of the map, and each character is a cell.

        A dot or a space is an empty cell, and a short line ends in empty cells.
        """
        if self.__text is None:
            lengths = self.__line_lengths
            self.__text = lines_of_codes(
                self.__cells__.window(Span(0, 0, max(lengths, default=0), len(lengths))), lengths
            )
        return self.__text

    @grid.setter
    def grid(self, grid: str) -> None:
        check_grid(fitting("grid", fitter_for(str), grid))
        lines = [line.rstrip() for line in grid.splitlines()]
        self.__fill(codes_of_lines(lines), list(map(len, lines)))

    def get_cell(self, cell: Cell) -> Any:
        """The character or the number at a column and row. An empty cell gives a dot."""
        return tile_key(code) if (code := self.__cells__.get(*cell)) else EMPTY

    def get_tile(self, cell: Cell) -> Tile | None:
        """The tile at a column and row, or None if the cell is empty."""
        if code := self.__cells__.get(*cell):
            return self.__tiles.get(key) if isinstance(key := tile_key(code), str) else self.__tile__(code)
        return None

    def set_cell(self, cell: Cell, character: str | int = EMPTY) -> None:
        """Put a character or a number in one cell, or empty it. The map grows as needed."""
        (column, row), cells, lengths = map(index, cell), self.__cells__, self.__line_lengths
        if not isinstance(character, str):
            if not -1 <= index(character) <= MAX_NUMBER:
                raise ShowdownError(f"{self.get_path()}: a tile's number is from 0 to {MAX_NUMBER:,}, not {character}")
            cells.set(column, row, index(character) + 1)
        elif character not in self.__tiles and character not in (*BLANKS,):
            raise ShowdownError(f"{self.get_path()}: {unknown_tile(character)}")
        elif character in BLANKS and cells.bounds.area and not lengths:
            cells.set(column, row, 0)
        elif min(cell) < 0:
            raise ShowdownError(f"{self.get_path()} has no cell {cell}: columns and rows start at 0")
        else:
            cells.cover(Span(0, 0, column + 1, row + 1))
            cells.set(column, row, 0 if character in BLANKS else ord(character) | CHARACTER)
            lengths += [0] * (row + 1 - len(lengths))
            lengths[row] = max(lengths[row], column + 1)
        self.__change(cell)

    def get_cell_flips(self, cell: Cell) -> tuple[bool, ...]:
        """Return how the tile in a cell is mirrored, as `(flip_h, flip_v, transpose)`."""
        return tuple(bool(self.__cells__.get(*cell) & flip) for flip in _FLIPS)

    def set_cell_flips(self, cell: Cell, flip_h: bool = False, flip_v: bool = False, transpose: bool = False) -> None:
        """Mirror the tile in a cell. `transpose` swaps its x and y first, so with `flip_h` it turns clockwise."""
        if code := self.__cells__.get(*cell) & TILE_BITS:
            self.__cells__.set(
                *cell, code | FLIP_H * bool(flip_h) | FLIP_V * bool(flip_v) | TRANSPOSE * bool(transpose)
            )
            self.__change(cell)

    def get_used_cells(self, character: str | int | None = None) -> list[Cell]:
        """Return the cells that are not empty, row by row, or only those that hold one character or number."""
        codes = self.__cells__.window(bounds := self.__cells__.bounds) & TILE_BITS
        if character is not None:
            codes = np.isin(codes, [code for code in np.unique(codes).tolist() if code and tile_key(code) == character])
        rows, columns = np.nonzero(codes)
        return list(zip((columns + bounds.left).tolist(), (rows + bounds.top).tolist(), strict=True))

    def get_rect(self) -> Rect2:
        """What the grid covers, empty cells included, in this node's coordinates."""
        return self.__lattice__.rect_of(self.__cells__.bounds)

    def local_to_map(self, point: Pair) -> Cell:
        """Return the column and row of the cell that holds a point, which is in this node's coordinates."""
        return self.__lattice__.cell_at(point)

    def map_to_local(self, cell: Cell) -> Vector2:
        """The middle of a cell, in this node's coordinates."""
        return self.__lattice__.middle(cell)

    def __tile__(self, code: int) -> Tile:
        """A script may set `grid` and `tiles` in either order, so neither can be refused for not fitting the other."""
        if isinstance(key := tile_key(code), int):
            return self.__kept_numbered_tiles__.get(key) or self.__file_tiles.get(key) or _scenery(key)
        if key not in self.__tiles and key not in self.__unknown:
            self.__unknown.add(key)
            warn(f"{self.get_path()}: {unknown_tile(key)}")
        return self.__tiles.get(key, _NOTHING)

    def __reach__(self) -> float:
        if self.__reach is None:
            tiles = (*self.__tiles.values(), *self.__kept_numbered_tiles__.values(), *self.__file_tiles.values())
            self.__reach = reach_of(tiles, self.tile_size, item_of(self).canvas.load_asset)
        return self.__reach

    def __grid__(self) -> Grid:
        return Grid(self.hframes, self.vframes, self.__kept_sheet_margin__, self.__kept_sheet_spacing__)

    def __take__(self, cells: Cells, tiles: Mapping[int, Tile]) -> None:
        """Hold a layer of an editor's file."""
        self.__cells__, self.__file_tiles, self.__line_lengths = cells.copy(), tiles, []
        self.__change()

    def __copy_to__(self, twin: TileMap) -> None:
        twin.__take__(self.__cells__, self.__file_tiles)
        twin.__line_lengths = list(self.__line_lengths)

    def __fill(self, codes: np.ndarray, line_lengths: list[int]) -> None:
        self.__cells__, self.__line_lengths = Cells(), line_lengths
        self.__cells__.paste(codes)
        self.__change()

    def __fill_with_numbers(self) -> None:
        self.__fill(codes_of_numbers(self.__kept_number_grid__), [])

    def __lay_out(self) -> None:
        self.__lattice__ = Lattice(self.__kept_tile_layout__, self.tile_size)
        self.__change()

    def __change(self, cell: Cell | None = None) -> None:
        self.queue_redraw()
        self.__text = None
        if cell is None:
            self.__reach = None
        if self.__physical is not None:
            ground, terrain, shadows = self.__physical
            shadows.forget(cell)
            ground.follow(terrain, cell)
            self.changed.emit()

    def __attach__(self, tree: SceneTree) -> None:
        super().__attach__(tree)
        item = item_of(self)
        item.canvas.viewers[item] = self.__painter.follow
        ground = TileGround(self, item.canvas.load_asset)
        terrain = Terrain(self.__physics__, ground, items_above(self))
        shadows = TileShadows(self, ground)
        tree.service(PhysicsWorld).terrains[terrain], self.__physical = None, (ground, terrain, shadows)
        item.canvas.lights.occluders[item.slot] = shadows.edges_near
        ground.follow(terrain)

    def __detach__(self, tree: SceneTree) -> None:
        assert self.__physical is not None
        (_, terrain, _), item, self.__physical = self.__physical, item_of(self), None
        tree.service(PhysicsWorld).drop(terrain)
        del tree.service(PhysicsWorld).terrains[terrain], item.canvas.viewers[item]
        del item.canvas.lights.occluders[item.slot]
        drop_strips(item)
        super().__detach__(tree)

    def __reordered__(self, tree: SceneTree) -> None:
        drop_strips(item := item_of(self))
        item.canvas.stale[item] = None
        super().__reordered__(tree)

    def __draw__(self, pen: DrawList) -> None:
        if not self.__kept_y_sort_enabled__:
            pen.__commands__.append(self.__painter.stamps(pen.__load__)[0])
