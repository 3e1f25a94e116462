from showdown import Area2D, Node2D, RayCast2D

from .hero import Hero


class Bot(Node2D):
    """Plays under `--autoplay`, by input alone: it runs right, and jumps at whatever is in the way."""

    def _ready(self) -> None:
        if not self.get_tree().autoplay:
            self.queue_free()

    def _physics_process(self, delta: float) -> None:
        tree = self.get_tree()
        if tree.current_scene_path == "title":
            tree.input.action_tap("ui_accept")
        elif hero := tree.get_first_node_in_group("hero"):
            self.global_position = hero.global_position
            tree.input.hold_actions(self._choose_actions(hero))

    def _choose_actions(self, hero: Hero) -> dict[str, float]:
        snail_ahead = self.get_node("Snails", Area2D).has_overlapping_areas()
        if hero.is_on_floor():
            return {"right": 1, "jump": snail_ahead or self._hits("Wall") or not self._is_safe("Step")}
        if hero.velocity.y < 0:
            return {"right": 1, "jump": 1}
        would_overshoot = self._is_safe("Below") and (snail_ahead or not self._is_safe("Landing"))
        return {"right": not would_overshoot}

    def _hits(self, ray: str) -> bool:
        return self.get_node(ray, RayCast2D).is_colliding()

    def _is_safe(self, ray: str) -> bool:
        return self._hits(ray) and self.get_node(ray, RayCast2D).get_collider().name != "Hazards"
