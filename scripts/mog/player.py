from scripts.mog.attack import Attack
from scripts.mog.power_up import PowerUp
from showdown import Area2D, InputEvent, Signal, Timer, clamp


class Player(Area2D):
    """Runs left and right, and reports what his two sensors meet."""

    moved = Signal()
    caught = Signal()
    hit = Signal()
    near_miss = Signal()

    speed: float = 350.0
    half_width: float = 38.0
    alive: bool = True
    following_pointer: bool = False

    @property
    def vulnerable(self) -> bool:
        return self.alive and self.get_node("Invulnerability", Timer).is_stopped()

    def _unhandled_input(self, event: InputEvent) -> None:
        # Starting here, not by polling, keeps a click on a button from moving him.
        if event.is_action_pressed("pointer"):
            self.following_pointer = True

    def _physics_process(self, delta: float) -> None:
        tree = self.get_tree()
        self.following_pointer &= tree.input.is_action_pressed("pointer")
        direction = tree.input.get_axis("left", "right")
        if self.following_pointer and not direction:
            direction = -1 if tree.input.mouse_position.x < tree.size.x / 2 else 1
        x = clamp(self.x + direction * self.speed * delta, self.half_width, tree.size.x - self.half_width)
        if self.alive and x != self.x:
            self.x = x
            self.moved.emit(direction)

    def on_area_entered(self, area: Area2D) -> None:
        if area.is_queued_for_deletion():
            return
        if isinstance(area, PowerUp) and self.alive:
            area.queue_free()
            self.caught.emit(area)
        elif isinstance(area, Attack):
            area.can_near_miss = False
            if self.vulnerable:
                area.queue_free()
                self.get_node("Invulnerability", Timer).start()
                self.hit.emit(area)

    def on_invulnerability_ended(self) -> None:
        for area in self.get_overlapping_areas():
            self.on_area_entered(area)

    def on_attack_passed(self, attack: Attack) -> None:
        if attack.can_near_miss and not attack.is_queued_for_deletion() and not self.is_queued_for_deletion():
            attack.can_near_miss = False
            if self.vulnerable:
                self.near_miss.emit(attack)
