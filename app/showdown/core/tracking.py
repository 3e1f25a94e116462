"""Knows where every collider is. It visits only those that have moved, and files them by place when asked."""

from __future__ import annotations

from math import hypot
from typing import Any

from showdown.core.native import Flag, Int, Shared, c_class, c_function, new, whole
from showdown.core.transforms import global_transform
from showdown.core.vector import Vector2
from showdown.errors import ShowdownError


@c_class
class Spot:
    """The part of a collider that follows its `node`. A subclass gives it `trace`, which sets `core` and `extent`."""

    node: Shared[Any]
    owner: Shared[Any]
    serial: Shared[Int]
    one_way: Shared[Flag]
    x: Shared[float]  # Its global position when it was last followed.
    y: Shared[float]
    core: Shared[Any]  # The shape as it is turned and scaled, around that position. None until it is traced.
    extent: Shared[Any]  # The left, top, right and bottom of that.
    is_live: Shared[Flag]  # In the world, and not scaled to nothing.
    is_turned: Shared[Flag]  # Since pymunk last heard.
    has_stepped: Shared[Flag]
    shift: Shared[Any]  # Moves its pymunk body, for as long as that is all that a move needs.
    unturned: Any  # The Transform2D that changes nothing.
    axes: Any  # One that is turned and scaled as it is.
    transform: Any
    stepped_x: float
    stepped_y: float
    is_solid: Flag
    is_scenery: Flag
    is_filed: Flag
    layer: Int
    level: Int
    key: Int
    left: float
    top: float
    right: float
    bottom: float

    def __init__(self, node: Any, owner: Any, one_way: Flag, unturned: Any) -> None:
        self.node, self.owner, self.one_way, self.core, self.extent = node, owner, one_way, None, None
        self.is_solid, self.is_scenery, self.is_live, self.is_turned = owner.is_solid, owner.is_scenery, False, True
        self.unturned, self.axes, self.transform, self.shift, self.has_stepped = unturned, None, None, None, False
        self.serial, self.level, self.key, self.is_filed = 0, 0, 0, True
        self.x = self.y = self.stepped_x = self.stepped_y = 0.0

    @property
    def placed(self) -> Any:
        """Its global transform when it was last followed. It is the same object until it moves."""
        if self.transform is None:
            axes = self.axes or self.unturned
            self.transform = new(type(axes), (axes[0], axes[1], axes[2], axes[3], self.x, self.y))
        return self.transform

    def start(self) -> Any:
        """Where the last physics step saw it."""
        return new(Vector2, (self.stepped_x, self.stepped_y))

    def travel(self) -> Any:
        """How far it has come since then."""
        return new(Vector2, (self.x - self.stepped_x, self.y - self.stepped_y))

    @c_function
    def follow(self) -> Flag:
        """Move to where the node is. False if it was there already."""
        x: float = 0.0
        y: float = 0.0
        node, axes = self.node, self.unturned
        while node is not None:  # Most are only moved, and need no more than sums.
            row = node.__row__
            if node.__above__ is False or row[2] or row[3] != 1.0 or row[4] != 1.0:
                axes = global_transform(self.node, type(axes))
                x, y = axes[4], axes[5]
                break
            x, y, node = x + row[0], y + row[1], node.__above__
        if not x * x + y * y < 1e24 or (axes is not self.unturned and not hypot(*axes) < 1e12):
            raise ShowdownError(
                f"{self.owner.node!r} has a position, rotation or scale that is not finite, or is beyond 10¹²"
            )
        if axes is not self.axes and (self.axes is None or axes[:4] != self.axes[:4]):
            self.core, self.is_turned, self.is_live = None, True, axes[0] * axes[3] != axes[1] * axes[2]
        elif x == self.x and y == self.y:
            return False
        self.axes, self.x, self.y, self.transform = axes, x, y, None
        return True


def shift_all(spots: Any) -> list[Any]:
    """Tell pymunk of plain moves, and give the spots that need more than that."""
    spot: Spot
    others = []
    for spot in spots:
        if spot.shift is None or spot.is_turned:
            others.append(spot)
        else:
            spot.shift((spot.x, spot.y))
    return others


def mark_stepped(spots: Any) -> None:
    spot: Spot
    for spot in spots:
        spot.stepped_x, spot.stepped_y, spot.has_stepped = spot.x, spot.y, True


@c_function
def _cell(place: float, side: float) -> Int:
    return whole(min(max(place / side, -5e8), 5e8))


@c_class
class Grid:
    """A spot is filed in one cell, where its top left corner is, on the finest level whose cells are as large as it."""

    levels: dict[Any, Any]  # For each side of cell, the spots by cell.
    unfiled: dict[Any, None]

    def __init__(self) -> None:
        self.levels, self.unfiled = {}, {}

    @c_function
    def note(self, spot: Spot) -> None:
        if spot.is_filed:
            spot.is_filed, self.unfiled[spot] = False, None

    @c_function
    def file(self, spot: Spot) -> None:
        spot.is_filed = True
        if not spot.is_live:
            self.unfile(spot)
            return
        if spot.core is None:
            spot.trace()  # type: ignore[attr-defined]
        spot.left, spot.top, spot.right, spot.bottom = spot.extent
        level: Int = 32
        while level < 1e15 and (level < spot.right - spot.left or level < spot.bottom - spot.top):
            level *= 4
        x, y = spot.x, spot.y
        spot.left, spot.top, spot.right, spot.bottom = spot.left + x, spot.top + y, spot.right + x, spot.bottom + y
        spot.layer = spot.owner.layer
        key: Int = _cell(spot.left, level) * 2147483647 + _cell(spot.top, level)
        if level != spot.level or key != spot.key:
            self.unfile(spot)
            spot.level, spot.key = level, key
            self.levels.setdefault(level, {}).setdefault(key, {})[spot] = None

    @c_function
    def unfile(self, spot: Spot) -> None:
        if spot.level:
            level = self.levels[spot.level]
            del level[spot.key][spot]
            if not level[spot.key]:
                del level[spot.key]
            if not level:
                del self.levels[spot.level]
            spot.level = 0

    def find(self, left: float, top: float, right: float, bottom: float, mask: Int) -> list[Any]:
        """The spots on some layers that touch a box, oldest first."""
        spot: Spot
        other: Spot
        listed: dict[Any, None]
        level: dict[Any, Any]
        side: float
        column: Int
        row: Int
        found: list[Any] = []
        for spot in self.unfiled:
            self.file(spot)
        self.unfiled.clear()
        for side, level in self.levels.items():
            first_column, last_column = _cell(left - side, side), _cell(right, side)
            first_row, last_row = _cell(top - side, side), _cell(bottom, side)
            near = []
            if (last_column - first_column + 1) * (last_row - first_row + 1) >= len(level):
                near.extend(level.values())
            else:
                for column in range(first_column, last_column + 1):
                    for row in range(first_row, last_row + 1):
                        if (cell := level.get(column * 2147483647 + row)) is not None:
                            near.append(cell)
            for listed in near:
                for spot in listed:
                    is_level: Flag = spot.top <= bottom and top <= spot.bottom
                    if spot.layer & mask and is_level and spot.left <= right and left <= spot.right:
                        found.append(spot)
        if len(found) > 16:
            return sorted(found, key=_serial_of)
        for row in range(1, len(found)):  # Which for so few is several times as quick.
            spot = found[row]
            column = row
            while column:
                other = found[column - 1]
                if other.serial < spot.serial:
                    break
                found[column], column = other, column - 1
            found[column] = spot
        return found


def _serial_of(spot: Spot) -> Int:
    return spot.serial


@c_class
class _Silent:
    """A node above a collider that does not tell of its moves, and how it last stood."""

    item: Any
    node: Any
    parent: Any
    x: float
    y: float
    rotation: float
    scale_x: float
    scale_y: float

    def __init__(self, item: Any) -> None:
        self.item, self.node, self.parent = item, item.node, item
        self.has_moved()

    @c_function
    def has_moved(self) -> Flag:
        node = self.node
        row = node.__row__
        is_still: Flag = node.__above__ is self.parent and row[0] == self.x and row[1] == self.y
        if is_still and row[2] == self.rotation and row[3] == self.scale_x and row[4] == self.scale_y:
            return False
        self.parent, self.x, self.y = node.__above__, row[0], row[1]
        self.rotation, self.scale_x, self.scale_y = row[2], row[3], row[4]
        return True


@c_class
class Tracker:
    """Bodies, areas and shapes put their canvas items in `told` when they move. Plain nodes above are looked at."""

    moved: Shared[dict]  # type: ignore[type-arg]
    scenery_version: Shared[Int]  # Goes up when a wall may have come, gone or moved.
    areas: Shared[Grid]
    solids: Shared[Grid]
    told: dict[Any, None]
    dependants: dict[Any, Any]
    silent: dict[Any, Any]
    fresh: dict[Any, None]

    def __init__(self, told: dict[Any, None]) -> None:
        self.told, self.moved, self.dependants, self.silent, self.fresh = told, {}, {}, {}, {}
        self.areas, self.solids, self.scenery_version = Grid(), Grid(), 0

    def add(self, spot: Spot, items: Any) -> None:
        """`items` are those of the nodes that its place depends on."""
        self.fresh[spot] = None
        for item in items:
            if item not in self.dependants:
                self.dependants[item] = {}
                if not item.node.__tells_of_moves__:
                    self.silent[item] = _Silent(item)
            self.dependants[item][spot] = None

    def remove(self, spot: Spot, items: Any) -> None:
        grid: Grid = self.solids if spot.is_solid else self.areas
        grid.unfile(spot)
        for listing in (self.fresh, self.moved, grid.unfiled):
            listing.pop(spot, None)
        spot.is_live, self.scenery_version = False, self.scenery_version + spot.is_scenery
        for item in items:
            del self.dependants[item][spot]
            if not self.dependants[item]:
                del self.dependants[item]
                self.silent.pop(item, None)

    def refile(self, spot: Spot) -> None:
        """Its place or its layer has changed."""
        self.note(spot)

    @c_function
    def note(self, spot: Spot) -> None:
        grid: Grid = self.solids if spot.is_solid else self.areas
        grid.note(spot)
        self.scenery_version += spot.is_scenery

    def carry(self, spots: Any) -> None:
        """Follow spots that pymunk has moved, and so need not be told of."""
        spot: Spot
        for spot in spots:
            if spot.follow():
                self.note(spot)
                if spot.one_way:  # Its riders go by how far it comes in each step.
                    self.moved[spot] = None

    def catch_up(self) -> None:
        silent: _Silent
        for silent in self.silent.values():
            if silent.has_moved():
                self.told[silent.item] = None
        if self.fresh:
            self.follow(self.fresh)
            self.fresh.clear()
        if self.told:
            for item in self.told:
                if (spots := self.dependants.get(item)) is not None:
                    self.follow(spots)
            self.told.clear()

    @c_function
    def follow(self, spots: dict[Any, None]) -> None:
        spot: Spot
        for spot in spots:
            if spot.follow():
                self.moved[spot] = None
                self.note(spot)
