from random import Random

from scripts.mog.projectile import Projectile
from scripts.mog.spawner import Spawner
from showdown import AnimationPlayer, NonNegative, Vector2


class Bait(Spawner):
    """Drops each power-up well away from the last, so that it takes a run through the line of fire."""

    least_distance: NonNegative = 150.0
    loose_speed: float = 190.0
    last_x: float = 270.0

    def choose_place(self, rng: Random) -> Vector2:
        left, right = self.area.position.x, self.area.end.x
        room_left = max(0.0, self.last_x - self.least_distance - left)
        room_right = max(0.0, right - self.last_x - self.least_distance)
        along = rng.uniform(0, room_left + room_right)
        self.last_x = left + along if along < room_left else right - (along - room_left)
        return Vector2(self.last_x, self.area.position.y)

    def knock_loose(self, place: Vector2) -> None:
        """One more, out of his pockets."""
        velocity = Vector2(0, self.loose_speed)
        for scene in self.scenes[:1]:
            power_up = scene.instantiate(Projectile, position=self.to_local(place), velocity=velocity)
            power_up.get_node("Appearing", AnimationPlayer).autoplay = ""
            self.add_child(power_up)
