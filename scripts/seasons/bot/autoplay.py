from typing import Any

from scripts.seasons.autoloads import campaign, state
from scripts.seasons.boss.boss import Boss
from scripts.seasons.bot.fighter import Fighter
from scripts.seasons.bot.pilot import Pilot
from scripts.seasons.bot.route import stops_of
from scripts.seasons.dance.dance import Dance
from scripts.seasons.world.place import Place
from scripts.seasons.world.play import Play
from showdown import Node


class Autoplay(Node):
    """Plays under `--autoplay` and in the title's demo, through the input actions alone.

    If it `explores`, it also visits every secret room, and takes each hard route.
    """

    explores: bool = False
    reading_time: float = 2.5

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._play: Play | None = None
        self._pilots: dict[Place, Pilot] = {}
        self._fighter: Fighter | None = None
        self._waited = 0.0

    def _process(self, delta: float) -> None:
        wanted: dict[str, float] = {}
        if self.get_tree().autoplay or campaign(self).mode == "demo":
            phase = state(self).state
            wanted = (
                self._steer() if phase == "playing" else self._dance() if phase == "dancing" else self._press_on(delta)
            )
        self.get_tree().input.hold_actions(wanted)

    def _press_on(self, delta: float) -> dict[str, float]:
        """Move on from each screen but the true ending, and the win of a level that was started alone."""
        now = state(self)
        is_last = (now.state == "won" and campaign(self).mode == "alone") or (
            now.state == "game_complete" and now.season == 2
        )
        self._waited = 0.0 if is_last or now.state == "transition" else self._waited + delta
        if self._waited < self.reading_time:
            return {}
        self._waited = 0.0
        return {"ui_accept": 1.0}

    def _dance(self) -> dict[str, float]:
        dance = self.get_node("/root/Dance", Dance)
        due = len(dance.grades)
        is_time = dance.phase == "try" and dance.time >= dance.time_of(due) - 0.02
        return {dance.combo[due]: 1.0} if is_time else {}

    def _steer(self) -> dict[str, float]:
        play: Play | None = self.get_tree().get_first_node_in_group("play")
        if play is None or play.place is None or play.player.is_dead:
            return {}
        if play is not self._play:
            self._play, self._pilots, self._fighter = play, {}, None
            play.respawned.connect(lambda: self._pilot(play).find_the_way())
            play.player.reached_portal.connect(lambda: self._pilot(play).skip_portal())
        boss: Boss | None = self.get_tree().get_first_node_in_group("bosses")
        is_fighting = boss is not None and boss.stage != "waiting"
        self._fighter = (self._fighter or Fighter(play.player, play.place, boss)) if boss and is_fighting else None
        way, jump, sneak = (self._fighter or self._pilot(play)).keys()
        return {"left": max(0.0, -way), "right": max(0.0, way), "run": 1.0, "jump": float(jump), "sneak": float(sneak)}

    def _pilot(self, play: Play) -> Pilot:
        assert play.place is not None
        if play.place not in self._pilots:
            self._pilots[play.place] = Pilot(play.player, play.place, stops_of(play.place, self.explores))
        return self._pilots[play.place]
