from showdown import Line2D


class Rope(Line2D):
    """Runs through the nodes whose names fit some patterns."""

    through: list[str] = []

    def _process(self, delta: float) -> None:
        self.points = [node.position for each in self.through for node in self.get_parent().find_children(each)]
