from showdown import AnimatedSprite2D, CharacterBody2D, Signal, move_toward


class Hero(CharacterBody2D):
    """Runs and jumps, and forgives a jump that comes a little early or late."""

    jumped = Signal()
    landed = Signal()
    died = Signal()

    run_speed: float
    acceleration: float
    jump_speed: float
    bounce_speed: float
    jump_gravity: float
    fall_gravity: float
    max_fall_speed: float
    coyote_time: float
    jump_buffer: float

    in_control: bool = True
    _coyote_left = 0.0
    _buffer_left = 0.0

    def _physics_process(self, delta: float) -> None:
        keys = self.get_tree().input
        was_on_floor = self.is_on_floor() and self.velocity.y >= 0  # Not if a mushroom has just launched it.
        self._coyote_left = self.coyote_time if was_on_floor else self._coyote_left - delta
        self._buffer_left = self.jump_buffer if keys.is_action_just_pressed("jump") else self._buffer_left - delta
        if self.in_control and self._coyote_left > 0 and self._buffer_left > 0:
            self.launch(self.jump_speed)
            self.jumped.emit()

        direction = keys.get_axis("left", "right") if self.in_control else 0
        # Less gravity while jump is held is what makes a long press go higher than a tap.
        gravity = self.jump_gravity if self.velocity.y < 0 and keys.is_action_pressed("jump") else self.fall_gravity
        self.velocity = (
            move_toward(self.velocity.x, direction * self.run_speed, self.acceleration * delta),
            move_toward(self.velocity.y, self.max_fall_speed, gravity * delta),
        )
        self.move_and_slide()
        if self.is_on_floor() and not was_on_floor:
            self.landed.emit()
        self._animate(direction)

    def launch(self, speed: float) -> None:
        self.velocity = self.velocity.x, -speed
        self._coyote_left = self._buffer_left = 0

    def die(self) -> None:
        if self.in_control:
            self.in_control = False
            self.set_physics_process(False)
            self.died.emit()

    def _animate(self, direction: float) -> None:
        sprite = self.get_node("Sprite", AnimatedSprite2D)
        if direction:
            sprite.flip_h = direction < 0
        if not self.is_on_floor():
            sprite.play("jump" if self.velocity.y < 0 else "fall")
        elif self.in_control:
            sprite.play("run" if direction else "idle")
        else:
            sprite.play("cheer")
