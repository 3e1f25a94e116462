from showdown import Sprite2D


class Walker(Sprite2D):
    speed: float = 140

    def _process(self, delta: float) -> None:
        way = self.get_tree().input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
        self.position += way * self.speed * delta
