from showdown import AnimatedSprite2D, Camera2D, CharacterBody2D, Vector2


class Fox(CharacterBody2D):
    speed: float = 56
    jump: float = 165
    gravity: float = 480
    coins: int = 0

    def _physics_process(self, delta: float) -> None:
        controls, sprite = self.get_tree().input, self.get_node("Sprite", AnimatedSprite2D)
        way = controls.get_axis("ui_left", "ui_right")
        jumps = self.is_on_floor() and controls.is_action_just_pressed("ui_accept")
        self.velocity = Vector2(way * self.speed, -self.jump if jumps else self.velocity.y + self.gravity * delta)
        self.move_and_slide()
        self.x = min(max(self.x, 4), self.get_node("Camera", Camera2D).limit_right - 4)
        sprite.play("walk" if way else "idle")
        if way:
            sprite.flip_h = way > 0
