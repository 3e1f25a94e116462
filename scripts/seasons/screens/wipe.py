from showdown import CanvasLayer, Node2D, ScreenEffect


class Wipe(CanvasLayer):
    """A circle that closes on a node, or opens from one."""

    seconds: float = 0.5
    wide_open: float = 1000.0

    async def close_on(self, node: Node2D) -> None:
        await self._sweep(node, self.wide_open, 0.0, "quad_out")

    async def open_on(self, node: Node2D) -> None:
        await self._sweep(node, 0.0, self.wide_open, "quad_in")
        self.get_node("Circle", ScreenEffect).hide()

    async def _sweep(self, node: Node2D, start: float, end: float, easing: str) -> None:
        circle = self.get_node("Circle", ScreenEffect)

        def draw(radius: float) -> None:
            circle.set_shader_parameter("middle", node.get_screen_transform() * (0, -28))
            circle.set_shader_parameter("radius", radius)

        draw(start)
        circle.show()
        tween = self.create_tween()
        tween.tween_method(draw, start, end, self.seconds).set_ease(easing)
        await tween
