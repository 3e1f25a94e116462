from typing import Annotated

from scripts.seasons.autoloads import rules, state
from scripts.seasons.world.place import Place
from showdown import Positive, within


class Level(Place):
    """`season` and `number` are what it tells the State, so that it can be started alone."""

    season: Annotated[int, within(1, 2)] = 1
    number: Annotated[int, within(1, 5)] = 1
    time_limit: Positive = 150.0
    extra_layers: list[str] = []

    def _ready(self) -> None:
        state(self).season, state(self).level = self.season, self.number
        super()._ready()
        self.music.layer_volumes = dict.fromkeys(self.extra_layers, rules(self).season.extra_music)
