from showdown import RigidBody2D


class Crate(RigidBody2D):
    """Darkens while it sleeps."""

    def show_sleep(self) -> None:
        self.modulate = "#A0A0B8" if self.sleeping else "white"
