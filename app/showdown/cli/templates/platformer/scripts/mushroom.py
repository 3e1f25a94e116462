from showdown import Area2D

from .hero import Hero


class Mushroom(Area2D):
    """Throws the hero higher than any jump."""

    launch_speed: float = 500

    def launch(self, hero: Hero) -> None:
        hero.launch(self.launch_speed)
