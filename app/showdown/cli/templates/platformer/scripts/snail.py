from showdown import Area2D, Node2D, RayCast2D, Signal

from .hero import Hero


class Snail(Area2D):
    """Crawls to and fro, and hurts a hero who does not land on it from above."""

    stomped = Signal()

    speed: float = 18

    def _process(self, delta: float) -> None:  # Not _physics_process, which comes before the rays have looked.
        body = self.get_node("Body", Node2D)
        if body.get_node("Ahead", RayCast2D).is_colliding() or not body.get_node("Floor", RayCast2D).is_colliding():
            body.scale *= (-1, 1)
        self.x += body.scale.x * self.speed * delta

    def on_hero_touched(self, hero: Hero) -> None:
        if hero.velocity.y > 0 and hero.y < self.y:
            hero.launch(hero.bounce_speed)
            self.monitoring = False
            self.stomped.emit()
        else:
            hero.die()
