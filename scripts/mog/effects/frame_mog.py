from showdown import AnimationPlayer, Node2D, Vector2


class FrameMog(Node2D):
    """The golden ring that spreads from the player."""

    def on_frame_mog(self, place: Vector2) -> None:
        ring = self.get_node("Ring", Node2D)
        ring.global_position = place
        ring.reset_physics_interpolation()
        self.get_node("Animation", AnimationPlayer).play("ring")
