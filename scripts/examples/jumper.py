from showdown import CharacterBody2D, Vector2


class Jumper(CharacterBody2D):
    jump_speed: float = 380
    run_speed: float = 170
    gravity: float = 1100

    def _physics_process(self, delta: float) -> None:
        keys = self.get_tree().input
        is_jumping = self.is_on_floor() and keys.is_action_just_pressed("ui_accept")
        fall = -self.jump_speed if is_jumping else self.velocity.y + self.gravity * delta
        self.velocity = Vector2(keys.get_axis("ui_left", "ui_right") * self.run_speed, fall)
        self.move_and_slide()
