from scripts.seasons.autoloads import play_sound
from scripts.seasons.player.player import Player
from scripts.seasons.things.zone import Zone
from showdown import Vector2


class Spring(Zone):
    strength: float = 980.0

    def hold(self, player: Player) -> None:
        if player.velocity.y >= 0:
            player.throw(Vector2(player.velocity.x, -self.strength))
            play_sound(self, "Spring")
            squash = self.create_tween().tween_property(self.get_node("Look"), "scale", (1, 1), 0.6)
            squash.from_((1.3, 0.4)).set_ease("elastic_out")
