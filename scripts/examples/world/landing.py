from showdown import InputEvent, Rect2, ShapeCast2D


class Landing(ShapeCast2D):
    """Outlines where a crate that is dropped from the pointer would land."""

    def _input(self, event: InputEvent) -> None:
        if event.kind == "mouse_motion":
            self.global_position = self.get_global_mouse_position()

    def _process(self, delta: float) -> None:
        self.queue_redraw()

    def _draw(self) -> None:
        stop = self.target_position * self.get_closest_collision_safe_fraction()
        self.draw_rect(Rect2(*stop, 0, 0).grow(12), "#1B1834", filled=False, width=2)
