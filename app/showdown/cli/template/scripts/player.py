from showdown import Area2D, clamp


class Player(Area2D):
    """Flies where the arrows point, and stays on the screen."""

    speed: float = 300.0

    def _physics_process(self, delta: float) -> None:
        tree = self.get_tree()
        x, y = self.position + tree.input.get_vector("left", "right", "up", "down") * self.speed * delta
        self.position = clamp(x, 0, tree.size.x), clamp(y, 0, tree.size.y)
