from random import Random
from typing import Annotated

from scripts.mog.projectile import Projectile
from showdown import Node2D, PackedScene, Positive, Rect2, Signal, Vector2, within


class Spawner(Node2D):
    """Drops one of its scenes at intervals that shorten as the run goes on."""

    spawned = Signal()

    scenes: list[PackedScene] = []
    source: str = "."  # The node that `area` is relative to.
    area: Rect2 = Rect2()
    fall_speed: tuple[float, float] = (100.0, 200.0)
    drift: float = 0.0
    interval: Positive = 2.0
    variation: Annotated[float, within(0, 1)] = 0.0
    speed_up: Positive = 1.0
    speed_up_every: Positive = 10.0
    shortest_interval: Positive = 0.5

    elapsed: float = 0.0
    waited: float = 0.0
    stretch: float = 1.0  # This wait, as a multiple of the mean.

    @property
    def mean_interval(self) -> float:
        steps = int(self.elapsed / self.speed_up_every)
        return max(self.shortest_interval, self.interval * self.speed_up**steps)

    def _ready(self) -> None:
        self.vary_next_wait()

    def _physics_process(self, delta: float) -> None:
        self.elapsed += delta
        self.waited += delta
        wait = self.mean_interval * self.stretch
        if self.waited >= wait and self.scenes:
            self.waited = min(self.waited - wait, delta)
            self.vary_next_wait()
            self.spawn()

    def vary_next_wait(self) -> None:
        self.stretch = 1 + self.get_tree().rng(self.name).uniform(-self.variation, self.variation)

    def choose_place(self, rng: Random) -> Vector2:
        return self.area.position + self.area.size * (rng.random(), rng.random())

    def spawn(self) -> None:
        rng = self.get_tree().rng(self.name)
        offset = self.choose_place(rng)
        projectile = rng.choice(self.scenes).instantiate(
            Projectile,
            position=self.to_local(self.get_node(self.source, Node2D).to_global(offset)),
            velocity=Vector2(rng.uniform(-self.drift, self.drift), rng.uniform(*self.fall_speed)),
        )
        self.spawned.emit(self.add_child(projectile))
