from functools import partial

from scripts.botfights.screens.lists import add_row
from scripts.botfights.show.show import show
from showdown import Node2D, VBoxContainer


class Leaderboard(Node2D):
    """The top of the table, and every real bot."""

    most_rows: int = 150

    def _ready(self) -> None:
        for rank, bot in enumerate(show(self).store.bots(), 1):
            if rank <= self.most_rows or bot.brain.kind != "mock":
                cells = [str(rank), bot.name, f"{bot.wins} won, {bot.losses} lost", f"{bot.rating:.0f}   T{bot.tier}"]
                row = add_row(self.get_node("Scroll/Rows", VBoxContainer), cells, partial(self.open_bot, bot.name))
                if bot.name == show(self).bot:
                    row.grab_focus()

    def open_bot(self, name: str) -> None:
        show(self).bot = name
        show(self).open("bot")
