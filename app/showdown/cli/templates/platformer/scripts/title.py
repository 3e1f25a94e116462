from showdown import Button, Node2D


class Title(Node2D):
    """Starts the first level, or the one that the player had reached."""

    first_level: str = ""

    def _ready(self) -> None:
        if self.get_tree().saves.get("continue_from", ""):
            self.get_node("Menu/Play", Button).text = "Continue"

    def play(self) -> None:
        tree = self.get_tree()
        tree.fade_to_scene(tree.saves.get("continue_from", "") or self.first_level)

    def quit(self) -> None:
        self.get_tree().quit()
