from scripts.mog.autoloads import state
from showdown import MusicPlayer, Node, NonNegative, SongPath, Timer

Mix = dict[str, NonNegative]  # A volume for each layer.


class Conductor(Node):
    """Has the duel's song follow the fight."""

    song: SongPath = ""
    by_level: list[Mix] = []  # Each adds to those before it. The first names every layer.
    by_combo: dict[int, Mix] = {}
    last_life: Mix = {}  # Each of these two replaces the mix, and silences the layers that it does not name.
    on_break: Mix = {}
    fade_time: NonNegative = 0.6
    cut_time: NonNegative = 0.04

    is_knocked_out: bool = False

    def mix(self) -> Mix:
        run, mix = state(self), Mix()
        for layers in self.by_level[: max(0, run.mog_level) + 1]:
            mix |= layers
        for combo in sorted(self.by_combo):
            mix |= self.by_combo[combo] if run.combo >= combo else {}
        if self.is_knocked_out or not self.get_node("Break", Timer).is_stopped():
            return {layer: self.on_break.get(layer, 0.0) for layer in mix}
        if run.lives <= 1:
            return {layer: self.last_life.get(layer, 0.0) for layer in mix}
        return mix

    def follow(self, seconds: float | None = None) -> None:
        music = self.get_node("../Music", MusicPlayer)
        if music.song == self.song:
            for layer, volume in self.mix().items():
                if music.layer_volumes.get(layer, 1.0) != volume:
                    music.fade_layer(layer, volume, self.fade_time if seconds is None else seconds)

    def on_game_started(self) -> None:
        self.is_knocked_out = False
        self.get_node("Break", Timer).stop()
        self.follow(0.0)

    def on_frame_mog(self) -> None:
        self.get_node("Break", Timer).start()
        self.cut()

    def set_knocked_out(self, is_down: bool) -> None:
        self.is_knocked_out = is_down
        self.cut()

    def cut(self) -> None:
        self.follow(self.cut_time)
