from showdown import AnimatedSprite2D, CharacterBody2D, Signal, Timer


class Hero(CharacterBody2D):
    """Walks, loses hearts, and turns embers into levels."""

    wounded = Signal()
    died = Signal()
    leveled_up = Signal()

    speed: float = 150
    pull: float = 70
    hearts: int = 5
    level: int = 1
    embers: int = 0
    embers_needed: int = 5
    level_cost_growth: float = 1.3

    def _physics_process(self, delta: float) -> None:
        heading = self.get_tree().input.get_vector("left", "right", "up", "down")
        self.velocity = heading * self.speed
        self.move_and_slide()
        body = self.get_node("Body", AnimatedSprite2D)
        body.play("walk" if heading.length() else "stand")
        body.flip_h = heading.x < 0 if heading.x else body.flip_h
        if self.embers >= self.embers_needed:
            self.embers -= self.embers_needed
            self.embers_needed = round(self.embers_needed * self.level_cost_growth)
            self.level += 1
            self.leveled_up.emit()

    def collect(self, embers: int) -> None:
        self.embers += embers

    def hurt(self) -> None:
        if self.get_node("Recovery", Timer).is_stopped():
            self.hearts -= 1
            (self.wounded if self.hearts > 0 else self.died).emit()
