import math
from typing import Any

from scripts.seasons.autoloads import campaign, state
from scripts.seasons.rules import Entry
from scripts.seasons.world.level import Level
from scripts.seasons.world.place import Place
from showdown import CanvasLayer, Color, Label, Node2D, ProgressBar, Tween


def clock_text(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


class Hud(CanvasLayer):
    warning_seconds: float = 10.0
    warning_color: Color = Color.of("#FF4D5E")
    healthy_color: Color = Color.of("#7BE85C")
    low_energy: float = 25.0

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._announcing: Tween | None = None

    def _process(self, delta: float) -> None:
        now, bar = state(self), self.get_node("Energy", ProgressBar)
        bar.value = round(now.energy)
        bar.fill_color = self.warning_color if now.energy <= self.low_energy else self.healthy_color
        self.get_node("Score", Label).text = f"{now.score:06}"
        self.get_node("Credits", Label).text = f"DANCE {now.dance_credits}" if now.dance_credits else ""
        for tier, bolt in enumerate(self.get_node("Speed").get_children(Node2D)):
            bolt.alpha = 1.0 if tier < now.speed_tier else 0.25
        for badge in self.get_node("Equipment").get_children(Node2D):
            badge.visible = badge.name in now.equipment
            badge.x = 34 * now.equipment.index(badge.name) if badge.visible else 0

    def show_time(self, seconds: float | None) -> None:
        label = self.get_node("Time", Label)
        label.text = "" if seconds is None else clock_text(seconds)
        label.color = self.warning_color if seconds is not None and seconds < self.warning_seconds else Color.WHITE

    def show_place(self, place: Place) -> None:
        prefix = f"{place.season}-{place.number}  " if isinstance(place, Level) else ""
        self.get_node("Place", Label).text = prefix + place.title.upper()
        if not isinstance(place, Level):
            self.announce(place.title.upper())

    def introduce(self, place: Place) -> None:
        self.announce(place.title.upper(), 1.6)
        self.get_node("Demo", Label).visible = campaign(self).mode == "demo"

    def on_collected(self, item: Entry) -> None:
        if item.title:
            self.announce(item.title)

    def announce(self, text: str, seconds: float = 1.6) -> None:
        banner = self.get_node("Banner", Label)
        if self._announcing is not None:
            self._announcing.kill()
        banner.text, banner.alpha, self._announcing = text, 1.0, self.create_tween()
        self._announcing.tween_property(banner, "scale", (1, 1), 0.3).from_((0.5, 0.5)).set_ease("back_out")
        self._announcing.tween_property(banner, "alpha", 0.0, 0.3).set_delay(max(0.0, seconds - 0.6))
