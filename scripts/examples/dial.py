import math

from showdown import Color, Node2D, Vector2, observed

START, SWEEP = math.radians(135), math.radians(270)


class Dial(Node2D):
    """A gauge, which is drawn again only when its value changes."""

    value: float = observed(0.0, "queue_redraw")
    top: float = 100
    title: str = ""
    color: Color = Color.WHITE

    def _draw(self) -> None:
        angle = START + SWEEP * self.value / self.top
        self.draw_circle((0, 0), 130, "#2A2650")
        self.draw_arc((0, 0), 112, START, START + SWEEP, 48, "#141228", 14)
        self.draw_arc((0, 0), 112, START, angle, 48, self.color, 14)
        for step in range(11):
            way = Vector2.from_angle(START + SWEEP * step / 10)
            self.draw_line(way * 88, way * 98, "#9A96B8", 3)
        self.draw_string(None, (0, 80), f"{self.value:.0f}", "center", font_size=36)
        self.draw_string(None, (0, 104), self.title, "center", modulate="#9A96B8")
        self.draw_set_transform((0, 0), angle)
        self.draw_colored_polygon([(-16, -7), (86, 0), (-16, 7)], "white")
        self.draw_circle((0, 0), 11, self.color)
