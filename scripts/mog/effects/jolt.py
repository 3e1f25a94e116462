from showdown import Camera2D, Color, Node, NonNegative, Positive


class Jolt(Node):
    """A pulse or flash over the screen, a shake of the camera, or both."""

    flash_color: Color = Color.TRANSPARENT
    flash_time: Positive = 0.3
    additive: bool = True
    shake: NonNegative = 0.0
    shake_time: Positive = 0.25

    def play(self) -> None:
        tree = self.get_tree()
        if self.flash_color.a:
            tree.screen.flash(self.flash_color, self.flash_time, additive=self.additive)
        if self.shake and (camera := Camera2D.current(tree)):
            camera.shake(self.shake, self.shake_time)
