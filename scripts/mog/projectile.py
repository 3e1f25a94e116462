from showdown import Area2D, Vector2


class Projectile(Area2D):
    """Falls in a straight line, and is gone once it is below the screen."""

    velocity: Vector2 = Vector2(0, 200)
    age: float = 0.0
    exit_margin: float = 60.0

    def _physics_process(self, delta: float) -> None:
        self.age += delta
        self.position += self.velocity * delta
        if self.y > self.get_tree().size.y + self.exit_margin:
            self.queue_free()
