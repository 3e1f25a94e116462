from scripts.seasons.autoloads import state
from scripts.seasons.dance.dance import Dance, Mode
from scripts.seasons.player.player import Player
from scripts.seasons.things.chest import Chest
from scripts.seasons.things.zone import Zone
from scripts.seasons.world.place import Place
from showdown import AnimatedSprite2D, MusicPlayer


class DanceFloor(Zone):
    """Stepping on it starts the dance, once a visit."""

    mode: Mode = "teach"
    danced: bool = False
    gag_lines: list[tuple[float, str]] = []  # Each with the seconds that it stays up.

    @property
    def _dance(self) -> Dance:
        return self.get_node("/root/Dance", Dance)

    def _ready(self) -> None:
        super()._ready()
        if place := self.place:
            place.entered.connect(self.on_visit)
            place.left.connect(self.on_left)

    def _process(self, delta: float) -> None:
        self.get_node("Partner", AnimatedSprite2D).play(self._dance.partner_pose)

    def on_visit(self) -> None:
        self.danced = False
        self._dance.begin_visit()

    def on_left(self) -> None:
        self._dance.end_visit()
        self.get_node("Gag", MusicPlayer).stop()

    def on_player_exited(self, player: Player) -> None:
        super().on_player_exited(player)
        if self.mode == "teach" and not state(self).teach_completed:  # He left the lesson, and may come back.
            self.danced = False

    def hold(self, player: Player) -> None:
        if not self.danced and player.is_on_floor() and player.place is not None:
            self.danced, player.velocity = True, (0, 0)
            player.place.music.stop(fade=0.2)
            self._dance.perform(self.mode)
            self.start_task(self._see_it_through(player, player.place))

    async def _see_it_through(self, player: Player, place: Place) -> None:
        succeeded, now = await self._dance.finished, state(self)
        if succeeded and self.mode == "teach":
            now.teach_completed = True
        elif succeeded and not now.recall_succeeded:
            now.recall_succeeded = True
            self.get_node("Chest", Chest).open(player)
            await self._play_gag()
        if place.visible and not place.music.is_playing():
            place.music.play()

    async def _play_gag(self) -> None:
        gag = self.get_node("Gag", MusicPlayer)
        gag.play()
        for seconds, line in self.gag_lines:
            if gag.is_playing():
                self.get_tree().call_group("hud", "announce", line, seconds)
                await self.get_tree().create_timer(seconds, process_always=False)
        gag.stop(fade=0.3)
