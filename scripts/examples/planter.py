from showdown import InputEvent, Node2D


class Planter(Node2D):
    def _unhandled_input(self, event: InputEvent) -> None:
        if event.name == "mouse_left" and event.pressed:
            tween = self.create_tween().set_ease("back_out")
            tween.tween_property(self.get_node("Tree"), "x", self.get_global_mouse_position().x, 0.5)
