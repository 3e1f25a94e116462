from showdown import CanvasLayer, Label, ProgressBar, TextureRect, Vector2

from .hero import Hero
from .menu import clock
from .night import Night


class Hud(CanvasLayer):
    """Shows how the night and the hero are doing."""

    def _process(self, delta: float) -> None:
        night, hero = self.get_node("..", Night), self.get_node("../Dungeon/Hero", Hero)
        self.get_node("Clock", Label).text = clock(night.seconds)
        self.get_node("Kills", Label).text = str(night.kills)
        self.get_node("Level", Label).text = f"Level {hero.level}"
        self.get_node("Progress", ProgressBar).value = 100 * hero.embers / hero.embers_needed
        hearts = self.get_node("Hearts", TextureRect)
        hearts.size, hearts.visible = Vector2(hero.hearts, 1) * hearts.size.y, hero.hearts > 0
