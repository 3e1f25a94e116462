from showdown import InputEvent, Node2D


class Dropper(Node2D):
    """A click drops a copy of a node that is already in the scene."""

    original: str = "Crate"

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.name == "mouse_left" and event.pressed:
            copy = self.add_child(self.find_child(self.original).duplicate())
            copy.global_position, copy.sleeping = self.get_global_mouse_position(), False
