from showdown import Node2D, Particles2D, Vector2


class Movement(Node2D):
    """Follows the player, and has its particles emit for as long as he keeps moving."""

    _moved = False

    def on_player_moved(self, place: Vector2, direction: float) -> None:
        self.global_position = place
        self.get_node("Dust", Particles2D).direction_degrees = -90 - 60 * direction
        self._moved = True

    def _process(self, delta: float) -> None:
        for particles in self.get_children(Particles2D):
            particles.emitting = self._moved
        self._moved = False
