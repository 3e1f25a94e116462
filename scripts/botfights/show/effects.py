from scripts.botfights.content.move import Step
from showdown import Camera2D, Color, Label, Node2D, Particles2D, ScreenEffect, SoundPlayer, Vector2, clamp


class Effects(Node2D):
    """The sights and sounds of a move's steps. Under reduced motion there is no shake and no screen effect."""

    impact_shake: float = 1.0
    impact_freeze: float = 0.06
    shake_unit: float = 0.008
    trail_amount: int = 2
    effect_left: float = 0.0

    def _ready(self) -> None:
        self._usual_colors: dict[str, list[Color]] = {each.name: each.colors for each in self.get_children(Particles2D)}

    def play(self, step: Step, place: Vector2) -> None:
        tree, is_trail = self.get_tree(), step.move is None and step.shoot is None and step.trail is not None
        if burst := step.trail if is_trail else step.particles or ("sparks" if step.impact else None):
            particles = self.get_node(burst, Particles2D)
            particles.colors = list(step.colors) or self._usual_colors[burst]
            particles.burst(place, amount=self.trail_amount if is_trail else None)
        if sound := step.sound or ("punch" if step.impact else ""):
            self.play_sound(sound)
        if step.say:
            self.say(step.say, place)
        if (shake := step.shake or self.impact_shake * bool(step.impact)) and (camera := Camera2D.current(tree)):
            camera.shake(shake * self.shake_unit)
        if step.impact:
            tree.freeze(self.impact_freeze)
        if step.effect and not tree.reduced_motion:
            self.get_node("Screen/Effect", ScreenEffect).shader = f"botfights/shaders/{step.effect}.glsl"
            self.effect_left = step.time

    def play_sound(self, name: str) -> None:
        player = self.get_node("Sound", SoundPlayer)
        player.sound = f"botfights/sfx/{name}.yaml"
        player.play()

    def say(self, words: str, place: Vector2) -> None:
        label, tween = self.get_node("Screen/Words", Label), self.create_tween()
        x, y = self.get_screen_transform() * (place - (0, 34))
        label.text = words
        margin = label.get_text_rect().width / 2 + 12
        label.position = clamp(x, margin, self.get_tree().size.x - margin), clamp(y, 110, 330)
        tween.tween_property(label, "scale", (1, 1), 0.2).from_((1.6, 1.6)).set_ease("back_out")
        tween.parallel().tween_property(label, "alpha", 0.0, 0.9).from_(1.0).set_ease("expo_in")

    def _process(self, delta: float) -> None:
        self.effect_left = max(0.0, self.effect_left - delta)
        self.get_node("Screen/Effect", ScreenEffect).visible = self.effect_left > 0
