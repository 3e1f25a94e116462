import math

from scripts.seasons.autoloads import play_sound, rules
from scripts.seasons.player.player import Player
from scripts.seasons.things.item import Item
from showdown import Rect2, Vector2, move_toward

_SAMPLES = 48


class Hazard(Item):
    """An obstacle from the catalogue. It is unseen beyond the season's reveal distance."""

    beaten: bool = False
    is_hidden_by_night: bool = True

    item = "trolley"
    hitbox_share = 0.72

    def box_at(self, time: float, home: Vector2) -> Rect2:
        (width, height), (x, y) = self.entry.size, self.offset_at(time)
        share = self.hitbox_share
        return Rect2(
            home.x + x - width * share / 2, home.y + y - height * (1 + share) / 2, width * share, height * share
        )

    def territory(self) -> list[Rect2]:
        """Everywhere that it goes."""
        return [self.box_at(self.period * step / _SAMPLES, self.global_home()) for step in range(_SAMPLES)]

    def _process(self, delta: float) -> None:
        if self.beaten:
            return
        look, now = self._look, self.clock
        across = self.offset_at(now)[0]
        if self.entry.rolls:
            look.rotation = 2 * across / self.entry.size.x
        elif self.motion != "still":
            look.rotation = 0.06 * math.sin(now * 9 + self.column)
            look.flip_h = self.offset_at(now + 0.05)[0] < across
        if self.is_hidden_by_night and (player := self.player) is not None:
            is_near = abs(player.x - self.global_position.x) < rules(self).season.reveal_distance
            look.alpha = move_toward(look.alpha, float(is_near), 6 * delta)

    def hold(self, player: Player) -> None:
        if self.beaten:
            return
        if not player.vitals.star_left:
            player.vitals.take_hit(self.entry, self.global_position.x)
            return
        self.beaten = True
        play_sound(self, "Kick")
        look, tween = self._look, self.create_tween()
        tween.tween_property(look, "position", (math.copysign(260, player.velocity.x), -420), 0.5)
        tween.parallel().tween_property(look, "rotation", 9.0, 0.5)
        tween.tween_callback(self.queue_free)
