from scripts.mog.fight.plan import Phase
from showdown import AnimationPlayer, Label, Node2D, NonNegative, clamp


class PhaseLook(Node2D):
    """The lights, the outfit and the taunt of each phase."""

    change_time: NonNegative = 0.8
    tail_range: float = 150.0

    async def on_phase_started(self, level: int, phase: Phase) -> None:
        tree = self.get_tree()
        self.create_tween().tween_property(self.get_node("Lights"), "modulate", phase.color, self.change_time)
        self.get_node("Bubble/Round", Label).text = f"ROUND {level + 1}: {phase.name}"
        self.get_node("Bubble/Taunt", Label).text = phase.taunt
        self.get_node("Speaking", AnimationPlayer).play("speak")
        if level:
            await tree.create_timer(self.change_time, process_always=False)  # He dresses as his cap comes back.
        for garment in tree.get_nodes_in_group("garments", Node2D):
            garment.visible = garment.name.lower() in phase.wears

    def _process(self, delta: float) -> None:
        if (opponent := self.get_tree().get_first_node_in_group("opponent")) is not None:
            self.get_node("Lights/Aura", Node2D).x = opponent.x
            from_middle = opponent.x - self.get_node("Bubble", Node2D).x
            self.get_node("Bubble/Tail", Node2D).x = clamp(from_middle, -self.tail_range, self.tail_range)
