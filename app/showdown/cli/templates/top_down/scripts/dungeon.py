from functools import cache

import numpy as np
from numpy.typing import NDArray

from showdown import AStarGrid2D, PackedScene, TileMap

Points = NDArray[np.float64]  # A row of x and y for each point.


class Dungeon(TileMap):
    """The map, which sets out its own props and tells a whole crowd at once where its walls are."""

    props: dict[str, PackedScene] = {}

    def _ready(self) -> None:
        self.survey()
        for letter, prop in self.props.items():
            for cell in self.get_used_cells(letter):
                self.add_child(prop.instantiate(position=self.map_to_local(cell)))

    def survey(self) -> None:
        self.paths = AStarGrid2D.from_tile_map(self, diagonal_mode="only_if_no_obstacles")
        self.flow_to = cache(self.paths.get_flow_field)
        columns, rows = self.paths.size
        self._solid = np.array([[self.paths.is_point_solid((x, y)) for y in range(rows)] for x in range(columns)])

    def are_solid(self, points: Points) -> NDArray[np.bool_]:
        cells = (points / self.tile_size).astype(int).clip(0, np.subtract(self.paths.size, 1))
        return np.asarray(self._solid[cells[..., 0], cells[..., 1]])

    def slide(self, points: Points, steps: Points, radius: float) -> Points:
        for axis in (1, 0), (0, 1):  # One at a time, so that what is blocked one way still moves the other.
            step = steps * axis
            step[self.are_solid(points + step + np.sign(step) * radius)] = 0
            points = points + step
        return points
