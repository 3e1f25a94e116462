from showdown import Node2D


class Ending(Node2D):
    """Shows the hero at home. The next game starts from the first level."""

    def _ready(self) -> None:
        self.get_tree().saves.set("continue_from", "")

    def leave(self) -> None:
        self.get_tree().fade_to_scene("title")
