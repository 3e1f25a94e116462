from showdown import Button, Control

from .caption import Caption
from .journey import journey


class Title(Control):
    """The first menu, which offers Continue when a journey is under way."""

    def _ready(self) -> None:
        self.get_node("Wins", Caption).values = {"wins": journey(self).wins}
        if journey(self).place in ("battle", "camp"):
            self.get_node("Menu/Play", Button).text = "New game"
            self.get_node("Menu/Continue", Button).show()
            self.get_node("Menu/Continue", Button).grab_focus()

    def quit(self) -> None:
        self.get_tree().quit()
