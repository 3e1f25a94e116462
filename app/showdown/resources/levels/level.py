"""A level in the engine's own terms, whichever editor it came from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from showdown.core.vector import Vector2
from showdown.resources.linked import MAX_DOCUMENT_BYTES, LinkedAsset
from showdown.resources.tiles.cells import MAX_CELLS, Cells, check_area
from showdown.resources.tiles.tile import Tile

MAX_LEVEL_CELLS = 4 * MAX_CELLS
MAX_TILES = 200_000
_FARTHEST = 10_000_000


class Reference(NamedTuple):
    """A custom property that points at another object, by the editor's id for it."""

    id: object


class LayerContent:
    """The cells of one layer, and what their numbers stand for."""

    def __init__(self, cells: Cells, tiles: Mapping[int, Tile]) -> None:
        self.cells, self.tiles = cells, tiles

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LayerContent) and (self.cells, self.tiles) == (other.cells, other.tiles)


@dataclass
class Footprint:
    """What an object covers. `middle` is in its layer's coordinates, and `points` are around that."""

    id: object
    class_name: str
    middle: Vector2
    size: Vector2 = Vector2.ZERO
    points: tuple[Vector2, ...] = ()


class Wall(NamedTuple):
    """The shapes of an object that collides."""

    polygons: list[tuple[Vector2, ...]]
    is_one_way: bool


@dataclass
class Piece:
    """A node to be. `settings` are its built-in properties, and `custom` the ones that the editor's user added."""

    name: str
    kind: Literal["group", "tiles", "picture", "fill", "parallax", "marker", "text", "wall"]
    settings: dict[str, Any] = field(default_factory=dict)
    custom: dict[str, Any] = field(default_factory=dict)
    children: list[Piece] = field(default_factory=list)
    footprint: Footprint | None = None
    wall: Wall | None = None
    line: int = 1


class LevelFile(LinkedAsset):
    """Base of the files that editors save."""

    __most_read__ = MAX_DOCUMENT_BYTES + 1


class CellBudget:
    """A few bytes of a file can unpack to any number of cells."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, width: int, height: int) -> None:
        check_area(width, height)
        self._spent += width * height
        if self._spent > MAX_LEVEL_CELLS:
            raise ValueError(f"a level's layers may have at most {MAX_LEVEL_CELLS:,} cells in all")


def checked_point(x: Any, y: Any) -> Vector2:
    """Two numbers from a file, as a place or a size."""
    point = Vector2(float(x), float(y))
    if not all(abs(number) <= _FARTHEST for number in point):
        raise ValueError(f"a place or a size is at most {_FARTHEST:,} pixels, unlike {x}, {y}")
    return point


def box_corners(size: Vector2) -> tuple[Vector2, ...]:
    return tuple(size * corner for corner in ((0, 0), (1, 0), (1, 1), (0, 1)))


def plain_values(
    value: Any, name_file: Callable[[Path], str], name_object: Callable[[object], object] = lambda id: id
) -> Any:
    """A copy of some custom properties, with each file and each reference to an object named as scripts name it."""
    match value:
        case Path():
            return name_file(value)
        case Reference():
            return name_object(value.id)
        case list():
            return [plain_values(item, name_file, name_object) for item in value]
        case dict():
            return {key: plain_values(item, name_file, name_object) for key, item in value.items()}
    return value
