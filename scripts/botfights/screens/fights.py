from scripts.botfights.league.store import LARGEST_ID
from scripts.botfights.screens.lists import add_fight_rows
from scripts.botfights.show.show import show
from showdown import InputEvent, Node2D, VBoxContainer


class Fights(Node2D):
    """A page of fights, newest first. Left and right turn the page."""

    page_size: int = 40
    page: int = 0

    def _ready(self) -> None:
        self._newest = show(self).store.fight_count()
        self._fill()

    def _unhandled_input(self, event: InputEvent) -> None:
        page = self.page + event.is_action_pressed("ui_right") - event.is_action_pressed("ui_left")
        if page != self.page and 0 <= page * self.page_size < self._newest:
            self.page = page
            self._fill()

    def _fill(self) -> None:
        rows = self.get_node("Scroll/Rows", VBoxContainer)
        for row in rows.get_children():
            row.free()
        before = min(LARGEST_ID, self._newest + 1 - self.page * self.page_size)
        add_fight_rows(rows, show(self).store.fights(self.page_size, before))
