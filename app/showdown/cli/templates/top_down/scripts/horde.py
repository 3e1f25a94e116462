import numpy as np

from showdown import Node2D, PackedScene, Signal, Vector2

from .dungeon import Dungeon, Points
from .monster import Monster


class Horde(Node2D):
    """Moves all the monsters at once with numpy. Each is still a node, so that it is y-sorted with the rest."""

    monster_fell = Signal()
    touched_hero = Signal()

    kinds: list[PackedScene] = []
    variety: int = 1
    population: int = 0
    toughness: float = 1
    radius: float = 12
    shove: float = 0.25
    crowd: int = 6
    safe_distance: float = 400

    def _ready(self) -> None:
        self._dungeon, self._hero = self.get_node("..", Dungeon), self.get_node("../Hero", Node2D)
        self._monsters: list[Monster] = []
        self.points: Points = np.zeros((0, 2))

    def spawn(self) -> None:
        rng = self.get_tree().rng("horde")
        drain = self._dungeon.map_to_local(rng.choice(self._dungeon.get_used_cells("o")))
        if self.get_child_count() < self.population and drain.distance_to(self._hero.position) > self.safe_distance:
            place = drain + Vector2.from_angle(rng.uniform(0, 7)) * self.radius
            monster = self.add_child(rng.choice(self.kinds[: self.variety]).instantiate(Monster, position=place))
            monster.health *= self.toughness

    def report_fall(self, place: Vector2) -> None:
        self.monster_fell.emit(place)

    def near(self, point: Vector2, reach: float) -> list[Monster]:
        distances = np.hypot(*(self.points - point).T)
        nearest_first = sorted(np.flatnonzero(distances < reach), key=lambda row: distances[row])
        return [self._monsters[row] for row in nearest_first if self._monsters[row].health > 0]

    def _physics_process(self, delta: float) -> None:
        self._monsters = self.get_children(Monster)
        points = np.array([(monster.x, monster.y) for monster in self._monsters]).reshape(-1, 2)
        speeds = np.array([monster.speed for monster in self._monsters]).reshape(-1, 1)
        headings = self._headings(points)
        steps = self._jostle(points, headings * speeds * delta)
        self.points = self._dungeon.slide(points, steps, self.radius)
        for monster, x, y in zip(self._monsters, *self.points.T.tolist(), strict=True):
            monster.x, monster.y = x, y
        for row in range(self.get_tree().ticks % 8, len(points), 8):  # Taking turns is cheaper than 500 animations.
            self._monsters[row].waddle(float(headings[row, 0]))
        if self.near(self._hero.position, self.radius * 1.5):
            self.touched_hero.emit()

    def _headings(self, points: Points) -> Points:
        round_walls = self._dungeon.flow_to(self._dungeon.local_to_map(self._hero.position)).get_directions(points)
        to_hero = np.subtract(self._hero.position, points)
        distances = np.linalg.norm(to_hero, axis=1, keepdims=True).clip(self.radius)
        # A flow field leads only to the middle of a cell, so the last stretch is straight.
        return np.where(distances < self._dungeon.tile_size.x, to_hero / distances, round_walls)

    def _jostle(self, points: Points, steps: Points) -> Points:
        gap, (x, y) = round(2 * self.radius), points.T.astype(np.int16)  # Small numbers keep all those pairs quick.
        close = (abs(x[:, None] - x) < gap) & (abs(y[:, None] - y) < gap)
        one, other = np.divmod(np.flatnonzero(close), len(points))
        apart, pushes = points[one] - points[other], np.zeros_like(points)
        distances = np.linalg.norm(apart, axis=1, keepdims=True).clip(0.01, gap)
        np.add.at(pushes, one, apart / distances * (gap - distances) * self.shove)
        crush = (np.bincount(one)[:, None] / self.crowd).clip(1) ** 2  # Or those behind would flatten those in front.
        return np.asarray(steps / crush + pushes).clip(-self.radius, self.radius)
