from showdown import CharacterBody2D


class Hero(CharacterBody2D):
    speed: float = 150
    actions: tuple[str, str, str, str] = ("ui_left", "ui_right", "ui_up", "ui_down")

    def _physics_process(self, delta: float) -> None:
        self.velocity = self.get_tree().input.get_vector(*self.actions) * self.speed
        self.move_and_slide()
