import pytest

from showdown import Saves
from showdown.scene.launch import Launch
from showdown.scene.launch import start as start_tree
from showdown.testing import Game

TILE = 36


class Outing(Game):
    """A game of Seasons, with short ways to what its tests look at."""

    state = property(lambda self: self.node("/root/State"))
    dance = property(lambda self: self.node("/root/Dance"))
    play = property(lambda self: self.tree.get_first_node_in_group("play"))
    player = property(lambda self: self.play.player)

    def stand_by(self, thing, tiles=0.0):
        """Put the player level with a thing, and some tiles to its right."""
        thing = self.node(thing) if isinstance(thing, str) else thing
        self.player.teleport(getattr(thing, "global_position", thing) + (tiles * TILE, -1))
        self.step(3)

    def until_in(self, place, timeout=20):
        self.run_until(lambda: self.play and self.play.place.name == place and self.state.state == "playing", timeout)

    def leave_by_the_door(self):
        self.stand_by(self.play.place.sections[-1].get_node("Door"))
        self.until_in(self.root.name)

    boss = property(lambda self: self.tree.get_first_node_in_group("bosses"))

    def beat_the_boss(self):
        """With no fight."""
        self.stand_by(self.boss.arena.to_global((13 * TILE, self.boss.arena.get_rect().height - 2 * TILE)))
        while self.boss.stage != "beaten":
            self.boss._move_on()
        self.run_until(lambda: self.state.state == "won", 5)

    def add(self, kind, column, section="Flat", **properties):
        return self.spawn(f"seasons/things/{kind}", self.node(section), column=column, **properties)


@pytest.fixture
def seasons(resources):
    """Starts a scene of Seasons. Other keywords are `--set` on the State."""
    games = []

    def start(name="", autoplay=False, set=(), saves=None, **state):
        assignments = [*set, *(f"/root/State:{key}={value}" for key, value in state.items())]
        launch = Launch(f"seasons/{name}".rstrip("/"), 0, assignments, autoplay)
        games.append(Outing(start_tree(resources, launch, Saves(saves))))
        return games[-1]

    yield start
    for game in games:
        game.tree.close()


@pytest.fixture
def field(seasons):
    """A level of one section with this grid, and the player at rest at its column 3."""

    def start(*rows, level="lunch", **state):
        game = seasons("parts/level", set=[f".:flight={level == 'clouds'}"], **state)
        game.spawn("seasons/parts/section", game.root, name="Flat", grid="\n".join(rows or ["#" * 120] * 2))
        game.step()
        game.play.checkpoint = game.root.start_point()
        game.player.teleport(game.play.checkpoint)
        game.step(4)
        return game

    return start
