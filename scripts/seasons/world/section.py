from typing import Any, NamedTuple

from showdown import Rect2, TileMap, Vector2, VisibleOnScreenNotifier2D

TILE = 36.0
SNACK = "o"


class Spot(NamedTuple):
    """Floor 1 is a column's lowest surface, and floor 0 the bottom of the level. `lift` is in tiles."""

    column: float
    floor: int = 1
    lift: float = 0.0


class Section(TileMap):
    """A stretch of a level, with the things in it as its children. It sleeps while it is far off the screen.

    The bot goes from stop to stop of `route`, or of `detour` if it is exploring. A stop is a column, a spot,
    or the name of a thing.
    """

    route: list[float | Spot | str] = []
    detour: list[float | Spot | str] = []
    wake_margin: float = 160.0

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._snacks: dict[tuple[int, int], Any] = {}

    def floors(self, column: float) -> list[float]:
        """The y of each surface that can be stood on, from the bottom up."""
        cell, across = divmod(column + 0.5, 1)
        rows = round(self.get_rect().height / TILE)
        kinds = [tile.collision if (tile := self.get_tile((int(cell), row))) else "none" for row in range(rows)]
        drops = {"solid": 0.0, "one_way": 0.0, "slope_up": 1 - across, "slope_down": across}
        found = [
            (row + drops[kind]) * TILE
            for row, kind in enumerate(kinds)
            if kind in drops and (row == 0 or kinds[row - 1] in ("none", "one_way"))
        ]
        return [rows * TILE, *reversed(found)]

    def point_at(self, spot: Spot) -> Vector2:
        """A floor that is not there, as after an edit, stands for the highest that is."""
        floors = self.floors(spot.column)
        return Vector2((spot.column + 0.5) * TILE, floors[min(spot.floor, len(floors) - 1)] - spot.lift * TILE)

    def furnish(self, snack: str) -> None:
        """Follow the grid. A snack that has been eaten stays eaten for as long as its cell is marked."""
        self.get_node("Waker", VisibleOnScreenNotifier2D).rect = Rect2(0, -540, *self.get_rect().size + (0, 540)).grow(
            self.wake_margin
        )
        rows = round(self.get_rect().height / TILE)
        marked = dict.fromkeys((column, rows - row - 1) for column, row in self.get_used_cells(SNACK))
        for cell in [cell for cell in self._snacks if cell not in marked]:
            self._snacks.pop(cell).queue_free()
        for column, lift in marked:
            if (column, lift) not in self._snacks:
                scene = self.get_tree().load_scene("seasons/things/item")
                item = scene.instantiate(name="Snack", item=snack, column=column, floor=0, lift=lift)
                self._snacks[column, lift] = self.add_child(item)
            self._snacks[column, lift].item = snack
        for thing in self.get_children():
            if thing.is_in_group("placed"):
                thing.call_deferred("settle")

    def trim(self, texture: str) -> None:
        """The Fringe's cells sit on the corners of this grid's."""
        fringe, ground = self.get_node("Fringe", TileMap), set(self.get_used_cells("#") if texture else ())
        fringe.texture, fringe.grid = texture, ""
        for column, row in sorted(ground):
            for corner in (column, column + 1):
                if not {(corner - 1, row), (corner, row), (corner - 1, row + 1), (corner, row + 1)} <= ground:
                    fringe.set_cell((corner, row + 1), "*")

    def set_awake(self, awake: bool) -> None:
        self.process_mode = "inherit" if awake else "disabled"
