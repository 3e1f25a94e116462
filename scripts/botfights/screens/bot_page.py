from PIL import Image, ImageDraw

from scripts.botfights.league import elo
from scripts.botfights.screens.lists import add_fight_rows
from scripts.botfights.screens.text import excerpt
from scripts.botfights.show.fighter import Fighter
from scripts.botfights.show.show import show
from showdown import Label, Node2D, Sprite2D, Texture, VBoxContainer


class BotPage(Node2D):
    """One bot, its rating history and its latest fights. With none selected, or that one gone, it is the leader."""

    chart_size: tuple[int, int] = (190, 56)
    most_fights: int = 30

    def _ready(self) -> None:
        store = show(self).store
        if not (bots := store.bots()):
            self.get_node("Title", Label).text = "Every bot has been removed"
            return
        bot = next((bot for bot in bots if bot.name == show(self).bot), bots[0])
        species = self.get_node("Fighter", Fighter).become(bot.name, bot.tier)
        self.get_node("Title", Label).text = excerpt(bot.name, 40)
        record = f"{bot.wins} won, {bot.losses} lost, {bot.draws} drawn"
        facts = f"Rank {bots.index(bot) + 1}, tier {bot.tier}", f"Rating {bot.rating:.0f}", record
        self.get_node("Facts", Label).text = "\n".join([*facts, f"{species} ({bot.brain.kind})"])
        history = [elo.START, *store.rating_history(bot, self.chart_size[0])][-self.chart_size[0] :]
        self.get_node("Chart", Sprite2D).texture = self._chart(history)
        self.get_node("High", Label).text, self.get_node("Low", Label).text = (
            f"{max(history):.0f}",
            f"{min(history):.0f}",
        )
        add_fight_rows(self.get_node("Scroll/Rows", VBoxContainer), store.fights(self.most_fights, bot=bot))

    def _chart(self, history: list[float]) -> Texture:
        (width, height), low, span = self.chart_size, min(history), max(history) - min(history) or 1.0
        history = history * 2 if len(history) == 1 else history
        points = [
            ((width - 1) * index / (len(history) - 1), 2 + (height - 5) * (1 - (rating - low) / span))
            for index, rating in enumerate(history)
        ]
        image = Image.new("RGB", self.chart_size, "#241B38")
        draw = ImageDraw.Draw(image)
        draw.polygon([*points, (width, height), (0, height)], "#3B3163")
        draw.line(points, "#FFD23E")
        return Texture(image)
