from showdown import Signal, Sprite2D


class Monster(Sprite2D):
    """One of the horde, which does its walking for it."""

    fell = Signal()

    speed: float = 50
    health: float = 1

    def waddle(self, sideways: float) -> None:
        self.frame = (self.frame + 1) % self.hframes
        self.flip_h = sideways < 0 if abs(sideways) > 0.5 else self.flip_h

    def hurt(self, damage: float) -> None:
        self.health -= damage
        if self.health > 0:
            self.create_tween().tween_property(self, "modulate", "white", 0.3).from_("#FF5A3C")
        else:
            self.fell.emit(self.position)
            self.queue_free()
