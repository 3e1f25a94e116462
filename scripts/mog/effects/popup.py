from showdown import AnimationPlayer, Label, Node2D, Vector2, clamp


class Popup(Node2D):
    """A word that pops up near where something happened, and never past the edge of the screen."""

    peak_scale: float = 1.8

    def show_at(self, place: Vector2) -> None:
        half_width = self.get_node("Text", Label).get_text_rect().width * self.peak_scale / 2
        self.x = clamp(place.x, half_width, self.get_tree().size.x - half_width)
        self.reset_physics_interpolation()
        self.get_node("Animation", AnimationPlayer).play("pop")

    def dismiss(self) -> None:
        self.get_node("Animation", AnimationPlayer).stop()
        self.get_node("Text", Label).alpha = 0
