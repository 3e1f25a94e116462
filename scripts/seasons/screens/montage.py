from showdown import Node2D, Parallax2D, Positive, Vector2


class Montage(Node2D):
    """Drifts through its children, which are backdrops, fading each in over the one before."""

    hold: Positive = 3.2
    fade: Positive = 1.0
    drift: float = -90.0
    time: float = 0.0

    def _ready(self) -> None:
        for layer in self.walk():
            if isinstance(layer, Parallax2D):
                layer.autoscroll = Vector2(self.drift * layer.scroll_scale.x, 0)
        self._process(0.0)

    def _process(self, delta: float) -> None:
        self.time += delta
        backdrops = self.get_children(Node2D)
        turn, shown_for = divmod(self.time, self.hold + self.fade)
        for index, backdrop in enumerate(backdrops):
            wait = (index - int(turn)) % len(backdrops)
            backdrop.alpha = 1.0 if wait == 0 else max(0.0, (shown_for - self.hold) / self.fade) * (wait == 1)
            backdrop.z_index = -300 + 10 * min(wait, 1)
            backdrop.process_mode = "inherit" if wait <= 1 else "disabled"
