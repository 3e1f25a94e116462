from showdown import Area2D, Vector2


class Player(Area2D):
    """Flies where the arrows point, and stays on the screen."""

    speed: float = 300.0

    def _physics_process(self, delta: float) -> None:
        tree = self.get_tree()
        step = tree.input.get_vector("left", "right", "up", "down") * self.speed * delta
        self.position = (self.position + step).clamp(Vector2.ZERO, tree.size)
