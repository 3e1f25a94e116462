import math

from scripts.seasons.dance.dance import STEPS, Dance, Grade
from scripts.seasons.screens.hud import clock_text
from showdown import Color, Label, Node2D, Sprite2D

_UNKNOWN = len(STEPS)


class BeatBar(Node2D):
    """Steps slide towards the ring. In a recall they are question marks until danced."""

    spacing: float = 96.0
    reach: float = 290.0
    warning_seconds: float = 10.0
    colors: dict[str, Color] = {}
    headings: dict[str, str] = {}

    def _process(self, delta: float) -> None:
        dance = self.get_node("..", Dance)
        if dance.visit_left is None:
            return
        countdown = self.get_node("Countdown", Label)
        countdown.text = clock_text(dance.visit_left)
        countdown.color = self.colors["miss"] if dance.visit_left < self.warning_seconds else Color.WHITE
        heading = self.headings.get(f"{dance.mode} {dance.phase}") or self.headings.get(dance.phase, "")
        self.get_node("Heading", Label).text = heading
        self.get_node("Track", Node2D).visible = dance.phase not in ("", "times_up")
        if dance.phase in ("watch", "try"):
            swell = 1 + 0.25 * math.exp(-6 * (dance.time % dance.beat))
            self.get_node("Track/Ring", Node2D).scale = swell, swell
            self._slide_steps(dance)

    def _slide_steps(self, dance: Dance) -> None:
        row = self.get_node("Track/Steps", Node2D)
        while row.get_child_count() < len(dance.combo):
            row.add_child(Sprite2D(name="Step", texture="seasons/common/steps.svg", hframes=_UNKNOWN + 1))
        for index, (step, arrow) in enumerate(zip(dance.combo, row.get_children(Sprite2D), strict=False)):
            is_done = index < len(dance.grades)
            arrow.x = (dance.time_of(index) - dance.time) / dance.beat * self.spacing
            arrow.frame = STEPS.index(step) if is_done or dance.mode == "teach" else _UNKNOWN
            arrow.modulate = self.colors[dance.grades[index]] if is_done else Color.WHITE
            arrow.alpha = (self.reach - abs(arrow.x + row.x)) / 30

    def on_graded(self, grade: Grade) -> None:
        label = self.get_node("Track/Grade", Label)
        label.text, label.color = grade.upper(), self.colors[grade]
        tween = self.create_tween().set_parallel()
        tween.tween_property(label, "scale", (1, 1), 0.25).from_((1.5, 1.5)).set_ease("back_out")
        tween.tween_property(label, "alpha", 0.0, 0.42).from_(1.0).set_ease("expo_in")
