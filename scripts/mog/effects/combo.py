from scripts.mog.effects.jolt import Jolt
from showdown import AnimationPlayer, Label, Node2D, Particles2D, Vector2

Growth = tuple[float, float, float]


def grown(growth: Growth, combo: int) -> float:
    base, per_combo, most = growth
    return min(base + per_combo * combo, most)


class Combo(Node2D):
    """The combo counter. Each of its figures is [base, extra for each combo, most]."""

    text_size: Growth = (32, 5, 96)
    particles: Growth = (12, 2, 30)
    shake: Growth = (0.008, 0.002, 0.025)
    pulse_alpha: Growth = (0.04, 0.02, 0.2)

    def on_combo(self, combo: int) -> None:
        counter = self.get_node("Punch/Counter", Label)
        counter.text = f"x{combo}"
        counter.scale = Vector2.ONE * grown(self.text_size, combo) / counter.font_size
        self.get_node("Animation", AnimationPlayer).play("punch")
        self.get_node("Sparks", Particles2D).burst(amount=round(grown(self.particles, combo)))
        jolt = self.get_node("Jolt", Jolt)
        jolt.shake = grown(self.shake, combo)
        jolt.flash_color = jolt.flash_color.with_alpha(grown(self.pulse_alpha, combo))
        jolt.play()
