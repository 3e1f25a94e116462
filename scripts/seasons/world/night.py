from showdown import Node2D, PointLight2D


class Night(Node2D):
    """Darkens a level, and carries a lantern along with the player."""

    def _process(self, delta: float) -> None:
        if player := self.get_tree().get_first_node_in_group("player"):
            self.get_node("Lantern", PointLight2D).global_position = player.global_position - (0, 30)
