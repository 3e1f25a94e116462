from scripts.seasons.autoloads import play_sound
from scripts.seasons.player.player import Player
from scripts.seasons.things.zone import Zone
from showdown import Sprite2D


class Checkpoint(Zone):
    def hold(self, player: Player) -> None:
        player.reached_checkpoint.emit(self)
        if not (look := self.get_node("Look", Sprite2D)).frame:
            look.frame = 1
            play_sound(self, "Checkpoint")
            self.create_tween().tween_property(look, "scale", (1, 1), 0.6).from_((1.3, 0.6)).set_ease("elastic_out")
