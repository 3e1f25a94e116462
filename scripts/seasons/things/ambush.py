import math

from scripts.seasons.autoloads import play_sound
from scripts.seasons.player.player import Player
from scripts.seasons.things.zone import Zone
from showdown import Sprite2D


class Ambush(Zone):
    """A decoration that, if `fatal`, wakes when it hears the player and snaps. Sneaking makes no sound.

    It re-arms only when he is far away and enough time has passed on the place's clock, which no respawn resets.
    """

    fatal: bool = False
    wind_up: float = 0.16
    rearm_distance: float = 420.0
    rearm_time: float = 4.0
    armed: bool = True
    sprung_at: float = 0.0

    def _physics_process(self, delta: float) -> None:
        if not self.armed and self.clock - self.sprung_at >= self.rearm_time and not self._is_player_near():
            self.armed = True
        is_stirring = self.fatal and self.armed and self.clock % 1.6 < 0.3
        self.get_node("Look", Sprite2D).rotation = 0.02 * math.sin(self.clock * 60) * is_stirring

    def hold(self, player: Player) -> None:
        if self.fatal and self.armed and not player.sneaking:
            self.armed, self.sprung_at = False, self.clock
            self.start_task(self._strike(player))

    def stand_down_if_near(self) -> None:
        """After a respawn, whatever killed him."""
        if self.armed and self._is_player_near():
            self.armed, self.sprung_at = False, self.clock

    def _is_player_near(self) -> bool:
        return self.player is not None and self.player.position.distance_to(self.global_position) < self.rearm_distance

    async def _strike(self, player: Player) -> None:
        look = self.get_node("Look", Sprite2D)
        look.frame, look.flip_h = 1, player.x > self.global_position.x
        play_sound(self, "Snap")
        lunge = self.create_tween().set_ease("back_out")
        lunge.tween_property(look, "scale", (1.35, 1.35), self.wind_up)
        await lunge
        if player.is_free and player.box().intersects(self.box().grow(self.box().width / 2)):
            player.die()
        relax = self.create_tween()
        relax.tween_property(look, "scale", (1, 1), 0.4).set_delay(0.6)
        await relax
        look.frame, look.flip_h = 0, False
