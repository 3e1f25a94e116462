from scripts.seasons.autoloads import play_sound, rules, state
from scripts.seasons.player.player import Player
from scripts.seasons.things.zone import Zone
from showdown import Particles2D, Sprite2D


class Chest(Zone):
    holds: str = ""
    opened: bool = False

    def hold(self, player: Player) -> None:
        self.open(player)

    def was_done(self) -> None:
        self.opened, self.visible, self.get_node("Look", Sprite2D).frame = True, True, 1

    def open(self, player: Player) -> None:
        if self.opened:
            return
        self.was_done()
        self.mark_done()
        state(self).chests_found += 1
        state(self).score += rules(self).chest_points
        play_sound(self, "Chest")
        self.get_node("Coins", Particles2D).burst()
        if self.holds:
            player.vitals.collect(rules(self).entry(self.holds))
